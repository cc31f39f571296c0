//! Receiving a student's files, within limits.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use hyper::header::CONTENT_TYPE;
use hyper::{HeaderMap, StatusCode};
use multer::{Constraints, Multipart, SizeLimit};
use tokio::time::timeout;
use ttt_runner::build::{Submission, Unbuilt};
use ttt_runner::files::is_litter;
use ttt_runner::process::Scratch;
use ttt_runner::unpack::entry_path;

use super::Refusal;

pub(super) const MOST_MEGABYTES: u64 = 25;
pub(super) const FIELD: &str = "work";
const MOST_FILES: usize = 1000;
const TIME_TO_ARRIVE: Duration = Duration::from_secs(120);
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
const TIME_TO_DISCARD: Duration = Duration::from_secs(10);
const WHAT_TO_SEND: &str =
    "Send only your source code and its pictures, without folders such as bin, obj or target.";

/// Files that wait on the disk under numbers, so that no name of a student's makes a path there.
pub(super) struct Upload {
    folder: Scratch,
    names: Vec<PathBuf>,
}

impl Upload {
    pub(super) async fn receive(headers: &HeaderMap, body: &mut Incoming) -> Result<Self, Refusal> {
        let media_type = headers.get(CONTENT_TYPE).and_then(|it| it.to_str().ok());
        let boundary =
            multer::parse_boundary(media_type.unwrap_or_default()).map_err(|_| no_file())?;
        if body.size_hint().lower() > MOST_MEGABYTES << 20 {
            return Err(too_large());
        }
        let limit =
            Constraints::new().size_limit(SizeLimit::new().whole_stream(MOST_MEGABYTES << 20));
        let parts = Multipart::with_constraints(body.into_data_stream(), boundary, limit);
        timeout(TIME_TO_ARRIVE, Self::read(parts)).await.map_err(|_| too_slow())?
    }

    async fn read(mut parts: Multipart<'_>) -> Result<Self, Refusal> {
        let mut upload = Self { folder: Scratch::new()?, names: Vec::new() };
        while let Some(mut part) = in_time(parts.next_field()).await? {
            let name = entry_path(part.file_name().unwrap_or_default());
            if part.name() != Some(FIELD) || name.as_os_str().is_empty() || is_litter(&name) {
                continue;
            } else if upload.names.len() == MOST_FILES {
                return Err(Refusal(
                    StatusCode::PAYLOAD_TOO_LARGE,
                    format!("That is more than {MOST_FILES} files. {WHAT_TO_SEND}"),
                ));
            }
            let mut file = File::create(upload.path(upload.names.len()))?;
            while let Some(bytes) = in_time(part.chunk()).await? {
                file.write_all(&bytes)?;
            }
            upload.names.push(name);
        }
        if upload.names.is_empty() { Err(no_file()) } else { Ok(upload) }
    }

    pub(super) fn unpack(self) -> Result<Submission, Unbuilt> {
        Submission::unpack(|unpacker| {
            self.names
                .iter()
                .enumerate()
                .try_for_each(|(number, name)| unpacker.copy(&self.path(number), name))
        })
    }

    fn path(&self, number: usize) -> PathBuf {
        self.folder.path().join(number.to_string())
    }
}

/// A browser shows no answer until it has sent everything, so what is left is read and thrown away.
pub(super) fn discard(mut body: Incoming) {
    let rest = async move { while let Some(Ok(_)) = body.frame().await {} };
    tokio::spawn(timeout(TIME_TO_DISCARD, rest));
}

async fn in_time<T>(reading: impl Future<Output = multer::Result<T>>) -> Result<T, Refusal> {
    timeout(LONGEST_SILENCE, reading).await.map_err(|_| too_slow())?.map_err(|cause| match cause {
        multer::Error::StreamSizeExceeded { .. } => too_large(),
        _ => Refusal(
            StatusCode::BAD_REQUEST,
            "The upload did not arrive whole. Send it again.".to_owned(),
        ),
    })
}

pub(super) fn too_large() -> Refusal {
    Refusal(
        StatusCode::PAYLOAD_TOO_LARGE,
        format!("That is more than {MOST_MEGABYTES} MB. {WHAT_TO_SEND}"),
    )
}

fn too_slow() -> Refusal {
    Refusal(
        StatusCode::REQUEST_TIMEOUT,
        "The upload took too long to arrive. Send it again.".to_owned(),
    )
}

fn no_file() -> Refusal {
    Refusal(
        StatusCode::BAD_REQUEST,
        format!(
            "No file of yours came. Choose a folder, a zip or a file. A script sends it as the multipart field {FIELD}."
        ),
    )
}

impl From<io::Error> for Refusal {
    fn from(cause: io::Error) -> Self {
        Self(
            StatusCode::INTERNAL_SERVER_ERROR,
            format!("The upload could not be stored ({cause}). Tell your teacher."),
        )
    }
}
