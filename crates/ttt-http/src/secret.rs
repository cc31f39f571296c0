//! Serving only those who have a link, and only from its own pages.

use std::convert::Infallible;
use std::net::IpAddr;
use std::time::Duration;
use std::{fmt, io};

use constant_time_eq::constant_time_eq;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use hyper::header::{HOST, ORIGIN};
use hyper::{HeaderMap, StatusCode};

use crate::connection::{Request, on_this_thread, serve_connection};
use crate::listener::{Arrival, Listener};
use crate::response::{Response, plain, redirect};

const BYTES: usize = 16;
const MOST_CONNECTIONS: usize = 2000;
/// A script may wait this long for its turn in a queue.
const LIFETIME: Duration = Duration::from_secs(3600);

/// A part of an address that nobody can guess.
#[derive(Clone, Debug)]
pub struct Secret(String);

/// A request that has been let in.
pub struct Visit {
    /// What follows the secret and its slash, up to any `?`.
    pub path: String,
    /// Who has sent it.
    pub from: IpAddr,
    /// The request itself.
    pub request: Request,
}

impl Secret {
    /// A new one.
    ///
    /// # Errors
    ///
    /// If the system has no random numbers to give.
    pub fn new() -> io::Result<Self> {
        let mut bytes = [0; BYTES];
        getrandom::fill(&mut bytes)?;
        Ok(Self(hex::encode(bytes)))
    }

    /// One that was written down before, if it is whole.
    pub fn read(text: &str) -> Option<Self> {
        hex::decode(text).is_ok_and(|bytes| bytes.len() == BYTES).then(|| Self(text.to_owned()))
    }

    /// Whether this is it. How long that takes to tell gives nothing away.
    fn is(&self, text: &str) -> bool {
        constant_time_eq(self.0.as_bytes(), text.as_bytes())
    }

    /// Answers the requests for addresses under this secret, until the process ends.
    ///
    /// # Errors
    ///
    /// If the system cannot watch the socket.
    pub fn serve(
        &self,
        listener: Listener,
        answer: impl AsyncFn(Visit) -> Response,
    ) -> io::Result<Infallible> {
        let serve = async |Arrival { stream, from, place }| {
            let answer = async |request| match self.admit(&request) {
                Ok(path) => answer(Visit { path, from, request }).await,
                Err(refusal) => *refusal,
            };
            serve_connection(stream, LIFETIME, answer).await;
            drop(place);
        };
        on_this_thread(async {
            let (arrivals, mut connections) =
                (listener.open(MOST_CONNECTIONS)?, FuturesUnordered::new());
            loop {
                tokio::select! {
                    arrival = arrivals.next() => connections.push(serve(arrival)),
                    Some(()) = connections.next() => {}
                }
            }
        })?
    }

    /// The rest of the request's path, or else the answer that it gets.
    fn admit(&self, request: &Request) -> Result<String, Box<Response>> {
        let path = request.uri().path().trim_start_matches('/');
        let (first, rest) =
            path.split_once('/').map_or((path, None), |(first, rest)| (first, Some(rest)));
        Err(Box::new(match rest {
            _ if !self.is(first) => plain(
                StatusCode::NOT_FOUND,
                "This is not the whole link. Use the one that ttt printed.",
            ),
            _ if !request.method().is_safe() && is_from_another_site(request.headers()) => plain(
                StatusCode::FORBIDDEN,
                "This was sent from another site's page, so nothing was done.",
            ),
            // A page's own links are relative, and need the slash.
            None if request.method().is_safe() => redirect(&format!("{first}/")),
            rest => return Ok(rest.unwrap_or_default().to_owned()),
        }))
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A browser says where a request comes from, and no page can make it lie. A script says nothing.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let has_another_origin = match text(ORIGIN.as_str()) {
        Some(origin) => {
            origin.split_once("://").is_none_or(|(_, host)| Some(host) != text(HOST.as_str()))
        }
        None => false,
    };
    // Only a secure page or loopback sends this. It holds behind a proxy that changes the host.
    text("sec-fetch-site").map_or(has_another_origin, |site| site != "same-origin")
}
