//! The page's files. They are read once, so that no request ever names a path on the disk.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::Compression;
use flate2::read::GzEncoder;
use hyper::body::Bytes;
use tokio::sync::OnceCell;
use tokio::task;
use ttt_program::Error;

const INDEX: &str = "index.html";
/// The site's own copy says that there are no rooms, as is true of a plain file server.
const ROOMS: &str = "rooms.js";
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
pub(super) struct File {
    pub(super) media_type: &'static str,
    pub(super) content: Bytes,
    /// It changes with the content, so that a browser can keep its copy until then.
    pub(super) tag: String,
    compressed: OnceCell<Option<Bytes>>,
}

impl Site {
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

    /// The same, telling the page that it may join a room, and whether it may open one.
    pub(super) fn with_rooms(mut self, can_open: bool) -> Self {
        if let Some(file) = self.0.get_mut(ROOMS) {
            let script =
                format!("export const canJoin = true;\nexport const canOpen = {can_open};\n");
            *file = File::new(file.media_type, script.into());
        }
        self
    }

    pub(super) fn file(&self, name: &str) -> Option<&File> {
        self.0.get(if name.is_empty() { INDEX } else { name })
    }
}

impl File {
    fn new(media_type: &'static str, content: Bytes) -> Self {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&content);
        Self { media_type, content, tag: format!("\"{hash:x}\""), compressed: OnceCell::new() }
    }

    /// The content in gzip, if that is smaller. It is made once, on a thread where no room waits for it.
    pub(super) async fn compressed(&self) -> Option<Bytes> {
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
