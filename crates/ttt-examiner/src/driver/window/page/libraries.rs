//! This machine's copies of the libraries that pages load from elsewhere.

use std::path::{Path, PathBuf};

/// Debian's and Ubuntu's `libjs-` packages each have a folder here.
const FOLDER: &str = "/usr/share/javascript";

/// The copy of the file at an address, such as `https://host/bootstrap@5.3.0/dist/css/bootstrap.min.css`.
pub(super) fn copy_of(address: &str) -> Option<PathBuf> {
    Some(Path::new(FOLDER).join(place_of(address)?)).filter(|file| file.is_file())
}

fn place_of(address: &str) -> Option<String> {
    let path = address.split('?').next()?.to_lowercase();
    let (folders, name) = path.rsplit_once('/')?;
    let words = Vec::from_iter(name.split(['.', '-']));
    // A version stands between the library's name and the end of the file's, as in `jquery-3.7.1.slim.min.js`.
    let is_plain = |word: &&str| {
        ["min", "slim", "latest", "bundle"].contains(word) || word.parse::<u8>().is_ok()
    };
    let [library, between @ .., ending @ ("js" | "css")] = &words[..] else { return None };
    let major = folders.rsplit("bootstrap").next()?.chars().find(char::is_ascii_digit);
    let bundle = if between.contains(&"bundle") { ".bundle" } else { "" };
    match (*library, major) {
        _ if !between.iter().all(is_plain) => None,
        ("jquery", _) => Some("jquery/jquery.min.js".to_owned()),
        ("popper", _) => Some("popper.js/umd/popper.min.js".to_owned()),
        ("bootstrap", Some('3')) => Some(format!("bootstrap/{ending}/bootstrap.min.{ending}")),
        ("bootstrap", Some(major)) => {
            Some(format!("bootstrap{major}/{ending}/bootstrap{bundle}.min.{ending}"))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_library_is_known_by_its_file_and_bootstrap_by_its_version_too() {
        for (address, place) in [
            ("jquery-3.7.1.slim.min.js?x", Some("jquery/jquery.min.js")),
            ("libs/jquery/1.12.4/jquery.js", Some("jquery/jquery.min.js")),
            ("jquery-ui.min.js", None),
            (
                "bootstrap@5.3.0/dist/js/bootstrap.bundle.min.js",
                Some("bootstrap5/js/bootstrap.bundle.min.js"),
            ),
            ("bootstrap/3.4.1/css/bootstrap.css", Some("bootstrap/css/bootstrap.min.css")),
            ("bootstrap-icons@1.11/font/bootstrap-icons.css", None),
        ] {
            assert_eq!(
                super::place_of(&format!("https://cdn9.example/{address}")).as_deref(),
                place
            );
        }
    }
}
