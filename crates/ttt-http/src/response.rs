//! Answers, with the headers that all of them need.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HeaderValue, LOCATION, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};

/// Even if someone's text got into such a page unescaped, it could run nothing and send nothing away.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// A whole answer.
pub type Response = hyper::Response<Full<Bytes>>;

/// Content of any kind.
pub fn respond(
    status: StatusCode,
    media_type: &'static str,
    content: impl Into<Bytes>,
) -> Response {
    let response = hyper::Response::builder()
        .status(status)
        .header(CONTENT_TYPE, media_type)
        .header(CACHE_CONTROL, "no-cache")
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        // A page's address may hold a secret.
        .header(REFERRER_POLICY, "no-referrer");
    response.body(Full::new(content.into())).expect("the headers are constants")
}

/// A message.
pub fn plain(status: StatusCode, text: &str) -> Response {
    respond(status, "text/plain; charset=utf-8", format!("{text}\n"))
}

/// A page that shows people's work. No browser stores it, and no other site can frame it.
pub fn html(status: StatusCode, page: String) -> Response {
    let mut response = respond(status, "text/html; charset=utf-8", page);
    // Under `no-referrer`, a browser would not say which site a form was sent from.
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (CACHE_CONTROL, "no-store"),
        (REFERRER_POLICY, "same-origin"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Sends a browser on to another address, so that a reload there sends no form again.
pub fn redirect(address: &str) -> Response {
    let mut response = plain(StatusCode::SEE_OTHER, address);
    response.headers_mut().extend(address.parse().map(|address| (LOCATION, address)));
    response
}
