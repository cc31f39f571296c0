//! The screens of a room, with a network that says one thing and then nothing.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use eframe::egui::vec2;
use ttt_games::room::Presence::{self, Away, Free, Here};
use ttt_games::room::{Proposal, RoomEnd, RoomState, Snapshot, Vote};
use ttt_native::{FirstRoom, Host, NativeSession, Network, RoomConnection};
use ttt_session::control::ControlId;
use ttt_session::room::{Outage, RoomName, RoomNews, Ticket, Update, WayIn};
use ttt_session::{Abilities, Cell, Command, Input, Language};
use ttt_tests::frontends::{Gui, options};

use super::window::{PHONE, check_layout, compare};

pub(crate) const LINK: &str = " http://192.168.1.23:41234/?room=4fj2k9x0mq7wbz5d";

#[derive(Debug)]
struct StillRoom {
    seats: &'static [Presence],
    proposal: Option<Proposal>,
    then: Option<RoomNews>,
}

impl Network for StillRoom {
    fn find(&self, _: String, _: RoomName, _: &Host) -> Box<dyn RoomConnection> {
        Box::new(mpsc::channel().1)
    }

    fn enter(&self, way: WayIn, _: &Host) -> Result<Box<dyn RoomConnection>, RoomEnd> {
        let WayIn::Open(game) = way else { return Err(RoomEnd::NoSuchRoom) };
        let (site, room) = LINK.trim().split_once("?room=").unwrap();
        let (site, room) = (site.to_owned(), room.parse().unwrap());
        let code = self.seats.contains(&Free).then(|| "481903".parse().unwrap());
        let invitation = Arc::new(ttt_online::invitation(&site, room, code.clone(), true));
        let state = RoomState {
            number: 0,
            version: 0,
            mover: None,
            deal: 1,
            dealt_by: 0,
            moves: 0,
            series: game.series,
            seats: Vec::new(),
            vote: self.proposal.map(|proposal| Vote { proposal, agreed: vec![1], declined: None }),
        };
        let presence = self.seats.to_vec();
        let known = Snapshot { seat: 0, presence, code, state, seal: String::new(), game, ms: 0 };
        let ticket = Ticket { site, room, player: 1, window: 0, secret: None, listen: None };
        let update = Update { ticket, known, pictures: Default::default(), invitation };
        let (sender, news) = mpsc::channel();
        let all = [RoomNews::Update(Box::new(update))].into_iter().chain(self.then.clone());
        all.for_each(|news| sender.send(news).unwrap());
        Ok(Box::new(news))
    }

    fn would_host_at(&self, _: &Ticket) -> bool {
        false
    }
}

pub(crate) fn screens(
    language: Language,
    abilities: Abilities,
) -> impl Iterator<Item = (&'static str, NativeSession)> {
    let room = |seats, proposal, then| StillRoom { seats, proposal, then };
    let command = |command| Some(Input::Command(command));
    let lost = || Some(RoomNews::Lost(Outage::Silent));
    let (two, three) = ("-p Ann -p Bo", "memory -p Ann -p Bo -p Bo");
    let screens = [
        ("room", two, room(&[Here, Free], None, None), None),
        (
            "room-waiting",
            two,
            room(&[Here, Free], None, None),
            Some(Input::Edit(ControlId::Done.press())),
        ),
        ("room-away", three, room(&[Here, Away, Here], None, None), command(Command::Room)),
        ("room-asked", two, room(&[Here, Here], Some(Proposal::New), None), None),
        ("room-lost", two, room(&[Here, Away], None, lost()), Some(Input::Cell(Cell::new(4)))),
        (
            "room-lost-memory",
            "memory -p Ann -p Bo",
            room(&[Here; 2], None, lost()),
            Some(Input::Cell(Cell::new(5))),
        ),
        ("room-join", two, room(&[Here, Free], None, None), command(Command::Join)),
        (
            "room-elsewhere",
            two,
            room(&[Here, Here], None, Some(RoomNews::Ended(RoomEnd::Replaced))),
            None,
        ),
        ("room-menu", two, room(&[Here, Here], None, None), command(Command::Menu)),
        ("room-chooser", two, room(&[Here, Here], None, None), command(Command::Setup)),
        ("room-chooser-memory", three, room(&[Here; 3], None, None), command(Command::Setup)),
    ];
    screens.into_iter().map(move |(name, arguments, room, input)| {
        let options = options(&format!("{arguments} --lang {}", language.code()));
        let options = options.with_rooms(Arc::new(room), Some(FirstRoom::Host));
        let mut session = NativeSession::start(&options, Host::new(abilities, || {})).unwrap();
        session.advance(Duration::ZERO);
        input.into_iter().for_each(|input| drop(session.handle(input, Duration::ZERO)));
        (name, session)
    })
}

#[test]
fn every_screen_of_a_room_is_as_in_its_snapshot_and_fits_every_size() {
    for (name, session) in screens(Language::ENGLISH, Abilities::WINDOW) {
        let mut gui = Gui::of(session);
        for size in [vec2(667.0, 375.0), vec2(1920.0, 1080.0), PHONE] {
            gui.0.set_size(size).run_steps(3);
            check_layout(&gui, size);
        }
        gui.0.check_accessibility();
        compare(&gui.picture(), &format!("{name}-320x480-light"));
    }
}
