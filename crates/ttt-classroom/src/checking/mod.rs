//! `ttt check`: a page on which students get the `course`, and have their work checked.
//!
//! An `upload` gets a ticket in the `queue`. Its `pages` then show its place, and at last its result.

mod course;
mod pages;
mod queue;
mod upload;

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use hyper::body::Incoming;
use hyper::header::ACCEPT;
use hyper::{HeaderMap, Method, StatusCode};
use parking_lot::{Condvar, Mutex};
use serde::Deserialize;
use tokio::sync::Notify;
use ttt_http::{Request, Response, Secret, Visit, html, plain, redirect, respond};
use ttt_program::{Error, warn};

pub(crate) use self::course::Course;
use self::pages::Pages;
use self::queue::{Busy, Progress, Queue};
use self::upload::Upload;
use crate::decided::Decided;
use crate::graded::Graded;
use crate::grader::Grader;
use crate::lateness::Lateness;
use crate::link::Link;
use crate::report::json;

const LOOK_EVERY: Duration = Duration::from_secs(1);
const JSON: &str = "application/json";
const FORGOTTEN: &str = "That result is no longer kept. Send your work again.";

/// Why an upload gets no result, in sentences for the student.
struct Refusal(StatusCode, String);

/// What follows the `?` in an address.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Query {
    language: String,
    ticket: Option<String>,
}

struct Checker<'a> {
    grader: &'a Grader,
    course: &'a Course,
    queue: Mutex<Queue<Upload, Arc<Graded<'a>>>>,
    /// This wakes the thread that starts the work.
    may_start: Condvar,
    /// This wakes the scripts that wait for their results.
    has_finished: Notify,
}

/// A place in the queue. It is given up if this is dropped, as when a script hangs up.
struct Ticket<'c, 'a> {
    checker: &'c Checker<'a>,
    name: String,
}

/// Serves the page until the process ends.
pub(crate) fn serve(
    grader: &Grader,
    course: &Course,
    address: SocketAddr,
    jobs: NonZeroUsize,
) -> Result<Infallible, Error> {
    let subject = grader
        .assignment
        .path
        .as_ref()
        .map_or(Ok(grader.assignment.name().into()), |path| path.canonicalize())?;
    let Link { listener, secret, others } = Link::open(address, "check", &subject)?;
    ttt_http::advise(ttt_http::is_loopback(listener.address()), &others);
    warn("Give the link to your class only, for it lets anyone run programs here. Ctrl-C stops.");
    let queue = Mutex::new(Queue::new(jobs.get()));
    let checker =
        Checker { grader, course, queue, may_start: Condvar::new(), has_finished: Notify::new() };
    let has_failed = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !has_failed.load(Relaxed) {
                checker.start_work(scope);
            }
        });
        let Err(cause) = secret.serve(listener, async |visit| checker.answer(visit).await);
        has_failed.store(true, Relaxed);
        Err(cause.into())
    })
}

impl<'a> Checker<'a> {
    /// Starts all that there is room for, and then waits until that may have changed.
    fn start_work<'s>(&'s self, scope: &'s Scope<'s, '_>) {
        let mut queue = self.queue.lock();
        queue.forget_old_results(Instant::now());
        while let Some((ticket, upload)) = queue.start(Instant::now()) {
            scope.spawn(move || {
                let graded = Arc::new(self.grade(upload));
                self.queue.lock().finish(&ticket, graded, Instant::now());
                self.may_start.notify_one();
                self.has_finished.notify_waiters();
            });
        }
        self.may_start.wait_for(&mut queue, LOOK_EVERY);
    }

    fn grade(&self, upload: Upload) -> Graded<'a> {
        let grader = self.grader;
        let tested = grader
            .guard(|| Ok(grader.test_submission(&upload.unpack()?)))
            .unwrap_or_else(|tested| *tested);
        tested.trouble.iter().for_each(|trouble| {
            warn(&format!("An upload could not be checked, because {trouble}"))
        });
        grader.grade(tested, Decided::default(), Lateness::OnTime)
    }

    async fn answer(&self, Visit { path, from, request }: Visit) -> Response {
        let query: Query = serde_urlencoded::from_str(request.uri().query().unwrap_or_default())
            .unwrap_or_default();
        let edition = self.course.edition(&query.language);
        let pages = Pages { assignment: &self.grader.assignment, course: self.course, edition };
        match (request.method(), path.as_str()) {
            (&Method::POST, "") => self.take(from, request, &pages).await,
            (&Method::GET, "") => match query.ticket.map(|it| self.queue.lock().progress(&it)) {
                None => html(StatusCode::OK, pages.handout()),
                Some(Some(progress)) => html(StatusCode::OK, pages.progress(&progress)),
                Some(None) => html(StatusCode::NOT_FOUND, pages.refusal(FORGOTTEN)),
            },
            (&Method::GET, "page.js") => {
                respond(StatusCode::OK, "text/javascript", include_str!("page.js"))
            }
            (&Method::GET, "starter.zip") => {
                respond(StatusCode::OK, "application/zip", edition.starter.clone())
            }
            (&Method::GET, name)
                if let Some((_, png)) = edition.pictures.iter().find(|it| it.0 == name) =>
            {
                respond(StatusCode::OK, "image/png", png.clone())
            }
            (&Method::GET, name)
                if let Some((site, name)) =
                    self.course.site.as_ref().zip(name.strip_prefix("play/")) =>
            {
                site.answer(name, request.headers()).await
            }
            _ => plain(StatusCode::NOT_FOUND, "There is no such page."),
        }
    }

    /// A browser is sent on to its ticket's page, and a script waits for its line.
    async fn take(&self, from: IpAddr, request: Request, pages: &Pages<'_>) -> Response {
        let (head, mut body) = request.into_parts();
        let ticket = self.receive(from, &head.headers, &mut body).await;
        upload::discard(body);
        let wants_json = head
            .headers
            .get(ACCEPT)
            .and_then(|it| it.to_str().ok())
            .is_some_and(|it| it.contains(JSON));
        if !wants_json {
            return match ticket {
                Ok(ticket) => redirect(&pages.address(&format!("ticket={}", ticket.keep()))),
                Err(Refusal(status, why)) => html(status, pages.refusal(&why)),
            };
        }
        let (status, line) = match async { self.line(ticket?).await }.await {
            Ok(line) => (StatusCode::OK, line),
            Err(Refusal(status, why)) => (status, serde_json::json!({ "error": why }).to_string()),
        };
        respond(status, JSON, line + "\n")
    }

    async fn receive(
        &self,
        from: IpAddr,
        headers: &HeaderMap,
        body: &mut Incoming,
    ) -> Result<Ticket<'_, 'a>, Refusal> {
        let ticket = Ticket { checker: self, name: Secret::new()?.to_string() };
        self.queue.lock().admit(&ticket.name, from, Instant::now())?;
        let upload = Upload::receive(headers, body).await?;
        self.queue.lock().add(&ticket.name, from, upload);
        self.may_start.notify_one();
        Ok(ticket)
    }

    /// Waits for the line that `--json` prints.
    async fn line(&self, ticket: Ticket<'_, 'a>) -> Result<String, Refusal> {
        loop {
            let has_finished = self.has_finished.notified();
            let progress = self.queue.lock().progress(&ticket.name);
            match progress.ok_or(Refusal(StatusCode::GONE, FORGOTTEN.to_owned()))? {
                Progress::Done(graded) => {
                    let trouble = pages::trouble(&graded)
                        .map(|why| Refusal(StatusCode::INTERNAL_SERVER_ERROR, why));
                    return trouble.map_or(Ok(json::line(None, &graded)), Err);
                }
                _ => has_finished.await,
            }
        }
    }
}

impl Ticket<'_, '_> {
    /// Keeps the place, and gives its name.
    fn keep(mut self) -> String {
        std::mem::take(&mut self.name)
    }
}

impl Drop for Ticket<'_, '_> {
    fn drop(&mut self) {
        self.checker.queue.lock().remove(&self.name);
    }
}

impl From<Busy> for Refusal {
    fn from(busy: Busy) -> Self {
        let (status, why) = match busy {
            Busy::Everyone => (StatusCode::SERVICE_UNAVAILABLE, "The queue is full."),
            Busy::ThisAddress => {
                (StatusCode::TOO_MANY_REQUESTS, "Too much has come from your network.")
            }
        };
        Self(status, format!("{why} Send your work again in a minute."))
    }
}
