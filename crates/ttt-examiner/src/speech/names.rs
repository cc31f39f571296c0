//! What a program may call a player.

use std::collections::BTreeSet;

use ttt_core::tictactoe::Mark;

use crate::words::{self, has};

const FIRST: &str = "player 1|player1|player one|first player|p1|jugador 1|jogador 1|joueur 1";
const SECOND: &str = "player 2|player2|player two|second player|p2|jugador 2|jogador 2|joueur 2";
const PERSON: &str = "you|human";
const PERHAPS_PERSON: &str = "player|user|congratulations";
const MACHINE: &str = "computer|cpu|ai|bot|pc|machine|i|computador|ordenador|ordinateur|máquina";

/// One player's names, as phrases between bars.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    mark: String,
    /// What the program called this player, and not the other, whenever it asked for a move.
    /// Against a computer, what no program calls the other.
    sure: String,
    /// What programs commonly call such a player.
    likely: String,
}

/// Whom a line names: the winner, the loser or both, and whether that is certain.
pub(super) struct Named {
    pub(super) players: [bool; 2],
    pub(super) is_certain: bool,
}

impl Names {
    /// The same as [`Self::of_both`], with the winner first. The core calls the opener X.
    pub(crate) fn of_winner_and_loser(
        winner: Mark,
        marks: [&str; 2],
        prompts: &[String],
        person: Option<Mark>,
        answers: &[String],
    ) -> [Self; 2] {
        let side = |mark| usize::from(mark == Mark::O);
        let mut players = Self::of_both(marks, prompts, person.map(side), answers);
        players.swap(0, side(winner));
        players
    }

    /// The names of the player who opened and of the other. `prompts` has what came before each
    /// of the examiner's moves. `person` is the examiner's side against a computer, and
    /// `answers` may hold names that it gave.
    pub(super) fn of_both(
        marks: [&str; 2],
        prompts: &[String],
        person: Option<usize>,
        answers: &[String],
    ) -> [Self; 2] {
        let marks = marks.map(str::to_lowercase);
        let prompts_of =
            |side: usize| prompts.iter().skip(side).step_by(2).map(|it| words::split(it));
        let learned = |side: usize| {
            let own = prompts_of(side).map(BTreeSet::from_iter).reduce(|all, one| &all & &one);
            let mut own = own.unwrap_or_default();
            prompts_of(1 - side)
                .flatten()
                .chain(marks.clone())
                .for_each(|word| _ = own.remove(&word));
            Vec::from_iter(own).join("|")
        };
        // Programs ask for the first player's name first.
        let given = Vec::from_iter(answers.iter().map(String::as_str).filter(|it| it.len() > 1));
        let typed = |side: usize| {
            let names = given.get(side).into_iter().chain([&words::NAMES[side]]);
            Vec::from_iter(names.map(|name| words::split(name).join(" "))).join("|")
        };
        [0, 1].map(|side| {
            let (sure, likely) = match person {
                None => (learned(side), format!("{}|{}", [FIRST, SECOND][side], typed(side))),
                Some(person) if person == side => (
                    format!("{PERSON}|{}", words::NAMES[0].to_lowercase()),
                    format!("{PERHAPS_PERSON}|{}", typed(0)),
                ),
                Some(_) => (MACHINE.to_owned(), String::new()),
            };
            // A mark such as 1 may be another player's number.
            let mark = marks[side].replace(|c: char| c.is_ascii_digit() && c != '0', "");
            Self { mark, sure, likely }
        })
    }

    pub(super) fn is_same_player(&self, other: &Self) -> bool {
        self.likely == other.likely
    }

    /// Goes by the surest kind of name that the line holds.
    pub(super) fn find(players: &[Self; 2], line: &str) -> Option<Named> {
        let line = words::without_articles(line);
        let holds = |phrases: &str| match phrases.chars().any(char::is_alphanumeric) {
            true => has(&line, phrases),
            false => !phrases.is_empty() && line.contains(phrases),
        };
        let kinds: [fn(&Self) -> &str; 3] = [|it| &it.mark, |it| &it.sure, |it| &it.likely];
        kinds.into_iter().enumerate().find_map(|(rank, kind)| {
            let named = players.each_ref().map(|player| holds(kind(player)));
            named.contains(&true).then_some(Named { players: named, is_certain: rank < 2 })
        })
    }
}
