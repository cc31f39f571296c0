//! `--mark`: a page on this machine, on which the teacher makes the decisions for a class.
//!
//! An address names a `place`, which the `screen` shows. Its forms go through `saving` to the
//! `ledger`, which keeps the decisions file. The `follower` then writes all that depends on that.

mod class;
mod follower;
mod ledger;
mod place;
mod saving;
mod screen;

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, thread};

use http_body_util::{BodyExt, Limited};
use hyper::header::{CONTENT_DISPOSITION, HeaderValue};
use hyper::{Method, StatusCode};
use parking_lot::Mutex;
use ttt_http::{LOOPBACK, Request, Response, Visit, html, plain, redirect, respond};
use ttt_program::{Error, warn};
use ttt_runner::process;

use self::class::Class;
use self::follower::Follower;
use self::ledger::{Ledger, Standing};
use self::place::{Pane, Place};
use self::saving::Answer;
use self::screen::Screen;
use crate::class::Examined;
use crate::decisions::{Column, Decisions};
use crate::likeness::{Alike, Likeness};
use crate::link::Link;
use crate::results::{Results, Written};

pub(crate) const STOPPED: &str = "Stopped. The same command goes on from here.";
const FOLLOW_EVERY: Duration = Duration::from_secs(1);
const MOST_FORM_BYTES: usize = 256 << 10;
const OTHER_WORK: &str = "that page was about work that has changed since, or has left the class";

struct Desk<'a> {
    class: Class<'a>,
    ledger: Mutex<Ledger<'a>>,
    follower: Mutex<Follower<'a>>,
}

/// What the following thread is told.
enum Ending {
    /// It is to catch up once more, and then say so.
    Interrupted(Sender<Result<Written, Error>>),
    Failed,
}

/// Serves the page until the process ends. The results have been written under these decisions.
pub(crate) fn serve<'a>(
    results: &'a Results<'a>,
    everyone: &'a [Examined<'a>],
    likeness: &'a Likeness,
    pairs: &[Alike],
    decisions: &Decisions<'a>,
) -> Result<Infallible, Error> {
    let rows = Vec::from_iter(everyone.iter().map(|it| it.row(Some(decisions))));
    let desk = Desk {
        class: Class::new(everyone, &rows, likeness, pairs),
        ledger: Mutex::new(Ledger::open(everyone, decisions)?),
        follower: Mutex::new(Follower::new(results, everyone, rows)),
    };
    let (tell, endings) = mpsc::channel();
    finish_on_interrupt(tell.clone());
    let Link { listener, secret, .. } =
        Link::open(LOOPBACK, "mark", &decisions.path.canonicalize()?)?;
    warn("Open the link to mark. Each decision is saved at once. Ctrl-C stops.");
    thread::scope(|scope| {
        scope.spawn(|| desk.follow(endings));
        let Err(cause) = secret.serve(listener, async |visit| desk.answer(visit).await);
        let _ = tell.send(Ending::Failed);
        Err(cause.into())
    })
}

/// A teacher who stops right after the last mark must not upload a gradebook that lacks it.
fn finish_on_interrupt(follower: Sender<Ending>) {
    process::on_interrupt(move || {
        let (tell, written) = mpsc::channel();
        let _ = follower.send(Ending::Interrupted(tell));
        match written.recv() {
            Ok(Ok(written)) => written.remarks.iter().for_each(|remark| warn(remark)),
            Ok(Err(cause)) => warn(&format!(
                "The gradebook and the feedback may lack the latest decisions. {cause}"
            )),
            Err(_) => {}
        }
        warn(STOPPED);
    });
}

impl<'a> Desk<'a> {
    fn follow(&self, endings: Receiver<Ending>) {
        loop {
            match endings.recv_timeout(FOLLOW_EVERY) {
                // Any fault comes again where the teacher sees it, on the page or at the end.
                Err(RecvTimeoutError::Timeout) => drop(self.catch_up()),
                Ok(Ending::Interrupted(tell)) => return drop(tell.send(self.catch_up())),
                _ => return,
            }
        }
    }

    fn catch_up(&self) -> Result<Written, Error> {
        let mut follower = self.follower.lock();
        let (standing, fault) = self.latest();
        let written = follower.catch_up(&standing)?;
        fault.map_or(Ok(written), Err)
    }

    /// The standing, and why it may not be what the file says.
    fn latest(&self) -> (Arc<Standing<'a>>, Option<Error>) {
        let mut ledger = self.ledger.lock();
        let fault = ledger.refresh().err();
        (ledger.standing.clone(), fault)
    }

    async fn answer(&self, Visit { path, request, .. }: Visit) -> Response {
        let Ok(place) =
            serde_urlencoded::from_str::<Place>(request.uri().query().unwrap_or_default())
        else {
            return plain(
                StatusCode::BAD_REQUEST,
                "This address is damaged. Use the link that ttt printed.",
            );
        };
        match (request.method(), path.as_str()) {
            (&Method::GET, "") => self.show(StatusCode::OK, place, None),
            (&Method::GET, "page.js") => {
                respond(StatusCode::OK, "text/javascript", include_str!("page.js"))
            }
            (&Method::GET, name) if let Some(file) = self.download(name) => file,
            (&Method::POST, "") => match self.save(&place, request).await {
                Ok(next) => redirect(&next.address()),
                Err(cause) => {
                    self.show(StatusCode::CONFLICT, place, Some(format!("Not saved: {cause}.")))
                }
            },
            _ => plain(StatusCode::NOT_FOUND, "There is no such page."),
        }
    }

    fn show(&self, status: StatusCode, place: Place, alert: Option<String>) -> Response {
        let written = (place.pane == Some(Pane::Finish)).then(|| self.catch_up());
        let (standing, fault) = self.latest();
        let fault =
            fault.map(|cause| format!("Nothing can be saved until this is put right. {cause}."));
        let notice = self.ledger.lock().notice.take().map(str::to_owned);
        let alerts = Vec::from_iter(alert.or(fault).into_iter().chain(notice));
        match Screen::new(&self.class, &standing, place) {
            Some(screen) => html(status, screen.page(&alerts, written)),
            None => plain(StatusCode::OK, "There is nobody in this class."),
        }
    }

    /// Gives the place to go on from.
    async fn save(&self, place: &Place, request: Request) -> Result<Place, Error> {
        let form = Limited::new(request.into_body(), MOST_FORM_BYTES).collect().await;
        let form =
            form.map_err(|_| Error::failure("the text is too long, or did not arrive whole"))?;
        let answer: Answer =
            serde_urlencoded::from_bytes(&form.to_bytes()).map_err(Error::failure)?;
        let student = self.class.find(&place.student).ok_or(Error::failure(OTHER_WORK))?;
        let mut ledger = self.ledger.lock();
        let before = ledger.standing.clone();
        ledger.save(|decisions| answer.changes(&self.class, &before.rows, student, decisions))?;
        Ok(match answer.column {
            Column::Comment => Place { line: None, ..place.clone() },
            // The keys stay with the last answer, so that a slip is put right with one more.
            Column::Value => Place { item: Some(answer.item), ..place.clone() },
        })
    }

    /// One of the files to upload, by the address that the last screen has for it.
    fn download(&self, address: &str) -> Option<Response> {
        let number: usize = address.strip_prefix("upload/")?.parse().ok()?;
        let content = fs::read(self.catch_up().ok()?.uploads.get(number)?).ok()?;
        let mut response = respond(StatusCode::OK, "application/octet-stream", content);
        response.headers_mut().insert(CONTENT_DISPOSITION, HeaderValue::from_static("attachment"));
        Some(response)
    }
}
