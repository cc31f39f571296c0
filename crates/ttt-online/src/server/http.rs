//! One HTTP connection: it asks for the site's files, or becomes a WebSocket.

use std::cell::Cell;
use std::convert::Infallible;
use std::future::ready;
use std::rc::Rc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_tungstenite::HyperWebsocket;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::connection::{self, TIME_TO_SPEAK};
use super::rooms::Rooms;
use super::site::Site;
use crate::protocol::SOCKET;

const TIME_TO_LOAD: Duration = Duration::from_secs(600);
const MAX_HEADER_BYTES: usize = 32 << 10;

const NO_SITE: &str = "This server has no web page, so a browser cannot play here.\n\n\
    To play, give this page's address to ttt: ttt join ADDRESS\n\n\
    Whoever runs the server can build the page with cargo xtask web, and add --web dist/web.\n";

type Response = hyper::Response<Full<Bytes>>;

/// Holds its `_place` among the server's connections for as long as it lasts.
pub(super) async fn serve(
    stream: TcpStream,
    _place: OwnedSemaphorePermit,
    site: Rc<Option<Site>>,
    rooms: Rc<Rooms>,
) {
    // A move should not wait for more to send with it.
    let _ = stream.set_nodelay(true);
    let socket = Cell::new(None);
    let service = service_fn(|request| ready(Ok::<_, Infallible>(answer(request, &site, &socket))));
    let http = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_SPEAK)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    if let Ok(Ok(())) = timeout(TIME_TO_LOAD, http.with_upgrades()).await
        && let Some(socket) = socket.take()
        && let Ok(socket) = socket.await
    {
        connection::serve(socket, &rooms).await;
    }
}

fn answer(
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
    let is_known = request.headers().get(IF_NONE_MATCH).is_some_and(|tag| *tag == file.tag);
    let mut response = match is_known {
        true => respond(StatusCode::NOT_MODIFIED, file.media_type, Bytes::new()),
        false => respond(StatusCode::OK, file.media_type, file.content.clone()),
    };
    response.headers_mut().extend(file.tag.parse().map(|tag| (ETAG, tag)));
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
