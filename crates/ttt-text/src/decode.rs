//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The encoding of a file that a person saved.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few words fit many code pages. A Western domain as the hint settles that for Windows-1252.
    Encoding::for_bom(bytes)
        .map_or(detector.guess(Some(b"uk"), Utf8Detection::Allow), |(marked, _)| marked)
}

/// The text of a file that a person saved, with its lines ending in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    encoding(bytes).decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// The text of a file that ttt wrote: UTF-8, unless an editor has since marked it as UTF-16.
/// `None` if any byte does not fit.
pub fn decode_strictly(bytes: &[u8]) -> Option<String> {
    let (text, _, malformed) = UTF_8.decode(bytes);
    (!malformed).then(|| text.into_owned())
}

#[cfg(test)]
mod tests {
    use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_short_list_in_an_old_code_page_is_read() {
        for (code_page, list) in [
            (WINDOWS_1252, "café\n"),
            (WINDOWS_1252, "Zoë\nBär\n"),
            (WINDOWS_1252, "niño\nperro\ngato\n"),
            (WINDOWS_1252, "pão\nmaçã\n"),
            (WINDOWS_1252, "“cat”\nit’s\n"),
            (WINDOWS_1252, "œuf\nbœuf\n"),
            (WINDOWS_1252, "£5\n€10\n"),
            (WINDOWS_1252, "½\n¼\n"),
            (WINDOWS_1251, "кошка\nсобака\n"),
        ] {
            assert_eq!(decode(&code_page.encode(list).0), list);
        }
    }

    #[test]
    fn one_wrong_byte_fails_a_strict_reading() {
        assert_eq!(decode_strictly("\u{FEFF}Zoë".as_bytes()).as_deref(), Some("Zoë"));
        assert_eq!(decode_strictly(b"Zo\xc3\xab \xe9"), None);
    }
}
