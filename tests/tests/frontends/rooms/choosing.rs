//! The host goes on to another game.

use ttt_session::control::ControlId;
use ttt_session::view::{Phase, Scene};
use ttt_session::{Command, Input};

use super::{Player, pair, serve, take_turns};

fn choose_memory(host: &mut Player) {
    host.send(Input::Command(Command::Setup));
    let memory = host.view().form.unwrap().rows[0].controls[2].id;
    for control in [memory, ControlId::Play] {
        host.send(Input::Edit(control.press()));
    }
}

#[test]
fn a_game_that_was_undone_to_its_start_gives_way_to_another_in_the_same_room() {
    let (_server, site) = serve("");
    let ([mut ann, mut bo], _) = pair(&site, "-p Ann -p Bo");
    take_turns([&mut ann, &mut bo], &[4, 0]);
    ann.command(Command::Undo);
    bo.until_told("Ann asks");
    bo.command(Command::Agree);
    ann.until("the undo", |view| view.caption.moves == 0);
    choose_memory(&mut ann);
    bo.until("Memory", |view| matches!(view.scene, Scene::Cards(_)));
}

#[test]
fn the_host_can_go_on_to_another_game_with_the_same_guests() {
    let (_server, site) = serve("");
    let mut ann = Player::host(&site, "");
    let mut bo = Player::join(&ann.link(), "-p Bo");
    take_turns([&mut ann, &mut bo], &[0, 3, 1, 4, 2]);
    choose_memory(&mut ann);
    bo.until("Memory", |view| matches!(view.scene, Scene::Cards(_)));
    let view = ann.until("Memory", |view| matches!(view.scene, Scene::Cards(_)));
    assert_eq!(view.caption.players[1].name, "Bo");

    for player in [&mut bo, &mut ann] {
        player.command(Command::Leave);
        [Command::NextGame, Command::NextGame, Command::New]
            .into_iter()
            .for_each(|it| player.send(Input::Command(it)));
        let view = player.view();
        assert!(
            matches!(view.scene, Scene::Board(_))
                && view.room.is_none()
                && view.phase == Phase::Input
        );
    }
}

/// What the chooser says that Play will do with the game of a tile.
fn told_of(host: &mut Player, tile: usize) -> String {
    host.send(Input::Command(Command::Setup));
    let tile = host.view().form.unwrap().rows[0].controls[tile].id;
    host.send(Input::Edit(tile.press()));
    let view = host.view();
    host.send(Input::Edit(ControlId::Cancel.press()));
    let mut labels = view.form.unwrap().rows.into_iter().map(|row| row.label);
    let note = labels.find(|label| label.starts_with("Play "));
    note.into_iter().chain(view.notice).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_chooser_says_whether_play_keeps_the_room() {
    const STAYS: &str = "Play keeps everyone in this room.";
    let (_server, site) = serve("");
    let ([mut ann, mut bo], _) = pair(&site, "");
    take_turns([&mut ann, &mut bo], &[0, 3]);
    let [same, gomoku, memory, catch] = [0, 1, 2, 3];
    assert_eq!([same, memory].map(|tile| told_of(&mut ann, tile)), [STAYS; 2]);
    take_turns([&mut ann, &mut bo], &[1, 4, 2]);
    ann.until("the end", |view| view.ending.is_some());
    assert_eq!([gomoku, memory].map(|tile| told_of(&mut ann, tile)), [STAYS; 2]);
    assert!(told_of(&mut ann, catch).ends_with("may take you out of it."));
}
