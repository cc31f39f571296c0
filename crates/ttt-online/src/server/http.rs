//! One HTTP connection: it asks for the site's files, or becomes a WebSocket.

use std::cell::Cell;
use std::convert::Infallible;
use std::rc::Rc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, HeaderValue,
    IF_NONE_MATCH, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Method, Request, StatusCode};
use hyper_tungstenite::{HyperWebsocket, HyperWebsocketStream};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::connection;
use super::site::{File, Site};
use crate::hub::TIME_TO_SPEAK;
use crate::protocol::SOCKET;

const TIME_TO_LOAD: Duration = Duration::from_secs(600);
const MAX_HEADER_BYTES: usize = 32 << 10;

const NO_SITE: &str = "This server has no web page, so a browser cannot play here.\n\n\
    To play, give this page's address to ttt: ttt join ADDRESS\n\n\
    Whoever runs the server can build the page with cargo xtask web, and add --web dist/web.\n";

type Response = hyper::Response<Full<Bytes>>;

/// Answers requests until the connection ends, or becomes the WebSocket that this then gives.
pub(super) async fn serve(
    stream: TcpStream,
    site: Rc<Option<Site>>,
) -> Option<HyperWebsocketStream> {
    // A move should not wait for more to send with it.
    let _ = stream.set_nodelay(true);
    let socket = Cell::new(None);
    let service =
        service_fn(async |request| Ok::<_, Infallible>(answer(request, &site, &socket).await));
    let http = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_SPEAK)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    timeout(TIME_TO_LOAD, http.with_upgrades()).await.ok()?.ok()?;
    socket.take()?.await.ok()
}

async fn answer(
    mut request: Request<Incoming>,
    site: &Option<Site>,
    socket: &Cell<Option<HyperWebsocket>>,
) -> Response {
    let name = request.uri().path().strip_prefix('/').unwrap_or_default().to_owned();
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return plain(StatusCode::METHOD_NOT_ALLOWED, "This server only hands out its page.\n");
    }
    if name == SOCKET {
        let Ok((response, upgrade)) =
            hyper_tungstenite::upgrade(&mut request, Some(connection::config()))
        else {
            return plain(
                StatusCode::BAD_REQUEST,
                "This is a WebSocket. A proxy must pass on the header Upgrade.\n",
            );
        };
        socket.set(Some(upgrade));
        return response;
    }
    let Some(site) = site else { return plain(StatusCode::NOT_FOUND, NO_SITE) };
    let Some(file) = site.file(&name) else {
        return plain(StatusCode::NOT_FOUND, "The site has no such file.\n");
    };
    send(file, request.headers()).await
}

async fn send(file: &File, asked: &HeaderMap) -> Response {
    let list = |name| {
        let lines = asked.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
        lines.flat_map(|line| line.split(',')).map(str::trim)
    };
    // A proxy may have marked the tag as weak, or taken that mark off.
    let is_known = list(IF_NONE_MATCH).any(|tag| tag == "*" || tag.ends_with(&file.tag));
    let takes_gzip = list(ACCEPT_ENCODING).any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, "q=1"));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    });
    let compressed = if takes_gzip && !is_known { file.compressed().await } else { None };
    let mut response = match &compressed {
        _ if is_known => respond(StatusCode::NOT_MODIFIED, file.media_type, Bytes::new()),
        Some(content) => respond(StatusCode::OK, file.media_type, content.clone()),
        None => respond(StatusCode::OK, file.media_type, file.content.clone()),
    };
    let headers = response.headers_mut();
    headers.extend(compressed.map(|_| (CONTENT_ENCODING, HeaderValue::from_static("gzip"))));
    headers.insert(VARY, ACCEPT_ENCODING.into());
    // The tag is weak, because it is the same whether or not the file is compressed.
    headers.extend(format!("W/{}", file.tag).parse().map(|tag| (ETAG, tag)));
    response
}

fn plain(status: StatusCode, text: &'static str) -> Response {
    respond(status, "text/plain; charset=utf-8", text.into())
}

fn respond(status: StatusCode, media_type: &'static str, content: Bytes) -> Response {
    let response = hyper::Response::builder()
        .status(status)
        .header(CONTENT_TYPE, media_type)
        .header(CACHE_CONTROL, "no-cache")
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        // The address of a page in a room is that room's secret.
        .header(REFERRER_POLICY, "no-referrer");
    response.body(Full::new(content)).expect("the headers are constants")
}
