//! At a console, each fault costs its own check and no other.

use super::console::Simulated;
use super::{assert_unpassed, checks, expecting};
use crate::check::{Check, CheckId};
use crate::expected::{Expected, First, Moment, Opponent};
use crate::pattern::Pattern;
use crate::tictactoe::examine_console;

fn examine(program: &Simulated, expected: &Expected) -> Vec<Check> {
    checks(examine_console(program, expected, None).unwrap())
}

#[track_caller]
fn assert_each(expected: &Expected, cases: &[(&'static str, &str)]) {
    for &(switches, unpassed) in cases {
        assert_unpassed(&examine(&Simulated::new(switches), expected), unpassed, switches);
    }
}

#[test]
fn a_correct_program_passes_in_a_language_that_the_grader_has_no_words_of() {
    let styles = [
        "",
        "menu",
        "two-prompts",
        "pairs",
        "keypad",
        "numbered",
        "uneven",
        "brackets",
        "chats",
        "quoted-menu",
        "hidden-pause",
        "coin",
        "o-starts",
        "alternates",
        "alternates opener-listed-first",
    ];
    assert_each(&expecting(CheckId::CONSOLE), &styles.map(|style| (style, "")));
}

#[test]
fn each_fault_of_a_game_for_two_fails_only_its_check() {
    assert_each(
        &expecting(CheckId::CONSOLE),
        &[
            ("dead-cell", "Moves Fail, Draw Skipped"),
            ("misses-a-line", "Wins Fail"),
            ("false-line", "Wins Fail"),
            ("draw-comes-first", "Wins Fail"),
            ("no-draw", "Draw Fail"),
            ("never-stops", "Wins Fail, Draw Fail, Again Fail, Tally Skipped"),
            ("early-draw", "Draw Fail"),
            ("crashes", "NotANumber Fail"),
            ("wraps", "Range Fail"),
            ("text-loses-turn no-names no-first-board", "NotANumber Fail, Taken Fail, Names Fail"),
            ("loses-turn", "Taken Fail"),
            ("loses-turn two-prompts", "Taken Fail"),
            ("wrong-winner", "Result Fail"),
            ("silent", "Messages Fail"),
            ("stuck-turn", "Turn Fail"),
            ("wrong-turn no-names", "Turn Fail, Names Fail"),
            ("no-names", "Names Fail"),
            ("unused-names", "Names Fail"),
            ("once", "Again Fail, Tally Skipped"),
            ("keeps-marks", "Again Fail, Tally Skipped"),
            ("no-score", "Tally Fail"),
            ("wrong-score", "Tally Fail"),
            ("swapped-score", "Tally Fail"),
            ("swapped-score no-names", "Names Fail, Tally Fail"),
            ("forgets-score", "Tally Fail"),
        ],
    );
}

#[test]
fn a_fault_is_told_with_its_cause_and_the_fewest_moves() {
    for (switches, id, words, moves) in [
        ("crashes", CheckId::NotANumber, "after 'abc' the program crashed (ValueError)", 0),
        ("false-line", CheckId::Wins, "nobody had three in a row", 5),
        (
            "misses-a-line",
            CheckId::Wins,
            "the second player completed the diagonal from the top right",
            6,
        ),
        ("keeps-marks", CheckId::Again, "after a game of 5 moves, then 'k', ", 1),
        ("silent", CheckId::Messages, "nothing was said", 0),
        ("loses-turn", CheckId::Taken, "cost the player their turn", 2),
    ] {
        let all = examine(&Simulated::new(switches), &expecting(&[id]));
        assert!(
            all[0].why.contains(words) && all[0].moves.len() == moves,
            "{:?} {:?}",
            all[0].why,
            all[0].moves
        );
    }
}

#[test]
fn endings_are_judged_by_contrast() {
    for (endings, unpassed) in [
        (["{} voitti", "{} voitti", "Tasapeli"], ""),
        (["Red wins", "Blue wins", "Nobody wins"], ""),
        (["Red wins\nDid you like it", "Blue wins\nDid you like it", "A draw"], ""),
        (["O loses", "O wins, X loses", "Winner: none"], ""),
        (["O jogador X venceu", "O jogador O venceu", "Deu velha"], ""),
        (["X\nis the winner", "O\nis the winner", "Everyone is a winner"], ""),
        (["Game over\nX beats O", "Game over\nO beats X", "Game over\nEven"], ""),
        (["O wins", "X wins", "A draw"], "Result Fail"),
        (["X loses", "O loses", "A draw"], "Result Fail"),
        (["X wins", "X wins", "A draw"], "Result Fail"),
        (["Voitto", "Voitto", "Tasapeli"], "Result Fail"),
        (["You win", "O wins", "A draw"], "Result Fail"),
        (["{} wins", "{} wins", "Game over"], "Result Fail"),
        (["{} wins\nKiitos", "{} wins\nKiitos", "Kiitos"], "Result Fail"),
        (["{} wins", "{} wins", "X wins"], "Result Fail"),
        (["", "", ""], "Result Fail"),
        (["O hävisi", "X hävisi", "Tasapeli"], "Result Review"),
    ] {
        let mut program = Simulated::new("no-names");
        program.endings = endings;
        assert_unpassed(&examine(&program, &expecting(&[CheckId::Result])), unpassed, endings[0]);
    }
}

#[test]
fn an_ending_may_name_both_the_player_and_the_computer() {
    let expected = Expected { opponent: Opponent::Computer, ..expecting(&[CheckId::Result]) };
    for (endings, unpassed) in [
        (["You won", "You just lost to an AI", "A draw"], ""),
        (["You won", "You let the computer win", "A draw"], ""),
        (["You won", "The computer lost", "A draw"], "Result Fail"),
    ] {
        let mut program = Simulated::new("computer no-names");
        program.endings = endings;
        assert_unpassed(&examine(&program, &expected), unpassed, endings[1]);
    }
}

#[test]
fn a_false_win_with_one_cell_left_is_told_from_an_early_draw_by_its_words() {
    let mut program = Simulated::new("late-false-line");
    program.endings = ["{} voitti", "{} voitti", "Tasapeli"];
    let checks = examine(&program, &expecting(&[CheckId::Wins, CheckId::Draw]));
    assert_unpassed(&checks, "Wins Fail", "late-false-line");
}

#[test]
fn a_program_that_knows_only_draws_does_not_pass_for_naming_the_winner() {
    let expected = expecting(&[CheckId::Wins, CheckId::Result]);
    assert_each(&expected, &[("never-wins", "Wins Fail, Result Fail")]);
}

#[test]
fn another_game_is_looked_for_after_an_end_that_the_program_stays_for() {
    assert_each(&expecting(&[CheckId::Again]), &[("x-exits", ""), ("once", "Again Fail")]);
}

#[test]
fn the_right_player_must_start_whatever_a_coin_says() {
    let starting = |first| Expected { first, ..expecting(&[CheckId::Moves, CheckId::Wins]) };
    assert_each(
        &starting(First::X),
        &[("", ""), ("o-starts", "Moves Fail"), ("coin", "Moves Fail")],
    );
    let cases = [
        ("alternates", ""),
        ("", "Moves Fail"),
        ("loser-starts", "Moves Fail"),
        ("once", "Moves Fail"),
    ];
    assert_each(&starting(First::Alternate), &cases);
}

#[test]
fn a_move_must_be_typed_as_the_assignment_says_and_the_rest_is_still_judged() {
    let typed = |template: &str| Expected {
        typed_move: template.parse().ok(),
        ..expecting(&[CheckId::Moves, CheckId::Wins])
    };
    assert_each(
        &typed("{row1} {col1}"),
        &[("pairs", ""), ("", "Moves Fail"), ("two-prompts", "Moves Fail")],
    );
    assert_each(&typed("{i1}"), &[("", ""), ("keypad", "Moves Fail")]);
}

#[test]
fn each_text_must_show_at_its_moment() {
    for (moment, text, unpassed) in [
        (Moment::Turn, "sinun vuorosi", ""),
        (Moment::Taken, "Varattu", ""),
        (Moment::Start, "nimi", ""),
        (Moment::Range, "Varattu", "Says Fail"),
        (Moment::Draw, "wins", "Says Fail"),
    ] {
        let says = vec![(moment, Pattern::try_from(text.to_owned()).unwrap())];
        assert_each(
            &Expected { checks: vec![CheckId::Says], says, ..expecting(&[]) },
            &[("", unpassed)],
        );
    }
}

#[test]
fn a_computer_is_found_in_a_menu_and_must_answer_with_one_move() {
    let checks = vec![
        CheckId::Moves,
        CheckId::Computer,
        CheckId::Wins,
        CheckId::Taken,
        CheckId::Result,
        CheckId::Again,
        CheckId::Tally,
    ];
    let against = |opponent| Expected { opponent, checks: checks.clone(), ..expecting(&[]) };
    assert_each(
        &against(Opponent::Computer),
        &[
            ("computer", ""),
            ("computer o-starts numbered", ""),
            ("menu", ""),
            ("computer draws-twice", ""),
            ("computer computer-crashes", "Computer Fail"),
            ("computer false-win", "Wins Fail, Tally Review"),
            ("computer careless", "Computer Fail, Tally Review"),
            ("computer draw-comes-first", "Wins Fail"),
            ("computer loses-turn", "Taken Fail"),
            ("computer wrong-winner no-names", "Result Fail"),
            (
                "computer moves-twice",
                "Computer Fail, Wins Skipped, Taken Skipped, Result Skipped, Again Skipped, Tally Skipped",
            ),
        ],
    );
    let moves_alone = Expected { checks: vec![CheckId::Moves], ..against(Opponent::Computer) };
    assert_each(&moves_alone, &[("computer computer-crashes", "Moves Fail")]);
    assert_each(&against(Opponent::Unbeatable), &[("computer", "Computer Fail")]);
    assert_each(&expecting(&[CheckId::Moves]), &[("computer", "Moves Review")]);
}
