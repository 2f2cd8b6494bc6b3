//! Rows that were cut, saved again by a spreadsheet, or about to be written over.

use serde_json::json;

use crate::Desk;

const RUN: &str = "simulate half.yaml --games 4 --json";

/// Pig with halves in its scores, and a group that a spreadsheet would take for a date.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write(
        "half.yaml",
        "extends: pig\nscore: player.score + fraction(1, 2)\ngroups: {share: 'fraction(1, player.seat)'}",
    );
    desk
}

/// The table with `change` made to each cell, which it is given with its row and its column.
pub fn changed(table: &str, separator: &str, change: impl Fn(usize, &str, &str) -> String) -> String {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let line = |(row, cells): (usize, &csv::StringRecord)| {
        let cell = |(column, cell): (&str, &str)| match column {
            "lineup" => format!("\"{}\"", cell.replace('"', "\"\"")),
            _ => change(row + 1, column, cell),
        };
        rows[0].iter().zip(cells).map(cell).collect::<Vec<_>>().join(separator) + "\r\n"
    };
    rows.iter().enumerate().map(line).collect()
}

#[test]
fn an_english_or_french_spreadsheet_gives_the_same_report() {
    let desk = desk();
    let (whole, table) = (desk.run(&format!("{RUN} --out a.csv")).out, desk.read("a.csv"));
    let english = |row, column: &str, cell: &str| match column {
        "seed" if row > 1 => format!("{:.5E}", cell.parse::<f64>().unwrap()).replace('E', "E+"),
        _ => cell.replace("true", "TRUE").replace("false", "FALSE"),
    };
    let french = |row, column: &str, cell: &str| match english(row, column, cell) {
        number if number.parse::<f64>().is_ok() => number.replace('.', ","),
        other => other.replace("TRUE", "VRAI").replace("FALSE", "FAUX"),
    };
    let quoted = |row, column: &str, cell: &str| format!("\"{}\"", french(row, column, cell));
    let unicode = format!("\u{feff}{}", changed(&table, "\t", french));
    for (form, bytes) in [
        ("English", changed(&table, ",", english).into_bytes()),
        ("French", changed(&table, ";", french).into()),
        ("French with commas", changed(&table, ",", quoted).trim_end().into()),
        ("a title and blank rows", format!("Rows;;\r\n;;\r\n{};;\r\n", changed(&table, ";", french)).into()),
        ("Unicode text", unicode.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("no last line break", table.trim_end().into()),
    ] {
        desk.write("b.txt", bytes);
        let report = desk.run("report b.txt --json");
        assert_eq!((&report.out, report.err.as_str()), (&whole, ""), "{form}");
    }
}

#[test]
fn an_empty_or_bad_cell_is_named_by_row_and_column() {
    let desk = desk();
    desk.run(&format!("{RUN} --out a.csv"));
    for (at, column, written) in [
        (2, "p1.score", ""),
        (4, "p2.score", ""),
        (3, "p2.score", "\"1,250\""),
        (3, "p1.score", "#VALUE!"),
        (3, "ending", "#N/A"),
        (3, "p1.bot", "#REF!"),
        (3, "p1.won", ""),
        (5, "rounds", "many"),
        (5, "decisions", "\"1,000\""),
        (2, "ending", ""),
        (2, "sides", "0"),
        (3, "p2.share", "01/02/2026"),
    ] {
        let change =
            |row, own: &str, cell: &str| if (row, own) == (at, column) { written } else { cell }.to_owned();
        desk.write("b.csv", changed(&desk.read("a.csv"), ",", change));
        let report = desk.run("report b.csv");
        let is_named = report.err.contains(&format!("b.csv:{at}: the cell in column `{column}`"));
        assert_eq!(report.code, 1, "{column}: {}", report.err);
        assert!(is_named, "{column}: {}", report.err);
    }
    desk.write("b.csv", desk.read("a.csv").replace("p2.score", "p2.points"));
    assert!(desk.run("report b.csv").err.contains("is missing"));
}

#[test]
fn what_a_spreadsheet_would_change_is_marked_as_text() {
    let desk = Desk::new();
    let groups = "groups: {power: '\"1e3\"', gene: '\"mar 1\"', plain: '\"mars_1\"'}";
    let ending = "victories: {goal: {when: game.round == 3, check: round}}";
    desk.write("v.yaml", format!("extends: pig\ncurves: {{level: 53}}\n{groups}\n{ending}"));
    desk.run("simulate v.yaml --games 1 --out a.csv");
    let table = desk.read("a.csv");
    assert!(table.contains(",'1e3,'mar 1,mars_1,") && table.contains(",'106 106 106,"), "{table}");
    desk.write("b.csv", changed(&table, ";", |_, _, cell| cell.replace("'106 106 106", "106106106")));
    assert!(desk.run("report b.csv").err.contains("b.csv:2: the cell in column `curves.level` holds"));
}

#[test]
fn a_cut_file_gives_its_whole_rows_and_says_so() {
    let desk = desk();
    for file in ["a.csv", "a.jsonl"] {
        desk.run(&format!("{RUN} --out {file}"));
        let rows = desk.read(file);
        let [third, last] = [1, 0].map(|back| rows.trim_end().rmatch_indices('\n').nth(back).unwrap().0 + 1);
        for (length, games) in [(third + 9, 2), (last - 3, 2), (last + 40, 3), (rows.len() - 20, 3)] {
            desk.write("cut", &rows[..length]);
            let report = desk.run("report cut --json");
            assert_eq!(
                (&report.json()["games"], &report.json()["cut"]),
                (&json!(games), &json!(["cut"])),
                "{file}"
            );
            assert_eq!(report.code, 0, "{}", report.err);
            assert!(report.err.contains("the file is cut"), "{}", report.err);
        }
    }
}

#[test]
fn a_run_moves_earlier_rows_aside() {
    let desk = desk();
    desk.run(&format!("{RUN} --out a.csv"));
    let earlier = desk.read("a.csv");
    assert!(desk.run(&format!("{RUN} --seed 1 --out a.csv")).err.contains("are now in a.csv.1"));
    assert_eq!(
        (desk.read("a.csv.1"), &desk.run("report a.csv.1 --json").json()["games"]),
        (earlier, &json!(4))
    );
}

#[test]
fn shards_played_in_different_folders_add_up() {
    let [here, there] = [desk(), desk()];
    here.run(&format!("{RUN} --shard 1/2 --out a.csv"));
    there.run(&format!("{RUN} --shard 2/2 --out b.csv"));
    here.write("b.csv", there.read("b.csv"));
    assert_eq!(here.run("report a.csv b.csv --json").out, here.run(RUN).out);
}

#[cfg(unix)]
#[test]
fn a_stopped_run_says_so_and_blames_no_bot_that_the_signal_killed() {
    let desk = desk();
    let variants = "--vary params.goal=90..99 --goal rounds=1..2";
    for (command, signal) in [
        ("simulate pig", "INT"),
        ("simulate pig", "TERM"),
        ("compare pig pig", "INT"),
        ("exploit pig", "INT"),
        (&format!("tune pig {variants}"), "INT"),
    ] {
        desk.write("bot.sh", format!("kill -{signal} $PPID $$"));
        let run = desk.run(&format!("{command} --jobs 1 --players 'bot,exec:sh bot.sh' --json"));
        assert_eq!((run.code, &run.json()["interrupted"]), (130, &json!(true)), "{command}: {}", run.err);
        assert!(!run.out.contains("\"errors\": 1") && !desk.path("home/failures").exists(), "{command}");
    }
}
