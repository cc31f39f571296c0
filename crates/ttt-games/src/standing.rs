//! The part of a caption that is the same in every game: the turn, the winner and the series.

use ttt_core::tictactoe::Mark;
use ttt_words::{Phrase, say};

use crate::caption::{Caption, Names, Player};
use crate::game::Outcome;
use crate::play::Play;
use crate::rules::GameKind;
use crate::seat::Who;

impl Play {
    /// A script is never "you", and is told of no next game, because it ends with this one.
    pub fn caption(&self, is_for_script: bool) -> Caption<Phrase> {
        let names = self.names(is_for_script);
        let mut caption = Caption::new(self.headline(&names));
        caption.moves = self.record().moves.len();
        // Of all the tiers, only Memory for two keeps a score.
        if self.setup().tier.is_none()
            || self.about().kind == GameKind::Table && self.seats().len() > 1
        {
            caption.players = (0..self.seats().len()).map(|it| self.player(it, &names)).collect();
        }
        if self.has_series() && self.is_over() && !is_for_script {
            caption.summary.extend(self.standing());
        }
        self.game().describe(&mut caption, &names, self.time());
        let draws = self.series().draws as usize;
        caption.facts.extend((draws > 0).then(|| say!("draws", count = draws)));
        let is_drawn = self.has_series() && self.progress().outcome == Some(Outcome::Drawn);
        let has_names = self.seats().iter().any(|seat| seat.name().is_some());
        if let ([first, second], true) = (&names.plain[..], has_names && is_drawn) {
            caption.summary.push(say!("tie", first = first, second = second));
        }
        caption
    }

    /// Says who opens the next game, once a game of a series has ended.
    pub fn who_starts_next(&self) -> Option<Phrase> {
        (self.has_series() && self.is_over()).then(|| {
            let who = Who::addressed(self.seats(), self.next_opener());
            say!("starts-next", who = who.person(), name = who.subject())
        })
    }

    pub fn mark_of_seat(&self, seat: usize) -> Option<Mark> {
        let mark = if seat == self.seat_of(0) { Mark::X } else { Mark::O };
        (self.about().kind == GameKind::Duel).then_some(mark)
    }

    fn names(&self, is_for_script: bool) -> Names {
        let seats = (0..self.seats().len()).map(|player| self.seat_of(player));
        let plain = |seat| match (Who::in_seat(self.seats(), seat), self.mark_of_seat(seat)) {
            (Who::Numbered(_) | Who::Computer(..), Some(mark)) => Who::Mark(mark),
            (who, _) => who,
        };
        let addressed = |seat| match Who::addressed(self.seats(), seat) {
            who @ (Who::You | Who::Computer(..)) if !is_for_script => who,
            _ => plain(seat),
        };
        let addressed = seats.clone().map(addressed).collect();
        Names { plain: seats.map(plain).collect(), addressed, is_for_script }
    }

    fn headline(&self, names: &Names) -> Phrase {
        let progress = self.progress();
        let player = if let Some(Outcome::WonBy(winner)) = progress.outcome {
            winner
        } else {
            progress.turn
        };
        let Some(who) = names.addressed.get(player) else { return "".into() };
        // A script needs the whole name, however long it is.
        let (who, name) =
            if names.is_for_script { ("other", who.into()) } else { (who.person(), who.subject()) };
        match progress.outcome {
            None => say!("to-move", who = who, name = name),
            Some(Outcome::Drawn) => say!("draw"),
            Some(_) => say!("wins", who = who, name = name),
        }
    }

    fn player(&self, seat: usize, names: &Names) -> Player<Phrase> {
        let who =
            if names.is_for_script { Who::in_seat } else { Who::addressed }(self.seats(), seat);
        Player {
            name: (&who).into(),
            is_anonymous: matches!(who, Who::Numbered(_)),
            mark: self.mark_of_seat(seat),
            score: self.series().wins.get(seat).map_or(0, |&wins| wins as usize),
            current: self.seats().len() > 1 && !self.is_over() && seat == self.seat_to_move(),
        }
    }

    fn standing(&self) -> Option<Phrase> {
        let [first, second] = self.series().wins;
        let (wins, losses) = (first.max(second), first.min(second));
        let leader = Who::addressed(self.seats(), usize::from(second > first));
        let (who, name) = (leader.person(), leader.subject());
        match wins {
            0 => None,
            _ if wins == losses => Some(say!("series-level", wins = wins)),
            _ => Some(say!("leads", who = who, name = name, wins = wins, losses = losses)),
        }
    }
}
