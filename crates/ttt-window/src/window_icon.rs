//! The picture that stands for the window on a desktop.

use egui::{IconData, pos2};
use ttt_session::Theme;

use crate::palette::Palette;

/// The window's icon: an X and an O on a tile.
pub fn icon() -> IconData {
    const SIDE: u32 = 64;
    let palette = Palette::of(Theme::Light);
    let colour = |pixel: u32| {
        let point = pos2((pixel % SIDE) as f32, (pixel / SIDE) as f32);
        let cross = (point - pos2(20.0, 20.0)).abs();
        let on_x = (cross.x - cross.y).abs() < 4.0 && cross.x + cross.y < 26.0;
        let on_o = (point.distance(pos2(43.0, 43.0)) - 11.0).abs() < 3.0;
        if on_x || on_o { palette.paper } else { palette.card_back }
    };
    let rgba = (0..SIDE * SIDE).flat_map(|pixel| colour(pixel).to_array()).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
