use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, ViewportId, pos2, vec2};
use egui_kittest::kittest::Queryable;
use ttt_session::view::{Card, Scene};
use ttt_tests::frontends::{Frontend, Gui};

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

fn moves_after(gui: &mut Gui, event: Event) -> usize {
    gui.0.event(event);
    gui.tick();
    gui.view().caption.moves
}

#[test]
fn only_a_press_of_the_primary_button_in_a_cell_marks_it() {
    let mut gui = Gui::start("", None);
    let (first, second) = (gui.cell(4).rect().center(), gui.cell(0).rect().center());
    assert_eq!(moves_after(&mut gui, button(first, PointerButton::Secondary, true)), 0);
    assert_eq!(moves_after(&mut gui, button(pos2(20.0, 300.0), PointerButton::Primary, true)), 0);
    assert_eq!(moves_after(&mut gui, button(first, PointerButton::Primary, true)), 1);
    assert_eq!(moves_after(&mut gui, button(second, PointerButton::Primary, false)), 1);
}

#[test]
fn a_still_board_asks_for_no_frame() {
    let mut gui = Gui::start("", None);
    let next_frame = |gui: &Gui| gui.0.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    gui.pick(4);
    assert_eq!(next_frame(&gui), Duration::ZERO, "the mark is still being drawn");
    gui.0.run_steps(30);
    assert_eq!(next_frame(&gui), Duration::MAX);
}

#[test]
fn a_tier_has_no_bar_and_a_centred_grid_over_three_quarters_of_the_shorter_side() {
    let mut gui = Gui::start("--tier b", None);
    for size in [vec2(300.0, 900.0), vec2(1200.0, 400.0)] {
        gui.0.set_size(size).run_steps(2);
        let grid = gui.cell(0).rect().union(gui.cell(8).rect());
        assert!(grid.width() >= 0.75 * size.min_elem() && grid.height() >= 0.75 * size.min_elem());
        assert!(grid.center().distance((size / 2.0).to_pos2()) < 1.0);
    }
    assert!(gui.0.query_by_label("New game").is_none());
}

#[test]
fn the_third_of_three_presses_within_one_frame_is_ignored() {
    let mut gui = Gui::start("memory --size 4x1 --seed 0", None);
    let presses =
        [0, 1, 2].map(|card| button(gui.cell(card).rect().center(), PointerButton::Primary, true));
    gui.0.input_mut().events.extend(presses);
    gui.tick();
    let Scene::Cards(table) = gui.view().scene else { panic!("not Memory") };
    assert!(matches!(table.cards[..], [Card::Up(_), Card::Up(_), Card::Down, Card::Down]));
}

#[test]
fn cards_and_scores_fit_any_window_for_any_number_of_players() {
    let mut gui = Gui::start(&format!("memory --size 10x9{}", " -p Somebody".repeat(30)), None);
    for size in [vec2(320.0, 480.0), vec2(2000.0, 1100.0)] {
        gui.0.set_size(size).run_steps(2);
        let window = Rect::from_min_size(Pos2::ZERO, size);
        let table = gui.cell(0).rect().union(gui.cell(89).rect());
        assert!(window.contains_rect(table) && table.size().max_elem() > size.min_elem() * 0.6);
        let scores: Vec<Rect> =
            gui.0.query_all_by_label_contains("Somebody, score").map(|n| n.rect()).collect();
        assert_eq!(scores.len(), 30);
        assert!(
            scores.iter().all(|&score| window.contains_rect(score) && !score.intersects(table))
        );
    }
}

#[test]
fn catch_buttons_stay_wholly_in_view_when_the_window_shrinks_and_keys_never_catch() {
    let mut gui = Gui::start("catch --seed 3 --dodge 60000", None);
    (0..12).for_each(|catch| gui.click(&format!("Button {}", catch / 3 + 1)));
    gui.0.set_size(vec2(320.0, 320.0)).run_steps(2);
    for number in 1..=5 {
        let rect = gui.0.get_by_label(&format!("Button {number}")).rect();
        assert!(Rect::from_min_size(Pos2::ZERO, vec2(320.0, 320.0)).contains_rect(rect));
    }
    gui.0.get_by_label("Button 5").hover();
    gui.0.key_press(Key::Space);
    gui.0.key_press(Key::Enter);
    gui.tick();
    assert_eq!(gui.view().caption.facts[0], "Caught 12 of 15");
}

#[test]
fn the_chooser_switches_games_and_a_button_starts_again() {
    let mut gui = Gui::start("", None);
    gui.pick(4);
    gui.click("New game");
    assert_eq!(gui.view().caption.moves, 0);
    gui.click("Tic-tac-toe");
    gui.click("Memory");
    gui.click("Columns, now 4: more");
    gui.click("Play");
    gui.pick(23);
    gui.click("Play again");
    assert_eq!((gui.view().title.as_str(), gui.view().caption.moves), ("Memory", 0));
    ["Memory", "Catch", "Play"].into_iter().for_each(|name| gui.click(name));
    assert_eq!(gui.view().title, "X: 10 Y: 10");
}

#[test]
fn alone_you_do_not_win_but_get_your_time() {
    let mut gui = Gui::start("memory --size 2x1", None);
    gui.play("0 1");
    assert!(gui.0.query_by_label_contains("Time 0:00").is_some());
    assert!(gui.0.query_by_label_contains("All found in 0:00! 1 pair in 1 turn.").is_some());
}
