//! Judging endings by contrast: X's win, O's win and a draw must each say something of their own.

use ttt_core::tictactoe::Mark;

use super::{Named, Names, Ordinary, SHORTEST_GAME, lack, quote, words_of};
use crate::check::Verdict;
use crate::tictactoe::exam::Exam;
use crate::tictactoe::record::Record;
use crate::words::{self, AGAIN, DRAW, LOSE, WIN, has};

/// These words tell only that a game is over.
const OVER: [&str; 9] = ["game", "over", "the", "end", "is", "of", "fin", "fim", "de"];

/// What was said at the end of one game.
pub(in crate::tictactoe) struct Ending<'a> {
    pub(in crate::tictactoe) game: &'a Record,
    pub(in crate::tictactoe) news: Vec<String>,
    words: Vec<String>,
}

/// The endings of all of a program's games.
pub(in crate::tictactoe) struct Endings<'a> {
    pub(in crate::tictactoe) all: Vec<Ending<'a>>,
    pub(in crate::tictactoe) ordinary: Ordinary,
    given_names: Vec<String>,
}

impl<'a> Endings<'a> {
    pub(in crate::tictactoe) fn of(exam: &'a Exam) -> Self {
        let ordinary = Ordinary::of(&exam.games);
        let ending = |game: &'a Record| {
            let news = ordinary.news(&game.last_words);
            Ending { game, words: words_of(&news), news }
        };
        let all = exam.games.iter().filter(|game| game.outcome().is_some()).map(ending).collect();
        Self { all, ordinary, given_names: exam.reader.names() }
    }

    pub(in crate::tictactoe) fn of_game(&self, game: &Record) -> Option<&Ending<'a>> {
        self.all.iter().find(|ending| std::ptr::eq(ending.game, game))
    }

    /// The wins that were announced with cells to spare, which no program can take for a draw.
    fn plain_wins(&self) -> impl Iterator<Item = &Ending<'a>> + Clone {
        self.all
            .iter()
            .filter(|it| it.game.winner().is_some() && it.game.played() < 9 && !it.news.is_empty())
    }

    fn draws(&self) -> impl Iterator<Item = &Ending<'a>> + Clone {
        self.all.iter().filter(|it| it.game.is_a_draw())
    }

    /// Whether these lines hold what this program says of a draw, and of no plain win.
    pub(in crate::tictactoe) fn calls_a_draw(&self, news: &[String]) -> bool {
        let is_in = |ending: &Ending, line: &str| {
            ending.news.iter().any(|it| words::gist(it) == words::gist(line))
        };
        let is_of_draws = |line: &&String| {
            has(line, DRAW)
                || self.draws().next().is_some()
                    && self.draws().all(|it| is_in(it, line))
                    && self.plain_wins().next().is_some()
        };
        news.iter().filter(is_of_draws).any(|line| !self.plain_wins().any(|win| is_in(win, line)))
    }

    /// Whether an ending says just what a plain win does, and speaks of winning.
    pub(in crate::tictactoe) fn calls_a_win(&self, ending: &Ending) -> bool {
        let text = ending.news.join(" ");
        has(&text, WIN)
            && !has(&text, DRAW)
            && self.plain_wins().any(|win| win.words == ending.words)
    }

    /// The words of a win, if the program said them in a game that then went on with no three in a row.
    pub(in crate::tictactoe) fn false_alarm(&self, game: &Record) -> Option<String> {
        let late = game.turns.iter().filter(|turn| turn.played >= SHORTEST_GAME);
        let is_of_wins = |line: &String| {
            has(line, WIN)
                && self.plain_wins().any(|it| it.news.contains(line))
                && !self.plain_wins().all(|it| it.news.contains(line))
        };
        late.flat_map(|turn| self.ordinary.news(&turn.speech)).find(is_of_wins)
    }

    pub(in crate::tictactoe) fn fault_of_draw(&self, draw: &Ending) -> Option<(Verdict, String)> {
        let is_own = |word: &&String| !self.plain_wins().any(|win| win.words.contains(word));
        let own = Vec::from_iter(draw.words.iter().filter(is_own).map(String::as_str));
        let verdict = lack(&draw.game.last_words);
        if self.calls_a_win(draw) {
            Some((Verdict::Fail, format!("a draw was called a win: {}", quote(&draw.news))))
        } else if own.iter().all(|word| OVER.contains(word) || has(word, AGAIN)) {
            Some((verdict, "nothing says that a full board is a draw".to_owned()))
        } else {
            None
        }
    }

    pub(in crate::tictactoe) fn fault_of_win(
        &self,
        win: &Ending,
        winner: Mark,
    ) -> Option<(Verdict, String)> {
        let (said, verdict) = (quote(&win.news), lack(&win.game.last_words));
        if win.news.is_empty() {
            return Some((verdict, "nothing says who won".to_owned()));
        }
        let is_others = |other: &&Ending| {
            other.game.winner().is_some_and(|it| other.game.sign(it) != win.game.sign(winner))
        };
        let is_as_for_the_other =
            self.plain_wins().filter(is_others).any(|other| other.words == win.words);
        let has_no_rival = !self.plain_wins().any(|other| is_others(&other));
        match self.wrong_winner(win, winner) {
            Some(fault) => Some(fault),
            None if matches!(self.named(win).0, Named::Surely(_)) && !is_as_for_the_other => None,
            None if is_as_for_the_other && !self.is_by_order(win, winner) => {
                Some((verdict, format!("the end says {said}, whoever wins")))
            }
            // Between two people, `you` could be either.
            None if win.game.person.is_none()
                && self.named(win).0 == Named::Nobody
                && has(&win.news.join(" "), "you") =>
            {
                Some((verdict, format!("{said} does not say who won")))
            }
            None if has_no_rival && win.words.iter().all(|word| OVER.contains(&word.as_str())) => {
                Some((verdict, format!("{said} does not say who won")))
            }
            None => None,
        }
    }

    /// Whether the same words never come when the other side wins, though the opener's mark may vary.
    fn is_by_order(&self, win: &Ending, winner: Mark) -> bool {
        let side = |game: &Record, side: Mark| {
            game.person.map_or(side == Mark::X, |person| person == side)
        };
        let mut alike = self.plain_wins().filter(|other| other.words == win.words);
        alike.all(|other| {
            other.game.winner().map(|it| side(other.game, it)) == Some(side(win.game, winner))
        })
    }

    /// The fault, if known words show that an ending names the loser as the winner.
    pub(in crate::tictactoe) fn wrong_winner(
        &self,
        win: &Ending,
        winner: Mark,
    ) -> Option<(Verdict, String)> {
        let (named, text) = self.named(win);
        let (speaks_of_winning, speaks_of_losing) = (has(&text, WIN), has(&text, LOSE));
        let is_plain = speaks_of_winning != speaks_of_losing && !has(&text, "not|t|never|cannot");
        let is_contradicted =
            |side| (side == winner) == speaks_of_losing && (is_plain || side != winner);
        let said = quote(&win.news);
        match named {
            Named::Surely(side) if is_plain && is_contradicted(side) => {
                Some((Verdict::Fail, format!("the wrong player was named as the winner: {said}")))
            }
            Named::Surely(side) | Named::Likely(side) if is_contradicted(side) => {
                Some((Verdict::Review, format!("{said} may or may not name the winner")))
            }
            _ => None,
        }
    }

    /// Whom an ending names, and in which text. Words that all wins share are left out at first, since
    /// `o` is an article in Portuguese, and `you` may be told of either result.
    fn named(&self, win: &Ending) -> (Named, String) {
        let names = Names::of(win.game, &self.given_names);
        let telling = Vec::from_iter(
            win.news.iter().filter(|line| has(line, WIN) || has(line, LOSE)).cloned(),
        );
        let lines =
            if names.find(&words_of(&telling)) == Named::Nobody { &win.news } else { &telling };
        let words = words_of(lines);
        let count = |words: &[String], word: &String| words.iter().filter(|it| *it == word).count();
        let is_own = |word: &&String| {
            self.plain_wins().any(|other| count(&other.words, word) < count(&win.words, word))
        };
        let named = match names.find(&Vec::from_iter(words.iter().filter(is_own).cloned())) {
            Named::Nobody => names.find(&words),
            named => named,
        };
        (named, lines.join(" "))
    }
}
