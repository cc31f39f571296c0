//! Abandoned rooms give way to new ones, and to their pictures.

use serde_json::{Value, json};
use ttt_online::hub::ConnectionId;

use crate::bare::{Bare, MINUTE, SECOND, hello, memory, moved};

fn open(bare: &mut Bare, room: usize) -> (ConnectionId, Value) {
    bare.enter(&hello(room, 0, Some(memory(40, 0))))
}

fn is_there(bare: &mut Bare, room: usize) -> bool {
    bare.enter(&hello(room, 1, None)).1 != json!({ "end": "no_such_room" })
}

#[test]
fn the_room_that_was_left_longest_ago_gives_way_and_one_in_use_never_does() {
    let mut bare = Bare::new(3);
    open(&mut bare, 0);
    for room in 1..=4 {
        bare.wait(SECOND);
        let (host, answer) = open(&mut bare, room);
        assert_eq!(answer["room"]["seat"], 0);
        bare.hub.disconnect(host);
    }
    assert_eq!(
        [0, 1, 2, 3, 4].map(|room| is_there(&mut bare, room)),
        [true, false, false, true, true]
    );
    assert_eq!(open(&mut bare, 5).1, json!({ "end": "busy" }));
}

#[test]
fn a_room_whose_tabs_are_left_open_gives_way_after_ten_idle_minutes() {
    let mut bare = Bare::new(2);
    let [(playing, _), (idle, _)] = [0, 1].map(|room| open(&mut bare, room));
    let (_, news) = bare.enter(&hello(0, 1, None));
    bare.wait(9 * MINUTE);
    bare.say(playing, &moved(1, &news, 0));
    assert_eq!(open(&mut bare, 2).1, json!({ "end": "busy" }));
    bare.wait(MINUTE);
    assert_eq!(open(&mut bare, 2).1["room"]["seat"], 0);
    assert_eq!((bare.hear(idle), bare.hear(playing)), (json!({ "end": "expired" }), Value::Null));
}

/// Sends pictures of half a megabyte, and gives how many the server takes.
fn fill(bare: &mut Bare, host: ConnectionId, most: usize) -> usize {
    let data = "A".repeat(500_000);
    let is_taken = |cell: &usize| {
        let message = format!(r#"{{"picture":{{"deal":1,"cells":[{cell}],"data":"{data}"}}}}"#);
        bare.hub.receive(host, Some(&message));
        bare.hear(host) != "no_space"
    };
    (0..most).take_while(is_taken).count()
}

#[test]
fn pictures_take_the_space_of_abandoned_rooms_and_of_no_others() {
    let mut bare = Bare::new(100);
    let hosts: Vec<_> = (0..18).map(|room| open(&mut bare, room).0).collect();
    let taken: Vec<_> = hosts[..17].iter().map(|&host| fill(&mut bare, host, 40)).collect();
    assert_eq!(taken, [[33; 16].as_slice(), &[8]].concat());
    bare.hub.disconnect(hosts[5]);
    assert_eq!(fill(&mut bare, hosts[17], 10), 10);
    assert_eq!([4, 5, 6].map(|room| is_there(&mut bare, room)), [true, false, true]);
}
