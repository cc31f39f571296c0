//! Options in a page's address.

use ttt_core::tictactoe::Tier;
use ttt_session::address::Address;
use ttt_session::error::StartError;
use ttt_session::{Start, games};

fn parse(query: &str) -> Result<Address, String> {
    let pair = |option: &str| {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        (name.to_owned(), value.to_owned())
    };
    let pairs: Vec<_> = query.split_terminator('&').map(pair).collect();
    Address::parse(&pairs, &games::all())
        .map_err(|error| StartError::Usage(error).in_address(ttt_session::Language::ENGLISH))
}

#[test]
fn options_have_the_names_and_values_of_the_command_line_in_any_case() {
    let Address { start, flags } =
        parse("Game=Memory&size=4X2&vs=EASY&player=Ann&seed=1&peek=500&sound=off").unwrap();
    assert!(matches!(start, Start::Preset(preset) if preset.word == "memory"));
    assert_eq!(
        (flags.size.unwrap().area(), flags.seed, flags.peek, flags.sound),
        (8, Some(1), Some(500), Some(false))
    );
    assert!(parse("game=catch&endless").unwrap().flags.endless);
    assert_eq!(
        parse("tier=a ").unwrap().flags.tier,
        Some(Tier::APlus),
        "a plus arrives as a space"
    );
}

#[test]
fn what_other_sites_add_to_a_link_is_passed_over() {
    assert!(matches!(
        parse("utm_source=x&authuser=0").unwrap().start,
        Start::New(games::TICTACTOE)
    ));
}

#[test]
fn a_bad_option_is_named_with_what_to_do() {
    for (query, message) in [
        ("width=4", "width=4: there is no such option; check its spelling, or leave it out"),
        ("size=big", "size=big: write a size as COLSxROWS, such as 4x3"),
        ("game=memory&peek=600001", "peek=600001: write a number of milliseconds up to 600000"),
        (
            "game=memory&deck=/etc",
            "deck=/etc: choose from presidents, animals, shapes, sums, portraits",
        ),
        ("peek=5", "peek does not fit tictactoe: it is for memory"),
    ] {
        assert_eq!(parse(query).unwrap_err(), format!("This link cannot be played: {message}."));
    }
}
