//! The card games that `new` writes.

use crate::Desk;

const STARTERS: [&str; 4] = ["draft", "tricks", "deck-builder", "auction"];

#[test]
fn each_starter_is_whole_in_both_languages() {
    for (starter, lang) in STARTERS.into_iter().flat_map(|starter| [(starter, "en"), (starter, "fr")]) {
        let desk = Desk::new();
        assert_eq!(desk.run(&format!("new mine --starter {starter} --lang {lang}")).code, 0);
        assert_eq!(desk.run("check ./mine --json").json()["findings"], serde_json::json!([]), "{starter}");
        let tests = desk.run("test ./mine --json").json();
        assert!(tests["failed"] == 0 && tests["passed"].as_u64() >= Some(2), "{starter}: {tests}");
        let sheets = desk.run("print ./mine --json").json();
        assert!(sheets["sheets"].as_array().unwrap().iter().any(|sheet| sheet["layout"] == "cards"));
        let played = desk.type_in("play ./mine --players me,random --seed 1", &["show"]);
        assert!(played.err.is_empty() && played.out.contains('?'), "{starter}: {}{}", played.out, played.err);
    }
}

#[test]
fn search_beats_a_random_player_at_each_starter() {
    for starter in STARTERS {
        let desk = Desk::new();
        desk.run(&format!("new mine --starter {starter}"));
        let run = desk.run("simulate ./mine --games 24 --players search:30,random --json").json();
        assert_eq!([&run["errors"], &run["unfinished"]], [0, 0], "{starter}");
        assert!(run["wins"]["bot"]["search:30"]["rate"]["low"].as_f64() > Some(0.5), "{starter}: {run}");
    }
}
