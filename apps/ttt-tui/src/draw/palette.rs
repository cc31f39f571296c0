//! The three themes, in the 16 named colours or in none.

use ratatui::style::{Color, Style};
use ttt_session::{Mark, Theme};

#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub(super) has_colour: bool,
    /// Plain text, and what every other style is laid over.
    pub(super) ink: Style,
    pub(super) strong: Style,
    pub(super) faint: Style,
    /// Dim even in the contrast theme, where nothing else is.
    pub(super) disabled: Style,
    /// Keys, card backs and X.
    pub(super) accent: Style,
    /// Pairs, good moves and O.
    pub(super) good: Style,
    /// Hints, notices and bad moves.
    pub(super) note: Style,
    /// The only red.
    pub(super) winning: Style,
}

impl Palette {
    pub(super) fn new(theme: Theme, has_colour: bool) -> Self {
        use Color::*;
        let [paper, ink, accent, good, note, winning] = match theme {
            _ if !has_colour => [Reset; 6],
            // The terminal's own background may be dark or light, and these show on both.
            Theme::Light => [Reset, Reset, LightBlue, Green, Magenta, LightRed],
            Theme::Dark => [Black, Gray, LightBlue, LightGreen, Yellow, LightRed],
            Theme::Contrast => [Black, White, LightCyan, LightYellow, White, LightRed],
        };
        let plain = Style::new();
        Self {
            has_colour,
            ink: plain.fg(ink).bg(paper),
            strong: plain.bold(),
            // Not dark grey, which in some terminals is the colour of the background.
            faint: if theme == Theme::Contrast { plain } else { plain.dim() },
            disabled: plain.dim(),
            accent: plain.fg(accent),
            good: plain.fg(good),
            note: plain.fg(note),
            winning: plain.fg(winning).bold(),
        }
    }

    pub(super) fn mark(self, mark: Mark) -> Style {
        match mark {
            Mark::X => self.accent,
            Mark::O => self.good,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The luminance, as WCAG 2 defines it, of a colour on the Linux console.
    fn luminance(colour: Color) -> f32 {
        use Color::*;
        let rgb: u32 = match colour {
            Black => 0x000000,
            Green => 0x00AA00,
            Yellow => 0xAA5500,
            Magenta => 0xAA00AA,
            Gray => 0xAAAAAA,
            LightRed => 0xFF5555,
            LightGreen => 0x55FF55,
            LightYellow => 0xFFFF55,
            LightBlue => 0x5555FF,
            LightCyan => 0x55FFFF,
            White => 0xFFFFFF,
            other => panic!("no theme had {other}"),
        };
        let [_, channels @ ..] = rgb.to_be_bytes();
        let linear = channels
            .map(|c| if c == 0 { 0.0 } else { ((f32::from(c) / 255.0 + 0.055) / 1.055).powf(2.4) });
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }

    #[test]
    fn every_colour_has_a_contrast_of_3_and_in_the_light_theme_on_either_background() {
        for (theme, paper) in [
            (Theme::Light, Color::White),
            (Theme::Light, Color::Black),
            (Theme::Dark, Color::Black),
            (Theme::Contrast, Color::Black),
        ] {
            let palette = Palette::new(theme, true);
            for style in [palette.accent, palette.good, palette.note, palette.winning] {
                let [one, other] =
                    [style.fg.unwrap(), paper].map(|colour| luminance(colour) + 0.05);
                assert!(one.max(other) / one.min(other) >= 3.0, "{theme:?}: {style:?} on {paper}");
            }
        }
    }
}
