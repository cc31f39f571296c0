//! A device knows its room, and drops nothing that its player did there.

use ttt_session::control::ControlId;
use ttt_session::keeping::Keeper;
use ttt_session::view::Scene;
use ttt_session::{Cell, Command, Input, Key, Mark};

use crate::restarts::MEMORY;
use crate::world::{ANN, BO, CY, World};

#[test]
fn every_way_back_leads_to_the_seat() {
    for device in [ANN, BO] {
        let mut world = World::with_room("game=gomoku&p=Ann", 1);
        world.play(&[(ANN, 4), (BO, 0)]);
        for address in ["", "room=new", "room=new&game=gomoku", &world.link()] {
            // The old connection lingers, as it does when a phone changes its network.
            world.with_links(device, |link| link.is_silent = true);
            world.close_tab(device);
            world.open(device, address);
            let view = world.view(device);
            assert_eq!((view.room.unwrap().seat, view.caption.moves, view.form), (device, 2, None));
        }
        world.play(&[(ANN, 1), (BO, 2)]);
        assert_eq!(world.view(ANN).caption.moves, 4);
    }
}

#[test]
fn an_address_that_asks_for_another_game_asks_first() {
    for address in ["game=gomoku", "room=new&game=gomoku"] {
        let mut world = World::with_room(MEMORY, 1);
        world.open(ANN, address);
        let question = world.view(ANN).form.unwrap().rows.remove(0).label;
        assert_eq!(question, "You have a seat in a room. Memory: You and Bo.");
        world.press(ANN, ControlId::Cancel);
        assert_eq!((&*world.view(ANN).game.label, world.view(ANN).room), ("Gomoku", None));
        world.command(ANN, Command::Join);
        world.press(ANN, ControlId::BackToSeat(0));
        world.play(&[(ANN, 0)]);
        assert_eq!(world.view(BO).caption.moves, 1);
    }
}

#[test]
fn the_question_can_leave_the_room_too_and_the_host_keeps_its_game() {
    let mut world = World::with_room("p=Ann", 1);
    world.play(&[(ANN, 4)]);
    world.close_tab(ANN);
    world.open(ANN, "room=new&game=memory");
    world.press(ANN, ControlId::Command(Command::Leave));
    assert!(world.notice(BO).starts_with("The host has left"));
    let (_, stored) = Keeper::open(world.devices[ANN].storage.clone());
    assert_eq!((stored.games.len(), stored.seats), (1, vec![]));
    world.press(ANN, ControlId::Play);
    assert_eq!(world.devices[ANN].storage.seat().unwrap().known.game.setup.about().id, "memory");
}

#[test]
fn a_tab_that_has_lost_the_seat_can_take_it_back() {
    let mut world = World::with_room("p=Ann", 1);
    world.open(ANN, "");
    world.play(&[(ANN, 4), (BO, 0)]);
    world.close_tab(ANN);
    assert_eq!(world.view(ANN).buttons[0].label, "Play here");
    world.command(ANN, Command::Resume);
    world.play(&[(ANN, 8)]);
    assert_eq!([ANN, BO].map(|it| world.view(it).caption.moves), [3, 3]);
}

#[test]
fn a_host_is_asked_before_ending_the_game_for_others() {
    let mut world = World::with_room("p=Ann", 1);
    world.play(&[(ANN, 4)]);
    for (answer, told) in
        [(ControlId::Cancel, ""), (ControlId::Done, "The host has left, and the room is closed.")]
    {
        world.command(ANN, Command::Leave);
        world.press(ANN, answer);
        assert_eq!(world.notice(BO), told);
    }
    assert_eq!(world.notice(ANN), "You have left the room. The game goes on here.");
}

#[test]
fn a_host_who_opens_their_own_link_is_asked_whether_they_are_another_player() {
    for (answer, seat) in [(ControlId::Done, 0), (ControlId::AnotherPlayer, 1)] {
        let mut world = World::with_room("p=Ann", 0);
        world.open(ANN, &world.link());
        world.press(ANN, answer);
        assert_eq!(world.view(ANN).room.unwrap().seat, seat);
        let first_tab = world.devices[ANN].tabs[0].view().room.unwrap();
        assert_eq!(first_tab.end.is_some(), seat == 0);
    }
}

#[test]
fn nobody_can_look_at_the_cards_of_a_room_that_lives() {
    let mut world = World::with_room(MEMORY, 1);
    world.play(&[(ANN, 0), (ANN, 1)]);
    let shown = [ANN, BO].map(|device| world.view(device).scene);
    for device in [ANN, BO] {
        "pcrwig".chars().for_each(|key| world.send(device, Input::Key(Key::Char(key))));
        world.send(device, Input::Command(Command::Save));
        assert_eq!(world.view(device).caption.news, None);
        assert_eq!(
            (world.view(device).scene, &*world.notice(device)),
            (shown[device].clone(), "That command is not available here.")
        );
    }
    // The first tab loses the seat to a second, and has no game left to show.
    world.open(ANN, "");
    world.devices[ANN].tabs.swap(0, 1);
    assert!(world.notice(ANN).contains("in another window"));
    world.command(ANN, Command::Replay);
    assert!(!world.view(ANN).is_replay);
    for device in [ANN, BO] {
        world.command(device, Command::Leave);
        world.command(device, Command::Recent);
        assert_eq!(world.view(device).form.unwrap().controls().count(), 1);
    }
    assert!(world.devices[ANN].storage.seat().is_some());
}

#[test]
fn a_seat_whose_room_is_long_gone_becomes_a_recent_game() {
    let mut world = World::with_room(MEMORY, 1);
    world.play(&[(ANN, 4), (ANN, 5)]);
    for device in [ANN, BO] {
        world.close_tab(device);
        world.devices[device].storage.clock.set(7 * 24 * 3600);
        world.open(device, "");
        assert_eq!(world.view(device).room, None);
        let (_, stored) = Keeper::open(world.devices[device].storage.clone());
        let kept: Vec<_> =
            stored.games.iter().map(|it| (it.record.moves.len(), it.is_over)).collect();
        assert_eq!((kept, stored.seats), (vec![(2, device == BO)], vec![]));
    }
}

#[test]
fn no_to_an_undo_and_then_a_move_both_count_on_a_slow_network() {
    let mut world = World::with_room("p=Ann", 1);
    world.play(&[(ANN, 4), (BO, 0), (ANN, 8)]);
    world.command(ANN, Command::Undo);
    assert_eq!(world.notice(BO), "Ann asks to take back a move.");
    world.network.longest_delay_ms = 2000;
    [Input::Command(Command::Decline), Input::Cell(Cell::new(2))]
        .into_iter()
        .for_each(|it| world.send(BO, it));
    world.wait(6);
    assert_eq!((world.view(ANN).caption.moves, world.notice(BO)), (4, String::new()));
    world.send(ANN, Input::Command(Command::Undo));
    world.wait(6);
    assert_eq!(
        world.notice(BO),
        "Ann asks to take back two moves: their last one, and yours after it."
    );
}

#[test]
fn a_move_without_a_network_shows_at_once_and_survives_a_reload() {
    let mut world = World::with_room("p=Ann", 1);
    world.play(&[(ANN, 4)]);
    world.with_links(BO, |link| link.is_silent = true);
    world.devices[BO].is_offline = true;
    world.send(BO, Input::Cell(Cell::new(0)));
    for _ in 0..2 {
        let Scene::Board(board) = world.view(BO).scene else { panic!("no board") };
        assert_eq!(board.on_its_way, Some((Cell::new(0), Mark::O)));
        world.wait(1);
        assert_eq!(world.view(BO).caption.headline, "Your move is on its way...");
        world.close_tab(BO);
        world.add_tab(BO, "");
    }
    world.set_offline(BO, false);
    world.wait(3);
    assert_eq!([ANN, BO].map(|it| world.view(it).caption.moves), [2, 2]);
}

fn names_and_scores(world: &World, device: usize) -> Vec<(String, usize)> {
    world.view(device).caption.players.into_iter().map(|it| (it.name, it.score)).collect()
}

#[test]
fn a_newcomer_starts_afresh_and_the_last_player_keeps_their_name_in_the_hosts_games() {
    for moves_in_second_game in [2, 5] {
        let mut world = World::with_room("p=Ann", 1);
        world.play(&[(ANN, 0), (BO, 3), (ANN, 1), (BO, 4), (ANN, 8), (BO, 5)]);
        [ANN, BO].into_iter().for_each(|device| world.command(device, Command::New));
        world.play(&[(BO, 0), (ANN, 3), (BO, 1), (ANN, 4), (BO, 2)][..moves_in_second_game]);
        let (link, with_bo) = (world.link(), names_and_scores(&world, ANN));
        world.command(BO, Command::Leave);
        world.open(BO, &link);
        assert_eq!(names_and_scores(&world, ANN), with_bo, "the same player is no newcomer");
        world.command(BO, Command::Leave);

        world.open(CY, &link);
        assert_eq!(
            names_and_scores(&world, ANN),
            [("You".to_owned(), 0), ("Player 2".to_owned(), 0)]
        );
        assert_eq!(world.view(CY).caption.moves, moves_in_second_game % 5);
        world.play(&[(CY, 8), (ANN, 7)]);
        assert_eq!(world.view(ANN).caption.moves, moves_in_second_game % 5 + 2);
        world.command(ANN, Command::Leave);
        world.press(ANN, ControlId::Done);
        let (_, stored) = Keeper::open(world.devices[ANN].storage.clone());
        let guests: Vec<_> =
            stored.games.iter().map(|it| it.record.setup.seats[1].name()).collect();
        assert_eq!(guests, [Some("Bo"), Some("Bo"), None]);
    }
}

#[test]
fn the_hosts_name_and_the_guests_stay_through_another_game_and_another_deck() {
    let mut world = World::with_room("size=3", 1);
    world.command(ANN, Command::Room);
    world.send(ANN, Input::Edit(ControlId::PlayerName(ANN).type_in("Ann".to_owned())));
    world.press(ANN, ControlId::Done);
    world.command(ANN, Command::Setup);
    [ControlId::Preset("memory"), ControlId::Play].into_iter().for_each(|it| world.press(ANN, it));
    assert_eq!(world.view(BO).caption.headline, "Ann's turn");

    world.play(&[(ANN, 0)]);
    let presidents = world.view(BO).caption.news;
    world.command(ANN, Command::Setup);
    [ControlId::BuiltInDeck(ttt_decks::BuiltIn::Shapes), ControlId::Play]
        .into_iter()
        .for_each(|it| world.press(ANN, it));
    assert_eq!(
        (&*world.notice(BO), world.view(BO).caption.news),
        ("Ann asks to start a new game.", presidents)
    );
    world.close_tab(ANN);
    world.open(ANN, "");
    world.command(BO, Command::Agree);
    let game = world.devices[BO].storage.seat().unwrap().known.game;
    assert_eq!(game.setup.to_json()["deck"], "shapes");
    assert_eq!(game.setup.to_json()["players"], serde_json::json!(["Ann", "Bo"]));
}
