//! One HTTP connection: it asks for the site's files, or becomes a WebSocket.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use hyper::{Method, StatusCode};
use hyper_tungstenite::{HyperWebsocket, HyperWebsocketStream};
use tokio::net::TcpStream;
use ttt_http::{Request, Response, Site, plain, serve_connection};

use super::connection;
use crate::protocol::SOCKET;

const TIME_TO_LOAD: Duration = Duration::from_secs(600);

const NO_SITE: &str = "This server has no web page, so a browser cannot play here.\n\n\
    To play, give this page's address to ttt: ttt join ADDRESS\n\n\
    Whoever runs the server can build the page with cargo xtask web, and add --web dist/web.";

/// Answers requests until the connection ends, or becomes the WebSocket that this then gives.
pub(super) async fn serve(
    stream: TcpStream,
    site: Rc<Option<Site>>,
) -> Option<HyperWebsocketStream> {
    let socket = Cell::new(None);
    let answer = async |request| answer(request, &site, &socket).await;
    let is_in_order = serve_connection(stream, TIME_TO_LOAD, answer).await;
    socket.take().filter(|_| is_in_order)?.await.ok()
}

async fn answer(
    mut request: Request,
    site: &Option<Site>,
    socket: &Cell<Option<HyperWebsocket>>,
) -> Response {
    let name = request.uri().path().strip_prefix('/').unwrap_or_default().to_owned();
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return plain(StatusCode::METHOD_NOT_ALLOWED, "This server only hands out its page.");
    }
    if name == SOCKET {
        let Ok((response, upgrade)) =
            hyper_tungstenite::upgrade(&mut request, Some(connection::config()))
        else {
            return plain(
                StatusCode::BAD_REQUEST,
                "This is a WebSocket. A proxy must pass on the header Upgrade.",
            );
        };
        socket.set(Some(upgrade));
        return response;
    }
    match site {
        Some(site) => site.answer(&name, request.headers()).await,
        None => plain(StatusCode::NOT_FOUND, NO_SITE),
    }
}
