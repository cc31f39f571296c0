//! A server that has forgotten a room, and the players who bring it back.

use serde_json::{Value, json};
use ttt_session::control::ControlId;
use ttt_session::view::Phase;
use ttt_session::{Command, Input};

use crate::bare::{Bare, hello, memory, moved};
use crate::world::{ANN, BO, CY, World};

pub(crate) const MEMORY: &str = "game=memory&size=4x2&seed=8&p=Ann&p=B";

#[test]
fn moves_that_the_host_never_saw_survive_and_nobody_plays_until_their_witness_is_back() {
    let mut world = World::with_room(&format!("{MEMORY}&p=C"), 2);
    world.play(&[(ANN, 0), (ANN, 1)]);
    world.set_offline(ANN, true);
    world.play(&[(BO, 4), (BO, 5), (BO, 0)]);
    world.set_offline(CY, true);
    world.play(&[(BO, 1)]);
    world.set_offline(BO, true);
    world.restart_server();
    [ANN, CY].into_iter().for_each(|device| world.set_offline(device, false));
    world.wait(5);
    assert_eq!(world.notice(ANN), "The room is open again. Waiting for Bo to come back.");
    assert_eq!(world.view(ANN).caption.moves, 5);

    world.set_offline(BO, false);
    world.wait(5);
    world.play(&[(CY, 2)]);
    assert_eq!([ANN, BO, CY].map(|it| world.view(it).caption.moves), [7; 3]);
    assert_eq!([ANN, BO, CY].map(|it| world.view(it).room.unwrap().seat), [0, 1, 2]);
}

#[test]
fn a_game_whose_deal_the_host_never_saw_accepted_goes_on() {
    let mut world = World::with_room("p=Ann", 1);
    world.play(&[(ANN, 0), (BO, 3), (ANN, 1), (BO, 4), (ANN, 2)]);
    world.command(BO, Command::New);
    world.send(ANN, Input::Command(Command::New));
    while world.devices[ANN]
        .storage
        .seat()
        .unwrap()
        .unanswered
        .requests
        .iter()
        .all(|it| it.request.game().is_none())
    {
        world.tick();
    }
    world.with_links(ANN, |link| link.is_deaf = true);
    world.wait(1);
    world.play(&[(BO, 8)]);
    world.close_tab(ANN);
    world.restart_server();
    world.open(ANN, "");
    world.wait(5);
    let view = world.view(ANN);
    assert_eq!((view.caption.moves, &*view.caption.headline, view.notice), (1, "Your turn", None));
    assert_eq!(view.caption.players[ANN].score, 1);
}

#[test]
fn a_request_waits_until_everyone_is_back_because_it_may_be_for_a_position_that_has_passed() {
    let mut world = World::with_room("p=Ann", 1);
    world.play(&[(ANN, 4), (BO, 0)]);
    world.command(ANN, Command::Undo);
    world.set_offline(ANN, true);
    world.command(BO, Command::Agree);
    world.play(&[(ANN, 8)]);
    world.set_offline(BO, true);
    world.restart_server();
    for device in [ANN, BO] {
        world.set_offline(device, false);
        world.wait(5);
    }
    assert_eq!([ANN, BO].map(|it| world.view(it).caption.moves), [0, 0]);
    assert!(world.notice(ANN).contains("did not count"));
}

#[test]
fn a_tab_that_has_slept_does_not_open_the_room_with_its_old_game() {
    let mut world = World::with_room("p=Ann", 1);
    world.set_offline(ANN, true);
    world.devices[ANN].tabs[0].is_frozen = true;
    world.set_offline(ANN, false);
    world.open(ANN, "");
    [ANN, BO].into_iter().for_each(|device| world.command(device, Command::New));
    world.play(&[(ANN, 4), (BO, 0)]);
    world.close_tab(ANN);
    world.restart_server();
    world.devices[ANN].tabs[0].is_frozen = false;
    world.wait(5);
    world.command(ANN, Command::Resume);
    world.wait(5);
    assert_eq!(
        [ANN, BO].map(|it| (world.view(it).caption.moves, world.view(it).notice)),
        [(2, None), (2, None)]
    );
}

#[test]
fn the_host_can_give_up_on_a_player_who_does_not_come_back_even_behind_a_move() {
    let mut world = World::with_room("p=Ann", 1);
    let link = world.link();
    world.close_tab(BO);
    world.restart_server();
    world.play(&[(ANN, 4)]);
    world.open(CY, &link);
    assert!(world.notice(CY).starts_with("Every seat in this room is taken"));
    world.command(ANN, Command::Room);
    world.press(ANN, ControlId::FreeSeat(BO));
    assert!(world.notice(ANN).contains("Wait until everyone has joined"));
    world.open(CY, &link);
    world.play(&[(ANN, 4), (CY, 0)]);
    assert_eq!(world.view(ANN).caption.moves, 2);
}

#[test]
fn a_newcomer_gets_no_free_seat_until_the_players_are_back() {
    let mut world = World::with_room(&format!("{MEMORY}&p=C"), 1);
    world.set_offline(BO, true);
    world.restart_server();
    world.wait(1);
    world.open(CY, &world.link());
    assert!(world.notice(CY).contains("waiting for its players to come back"));
    world.set_offline(BO, false);
    world.wait(3);
    world.open(CY, &world.link());
    assert_eq!(world.view(CY).room.unwrap().seat, CY);
}

#[test]
fn a_guest_whose_host_has_gone_keeps_the_game_and_can_review_it() {
    let mut world = World::with_room("p=Ann", 1);
    world.play(&[(ANN, 4), (BO, 1), (ANN, 0)]);
    world.close_tab(ANN);
    world.restart_server();
    world.wait(12);
    assert!(world.notice(BO).contains("Waiting for the host"));
    assert_eq!(world.view(BO).buttons[0].command, Command::Leave);
    world.wait(3600);
    world.command(BO, Command::Review);
    assert!(world.view(BO).is_replay);
    world.close_tab(BO);
    world.open(BO, "");
    world.command(BO, Command::Resume);
    assert_eq!((world.view(BO).caption.moves, world.view(BO).phase), (3, Phase::Input));
}

#[test]
fn a_guest_keeps_memory_only_as_far_as_it_was_turned_and_cannot_play_on_in_it() {
    let mut world = World::with_room(MEMORY, 1);
    world.play(&[(ANN, 4), (ANN, 5), (ANN, 0)]);
    let last = world.view(BO).scene;
    world.close_tab(ANN);
    world.wait(1);
    world.command(BO, Command::Leave);
    assert_eq!(world.notice(BO), "The game is in the menu, under Recent games.");
    world.command(BO, Command::Recent);
    let form = world.view(BO).form.unwrap();
    assert_eq!(
        form.controls().map(|it| it.id).collect::<Vec<_>>(),
        [ControlId::ReplayRecent(0), ControlId::Cancel]
    );
    world.press(BO, ControlId::ReplayRecent(0));
    (0..3).for_each(|_| world.command(BO, Command::Redo));
    assert_eq!(world.view(BO).scene, last);
}

#[test]
fn only_the_host_can_open_a_room_again_and_no_guest_can_forge_its_moves() {
    let mut bare = Bare::new(1);
    let (host, _) = bare.enter(&hello(0, 0, Some(memory(4, 0))));
    let (_, before) = bare.enter(&hello(0, 1, None));
    let after = bare.say(host, &moved(1, &before, 0));
    let with_proof = |mut hello: Value, news: &Value, moves: Value| {
        let room = &news["room"];
        hello["hello"]["proof"] =
            json!({ "state": room["state"], "seal": room["seal"], "moves": moves });
        hello
    };

    let mut bare = Bare::new(1);
    let mut usurper = hello(0, 1, Some(memory(4, 0)));
    usurper["hello"]["open"]["secret"] = "a guess at the secret".into();
    assert_eq!(bare.enter(&usurper).1, json!({ "end": "no_such_room" }));
    bare.enter(&with_proof(hello(0, 0, Some(memory(4, 0))), &before, json!([])));
    let mut with_wins = after.clone();
    with_wins["room"]["state"]["series"]["wins"][1] = 9.into();
    let brought = [(&after, 1), (&with_wins, 0), (&after, 0)].map(|(news, cell)| {
        let hello = with_proof(hello(0, 1, None), news, json!([{ "cell": cell, "ms": 0 }]));
        bare.enter(&hello).1["room"]["state"]["moves"].clone()
    });
    assert_eq!(brought, [0, 0, 1]);
}
