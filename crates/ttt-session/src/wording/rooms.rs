//! What there is to say of a room.

use super::{Phrase, say};
use crate::message::RoomMessage;
use crate::room::{MAX_CARDS, MAX_SEATS, Presence, Proposal, RoomEnd, RoomRefusal, UnfitForRoom};
use crate::seat::Who;

impl From<RoomMessage> for Phrase {
    fn from(message: RoomMessage) -> Self {
        use RoomMessage::*;
        let about_all = |message: Self, players: Vec<Who>| {
            message.with("count", players.len()).with("names", say("list-and").of_list(players))
        };
        match message {
            WillOpen { is_served_here: true } => say("room-will-open-here"),
            WillOpen { is_served_here: false } => say("room-will-open"),
            WillStay => say("room-will-stay"),
            InChooser => say("room-in-chooser"),
            Opening => say("room-opening"),
            OpenTheLink => say("room-open-the-link"),
            NoPage => say("room-no-page"),
            Loopback => say("room-loopback"),
            Copied => say("room-copied"),
            YourName => say("room-your-name"),
            YouAre(name) => say("room-you-are").with("name", name),
            Player(name, Presence::Here) => (*name).into(),
            Player(name, Presence::Away) => say("room-player-away").with("name", *name),
            Player(name, Presence::Free) => say("room-player-awaited").with("name", *name),
            Paused => say("room-paused"),
            Stopped => say("room-stopped"),
            WaitingFor(count) => say("room-waiting-for").with("count", count),
            Left(players) => about_all(say("room-left"), players),
            Away(players) => about_all(say("room-away"), players),
            Disconnected => say("room-disconnected"),
            Asks(who, Proposal::Undo) => say("room-asks-undo").with("name", who),
            Asks(who, Proposal::New) => say("room-asks-new").with("name", who),
            WantsToPlayAgain(who) => say("room-wants-to-play-again").with("name", who),
            WaitingForAnswer => say("room-waiting-for-answer"),
            Declined(who) => say("room-declined").with("name", who),
            NeverMind => say("room-never-mind"),
            Ended(end) => say("sentence").with("clause", Self::from(end).capital()),
        }
    }
}

impl From<RoomRefusal> for Phrase {
    fn from(refusal: RoomRefusal) -> Self {
        match refusal {
            RoomRefusal::Stale => say("room-stale"),
            RoomRefusal::NotYourTurn => say("room-not-your-turn"),
            RoomRefusal::SeatIsFree => say("room-seat-is-free"),
            RoomRefusal::Forbidden => say("not-available"),
            RoomRefusal::TooManyMoves => say("room-too-many-moves"),
            RoomRefusal::TooManyPictures => say("room-too-many-pictures"),
        }
    }
}

impl From<UnfitForRoom> for Phrase {
    fn from(cause: UnfitForRoom) -> Self {
        match cause {
            UnfitForRoom::NoGameForTwo => say("room-needs-two"),
            UnfitForRoom::HasComputer => say("room-without-computer"),
            UnfitForRoom::TooLarge => {
                say("room-too-small").with("players", MAX_SEATS).with("cards", MAX_CARDS)
            }
        }
    }
}

impl From<RoomEnd> for Phrase {
    fn from(end: RoomEnd) -> Self {
        match end {
            RoomEnd::Closed => say("room-closed"),
            RoomEnd::Expired => say("room-expired"),
            RoomEnd::NoSuchRoom => say("no-such-room"),
            RoomEnd::Full => say("room-full"),
            RoomEnd::Replaced => say("room-replaced"),
            RoomEnd::Busy => say("room-busy"),
            RoomEnd::OtherProtocol => say("room-other-protocol"),
            RoomEnd::Malformed => say("room-malformed"),
            RoomEnd::Unreachable(cause) if cause.is_empty() => say("room-unreachable"),
            RoomEnd::Unreachable(cause) => {
                say("room-unreachable").part("because").with("cause", cause)
            }
            RoomEnd::CannotListen(address, cause) => {
                say("cannot-listen").with("address", address).with("cause", cause)
            }
        }
    }
}
