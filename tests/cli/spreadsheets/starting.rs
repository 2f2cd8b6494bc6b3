//! `new --from`.

use serde_json::json;

use super::workbooks::{ods_of, row};
use crate::desk::Desk;

#[test]
fn a_deck_is_declared_explained_and_printed_before_it_has_rules() {
    let desk = Desk::new();
    let rows = "Carte,Qty,Order,🐟,Worth,Rare,Becomes,art,Colour,Description,Notes
Raft,3,1,1,#N/A,x,Punt ,art/raft.svg,teal,Floats.,cheap?
Punt,1,2,,2,,,,#f00,,
Fog,2,B1,2,0,,,,,Hides.,\n";
    desk.write("my boats.csv", rows);
    desk.write("art/raft.svg", "<svg/>");
    let made = desk.run("new deck --from 'my boats.csv'");
    assert_eq!((made.code, &*made.err), (0, ""));
    assert!(
        ["because of “B1” in C4", "not read, because of #N/A in E2", "not read: notes"]
            .iter()
            .all(|it| made.out.contains(it)),
        "{}",
        made.out
    );
    let fields = json!({
        "order": "word", "column_d": {"type": "integer", "default": 0, "name": "🐟"}, "rare": "flag", "becomes": "my_boats",
        "art": {"type": "word", "name": ""}, "colour": "word",
    });
    assert_eq!(desk.run("rules deck catalogues.my_boats.fields --json").json(), fields);
    let page = desk.read("deck/sheets.html");
    assert_eq!(
        ["<article", "Floats.", "cheap?", "data:image/svg"].map(|it| page.matches(it).count()),
        [6, 3, 0, 1]
    );
    assert_eq!(desk.run("check deck").out, "errors: 0, warnings: 0\n");
    assert!(desk.run("play deck").err.contains("no game yet"));
}

#[test]
fn sheets_with_the_same_headings_are_one_deck_and_a_refusal_leaves_no_folder() {
    let desk = Desk::new();
    let column = |texts: [&str; 2]| texts.map(|text| row(1, text, 1)).concat();
    let sheets = [("Boats", ["Name", "Raft"]), ("Wrecks", ["Name", "Hulk"]), ("Notes", ["To do", "Paint"])];
    desk.write("harbour.ods", ods_of(&sheets.map(|(name, texts)| (name, column(texts)))));
    let made = desk.run("new deck --from harbour.ods");
    assert!(made.out.contains("Sheet “Notes” is left out"), "{}{}", made.out, made.err);
    let classes = ["raft", "hulk"].map(|id| desk.run(&format!("rules deck harbour.{id}.class")).out);
    assert_eq!(classes, ["boats\n", "wrecks\n"]);
    desk.write("two.csv", "Name,Size\nBarn,2\nBarn,3\n");
    let refused = desk.run("new farm --from two.csv");
    assert!(
        refused.err.contains("two.csv, row 3, column A") && !desk.path("farm").exists(),
        "{}",
        refused.err
    );
}

#[test]
fn the_surest_heading_gives_the_copies_and_a_tally_beside_the_cards_gives_nothing() {
    for (rows, copies) in [
        ("Name,Count,Copies\nRaft,7,2\n", "2\n"),
        ("Name,Cost,,Type,Count\nRaft,1,,Oar,7\nPunt,2,,Sail,9\nYawl,2,,,\n", ""),
    ] {
        let desk = Desk::new();
        desk.write("boats.csv", rows);
        assert_eq!(
            (desk.run("new deck --from boats.csv").code, &*desk.run("rules deck boats.raft.copies").out),
            (0, copies)
        );
    }
}
