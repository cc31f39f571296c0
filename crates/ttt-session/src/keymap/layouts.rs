//! Keys from keyboards that do not type ASCII.

/// The letters of a US keyboard, row by row.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// What other layouts have in the same places, with `.` where that is no letter of their own.
const LAYOUTS: [&str; 5] = [
    "йцукенгшщзфывапролдячсмить",
    // Ukrainian
    "...........і..............",
    ".ςερτυθιοπασδφγηξκλζχψωβνμ",
    "..קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر.ىة",
];

/// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];

/// The ASCII character that a digit of another script, or a full-width character, stands for.
pub(crate) fn plain(typed: char) -> char {
    let after = |start: char| u8::try_from(u32::from(typed).checked_sub(start.into())?).ok();
    let digit = ZEROS.into_iter().find_map(|zero| after(zero).filter(|&digit| digit < 10));
    match (typed, digit, after('！')) {
        (_, Some(digit), _) => char::from(b'0' + digit),
        ('！'..='～', _, Some(place)) => char::from(b'!' + place),
        ('\u{3000}', ..) => ' ',
        _ => typed,
    }
}

/// What the key that typed a character types on a US keyboard, in lower case.
pub(crate) fn by_place(typed: char) -> char {
    let typed = plain(typed).to_lowercase().next().unwrap_or(typed);
    let place = |layout: &&str| layout.chars().position(|other| other == typed);
    let place = LAYOUTS.iter().find_map(place).filter(|_| typed.is_alphabetic());
    place.and_then(|place| LATIN.chars().nth(place)).unwrap_or(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_known_by_its_place_or_its_plain_form() {
        assert!(LAYOUTS.iter().all(|layout| layout.chars().count() == LATIN.len()));
        assert_eq!("гЙіθוض４？٤Ｕé.".chars().map(by_place).collect::<String>(), "uqsuuq4?4ué.");
    }
}
