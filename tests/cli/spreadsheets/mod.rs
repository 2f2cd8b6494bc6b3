//! `!from`, `new --from` and `rules --csv`.

mod doubts;
mod forms;
mod life;
mod starting;
mod workbooks;

use serde_json::Value as Json;

use crate::desk::Desk;

const FIELDS: &str = "{cost: {type: integer, default: 0}, share: {type: fraction, default: 0}, rare: {type: flag, default: false}}";

/// A deck with no game, in `deck/`.
fn deck(fields: &str, from: &str, file: &str, bytes: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("deck/game.yaml", format!("catalogues: {{boats: {{fields: {fields}}}}}\nboats: {from}\n"));
    desk.write(&format!("deck/{file}"), bytes);
    desk
}

fn csv(fields: &str, text: impl AsRef<[u8]>) -> Desk {
    deck(fields, "!from boats.csv", "boats.csv", text)
}

fn boats(desk: &Desk) -> Json {
    desk.run("rules deck boats --json").json()
}

/// Each as its level, its cell or else its row, and its message.
fn findings(desk: &Desk) -> Vec<String> {
    let line = |it: &Json| {
        let sheet = it["sheet"].as_str().map_or(String::new(), |sheet| format!("{sheet}!"));
        let place = it["cell"].as_str().map_or_else(|| it["line"].to_string(), str::to_owned);
        format!("{} {sheet}{place}: {}", it["level"].as_str().unwrap(), it["message"].as_str().unwrap())
    };
    desk.run("check deck --json").json()["findings"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_found(desk: &Desk, starts: &[&str]) {
    let found = findings(desk);
    let is_as_said =
        found.len() == starts.len() && found.iter().zip(starts).all(|(it, start)| it.starts_with(start));
    assert!(is_as_said, "expected {starts:#?}, found {found:#?}");
}
