//! Who was late, read from the shape of the worksheet's statuses, so that any language will do.
//!
//! A status is a state and then remarks, with ` - ` between them. Moodle adds a length of time to
//! work that is late, as in `Submitted for grading - 2 days 3 hours late`. It also adds one where
//! work is overdue, and a date where there is an extension.

use crate::lateness::Lateness;
use crate::names::plain_words;

/// The units in English, Spanish, Portuguese, French, German, Italian and Polish, without accents.
const DAYS: &str = "day days dia dias jour jours tag tage giorno giorni dzien dni";
const LESS_THAN_A_DAY: &str = "hour hours hora horas heure heures stunde stunden ora ore godz \
    min mins minuto minutos minute minuten minuti s sec secs segundo segundos sek sekunde sekunden secondi";

/// What one part of a status holds, going by its numbers.
#[derive(PartialEq)]
enum Part {
    Words,
    /// One or two small numbers, each with a unit after it.
    Length,
    Date,
    /// Numbers in some other way.
    Unknown,
}

/// Whether any of a column's cells has a state and then a length of time.
pub(super) fn shows_lateness(cells: &[&str]) -> bool {
    cells.iter().any(|cell| parts(cell).skip(1).any(|part| part == Part::Length))
}

pub(super) fn read(status: &str) -> Lateness {
    let timed = status.split(" - ").find(|text| part(text) == Part::Length);
    // A draft is overdue however early its files came. Its state has brackets, or its remark a colon.
    let may_be_overdue = |timed: &str| status.contains(['(', '（']) || timed.contains([':', '：']);
    match timed {
        Some(timed) if may_be_overdue(timed) => Lateness::Unclear,
        Some(timed) => Lateness::Late(days_begun(timed)),
        None if parts(status).any(|part| part == Part::Unknown) => Lateness::Unclear,
        None => Lateness::OnTime,
    }
}

/// A length's shape does not show its unit, so for a word that is not known a person must count.
/// Moodle rounds down, which means that one more day has begun than it names.
fn days_begun(length: &str) -> Option<u32> {
    let words = plain_words(length);
    let (number, unit) = words
        .iter()
        .zip(&words[1..])
        .find_map(|(word, next)| Some((word.parse::<u32>().ok()?, next)))?;
    let is_among = |units: &str| units.split(' ').any(|known| known == unit);
    is_among(DAYS).then(|| number.saturating_add(1)).or(is_among(LESS_THAN_A_DAY).then_some(1))
}

pub(super) fn is_date(text: &str) -> bool {
    part(text) == Part::Date
}

fn parts(status: &str) -> impl Iterator<Item = Part> {
    status.split(" - ").map(part)
}

fn part(text: &str) -> Part {
    let numbers = text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    let lengths = Vec::from_iter(numbers.map(|digits| digits.chars().count()));
    let has_unit =
        text.rsplit(char::is_numeric).next().is_some_and(|it| it.contains(char::is_alphabetic));
    match lengths.len() {
        0 => Part::Words,
        _ if lengths.contains(&4) => Part::Date,
        1 | 2 if has_unit => Part::Length,
        _ => Part::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_days_that_have_begun_are_counted_where_the_unit_is_known() {
        for (remark, days) in [
            ("2 days 3 hours late", Some(3)),
            ("1 day late", Some(2)),
            ("23 hours 59 mins late", Some(1)),
            ("4 días 1 hora después", Some(5)),
            ("5 Minuten 2 Sekunden zu spät", Some(1)),
            ("1 year 2 days late", None),
            ("2 дн. 3 час. опоздание", None),
        ] {
            assert_eq!(read(&format!("Submitted - {remark}")), Lateness::Late(days), "{remark}");
        }
    }
}
