//! The limits on a connection's rate and silence, and on a room's time and moves.

use std::time::Duration;

use serde_json::{Value, json};
use ttt_online::hub::Frame;
use ttt_online::protocol::MAX_MOVES;

use crate::bare::{Bare, MINUTE, SECOND, hello, memory, moved, refusal, request};
use crate::world::{ANN, BO, World};

const MILLISECOND: Duration = Duration::from_millis(1);

#[test]
fn a_connection_is_read_at_twenty_messages_a_second_after_a_burst_of_a_hundred() {
    let mut bare = Bare::new(1);
    let (flooder, _) = bare.enter(&hello(0, 0, Some(memory(2, 0))));
    let (guest, _) = bare.enter(&hello(0, 1, None));
    let mut read = 1;
    let mut flood_for = |bare: &mut Bare, milliseconds| {
        for _ in 0..milliseconds {
            while bare.hub.wait_to_read(flooder).is_zero() {
                read += 1;
                bare.say(flooder, &request(read, json!({ "name": "A" })));
            }
            bare.wait_silently(MILLISECOND);
        }
        read
    };
    assert_eq!([1, 3000].map(|time| flood_for(&mut bare, time)), [100, 160]);
    assert!(bare.hub.wait_to_read(guest).is_zero());
    // The guest has read nothing meanwhile, and is sent only how the room stands now.
    assert_eq!(bare.frames(guest).len(), 1);
}

#[test]
fn a_connection_has_ten_seconds_for_its_hello_and_pings_do_not_add_to_them() {
    let mut bare = Bare::new(1);
    let id = bare.connect(1);
    bare.wait(9 * SECOND);
    assert_eq!(bare.frames(id), []);
    bare.wait(SECOND);
    assert_eq!((bare.frames(id), bare.hub.deadline()), (vec![Frame::Close], None));
}

#[test]
fn a_player_who_answers_no_ping_is_away_after_thirty_seconds() {
    let mut bare = Bare::new(1);
    let (host, _) = bare.enter(&hello(0, 0, Some(memory(2, 0))));
    let (guest, _) = bare.enter(&hello(0, 1, None));
    let beat = || [Frame::Ping, Frame::Text("\"beat\"".to_owned())];
    bare.hear(host);
    for _ in 0..2 {
        bare.wait_silently(10 * SECOND);
        assert_eq!([bare.frames(host), bare.frames(guest)], [beat(), beat()]);
        bare.hub.receive(host, None);
    }
    bare.wait_silently(10 * SECOND - MILLISECOND);
    assert_eq!(bare.hear(host), Value::Null);
    bare.wait_silently(MILLISECOND);
    assert_eq!(bare.hear(host)["room"]["presence"], json!(["here", "away"]));
    assert_eq!(bare.frames(guest).pop(), Some(Frame::Close));
}

#[test]
fn a_device_gives_up_a_silent_connection_and_its_move_then_arrives() {
    let mut world = World::with_room("p=Ann", 1);
    world.play(&[(ANN, 4)]);
    world.with_links(BO, |link| link.is_silent = true);
    world.play(&[(BO, 0)]);
    world.wait(20);
    assert_eq!((world.view(ANN).caption.moves, world.notice(ANN)), (1, String::new()));
    world.wait(5);
    assert_eq!([ANN, BO].map(|it| world.view(it).caption.moves), [2, 2]);
}

#[test]
fn a_room_expires_an_hour_after_its_last_move_and_tells_one_who_comes_back() {
    let mut bare = Bare::new(1);
    let (host, _) = bare.enter(&hello(0, 0, Some(memory(2, 0))));
    let (guest, news) = bare.enter(&hello(0, 1, None));
    bare.wait(30 * MINUTE);
    let news = bare.say(host, &moved(1, &news, 0));
    bare.wait(59 * MINUTE);
    assert_eq!(refusal(&bare.say(host, &moved(2, &news, 0))), Some("forbidden"));
    bare.hub.disconnect(guest);
    bare.wait(MINUTE);
    let expired = json!({ "end": "expired" });
    assert_eq!(bare.hear(host), expired);
    assert_eq!(
        [9, 1].map(|player| bare.enter(&hello(0, player, None)).1),
        [expired.clone(), expired]
    );
    bare.wait(60 * MINUTE);
    assert_eq!(bare.hub.deadline(), None);
    assert_eq!(bare.enter(&hello(0, 1, None)).1, json!({ "end": "no_such_room" }));
}

#[test]
fn the_room_times_a_mismatch() {
    let mut bare = Bare::new(1);
    let (host, _) = bare.enter(&hello(0, 0, Some(memory(2, 1))));
    let (_, news) = bare.enter(&hello(0, 1, None));
    assert_eq!(refusal(&bare.say(host, &moved(1, &news, 1))), None);
    assert_eq!(refusal(&bare.say(host, &moved(2, &news, 2))), Some("forbidden"));
    bare.wait_silently(SECOND - MILLISECOND);
    assert_eq!(bare.hear(host), Value::Null);
    bare.wait_silently(MILLISECOND);
    assert_eq!(bare.hear(host)["room"]["ms"], 1000);
    assert_eq!(refusal(&bare.say(host, &moved(3, &news, 2))), Some("not_your_turn"));
}

#[test]
fn the_news_of_a_move_does_not_grow_with_the_game_which_has_only_so_many() {
    let length_after = |moves| {
        let mut bare = Bare::new(1);
        let (host, _) = bare.enter(&hello(0, 0, Some(memory(20, moves))));
        let (guest, news) = bare.enter(&hello(0, 1, None));
        bare.wait(SECOND);
        let answer = bare.say(host, &moved(1, &news, 7));
        refusal(&answer).map_or(Ok(bare.hear(guest).to_string().len()), |it| Err(it.to_owned()))
    };
    let [first, late] = [0, 1900].map(|moves| length_after(moves).unwrap());
    assert!(late < first + 20, "{first} and {late}");
    assert_eq!(length_after(MAX_MOVES), Err("too_many_moves".to_owned()));
}
