//! Comparing colours.

pub(crate) type Colour = [u8; 3];

/// How far apart two colours are, from 0 to 255.
pub(crate) fn contrast(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// Whether a person would call it red: crimson and tomato are, pink and orange are not.
pub(crate) fn is_red(colour: Colour) -> bool {
    let [red, green, blue] = colour.map(i32::from);
    let is_strong = red >= 110 && green.max(blue) * 100 < red * 62;
    is_strong && (green - blue).abs() * 100 < (red - green.min(blue)) * 36
}

#[cfg(test)]
mod tests {
    use super::is_red;

    #[test]
    fn shades_of_red_are_red_and_their_neighbours_are_not() {
        assert!([[255, 0, 0], [220, 20, 60], [255, 99, 71], [139, 0, 0]].into_iter().all(is_red));
        assert!(
            ![[255, 165, 0], [255, 182, 193], [255, 0, 255], [60, 0, 0]].into_iter().any(is_red)
        );
    }
}
