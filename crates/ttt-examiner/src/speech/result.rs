//! `result`: the end names the right winner, or says that it is a draw.

use super::{Names, Said};
use crate::check::Verdict;
use crate::expected::Moment;
use crate::words::{self, LOSES, has};

/// What is wrong with one ending. `all` has the program's others, to hold it against.
pub(super) fn fault<E>(said: &Said<E>, all: &[Said<E>]) -> Option<(Verdict, String)> {
    let wins = Vec::from_iter(all.iter().filter(|other| other.moment == Moment::Win));
    if said.moment == Moment::Draw { fault_of_draw(said, &wins) } else { fault_of_win(said, &wins) }
}

fn fault_of_draw<E>(said: &Said<E>, wins: &[&Said<E>]) -> Option<(Verdict, String)> {
    let count_of_wins = |line: &String| wins.iter().filter(|win| win.news.contains(line)).count();
    // A table of scores speaks of draws after every game.
    let is_draw = |line: &String| {
        (has(line, words::DRAW) || has(line, "none|draws|ties"))
            && count_of_wins(line) < wins.len().max(1)
    };
    match said.news.iter().find(|line| count_of_wins(line) == 0) {
        _ if said.news.iter().any(is_draw) => None,
        None => Some((said.lack(), "nothing says that a full board is a draw".to_owned())),
        Some(line) => {
            Some((Verdict::Review, format!("'{}' may or may not mean a draw", line.trim())))
        }
    }
}

fn fault_of_win<E>(said: &Said<E>, wins: &[&Said<E>]) -> Option<(Verdict, String)> {
    let lines: Vec<&String> = said.news.iter().filter(|it| !words::is_score(it)).collect();
    let (telling, others): (Vec<&String>, Vec<&String>) =
        lines.iter().partition(|line| is_telling(line));
    // The name may stand on a line of its own.
    let claim = |line: &&String| Some((claim(line, &said.players)?, (*line).clone()));
    let first_words = telling.iter().chain(&others).next().map_or("", |line| line.trim());
    match telling.iter().chain(&others).find_map(claim) {
        Some((Claim::Right, _)) => None,
        Some((Claim::Wrong, line)) if telling.contains(&&line) => Some((
            Verdict::Fail,
            format!("the wrong player was named as the winner: '{}'", line.trim()),
        )),
        Some((_, line)) => {
            Some((Verdict::Review, format!("'{}' may or may not name the winner", line.trim())))
        }
        None if lines.iter().any(|line| has(line, words::DRAW)) => {
            Some((Verdict::Fail, "a win was called a draw".to_owned()))
        }
        None if said.news.is_empty() => Some((said.lack(), "nothing says who won".to_owned())),
        None => {
            let is_others_win = |win: &&&Said<E>| !win.players[0].is_same_player(&said.players[0]);
            let is_as_for_the_other =
                wins.iter().filter(is_others_win).any(|win| win.news == said.news);
            Some(match is_as_for_the_other {
                true => (said.lack(), format!("the end says '{first_words}', whoever wins")),
                false => {
                    (Verdict::Review, format!("'{first_words}' may or may not name the winner"))
                }
            })
        }
    }
}

/// Whether a text speaks of winning or of losing.
fn is_telling(text: &str) -> bool {
    has(text, words::WIN) || has(text, LOSES)
}

/// What a line says of the winner.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Right,
    Wrong,
    Unclear,
}

fn claim(line: &str, players: &[Names; 2]) -> Option<Claim> {
    let of_clause = |clause: &str| {
        let named = Names::find(players, clause)?;
        Some(match named.players {
            [true, true] => Claim::Unclear,
            _ if has(clause, "not|t|never|cannot") => Claim::Unclear,
            [winner, _] if winner != has(clause, LOSES) => Claim::Right,
            _ if named.is_certain => Claim::Wrong,
            _ => Claim::Unclear,
        })
    };
    // In "X wins, O loses" each clause has one player. In "O, you lose" only the whole line has.
    let mut clauses = line.split([',', '.', '!', ';']).filter(|clause| is_telling(clause));
    clauses.find_map(of_clause).or_else(|| of_clause(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdicts on a win by X, who opened and is asked as Ada, on a win by O, and on a draw.
    fn verdicts(endings: [&str; 3], person: Option<usize>) -> String {
        let prompts = ["Ada, move 1", "Bo, move 2", "Ada, move 3", "Bo, move 4"].map(str::to_owned);
        let [x, o] = Names::of_both(["X", "O"], &prompts, person, &[]);
        let said = |moment, text: &str, players| {
            let news = text.lines().map(str::to_owned).collect();
            Said { players, ..Said::new(moment, Vec::new(), news, ()) }
        };
        let all = [
            said(Moment::Win, endings[0], [x.clone(), o.clone()]),
            said(Moment::Win, endings[1], [o, x]),
            said(Moment::Draw, endings[2], Default::default()),
        ];
        let sign = |said| match fault(said, &all) {
            None => '+',
            Some((Verdict::Fail, _)) => '-',
            Some(_) => '?',
        };
        all.iter().map(sign).collect()
    }

    #[test]
    fn an_ending_is_right_wrong_or_left_to_a_person() {
        for (endings, expected) in [
            (["X wins", "O wins", "A draw"], "+++"),
            (["Ada won!", "Well done, Bo", "Nobody wins"], "+++"),
            (["O loses", "O wins, X loses", "Winner: none"], "+++"),
            (["X\nis the winner", "O jogador O venceu", "Empate"], "+++"),
            (["Ada ganhou o jogo", "O ganhou o jogo", "Empate"], "+++"),
            (["Player 1 wins", "Player 1 wins", "Tie"], "+?+"),
            (["O wins", "Ada wins", "Ada wins"], "---"),
            (["Game over", "Game over", "Game over"], "---"),
            (["", "", ""], "---"),
            (["Red wins", "Blue wins", "Remíza"], "???"),
            (["O wins: 0\nX wins: 1\nX wins!", "X vyhrál", "Draws: 1"], "+?+"),
        ] {
            assert_eq!(verdicts(endings, None), expected, "{endings:?}");
        }
        assert_eq!(verdicts(["You win", "Sorry, you lose", "Draw"], Some(0)), "+++");
        assert_eq!(verdicts(["I win", "Player O wins", "Draw"], Some(0)), "-++");
        assert_eq!(verdicts(["Player 1 wins", "Player 2 wins", "Draw"], Some(0)), "+?+");
        assert_eq!(verdicts(["A draw", "You can't win", "A draw"], Some(0)), "-?+");
    }
}
