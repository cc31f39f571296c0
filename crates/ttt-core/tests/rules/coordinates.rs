use ttt_core::{Cell, Coordinates, Size};

fn cell(text: &str, size: &str) -> Option<usize> {
    Coordinates::parse(text)?.cell(size.parse().unwrap()).map(Cell::index)
}

#[test]
fn columns_count_from_the_left_with_i_among_them_and_rows_from_the_bottom() {
    let cells = ["a1", "a15", "H8", "i8", "o1"].map(|text| cell(text, "15"));
    assert_eq!(cells, [210, 0, 112, 113, 224].map(Some));
}

#[test]
fn what_is_off_the_board_or_no_letter_and_number_names_no_cell() {
    for text in ["", "h", "8", "8h", "h0", "h16", "p1", "h+8", "hh8", "é8", "h99999999999999999999"]
    {
        assert_eq!(cell(text, "15"), None, "{text}");
    }
}

#[test]
fn every_cell_is_found_again_by_its_name() {
    let size = Size::new(25, 7).unwrap();
    for each in size.cells() {
        let name = Coordinates::of(each, size).unwrap().to_string();
        assert_eq!(cell(&name, "25x7"), Some(each.index()));
    }
    assert_eq!(Coordinates::of(Cell::new(26), Size::new(30, 1).unwrap()), None);
}
