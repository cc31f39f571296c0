//! Putting cells and clicks into words.

use crate::window::game::{Click, Deviation, Game};

/// What the last click did.
pub(super) fn describe(game: &mut Game, deviation: Deviation) -> String {
    let clicked = match game.clicks.last() {
        Some(&Click::Cell(cell)) => Some(cell),
        _ => None,
    };
    let effect = match deviation {
        Deviation::Closed => match game.open.launch.instance.crash() {
            Some(crash) => format!("was its last: the program {crash}"),
            None => "closed the window".to_owned(),
        },
        Deviation::Replaced => "made the grid disappear".to_owned(),
        Deviation::Cleared => "wiped out the earlier marks".to_owned(),
        Deviation::Ignored => "made no mark".to_owned(),
        Deviation::Answer(bad) => format!("was a legal move, but {bad}"),
        Deviation::Unreadable => "drew something that could not be read as an X or an O".to_owned(),
        Deviation::Wrong { cell, seen } => match (seen, game.due(cell)) {
            (Some(seen), Some(due)) if clicked == Some(cell) => {
                format!("left an {seen} there, not an {due}")
            }
            (Some(seen), _) => format!("put an {seen} in {}", place(cell)),
            (None, _) => format!("wiped out the mark in {}", place(cell)),
        },
    };
    let target =
        clicked.map_or("outside the grid".to_owned(), |cell| format!("in {}", place(cell)));
    format!("a click {target} {effect}")
}

/// A cell as a person would point it out.
pub(super) fn place(cell: usize) -> String {
    const NAMES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    format!("the {} cell", NAMES[cell])
}
