//! The scripted games, with each seat on a device of its own.

use ttt_session::view::Phase;
use ttt_session::{Abilities, View};
use ttt_tests::frontends::{Frontend, Tui};
use ttt_tests::rooms::{self, Program};
use ttt_tests::{Home, wait_for};

use super::cells;
use crate::frontends::scripts::GAMES;

/// A scripted game for two people.
pub(super) struct Script {
    pub(super) arguments: &'static str,
    /// Each cell that is picked, with the seat that picks it and how the game looked just before.
    pub(super) picks: Vec<(usize, usize, View)>,
    pub(super) end: View,
}

/// Those that need no command, no computer and no tier, as they go at one keyboard.
pub(super) fn scripts() -> Vec<Script> {
    let split = |&(arguments, script, _): &(&'static str, &str, &str)| {
        let mut local = Tui::start(arguments, None);
        let mut picks = Vec::new();
        for word in script.split_whitespace() {
            let (cell, before) = (word.parse().ok()?, local.view());
            picks.extend(
                before
                    .caption
                    .players
                    .iter()
                    .position(|it| it.current)
                    .map(|seat| (cell, seat, before.clone())),
            );
            local.play(word);
        }
        let end = local.view();
        (!picks.is_empty() && !arguments.contains("--vs") && !arguments.contains("--tier"))
            .then_some(Script { arguments, picks, end })
    };
    let scripts: Vec<Script> = GAMES.iter().filter_map(split).collect();
    assert_eq!(scripts.len(), 12);
    scripts
}

impl Script {
    fn lines_of(&self, seat: usize) -> String {
        self.picks.iter().filter(|pick| pick.1 == seat).map(|pick| format!("{} ", pick.0)).collect()
    }

    /// Plays one seat in a frontend, while the other's moves come from elsewhere.
    fn play_seat(&self, seat: usize, frontend: &mut dyn Frontend) {
        for (cell, _, before) in self.picks.iter().filter(|pick| pick.1 == seat) {
            wait_for_turn(frontend, before);
            frontend.pick(*cell);
        }
        wait_for_position(frontend, &self.end);
        assert_eq!(super::scores(&frontend.view()), super::scores(&self.end), "{}", self.arguments);
    }

    /// A mismatch need not show for long.
    pub(super) fn quick_arguments(&self) -> String {
        format!(
            "{}{}",
            self.arguments,
            if self.arguments.contains("memory") { " --peek 50" } else { "" }
        )
    }
}

pub(super) fn wait_for_turn(frontend: &mut dyn Frontend, position: &View) {
    wait_for("a turn", || {
        wait_for_position(frontend, position);
        (frontend.view().phase == Phase::Input).then_some(())
    });
}

pub(super) fn wait_for_position(frontend: &mut dyn Frontend, position: &View) {
    wait_for(&format!("{:?}", cells(position)), || {
        frontend.tick();
        let view = frontend.view();
        (view.caption.moves == position.caption.moves && cells(&view) == cells(position))
            .then_some(())
    });
}

#[test]
fn every_scripted_game_is_played_between_a_terminal_and_a_prompt_whichever_hosts() {
    let (_server, site) = super::serve("");
    for script in scripts() {
        let (home, arguments) = (Home::new(), script.quick_arguments());
        let mut host = Program::start(&home, &format!("ttt host {arguments}"));
        host.type_in(&script.lines_of(0));
        script.play_seat(1, &mut Tui::of(rooms::join(&host.link(), "", Abilities::TERMINAL, None)));

        let mut terminal = Tui::of(rooms::host_on(&site, &arguments, Abilities::TERMINAL, None));
        let link = rooms::link_of(&terminal.view()).unwrap();
        let mut guest = Program::start(&home, &format!("ttt join {link}"));
        guest.type_in(&script.lines_of(1));
        script.play_seat(0, &mut terminal);

        for run in [host.finish(), guest.finish()] {
            assert_eq!(
                (run.status, run.last_line()),
                (Some(0), &*script.end.caption.headline),
                "{run:#?}"
            );
        }
    }
}
