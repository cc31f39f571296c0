//! A handout: what to write and what it earns, how to check it, and a guide for the language.

use ttt_assignment::{Assignment, Described, Exercise, Item, Judge, Scale};
use ttt_examiner::{After, CheckId, Expected, First, Game, Opponent, Pattern};

use crate::kit::Lesson;

const CHECKING: &str = include_str!("../course/checking.md");
const MEMORY: &str = "Write a game of Memory in a window. Pairs of cards lie face down, and a turn is to press two of them.";
const CATCH: &str = "Write a game in a window, in which a button jumps away from the pointer, and is caught by a press.";
/// Starts each section of hints in a guide.
const HINT: &str = "\n### ";

/// The built-in assignments have written handouts. Any other handout is made from its file.
pub(super) fn write(assignment: &Assignment, guide: &str) -> String {
    let Lesson { handout, by_hand, .. } = Lesson::of(assignment.exercise);
    if assignment.is_the_usual() {
        return [handout, CHECKING, by_hand, guide].concat();
    }
    // What is tried by hand is a whole game for two, which not every assignment asks for. Any
    // tic-tac-toe does, unless it has a computer or is not played at all.
    let is_whole = assignment.expected.game == Game::TicTacToe
        && !assignment.expected.has_computer()
        && !assignment.expected.checks.is_empty();
    let parts = [introduction(assignment), requirements(assignment), grades(assignment)];
    let checking = [CHECKING, if is_whole { by_hand } else { "" }].concat();
    parts.join("\n\n") + "\n\n" + &checking + &hints(assignment, guide)
}

fn introduction(Assignment { exercise, expected, .. }: &Assignment) -> String {
    if expected.checks.is_empty() {
        return "# The code that the tests ask for\n\nWrite the functions that your teacher's tests \
                call. Nobody plays your program, so it need not be a whole game."
            .to_owned();
    }
    let (heading, mut sentences) = match exercise {
        Exercise::Console => ("Tic-tac-toe at a prompt", tictactoe(expected, "keyboard")),
        Exercise::Window => ("Tic-tac-toe in a window", tictactoe(expected, "mouse")),
        Exercise::Memory => (exercise.title(), vec![MEMORY.to_owned()]),
        Exercise::Catch => (exercise.title(), vec![CATCH.to_owned()]),
    };
    if !expected.answers.is_empty() {
        let answers = Vec::from_iter(expected.answers.iter().map(|answer| code(answer))).join(", ");
        sentences.push(format!(
            "The grader answers your opening questions with {answers}, in that order."
        ));
    }
    format!("# {heading}\n\n{}", sentences.join("\n"))
}

fn tictactoe(expected: &Expected, device: &str) -> Vec<String> {
    let players = match expected.opponent {
        Opponent::Person => format!("for two people who share a {device}"),
        _ => "for one person, against the computer".to_owned(),
    };
    let mut sentences = vec![format!("Write a game of tic-tac-toe {players}.")];
    sentences.push(match expected.first {
        First::Either => "Either X or O may start.".to_owned(),
        First::X => "X starts.".to_owned(),
        First::O => "O starts.".to_owned(),
        First::Alternate => "The players take turns to start a game.".to_owned(),
    });
    sentences.extend(expected.typed_move.as_ref().map(|it| format!("A move is typed as {it}.")));
    sentences
}

fn requirements(assignment: &Assignment) -> String {
    let asked = assignment.items.iter().map(|item| {
        let sentence = match &item.judge {
            Judge::Check(id) => requirement(*id, assignment),
            Judge::Command(_) if item.is_hidden() => {
                "A test that only your teacher has passes.".to_owned()
            }
            Judge::Command(it) => {
                let line = it.line();
                let files = it.files.iter().map(|(name, _)| {
                    format!(" Read {} to see what it needs.", code(&name.to_string_lossy()))
                });
                format!("Your teacher's test passes: {}.{}", code(&line), String::from_iter(files))
            }
            Judge::Person if let Some(about) = &item.about => {
                format!("{} Your teacher marks this.", about.trim())
            }
            Judge::Person => "Your teacher marks this, by reading your code.".to_owned(),
        };
        let share = if item.is_partial {
            " If only a part of it works, that earns its share of the points."
        } else {
            ""
        };
        format!("`{}`: {sentence}{share}", item.name)
    });
    let left = assignment.to_read.iter().map(|line| format!("Left to your teacher: {line}"));
    let all = asked.chain(left).zip(1..);
    all.fold("## Requirements\n".to_owned(), |list, (line, number)| {
        format!("{list}\n{number}. {line}")
    })
}

fn requirement(id: CheckId, Assignment { exercise, expected, .. }: &Assignment) -> String {
    let Expected { title, says, .. } = expected;
    let words = match id {
        CheckId::Grid if expected.start_screen => {
            "There is a grid of three by three. A Start button or fields for names may come first."
        }
        CheckId::Grid => "The first thing on screen is an empty grid of three by three.",
        CheckId::Title if title.as_str() == Pattern::USUAL_TITLE => {
            "The title is `TicTacToe` and four digits, as in `TicTacToe2345`."
        }
        CheckId::Title => return format!("The whole title is {}.", title.described_whole()),
        CheckId::Marks => "A click in an empty cell puts a mark there, and X and O take turns.",
        CheckId::Illegal => {
            "A click on a marked cell or outside the grid makes no mark, and costs nobody a turn."
        }
        CheckId::End if expected.after == After::Again => {
            "Three in a row ends the game. The board may then stay, be cleared, or close."
        }
        CheckId::End => {
            "Three in a row ends the game. The board stays, and clicks on it do nothing."
        }
        CheckId::Red => "The marks of the winning line become red, and nothing else does.",
        CheckId::Flicker => "The window never flickers.",
        CheckId::Moves => {
            "Show the board after every move, one line to a row. A move marks the cell that was asked for, and X and O take turns."
        }
        CheckId::Wins => {
            "The game stops when one player holds a row, a column or a diagonal, and not before."
        }
        CheckId::Draw => {
            "The game stops when the board is full. Three in a row on the ninth move is a win."
        }
        CheckId::NotANumber => "If what was typed is not a number, the same player is asked again.",
        CheckId::Range => "If a number is off the board, the same player is asked again.",
        CheckId::Taken => {
            "If a cell is taken, it stays as it is, and the same player is asked again."
        }
        CheckId::Computer if expected.opponent == Opponent::Unbeatable => {
            "The computer answers each move with one legal move, and can never be beaten."
        }
        CheckId::Computer => {
            "The computer answers each move with one legal move. Any empty cell will do."
        }
        CheckId::Result => "At the end, say who has won, or that it is a draw.",
        CheckId::Messages => "Whenever a move is refused, say so.",
        CheckId::Turn => "Before each move, say whose turn it is.",
        CheckId::Names => "Ask for each player's name, and use it during the game or at its end.",
        CheckId::Tally => {
            "Count each player's wins from game to game, and show both numbers after each."
        }
        CheckId::Again if *exercise == Exercise::Console => {
            "After a game, offer another, which starts on an empty board."
        }
        CheckId::Again => {
            "After a game, a button or a question starts another on an empty board, or it starts by itself."
        }
        CheckId::Memory(_) | CheckId::Catch(_) => return id.requirement(expected) + ".",
        CheckId::Says => {
            let texts = says.iter().map(|(moment, text)| {
                format!("\n    - {}: {}", moment.when(), text.described_anywhere())
            });
            return texts.fold("Show:".to_owned(), |list, text| list + &text);
        }
    };
    words.to_owned()
}

fn code(text: &str) -> String {
    match text {
        "" => "Enter".to_owned(),
        _ if text.contains('`') => format!("`` {text} ``"),
        _ => format!("`{text}`"),
    }
}

fn grades(assignment: &Assignment) -> String {
    let mut lines = vec!["## Grades\n".to_owned()];
    if assignment.scale == Scale::Points {
        lines.push(format!(
            "There are {} points.\n\n| for | points |\n| --- | --- |",
            assignment.out_of()
        ));
        lines.extend(
            assignment
                .items
                .iter()
                .map(|Item { name, points, .. }| format!("| `{name}` | {points} |")),
        );
    } else {
        lines.push(
            "Each grade needs everything in the rows above it, so work from the top.\n".to_owned(),
        );
        lines.push("| grade | percent | needs |\n| --- | --- | --- |".to_owned());
        for tier in assignment.tiers() {
            let needs = Vec::from_iter(tier.needs.iter().map(|name| code(name))).join(", ");
            let lowered = tier.if_failed.iter().map(|(name, it)| {
                format!(". It is {} ({}) if `{name}` fails", it.grade, it.percent)
            });
            lines.push(format!(
                "| {} | {} | {needs}{} |",
                tier.step.grade,
                tier.step.percent,
                String::from_iter(lowered)
            ));
        }
    }
    if assignment.late.exists() {
        lines.push(format!("\n{}", assignment.late.sentences().join(" ")));
    }
    lines.join("\n")
}

/// The guide with its hints for the checks that count, and a general one for each that it lacks.
fn hints(assignment: &Assignment, guide: &str) -> String {
    let expected = &assignment.expected;
    let mut sections = guide.split(HINT);
    let mut text = sections.next().unwrap_or_default().to_owned();
    let mut unhinted = expected.checks.clone();
    for section in sections {
        let (heading, body) = section.split_once('\n').unwrap_or_default();
        let named = Vec::from_iter(
            unhinted
                .extract_if(.., |id| heading.contains(&code(id.name())))
                .map(|id| code(id.name())),
        );
        text.extend((!named.is_empty()).then(|| format!("{HINT}{}\n{body}", named.join(", "))));
    }
    text.extend(
        unhinted
            .into_iter()
            .map(|id| format!("{HINT}`{}`\n\n- {}\n", id.name(), id.hint(expected))),
    );
    text
}
