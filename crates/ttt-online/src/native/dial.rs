//! Opening a WebSocket, with TLS if the link asks for it.

use std::io::ErrorKind;
use std::time::Duration;

use rustls::crypto::CryptoProvider;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::client::Trouble;
use crate::protocol::MAX_PICTURE_BYTES;

const PATIENCE: Duration = Duration::from_secs(10);

pub(super) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(super) async fn dial(address: &str) -> Result<Socket, Trouble> {
    if address.starts_with("wss:") && CryptoProvider::get_default().is_none() {
        let lacking =
            "this processor lacks what ttt needs for https, so open the link in a browser";
        // Another thread may have been quicker.
        let _ = ciphers().ok_or(Trouble::Other(lacking.to_owned()))?.install_default();
    }
    let most = Some(2 * MAX_PICTURE_BYTES);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let connecting = tokio_tungstenite::connect_async_with_config(address, Some(config), true);
    match timeout(PATIENCE, connecting)
        .await
        .unwrap_or_else(|elapsed| Err(Error::Io(elapsed.into())))
    {
        Ok((socket, _)) => Ok(socket),
        Err(Error::Io(cause)) => Err(match cause.kind() {
            ErrorKind::ConnectionReset | ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof => {
                Trouble::Cut
            }
            ErrorKind::ConnectionRefused => Trouble::Refused(cause.to_string()),
            _ => Trouble::Other(cause.to_string()),
        }),
        Err(Error::Protocol(_)) => Err(Trouble::Cut),
        Err(other) => Err(Trouble::Other(other.to_string())),
    }
}

/// Graviola would panic on a processor without these features.
fn ciphers() -> Option<CryptoProvider> {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;
        let is_able =
            has!("aes") && has!("pclmulqdq") && has!("bmi1") && has!("adx") && has!("avx2");
        is_able.then(rustls_graviola::default_provider)
    }
    #[cfg(target_arch = "aarch64")]
    {
        use std::arch::is_aarch64_feature_detected as has;
        (has!("aes") && has!("pmull") && has!("sha2")).then(rustls_graviola::default_provider)
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    None
}
