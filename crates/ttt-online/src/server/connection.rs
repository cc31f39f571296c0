//! One WebSocket, whose frames go to the hub and come from it.

use std::net::IpAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper_tungstenite::HyperWebsocketStream as Socket;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::shared::SharedHub;
use crate::hub::{ConnectionId, Frame, TIME_TO_SPEAK};
use crate::protocol::{MAX_PICTURE_BYTES, SILENCE};

pub(super) fn config() -> WebSocketConfig {
    // The usual buffers have 128 kB each, which a thousand rooms would notice.
    WebSocketConfig::default()
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_message_size(Some(MAX_PICTURE_BYTES))
        .max_frame_size(Some(MAX_PICTURE_BYTES))
}

pub(super) async fn serve(mut socket: Socket, from: IpAddr, hub: &SharedHub) {
    let (id, waker) = hub.connect(from);
    while let Some(wait) = send_all(&mut socket, id, hub).await {
        let next_frame = async {
            if !wait.is_zero() {
                sleep(wait).await;
            }
            socket.next().await
        };
        let frame = tokio::select! {
            biased;
            () = waker.notified() => continue,
            frame = next_frame => frame,
        };
        let text = match &frame {
            Some(Ok(Message::Text(text))) => Some(text.as_str()),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => None,
            // The hub answers these as it does any other text that is no message.
            Some(Ok(Message::Binary(_)) | Err(Error::Capacity(_) | Error::Utf8(_))) => Some(""),
            _ => break,
        };
        hub.with(|hub| hub.receive(id, text));
    }
    hub.disconnect(id);
    let _ = timeout(TIME_TO_SPEAK, socket.close(None)).await;
}

/// Sends all that the hub has for a connection. Unless that ends it, this gives the time until its
/// next frame may be read.
async fn send_all(socket: &mut Socket, id: ConnectionId, hub: &SharedHub) -> Option<Duration> {
    loop {
        let message = match hub.with(|hub| hub.next_frame(id).ok_or_else(|| hub.wait_to_read(id))) {
            Ok(Frame::Text(text)) => Message::text(text),
            Ok(Frame::Ping) => Message::Ping(Default::default()),
            Ok(Frame::Close) => return None,
            Err(wait) => return Some(wait),
        };
        timeout(SILENCE, socket.send(message)).await.ok()?.ok()?;
    }
}
