//! `result`, `messages` and `says`: a page's text is read, and a native window's is left to a person.

use crate::check::{CheckId, Verdict};
use crate::expected::{Expected, Moment};
use crate::speech::{self, Said};
use crate::window::listening::Scene;
use crate::window::verdicts::Verdicts;

const UNREADABLE: &str =
    "a native window's text cannot be read, so a person should see the screenshot";

pub(crate) fn judge(
    verdicts: &mut Verdicts,
    expected: &Expected,
    said: &[Said<Scene>],
    is_page: bool,
) {
    for id in speech::CHECKS.into_iter().filter(|&id| expected.wants(id)) {
        if is_page {
            if let (result, why, Some(said)) = speech::judge(id, expected, said, Verdict::Review) {
                verdicts.note(id, result, &why, &said.evidence.moves, &said.evidence.picture);
            }
            continue;
        }
        let moments = match id {
            CheckId::Result => vec![Moment::Win, Moment::Draw],
            CheckId::Messages => vec![Moment::Taken],
            _ => expected.says.iter().map(|&(moment, _)| moment).collect(),
        };
        let shown: Vec<_> =
            moments.iter().filter_map(|&it| said.iter().find(|said| said.moment == it)).collect();
        let Some(Scene { moves, picture }) = shown.first().map(|said| &said.evidence) else {
            continue;
        };
        if let Some(check) = verdicts.note(id, Verdict::Review, UNREADABLE, moves, picture) {
            let evidence = |said: &&Said<Scene>| {
                said.evidence.picture.evidence(&ttt_text::capital(said.moment.when()))
            };
            check.evidence = shown.iter().map(evidence).collect();
        }
    }
}
