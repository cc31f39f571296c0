//! Naming a cell.

/// A cell as a person would point it out.
pub(super) fn place(cell: usize) -> String {
    const NAMES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    format!("the {} cell", NAMES[cell])
}
