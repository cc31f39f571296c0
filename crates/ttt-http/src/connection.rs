//! Answering the requests of one connection.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::task::LocalSet;
use tokio::time::timeout;

use crate::response::Response;

const TIME_TO_ASK: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 32 << 10;

/// A request, whose body is yet to be read.
pub type Request = hyper::Request<Incoming>;

/// Answers requests for no longer than `lifetime`. It says whether the connection ended in good
/// order, which it also does by becoming a WebSocket.
pub async fn serve_connection(
    stream: TcpStream,
    lifetime: Duration,
    answer: impl AsyncFn(Request) -> Response,
) -> bool {
    // A move should not wait for more to send with it.
    let _ = stream.set_nodelay(true);
    let service = service_fn(async |request| Ok::<_, Infallible>(answer(request).await));
    let http = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_ASK)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    matches!(timeout(lifetime, http.with_upgrades()).await, Ok(Ok(())))
}

/// Runs a future, and the tasks that it spawns, on this thread.
///
/// # Errors
///
/// If the system cannot watch sockets.
pub fn on_this_thread<T>(work: impl Future<Output = T>) -> io::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = LocalSet::new().block_on(&runtime, work);
    // A name that is still being looked up, or a picture being scaled, is no longer wanted.
    runtime.shutdown_background();
    Ok(result)
}
