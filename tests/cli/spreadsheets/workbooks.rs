//! XLSX and ODS. LibreOffice saved the two `harbour` files from `unworked.xlsx`, which a script wrote.

use std::io::{Cursor, Write};

use serde_json::json;

use super::{assert_found, boats, deck};
use crate::desk::Desk;

const FIELDS: &str =
    "{cost: integer, share: fraction, rare: flag, port: word, class: {type: word, default: none}}";
const HARBOURS: [(&str, &[u8]); 2] =
    [("a.xlsx", include_bytes!("harbour.xlsx")), ("a.ods", include_bytes!("harbour.ods"))];

fn harbour((file, bytes): (&str, &[u8]), rest: &str) -> Desk {
    deck(FIELDS, &format!("!from {{file: {file}, {rest}}}"), file, bytes)
}

#[test]
fn several_sheets_feed_one_catalogue_with_formulas_merged_cells_and_their_own_names() {
    for workbook in HARBOURS {
        let expected = json!({
            "raft": {"name": "Raft", "cost": 1, "share": "1/2", "rare": true, "port": "North", "class": "Boats", "text": "Fish & chips\nfor <two>"},
            "ketch": {"name": "Ketch", "cost": 3, "share": "1/3", "rare": false, "port": "North", "class": "Boats", "text": "Pay 3."},
            "hulk": {"name": "Hulk", "cost": 0, "share": "9/8", "rare": false, "port": "South", "class": "Wrecks", "text": "Sinks."},
        });
        assert_eq!(
            boats(&harbour(workbook, "sheet: [boats, Wrecks], columns: {class: sheet}")),
            expected,
            "{}",
            workbook.0
        );
    }
}

#[test]
fn a_date_an_error_and_a_number_that_shows_otherwise_are_found_by_sheet_and_cell() {
    let slips = [
        "error Slips!C2: this is the date",
        "error Slips!B3: this cell shows the error #DIV/0!",
        "error Slips!F3: “Gain 23” is struck out",
        "error Slips!B4: `2.5` is not a whole",
    ];
    // Only an ODS file says that its 2 shows as +2.
    assert_found(
        &harbour(HARBOURS[0], "sheet: Slips"),
        &[&slips[..], &["error Slips!F4: words are expected"]].concat(),
    );
    assert_found(&harbour(HARBOURS[1], "sheet: Slips"), &slips);
    let unworked = harbour(("a.xlsx", include_bytes!("unworked.xlsx")), "sheet: Boats");
    assert_found(
        &unworked,
        &["error Boats!C5: this formula was saved without", "error Boats!G5: this formula was saved without"],
    );
}

#[test]
fn a_hidden_sheet_is_read_only_by_name_where_a_struck_card_is_refused_and_a_cell_is_merged_across() {
    for workbook in HARBOURS {
        assert_found(&harbour(workbook, "sheet: Cut"), &["error Cut!A2: “Sloop” is struck out"]);
        let south = &boats(&harbour(workbook, "sheet: Cut, columns: {name: E, port: E}"))["south"];
        assert_eq!([&south["cost"], &south["share"]], [4, 4]);
    }
}

#[test]
fn the_sheet_must_be_named_unless_it_is_the_catalogues_namesake() {
    for workbook @ (file, bytes) in HARBOURS {
        assert_eq!(boats(&harbour(workbook, "columns: {}")).as_object().unwrap().len(), 2);
        assert_found(
            &harbour(workbook, "sheet: Wreck"),
            &[&format!("error 2: `deck/{file}` has no sheet “Wreck”; did you mean `Wrecks`?")],
        );
        let desk = deck("{}}, ships: {fields: {}", &format!("{{}}\nships: !from {file}"), file, bytes);
        assert_found(&desk, &["error 3: this workbook has several sheets (Boats, Wrecks, Slips)"]);
        assert_found(
            &harbour((file, &bytes[..bytes.len() / 2]), "sheet: Boats"),
            &["error null: this workbook is damaged"],
        );
    }
}

pub fn ods_of(sheets: &[(&str, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    for (name, rows) in sheets {
        write!(zip, r#"<table:table table:name="{name}">{rows}</table:table>"#).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A block of cells that all hold one text.
pub fn row(repeats: usize, text: &str, width: usize) -> String {
    let cell = format!(
        r#"<table:table-cell table:number-columns-repeated="{width}"><text:p>{text}</text:p></table:table-cell>"#
    );
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cell}</table:table-row>"#)
}

#[test]
fn repeated_blanks_cost_nothing_and_repeated_cells_are_limited() {
    let ods = |rows: String| deck("{}", "!from a.ods", "a.ods", ods_of(&[("Boats", rows)]));
    let far_apart = [row(1, "Name", 1), row(1_000_000, "", 16_384), row(3, "Raft", 1)].concat();
    assert_eq!(boats(&ods(far_apart)), json!({"raft": {"name": "Raft", "copies": 3}}));
    assert_found(
        &ods(row(1_000_000, "x", 16_384)),
        &["error null: the sheets read from a file may hold 200000"],
    );
}
