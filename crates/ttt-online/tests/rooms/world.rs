//! A server and three devices, each with its tabs.

use std::time::Duration;

use ttt_online::hub::Frame;
use ttt_session::control::ControlId;
use ttt_session::{Cell, Command, Input, View};

use crate::network::{Link, Network};
use crate::tab::{Storage, Tab};

pub(crate) const ANN: usize = 0;
pub(crate) const BO: usize = 1;
pub(crate) const CY: usize = 2;
pub(crate) const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(crate) struct Device {
    pub(crate) storage: Storage,
    /// The one that the player looks at is last.
    pub(crate) tabs: Vec<Tab>,
    pub(crate) is_offline: bool,
}

pub(crate) struct World {
    pub(crate) network: Network,
    pub(crate) devices: [Device; 3],
}

impl World {
    pub(crate) fn new(seed: u64) -> Self {
        Self { network: Network::new(seed), devices: Default::default() }
    }

    /// Ann has opened a room with these options, and so many others have joined it.
    pub(crate) fn with_room(options: &str, guests: usize) -> Self {
        let mut world = Self::new(1);
        world.open(ANN, &format!("room=new&{options}"));
        for (guest, name) in [(BO, "Bo"), (CY, "Cy")].into_iter().take(guests) {
            world.open(guest, &format!("{}&p={name}", world.link()));
        }
        world
    }

    /// The address of the room in Ann's tab.
    pub(crate) fn link(&self) -> String {
        format!("room={}", self.tab(ANN).session.ticket().unwrap().room)
    }

    pub(crate) fn tab(&self, device: usize) -> &Tab {
        self.devices[device].tabs.last().unwrap()
    }

    pub(crate) fn view(&self, device: usize) -> View {
        self.tab(device).view()
    }

    pub(crate) fn notice(&self, device: usize) -> String {
        self.view(device).notice.unwrap_or_default()
    }

    pub(crate) fn add_tab(&mut self, device: usize, address: &str) {
        let Device { storage, tabs, .. } = &mut self.devices[device];
        tabs.push(Tab::open(address, &format!("device {device}"), storage, &mut self.network));
    }

    /// Opens a tab, and waits for what that leads to.
    pub(crate) fn open(&mut self, device: usize, address: &str) {
        self.add_tab(device, address);
        self.wait(1);
    }

    pub(crate) fn close_tab(&mut self, device: usize) {
        let tab = self.devices[device].tabs.pop().unwrap();
        tab.links().for_each(|link| self.network.send(link, Frame::Close));
    }

    /// Acts on an input at once, and lets no time pass.
    pub(crate) fn send(&mut self, device: usize, input: Input) {
        self.devices[device].tabs.last_mut().unwrap().send(input, &mut self.network);
    }

    pub(crate) fn command(&mut self, device: usize, command: Command) {
        self.send(device, Input::Command(command));
        self.wait(1);
    }

    pub(crate) fn press(&mut self, device: usize, control: ControlId) {
        self.send(device, Input::Edit(control.press()));
        self.wait(1);
    }

    /// Each pair is a device, and the cell that it picks.
    pub(crate) fn play(&mut self, moves: &[(usize, usize)]) {
        for &(device, cell) in moves {
            self.send(device, Input::Cell(Cell::new(cell)));
            self.wait(2);
        }
    }

    pub(crate) fn with_links(&self, device: usize, act: impl Fn(&mut Link)) {
        let links = self.devices[device].tabs.iter().flat_map(Tab::links);
        links.for_each(|link| act(&mut link.borrow_mut()));
    }

    pub(crate) fn set_offline(&mut self, device: usize, is_offline: bool) {
        self.devices[device].is_offline = is_offline;
        self.with_links(device, Link::cut);
    }

    pub(crate) fn restart_server(&mut self) {
        self.network.stop_server();
        self.network.start_server();
    }

    pub(crate) fn wait(&mut self, seconds: u32) {
        (0..seconds * 10).for_each(|_| self.tick());
    }

    pub(crate) fn tick(&mut self) {
        self.network.advance(TICK);
        for device in &mut self.devices {
            device
                .tabs
                .iter_mut()
                .for_each(|tab| tab.advance(!device.is_offline, &mut self.network));
        }
    }
}
