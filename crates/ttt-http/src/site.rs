//! The page's files. They are read once, so that no request ever names a path on the disk.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::Compression;
use flate2::read::GzEncoder;
use hyper::body::Bytes;
use hyper::header::{ACCEPT_ENCODING, CONTENT_ENCODING, ETAG, HeaderValue, IF_NONE_MATCH, VARY};
use hyper::{HeaderMap, StatusCode};
use tokio::sync::OnceCell;
use tokio::task;
use ttt_program::Error;

use crate::response::{Response, plain, respond};

const INDEX: &str = "index.html";
const MAX_MEGABYTES: u64 = 64;
const MEDIA_TYPES: [(&str, &str); 8] = [
    ("html", "text/html; charset=utf-8"),
    ("css", "text/css"),
    ("js", "text/javascript"),
    ("json", "application/json"),
    ("png", "image/png"),
    ("ttf", "font/ttf"),
    ("txt", "text/plain; charset=utf-8"),
    ("wasm", "application/wasm"),
];

/// The web page.
#[derive(Clone, Debug)]
pub struct Site(HashMap<String, File>);

#[derive(Clone, Debug)]
struct File {
    media_type: &'static str,
    content: Bytes,
    /// It changes with the content, so that a browser can keep its copy until then.
    tag: String,
    compressed: OnceCell<Option<Bytes>>,
}

impl Site {
    /// The environment variable that names its folder.
    pub const VARIABLE: &str = "TTT_WEB";

    /// Reads the site in the folder that was named, or else where the package puts it, if it is there.
    ///
    /// # Errors
    ///
    /// If the folder holds no site, or that cannot be read.
    pub fn find(named: Option<&Path>) -> Result<Option<Self>, Error> {
        let Some(folder) = named.map(Path::to_owned).or_else(packaged) else { return Ok(None) };
        match Self::read(&folder).map_err(|cause| Error::file(&folder, cause))? {
            site if site.0.contains_key(INDEX) => Ok(Some(site)),
            _ => Err(Error::file(
                &folder,
                format!(
                    "it has no {INDEX}: name the folder dist/web, which cargo xtask web builds"
                ),
            )),
        }
    }

    /// The plain files of the kinds that the site has. Folders, links and hidden files are left out.
    fn read(folder: &Path) -> io::Result<Self> {
        let (mut files, mut space) = (HashMap::new(), MAX_MEGABYTES << 20);
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().display().to_string();
            let Some(media_type) = media_type(&name) else { continue };
            if entry.file_type()?.is_file() && !name.starts_with('.') {
                let too_large =
                    || io::Error::other(format!("a site has at most {MAX_MEGABYTES} MB"));
                let content =
                    ttt_program::read_at_most(&entry.path(), space)?.ok_or_else(too_large)?;
                space -= content.len() as u64;
                files.insert(name, File::new(media_type, content.into()));
            }
        }
        Ok(Self(files))
    }

    /// The same, with other content in one of its files.
    pub fn with(mut self, name: &str, content: String) -> Self {
        if let Some(file) = self.0.get_mut(name) {
            *file = File::new(file.media_type, content.into());
        }
        self
    }

    /// Answers a request for one of its files, which has these headers.
    pub async fn answer(&self, name: &str, asked: &HeaderMap) -> Response {
        match self.0.get(if name.is_empty() { INDEX } else { name }) {
            Some(file) => send(file, asked).await,
            None => plain(StatusCode::NOT_FOUND, "The site has no such file."),
        }
    }
}

impl File {
    fn new(media_type: &'static str, content: Bytes) -> Self {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&content);
        Self { media_type, content, tag: format!("\"{hash:x}\""), compressed: OnceCell::new() }
    }

    /// The content in gzip, if that is smaller. It is made once, on a thread where no room waits for it.
    async fn compressed(&self) -> Option<Bytes> {
        let content = self.content.clone();
        let compress = move || {
            let mut packed = Vec::new();
            GzEncoder::new(&content[..], Compression::default()).read_to_end(&mut packed).ok()?;
            (packed.len() < content.len()).then(|| packed.into())
        };
        let once = async || task::spawn_blocking(compress).await.ok().flatten();
        self.compressed.get_or_init(once).await.clone()
    }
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

fn media_type(name: &str) -> Option<&'static str> {
    let (_, extension) = name.rsplit_once('.')?;
    MEDIA_TYPES.iter().find(|(known, _)| *known == extension).map(|&(_, media_type)| media_type)
}

/// Where a package for Linux, an app bundle for macOS or a zip for Windows has it.
fn packaged() -> Option<PathBuf> {
    let program = env::current_exe().ok()?.canonicalize().ok()?;
    let places = ["../share/ttt/web", "../Resources/web", "ttt-web"];
    places
        .into_iter()
        .map(|place| program.with_file_name(place))
        .find(|it| it.join(INDEX).is_file())
}
