//! What could be misread gets a finding at its cell.

use super::{FIELDS, assert_found, boats, csv, deck};

#[test]
fn a_cell_that_is_no_sure_number_is_refused_where_it_is() {
    for (cell, cause) in [
        ("x2", "`x2` is not a number"),
        ("1+X", "`1+X` is not a number"),
        ("2.5", "`2.5` is not a whole number"),
        ("#N/A", "this cell shows the error #N/A"),
        ("02-Jan", "this is the date or time 02-Jan"),
        ("\"1,250\"", "`1,250` could have thousands or decimals"),
    ] {
        // A cell of two lines is one row, and an empty line is a row too.
        let desk = csv(FIELDS, format!("Name,Text,Cost,Share,Rare\nRaft,\"a\nb\",1,,\n\nPunt,,{cell},,\n"));
        assert_found(&desk, &[&format!("error C4: {cause}")]);
        assert!(desk.run("check deck").out.contains("deck/boats.csv, row 4, column C"));
    }
}

#[test]
fn a_table_that_could_be_misread_is_refused_or_noted() {
    let fields = "{cost: {type: integer, default: 0}}";
    for (rows, finding) in [
        ("Name,Cost\nRaft,1\n\nName,Speed\nMule,2\n", "error 4: a second table starts here"),
        (",Name,Cost\n,Raft,1\n,,\nName,Speed,\nMule,2,\n", "error 4: a second table starts here"),
        (
            "Name,Cost,,Name,Speed\nRaft,1,,Mule,2\n",
            "error D1: this column and column A could both be `name`",
        ),
        ("Name,Cost,Qty,Count\nRaft,1,2,3\n", "error D1: this column and column C could both be `copies`"),
        ("Name,Costs\nRaft,1\n", "error B1: “Costs” nearly matches `cost`"),
        ("Name,Cost (gold)\nRaft,1\n", "error B1: “Cost (gold)” nearly matches `cost`"),
        ("Name,Cost,Descripton\nRaft,1,Floats\n", "error C1: “Descripton” nearly matches `text`"),
        ("Name,Prix\nRaft,1\n", "warning 1: no column is `cost`"),
        ("Boat,Cost\nRaft,1\n", "error 1: no row has a heading `name` or `id`"),
        (
            "Name,Cost\nRaft,1\nRaft ,2\n",
            "error A3: this row and deck/boats.csv:A2 are both `raft`, but differ in `cost`",
        ),
        (
            "Name,Cost\nPêche,1\nPéché,1\n",
            "error A3: this name and that in deck/boats.csv:A2 both give the id `peche`",
        ),
        ("Name,Cost\nRaft,1\n,2\n,3\n", "warning 3: left out for want of a name: 2 rows"),
        ("Name,Cost\nRaft,1\nTotal,1\n", "warning A3: “Total” is taken for a sum"),
        ("Name,Cost\nSmall boats,\nRaft,1\nPunt,2\n", "error A2: this row has only a name"),
        ("Name,Text,Cost\nRaft,Row, then rest,1\n", "error D2: this row has more cells than the header"),
        (
            "Name,Text,Cost\nRaft,Row, 2,\nPunt,,1\nYawl,,1\n",
            "error C2: this row has more cells than the header",
        ),
        ("Name,Text,Cost\nRaft,\"Row,1\nPunt,Rest,2\n", "error 2: a quote in this row is not closed"),
        ("Name,Text,Cost\nRaft,Row,1\nPunt,Re", "error B3: the file ends in the middle of this row"),
        ("Name,Text,Cost\nRaft,4-Feb,1\n", "error B2: this is the date or time 4-Feb"),
        ("Name,Cost\nRaft,2\nPunt,3\nTotal cartes,5\n", "error A4: “Total cartes” adds up the rows above"),
        ("Name,Cost\nRaft,2\nPunt,3\n\nFleet,5\n", "error A5: “Fleet” adds up the rows above"),
        (
            "Name,Cost,,Type,Count\nRaft,1,,Oar,7\nPunt,2,,Sail,9\nYawl,2,,,\n",
            "error E1: this column seems to belong to a table beside",
        ),
        (
            "Name,Suit,Cost\nKnight,Red,1\nKnight,Blue,1\n",
            "warning A3: this row counts as a copy of deck/boats.csv:A2, but differs in “Suit”",
        ),
        ("Name,Cost,Copies in deck\nRaft,1,2\n", "error C1: “Copies in deck” nearly matches `copies`"),
        ("Name,Cost\n", "warning 1: no card follows"),
    ] {
        assert_found(&csv(fields, rows), &[finding]);
    }
    for (rows, cards) in [
        ("Name,Cost\nRaft,1\nPunt,2\nTotal,3\n", 2),
        ("Name,Cost\nRaft,1\nPunt,2\nYawl,3\nTotal Eclipse,2\n", 4),
        ("Deck:,Boats\nName:,Harbour\n\nCard,Cost\nRaft,1\n", 1),
        ("Card #,Card Name,Cost,Notes\n1,Strike,1,\n2,Strike,1,dull\n3,Strike+,1,\n", 2),
    ] {
        assert_found(&csv(fields, rows), &[]);
        assert_eq!(boats(&csv(fields, rows)).as_object().unwrap().len(), cards, "{rows}");
    }
}

#[test]
fn a_field_with_no_default_needs_its_column_and_its_cells() {
    assert_found(
        &csv("{cost: integer}", "Name,Qty\nRaft,1\nPunt,1\n"),
        &["error 1: there is no column for `cost`"],
    );
    assert_found(
        &csv("{cost: integer}", "Name,Cost\nRaft,-\n"),
        &["error B2: this cell is empty, and `cost` has no default"],
    );
    assert_found(
        &csv("{levels: list of integer}", "Name;Levels\nRaft;4,1\n"),
        &["error B2: `4,1` could be one number or several"],
    );
    assert_found(&csv("{becomes: boats}", "Name,Becomes\nRaft,Rafts\n"), &["error B2: "]);
}

#[test]
fn yaml_beside_a_sheet_neither_outlives_its_row_nor_says_a_cell_again() {
    let beside = |yaml| {
        deck(FIELDS, &format!("\n  <<: !from boats.csv\n  {yaml}"), "boats.csv", "Name,Cost\nRafts,1\n")
    };
    assert_found(&beside("raft: {rare: true}"), &["error 4: no row of the sheet is `raft`"]);
    assert_found(&beside("rafts: {cost: 2}"), &["error 4: "]);
    assert_eq!(
        boats(&beside("punt: {name: Punt}")).as_object().unwrap().keys().collect::<Vec<_>>(),
        ["rafts", "punt"]
    );
}

#[test]
fn a_spreadsheet_is_read_only_if_asked_for_and_from_the_rulesets_folder() {
    assert_found(
        &deck("{}", "{}", "boats.csv", "Name\nRaft\n"),
        &["warning null: this spreadsheet is not read"],
    );
    assert!(
        csv("{}", "Name\nRaft\n").run("print deck/boats.csv").err.contains("`spacepaper new NAME --from`")
    );
    for path in ["../secret.csv", "/secret.csv", "link.csv"] {
        let desk = deck("{}", &format!("!from {path}"), "notes", "");
        desk.write("secret.csv", "Name\nRaft\n");
        #[cfg(unix)]
        std::os::unix::fs::symlink(desk.path("secret.csv"), desk.path("deck/link.csv")).unwrap();
        assert_found(&desk, &[&format!("error 2: `{path}` is not inside the ruleset's folder")]);
    }
}

#[test]
fn a_sheet_past_a_limit_is_refused() {
    let rows = |count: usize, cells: &str| {
        format!("Name{cells}\n{}", (0..count).map(|it| format!("Boat {it}{cells}\n")).collect::<String>())
    };
    assert_eq!(boats(&csv("{}", rows(2000, ""))).as_object().unwrap().len(), 2000);
    assert_found(&csv("{}", rows(2001, "")), &["error A2002: reading stops here, at 2000 entries"]);
    assert_found(
        &csv("{}", rows(1000, &",x".repeat(199))),
        &["error A1001: the sheets read from a file may hold 200000 filled cells"],
    );
}

#[test]
fn cards_in_columns_and_a_tally_as_long_as_the_deck_are_not_misread() {
    let sheet = |from: &str, rows: &str| deck("{}", from, "a.csv", rows);
    let (sideways, tallied) =
        ("Name,Raft,Punt\nText,Floats,Sinks\n", "Name,,Type,Count\nRaft,,Oar,7\nPunt,,Sail,9\n");
    assert_found(&sheet("!from a.csv", sideways), &["error A2: this looks like a heading"]);
    assert_eq!(boats(&sheet("!from {file: a.csv, columns: {name: Name}}", sideways))["text"]["name"], "Text");
    assert_found(
        &sheet("!from a.csv", tallied),
        &["error D1: this column seems to belong to a table beside"],
    );
    for (from, to) in [("Type", "Text"), ("Sail", "Oar"), ("Count", "Copies")] {
        assert_eq!(boats(&sheet("!from a.csv", &tallied.replace(from, to)))["raft"]["copies"], 7, "{to}");
    }
}
