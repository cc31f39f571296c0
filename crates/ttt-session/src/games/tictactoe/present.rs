//! What there is to see of a game of tic-tac-toe.

use ttt_core::tictactoe::{Mark, Outcome, Rules};

use super::TicTacToeGame;
use crate::message::Message;
use crate::seat::Who;
use crate::view::{Board, Caption, Player, Square};

impl TicTacToeGame {
    pub(super) fn board_view(&self) -> Board {
        let size = self.setup.rules.size();
        let lines = self.board.winning_lines();
        let square = |cell| match self.board.mark(cell) {
            Some(mark) if lines.iter().any(|line| line.contains(&cell)) => Square::Winning(mark),
            Some(mark) => Square::Marked(mark),
            None => Square::Free,
        };
        let strikes = lines.iter().filter_map(|line| Some([*line.first()?, *line.last()?]));
        let awaits_person = self.board.outcome().is_none() && self.seat_to_move().is_here();
        Board {
            strikes: strikes.collect(),
            last: self.board.moves().last().copied(),
            next: awaits_person.then(|| self.board.turn()),
            moves: self.board.moves().to_vec(),
            ..Board::new(size, size.cells().map(square).collect())
        }
    }

    pub(super) fn caption_view(&self) -> Caption<Message> {
        let (turn, outcome) = (self.board.turn(), self.board.outcome());
        let status = match (outcome, self.who(turn)) {
            (Some(Outcome::Win(mark)), _) => Message::Wins(self.who(mark)),
            (Some(Outcome::Draw), _) => Message::Draw,
            (Some(Outcome::BoardFull), _) => Message::BoardFull,
            (None, who @ Who::Mark(_)) => Message::Turn(who),
            (None, who) => Message::TurnWithMark(who, turn),
        };
        let has_names = self.setup.seats.iter().any(|seat| seat.name().is_some());
        let last = self.board.moves().last();
        Caption {
            status,
            detail: (has_names && outcome == Some(Outcome::Draw))
                .then(|| Message::Tie(self.who(Mark::X), self.who(Mark::O))),
            headline: match outcome {
                Some(Outcome::Win(mark)) => Message::Victory(self.who_on_screen(mark)),
                Some(Outcome::Draw) => Message::Drawn,
                Some(Outcome::BoardFull) => Message::BoardFull,
                None => Message::ToMove(self.who_on_screen(turn)),
            },
            summary: self.summary(),
            news: last.map(|&cell| Message::TookCell(self.who(turn.other()), cell)),
            moves: self.moves.len(),
            players: if self.setup.tier.is_some() { Vec::new() } else { self.players() },
            facts: self.facts(),
        }
    }

    /// A computer or a person without a name is called by the mark.
    fn who(&self, mark: Mark) -> Who {
        self.seat(mark).name().map_or(Who::Mark(mark), |name| Who::Named(name.to_owned()))
    }

    /// Of two people without names, each is called by the mark.
    fn who_on_screen(&self, mark: Mark) -> Who {
        match Who::on_screen(&self.setup.seats, self.seat_of(mark)) {
            Who::Numbered(_) => Who::Mark(mark),
            who => who,
        }
    }

    /// How the series stands, once the game has ended.
    fn summary(&self) -> Vec<Message> {
        if self.board.outcome().is_none() || self.setup.tier.is_some() {
            return Vec::new();
        }
        let (series, who) = (self.series_so_far(), |seat| Who::on_screen(&self.setup.seats, seat));
        let standing = match series.wins {
            [0, 0] => None,
            [first, second] if first == second => Some(Message::SeriesLevel(first)),
            [first, second] if first > second => Some(Message::Leads(who(0), [first, second])),
            [first, second] => Some(Message::Leads(who(1), [second, first])),
        };
        let next = Message::StartsNext(who(self.seat_after(series, Mark::X)));
        standing.into_iter().chain([next]).collect()
    }

    fn players(&self) -> Vec<Player<Message>> {
        let outcome = self.board.outcome();
        let player = |seat: usize| {
            let mark = if self.seat_of(Mark::X) == seat { Mark::X } else { Mark::O };
            Player {
                name: Message::PlayerWithMark(Who::in_seat(&self.setup.seats, seat), mark),
                label: Message::SeatLabel(Who::on_screen(&self.setup.seats, seat)),
                mark: Some(mark),
                score: self.series_so_far().wins[seat] as usize,
                current: outcome.is_none() && self.board.turn() == mark,
            }
        };
        vec![player(0), player(1)]
    }

    fn facts(&self) -> Vec<Message> {
        let rules = self.setup.rules;
        let draws = self.series_so_far().draws as usize;
        let goal = (rules != Rules::default()).then_some(Message::InARow(rules.win()));
        goal.into_iter().chain((draws > 0).then_some(Message::Draws(draws))).collect()
    }
}
