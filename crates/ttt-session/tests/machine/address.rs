//! Options in a page's address.

use std::time::Duration;

use ttt_core::Tier;
use ttt_session::options::{Mode, Options};
use ttt_session::{Abilities, Config, Session};

fn parse(query: &str) -> Result<Options, String> {
    let pair = |option: &str| {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        (name.to_owned(), value.to_owned())
    };
    let pairs: Vec<_> = query.split_terminator('&').map(pair).collect();
    Options::from_address(&pairs).map_err(|error| error.to_string())
}

#[test]
fn options_have_the_names_and_values_of_the_command_line_in_any_case() {
    let options = parse("Game=Memory&size=4X2&vs=EASY&p=Ann&seed=1&peek=500&sound=off").unwrap();
    assert_eq!(options.mode.map(Mode::word), Some("memory"));
    assert_eq!(
        (options.rules.size.unwrap().area(), options.seed, options.rules.peek, options.sound),
        (8, Some(1), Some(Duration::from_millis(500)), Some(false))
    );
    assert!(parse("game=catch&endless").unwrap().rules.endless);
    assert!(!parse("game=catch&endless=off").unwrap().rules.endless);
    assert_eq!(parse("tier=a ").unwrap().tier, Some(Tier::APlus), "a plus arrives as a space");
}

#[test]
fn what_other_sites_add_to_a_link_is_passed_over() {
    let added =
        "utm_source=x&authuser=0&igshid=1&mc_cid=2&_gl=3&msclkid=4&ref=a&v=5&si=6&save=a.json";
    assert!(parse(added).unwrap().mode.is_none());
    assert_eq!(parse(&format!("tier=b&{added}")).unwrap().tier, Some(Tier::B));
    assert_eq!(first_notice(added), None);
}

#[test]
fn a_near_miss_of_an_option_gets_a_notice_and_stops_no_game() {
    for (slip, meant) in
        [("teir=b", "tier"), ("studentid=1234", "student-id"), ("gmae=memory", "game")]
    {
        let notice = format!("The link has {slip}, which is no option: did it mean {meant}?");
        assert_eq!(first_notice(slip), Some(notice));
    }
}

fn first_notice(query: &str) -> Option<String> {
    let config = Config { options: parse(query).unwrap(), ..Config::new(Abilities::PAGE) };
    Session::start(config).unwrap().0.view().notice
}

#[test]
fn a_bad_option_is_named_with_what_to_do() {
    for (query, message) in [
        ("size=big", "size=big: write a size as COLSxROWS, such as 4x3"),
        ("game=memory&peek=600001", "peek=600001: write a number of milliseconds up to 600000"),
        (
            "game=memory&deck=/etc",
            "deck=/etc: choose from presidents, animals, shapes, sums, portraits",
        ),
        ("peek=5", "--peek does not fit tictactoe: it is for memory"),
    ] {
        assert_eq!(parse(query).unwrap_err(), message);
    }
}
