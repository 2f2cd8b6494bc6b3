//! Rows, shards and pages.

use crate::lab::racecourse;
use crate::rows::changed;

const RUN: &str = "simulate race.yaml --games 50 --deal mount";

#[test]
fn shards_in_either_form_and_any_order_add_up_to_one_run() {
    let desk = racecourse();
    let whole = desk.run(&format!("{RUN} --json --html whole.html")).out;
    for (shard, file) in ["a.jsonl", "b.csv", "c.jsonl"].iter().enumerate() {
        assert_eq!(desk.run(&format!("{RUN} --shard {}/3 --out {file}", shard + 1)).code, 0);
    }
    assert_eq!(desk.run("report c.jsonl a.jsonl b.csv --json --html parts.html").out, whole);
    assert_eq!(desk.read("parts.html"), desk.read("whole.html"));
}

#[test]
fn report_refuses_rows_that_are_doubled_foreign_or_broken_and_notices_missing_ones() {
    let desk = racecourse();
    desk.run(&format!("{RUN} --shard 1/2 --out a.jsonl"));
    desk.run(&format!("{RUN} --shard 2/2 --seed 9 --out b.jsonl"));
    desk.write("bad.jsonl", desk.read("a.jsonl") + "{\"run\":\n");
    for (files, place, cause) in [
        ("a.jsonl a.jsonl", "a.jsonl:1", "counted already"),
        ("a.jsonl b.jsonl", "b.jsonl:1", "another run"),
        ("bad.jsonl", "bad.jsonl:26", "not a row"),
    ] {
        let output = desk.run(&format!("report {files}"));
        assert!(
            output.code == 1 && output.err.contains(place) && output.err.contains(cause),
            "{}",
            output.err
        );
    }
    assert!(desk.run("report a.jsonl").err.contains("25"));
}

#[test]
fn a_report_never_replaces_a_file_of_another_sort() {
    let desk = racecourse();
    let rules = desk.read("race.yaml");
    for flag in ["--out", "--html"] {
        assert_eq!(desk.run(&format!("{RUN} {flag} race.yaml")).code, 1);
    }
    assert_eq!(desk.read("race.yaml"), rules);
}

#[test]
fn names_stay_text_in_pages_and_spreadsheets() {
    let desk = racecourse();
    desk.write("odd.yaml", "extends: ./race.yaml\nname: '=1+1<b>'\ngroups: {mount: '\"@<b>\"'}");
    desk.write("=odd.yaml", desk.read("odd.yaml"));
    desk.run("simulate =odd.yaml --games 2 --html a.html --out a.csv");
    assert!(desk.read("a.html").contains("@&lt;b&gt;") && !desk.read("a.html").contains("<b>"));
    assert!(desk.read("a.csv").contains(",'=odd.yaml,") && desk.read("a.csv").contains(",'@<b>,"));
    assert_eq!(desk.run("report a.csv --json").json()["wins"]["mount"]["@<b>"]["games"], 4);
}

#[test]
fn rows_are_read_as_a_spreadsheet_saves_them() {
    let desk = racecourse();
    let whole = desk.run(&format!("{RUN} --json --out a.csv")).out;
    let saved =
        changed(&desk.read("a.csv"), ";", |_, _, cell| format!(" {}", cell.replace("false", "FALSE")));
    desk.write("b.csv", format!("\u{feff}{saved}"));
    assert_eq!(desk.run("report b.csv --json").out, whole);
}
