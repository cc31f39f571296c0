//! The short codes of rooms, and the screen that takes one.

use serde_json::{Value, json};
use ttt_online::protocol::VERSION;
use ttt_session::control::ControlId;
use ttt_session::room::KeptSeat;
use ttt_session::{Command, Input};

use crate::bare::{Bare, MINUTE, hello, memory};
use crate::world::{ANN, BO, CY, World};

fn find(bare: &mut Bare, address: u32, code: &Value) -> Value {
    let id = bare.connect(address);
    bare.say(id, &json!({ "find": { "protocol": VERSION, "code": code } }))
}

fn code_of(world: &World) -> String {
    world.view(ANN).room.unwrap().invitation.unwrap().code.as_ref().unwrap().to_string()
}

fn type_code(world: &mut World, device: usize, code: &str) {
    world.send(device, Input::Edit(ControlId::RoomCode.type_in(code.to_owned())));
    world.press(device, ControlId::Done);
}

#[test]
fn a_code_leads_to_a_seat_until_the_seats_are_taken_and_a_freed_one_has_a_new_code() {
    let mut world = World::with_room("p=Ann", 0);
    let code = code_of(&world);
    assert_eq!(code.replace(|it: char| it.is_ascii_digit(), "0"), "000 000");
    for device in [BO, CY] {
        world.open(device, "");
        world.command(device, Command::Join);
    }
    type_code(&mut world, BO, &code[1..]);
    assert!(world.notice(BO).contains("cut short or mistyped"));
    type_code(&mut world, BO, &code.replace(' ', "-").replace('0', "O"));
    assert_eq!(world.view(BO).caption.headline, "Ann's turn");

    type_code(&mut world, CY, &code);
    assert!(world.notice(CY).starts_with("No room has that code"));
    world.command(BO, Command::Leave);
    let new_code = code_of(&world);
    assert_ne!(new_code, code);
    type_code(&mut world, CY, &new_code);
    assert_eq!(world.view(CY).caption.headline, "Ann's turn");
}

#[test]
fn a_host_who_is_alone_keeps_the_room_until_a_friends_is_found_and_keeps_their_name() {
    let mut world = World::with_room("p=Ann", 0);
    world.open(BO, "room=new&p=Bo");
    let own = world.tab(BO).session.ticket().unwrap().room;
    world.press(BO, ControlId::Command(Command::Join));
    for (typed, told) in
        [("000 0000", "No room has"), (&own.to_string(), "That is the code of your own")]
    {
        type_code(&mut world, BO, typed);
        assert!(world.notice(BO).starts_with(told));
    }
    world.press(BO, ControlId::Cancel);
    assert_eq!(world.view(BO).caption.headline, "A seat is free");

    // Ann too goes to type a code, but Bo is quicker.
    [ANN, BO].into_iter().for_each(|device| world.command(device, Command::Join));
    let name = world.link()["room=".len()..].to_uppercase();
    type_code(&mut world, BO, &format!(" {}-{} {}", &name[..4], &name[4..9], &name[9..]));
    let view = world.view(ANN);
    assert_eq!((view.form, &*view.caption.players[BO].name), (None, "Bo"));
    assert_eq!(KeptSeat::read_all(&world.devices[BO].storage).len(), 1);
}

#[test]
fn a_code_in_an_address_still_leads_its_player_back() {
    let mut world = World::with_room("p=Ann", 0);
    let address = format!("room={}", code_of(&world));
    world.open(BO, &address);
    world.close_tab(BO);
    world.open(BO, &address);
    world.press(BO, ControlId::Done);
    assert_eq!(world.view(BO).caption.headline, "Ann's turn");
}

#[test]
fn wrong_guesses_are_limited_for_one_address_and_for_all() {
    let mut bare = Bare::new(1);
    let code = bare.enter(&hello(0, 0, Some(memory(2, 0)))).1["room"]["code"].clone();
    let [wrong, limited] = ["no_such_code", "too_many_guesses"].map(|end| json!({ "end": end }));
    let guesses = |bare: &mut Bare, address: fn(u32) -> u32| {
        (0..).take_while(|&count| find(bare, address(count), &json!("000000")) == wrong).count()
    };
    assert!((0..50).all(|_| find(&mut bare, 1, &code)["found"].is_string()));
    assert_eq!(guesses(&mut bare, |_| 1), 30);
    assert_eq!(find(&mut bare, 1, &code), limited);
    assert!(find(&mut bare, 2, &code)["found"].is_string());
    bare.wait(MINUTE);
    assert_eq!(guesses(&mut bare, |_| 1), 10);
    assert_eq!(guesses(&mut bare, |count| 100 + count), 190);
    assert_eq!(bare.enter(&hello(0, 1, None)).1["room"]["seat"], 1);
}

#[test]
fn codes_get_longer_as_more_rooms_wait() {
    let mut bare = Bare::new(200);
    let mut digits = |room| {
        bare.enter(&hello(room, 0, Some(memory(2, 0)))).1["room"]["code"].as_str().unwrap().len()
    };
    assert!((0..200).all(|room| digits(room) == if room < 99 { 6 } else { 7 }));
}
