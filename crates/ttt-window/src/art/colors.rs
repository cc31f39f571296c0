//! The drawings' colours.

use egui::Color32;

use crate::palette::hex;

/// The colours of a backdrop. Medallions are mid-tones, so both white and black hair stand out.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub(super) field: Color32,
    pub(super) medallion: Color32,
}

pub(super) const OCEAN: Palette = palette(0x1F4788, 0x6FA8DC);
pub(super) const RUBY: Palette = palette(0x9E2436, 0xE0706A);
pub(super) const PINE: Palette = palette(0x1D5E45, 0x6DB98A);
pub(super) const AMBER: Palette = palette(0xC47A12, 0xF2C14E);
pub(super) const PLUM: Palette = palette(0x5B2C7A, 0xAE8AD0);
pub(super) const TEAL: Palette = palette(0x0F7480, 0x62C4C0);
pub(super) const RUST: Palette = palette(0xB8481E, 0xF0A04B);
pub(super) const OLIVE: Palette = palette(0x5F7424, 0xB2C462);
pub(super) const BERRY: Palette = palette(0x962A68, 0xDE86B0);
pub(super) const NIGHT: Palette = palette(0x1B2447, 0xD9A93F);
pub(super) const SKY: Palette = palette(0x3585C5, 0x96CFEE);
pub(super) const SLATE: Palette = palette(0x3D4A5C, 0x92A5B8);

// Skin.
pub(super) const FAIR: Color32 = hex(0xF7D5BA);
pub(super) const ROSY: Color32 = hex(0xF3BFA3);
pub(super) const TAN: Color32 = hex(0xE8AE80);
pub(super) const DEEP: Color32 = hex(0xAD734C);

// Hair.
pub(super) const WHITE: Color32 = hex(0xF6F3EC);
pub(super) const SILVER: Color32 = hex(0xCFD0D2);
pub(super) const GREY: Color32 = hex(0x95928F);
pub(super) const BLACK: Color32 = hex(0x302826);
pub(super) const BROWN: Color32 = hex(0x62422D);
pub(super) const AUBURN: Color32 = hex(0xA9572F);
pub(super) const SANDY: Color32 = hex(0xB59463);
pub(super) const BLOND: Color32 = hex(0xF3D277);

// Cloth and details.
pub(super) const INK: Color32 = hex(0x221F27);
pub(super) const COAL: Color32 = hex(0x363841);
pub(super) const NAVY: Color32 = hex(0x22325A);
pub(super) const ASH: Color32 = hex(0x666B76);
pub(super) const COCOA: Color32 = hex(0x54382C);
pub(super) const WINE: Color32 = hex(0x652634);
pub(super) const KHAKI: Color32 = hex(0x6B6240);
pub(super) const RED: Color32 = hex(0xCC2F3A);
pub(super) const BLUE: Color32 = hex(0x3B78CC);
pub(super) const GREEN: Color32 = hex(0x2F8560);
pub(super) const GOLD: Color32 = hex(0xE5B643);
pub(super) const LINEN: Color32 = hex(0xFFFCF4);

/// Moves a colour towards a warm shadow, which looks less muddy than black.
pub(super) fn darker(color: Color32, amount: f32) -> Color32 {
    color.lerp_to_gamma(hex(0x3A1410), amount)
}

pub(super) fn lighter(color: Color32, amount: f32) -> Color32 {
    color.lerp_to_gamma(LINEN, amount)
}

const fn palette(field: u32, medallion: u32) -> Palette {
    Palette { field: hex(field), medallion: hex(medallion) }
}
