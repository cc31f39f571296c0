//! Looking at the windows on a display.
//!
//! A window may close at any moment, so questions about one are answered with an `Option`.

use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;

use parking_lot::Mutex;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, Damage, ReportLevel};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, BackingStore, ChangeWindowAttributesAux, ConnectionExt as _, CreateWindowAux,
    GetPropertyReply, ImageFormat, MapState, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, NONE};

use crate::driver::window::{Picture, Rect};

pub(super) const SCREEN: Rect = Rect { x: 0, y: 0, width: 1920, height: 1200 };

x11rb::atom_manager! {
    pub(super) Atoms: AtomsCookie { _NET_CLIENT_LIST, _NET_WM_NAME, WM_PROTOCOLS, WM_DELETE_WINDOW, TTT_TIME, }
}

pub(crate) struct Desktop {
    pub(super) x: RustConnection,
    pub(super) root: Window,
    pub(super) atoms: Atoms,
    shots: Mutex<HashMap<Window, Shot>>,
}

/// A window's last picture, kept until the server reports drawing in it.
struct Shot {
    damage: Damage,
    picture: Option<Arc<Picture>>,
}

impl Desktop {
    pub(super) fn connect(number: u32) -> Result<Self, Box<dyn Error>> {
        let (x, screen) = RustConnection::connect(Some(&format!(":{number}")))?;
        x.damage_query_version(1, 1)?.reply()?;
        let (root, atoms) = (x.setup().roots[screen].root, Atoms::new(&x)?.reply()?);
        Ok(Self { x, root, atoms, shots: Mutex::default() })
    }

    /// Whether a window manager is at work. One that is still starting may lose a window, so the
    /// test is whether it takes one.
    pub(super) fn is_managed(&self) -> bool {
        let try_window = || {
            let (window, plain) = (self.x.generate_id().ok()?, CreateWindowAux::new());
            let (x, root, class) = (&self.x, self.root, WindowClass::INPUT_OUTPUT);
            let (depth, visual) = (COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT);
            x.create_window(depth, window, root, 0, 0, 9, 9, 0, class, visual, &plain).ok()?;
            self.x.map_window(window).ok()?;
            let taken = (0..20).any(|_| {
                std::thread::sleep(std::time::Duration::from_millis(5));
                self.windows().contains(&window)
            });
            self.x.destroy_window(window).ok()?.check().ok()?;
            Some(taken)
        };
        try_window().unwrap_or(false)
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.x.get_input_focus().is_ok_and(|cookie| cookie.reply().is_ok())
    }

    /// The windows on show, oldest first.
    pub(crate) fn windows(&self) -> Vec<Window> {
        const MOST: usize = 16;
        let list = self.property(self.root, self.atoms._NET_CLIENT_LIST);
        let all = list.iter().filter_map(GetPropertyReply::value32).flatten().take(MOST);
        all.filter(|&window| self.is_shown(window)).collect()
    }

    pub(crate) fn title(&self, window: Window) -> String {
        let names = [self.atoms._NET_WM_NAME, AtomEnum::WM_NAME.into()].into_iter();
        let mut values = names.filter_map(|name| self.property(window, name));
        let name = values.find(|name| !name.value.is_empty());
        String::from_utf8_lossy(&name.map(|name| name.value).unwrap_or_default()).into_owned()
    }

    fn is_shown(&self, window: Window) -> bool {
        let reply =
            self.x.get_window_attributes(window).ok().and_then(|cookie| cookie.reply().ok());
        reply.is_some_and(|attributes| attributes.map_state == MapState::VIEWABLE)
    }

    /// Where the inside of a window is on the screen.
    pub(super) fn area(&self, window: Window) -> Option<Rect> {
        let size = self.x.get_geometry(window).ok()?;
        let corner = self.x.translate_coordinates(window, self.root, 0, 0).ok()?.reply().ok()?;
        let size = size.reply().ok()?;
        let (x, y) = (corner.dst_x.into(), corner.dst_y.into());
        Some(Rect::new(x, y, size.width.into(), size.height.into()))
    }

    /// What a window shows, even under a dialog.
    pub(crate) fn picture(&self, window: Window) -> Option<Arc<Picture>> {
        let mut shots = self.shots.lock();
        // This round trip also brings in the reports of all drawing so far.
        let area = self.area(window)?;
        while let Some(event) = self.x.poll_for_event().ok()? {
            if let Event::DamageNotify(report) = event {
                shots.entry(report.drawable).and_modify(|shot| shot.picture = None);
            }
        }
        let shot = match shots.remove(&window) {
            Some(shot) => shot,
            None => self.watch(window)?,
        };
        let shot = shots.entry(window).or_insert(shot);
        // What lies off the screen cannot be clicked.
        let width = area.width.min(SCREEN.width - area.x.max(0));
        let height = area.height.min(SCREEN.height - area.y.max(0));
        if shot.picture.as_ref().is_none_or(|old| old.bounds != Rect::new(0, 0, width, height)) {
            self.x.damage_subtract(shot.damage, NONE, NONE).ok()?;
            let (across, down) = (width.try_into().ok()?, height.try_into().ok()?);
            let image = self.x.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, across, down, !0);
            let image = image.ok()?.reply().ok()?;
            let pixels =
                image.data.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
            shot.picture = Picture::new(width, height, pixels.collect()).map(Arc::new);
        }
        shot.picture.clone()
    }

    /// Forgets every picture, for the next program's windows will have the same numbers.
    pub(crate) fn forget(&self) {
        self.shots.lock().clear();
    }

    fn watch(&self, window: Window) -> Option<Shot> {
        // As on a modern desktop, the window now keeps the pixels that another one covers.
        let keep = ChangeWindowAttributesAux::new().backing_store(BackingStore::ALWAYS);
        self.x.change_window_attributes(window, &keep).ok()?;
        let damage = self.x.generate_id().ok()?;
        self.x.damage_create(damage, window, ReportLevel::NON_EMPTY).ok()?;
        Some(Shot { damage, picture: None })
    }

    fn property(&self, window: Window, name: Atom) -> Option<GetPropertyReply> {
        self.x.get_property(false, window, name, AtomEnum::ANY, 0, 64).ok()?.reply().ok()
    }
}
