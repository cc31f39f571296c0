//! Every character that is drawn and is not text, with its twin for `--ascii`.
//!
//! All are in code page 437, so even the font of a bare Linux console has them.

/// The sides of a box.
#[derive(Clone, Copy)]
pub(super) struct Border {
    pub(super) across: &'static str,
    pub(super) down: &'static str,
    /// Top left, top right, bottom left, bottom right.
    pub(super) corners: [&'static str; 4],
}

pub(super) struct Glyphs {
    pub(super) thin: Border,
    pub(super) double: Border,
    pub(super) crossing: &'static str,
    pub(super) left: &'static str,
    pub(super) right: &'static str,
    pub(super) up: &'static str,
    pub(super) down: &'static str,
    pub(super) dot: &'static str,
    pub(super) bullet: &'static str,
    pub(super) chosen: &'static str,
    pub(super) shade: &'static str,
    /// A character with neither half filled, the upper, the lower, and both.
    pub(super) halves: [&'static str; 4],
}

pub(super) const UNICODE: Glyphs = Glyphs {
    thin: Border { across: "─", down: "│", corners: ["┌", "┐", "└", "┘"] },
    double: Border { across: "═", down: "║", corners: ["╔", "╗", "╚", "╝"] },
    crossing: "┼",
    left: "◄",
    right: "►",
    up: "▲",
    down: "▼",
    dot: "·",
    bullet: "•",
    chosen: "•",
    shade: "░",
    halves: [" ", "▀", "▄", "█"],
};

pub(super) const ASCII: Glyphs = Glyphs {
    thin: Border { across: "-", down: "|", corners: ["+"; 4] },
    double: Border { across: "=", down: "#", corners: ["#"; 4] },
    crossing: "+",
    left: "<",
    right: ">",
    up: "^",
    down: "v",
    dot: ".",
    bullet: "<",
    chosen: "*",
    shade: ":",
    halves: [" ", "*", "*", "*"],
};
