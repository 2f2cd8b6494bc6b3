use spacepaper_core::{Autoplay, Lang, Save};

use crate::secrets::CARDS;
use crate::{game, lines, play, value};

fn saved() -> String {
    let mut game = game(CARDS);
    game.edit("p2.gold = 7").unwrap();
    game.run(&Autoplay::default()).unwrap();
    play(&mut game, &["show", "wait", "bid"]);
    Save::text(&game, &["me".into(), "random".into()])
}

fn refusal(text: &str) -> String {
    lines(Save::parse("a.save", text).err().expect("a refusal"))
}

#[test]
fn a_save_opens_in_the_middle_of_a_step_with_no_rules_at_hand() {
    let save = Save::parse("a.save", &saved()).unwrap();
    assert_eq!(save.seats, ["me", "random"]);
    assert_eq!((save.game.question().unwrap().id(), value(&save.game, "p2.gold")), ("stake", "7".into()));
    assert_eq!(Save::text(&save.game, &save.seats), saved());
}

#[test]
fn an_edit_is_replayed_in_its_place() {
    let game = Save::parse("a.save", &saved()).unwrap().game;
    assert_eq!(game.replay(game.rules()).unwrap(), game);
}

#[test]
fn a_save_starts_from_its_checkpoint_even_if_its_answers_no_longer_replay() {
    let game = Save::parse("a.save", &saved().replace("p1 action show", "p1 action vanish")).unwrap().game;
    assert_eq!(game.question().unwrap().id(), "stake");
    assert!(game.replay(game.rules()).is_err());
}

#[test]
fn a_save_cut_anywhere_says_that_it_is_truncated() {
    let text = saved();
    for length in 0..text.trim_end().len() {
        assert_eq!(
            refusal(&text[..length]),
            "a.save: this save is truncated: its end is missing",
            "cut at {length}"
        );
    }
}

#[test]
fn a_newer_format_is_named_before_anything_else_is_read() {
    assert!(refusal("format: 2\n[unknown").contains("in format 2, newer than the format 1"));
    assert!(refusal("players: 2").contains("not a save"));
}

#[test]
fn damage_is_reported_with_its_line() {
    let text = saved().replace(r#""gold":7"#, r#""gold":true"#);
    let line = text.lines().position(|line| line.contains(r#""gold":true"#)).unwrap() + 1;
    assert_eq!(refusal(&text), format!("a.save:{line}: the value of `gold` is not of its type"));
}

#[test]
fn no_single_damaged_word_causes_a_panic() {
    let text = saved();
    let state = &text[..text.find("\nrules:").unwrap()];
    let words = state.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut opened = 0;
    for word in words {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        for wrong in ["0", "99", "p2", "game", "null"] {
            let damaged = format!("{}{wrong}{}", &text[..start], &text[start + word.len()..]);
            if let Ok(Save { mut game, .. }) = Save::parse("a.save", &damaged) {
                opened += 1;
                game.view(Some(0), Lang::En).log_since(0);
                _ = game
                    .enter("king")
                    .and_then(|()| game.run(&Autoplay::with([])))
                    .and_then(|()| game.rewound(2));
            }
        }
    }
    assert!(opened > 0, "some damage is harmless");
}

#[test]
fn odd_words_extreme_numbers_and_deep_values_read_back() {
    let mut game = game(
        "name: \"x\u{2028}y\u{85}z\"\nkinds: {game: {fields: {motto: word}}}\nmessages: {said: {args: [what], en: '{what}'}}
script: 'fn wrapped(times) { let it = 1; for n in 0..times { it = text(\"said\", it); } it }'",
    );
    game.edit("game.motto = \"\\u00a0e\\u0301\\r\"; p1.gold = -9223372036854775807 - 1; log(\"said\", wrapped(32));").unwrap();
    game.run(&Autoplay::default()).unwrap();
    let path = std::env::temp_dir().join(format!("spacepaper-odd-{}.save", std::process::id()));
    std::fs::write(&path, Save::text(&game, &[])).unwrap();
    let opened = Save::open(&path);
    std::fs::remove_file(path).unwrap();
    assert_eq!(Save::text(&opened.map_err(lines).unwrap().game, &[]), Save::text(&game, &[]));
    assert!(game.edit("log(\"said\", wrapped(33))").unwrap_err().to_string().contains("32 levels"));
}

#[test]
fn what_could_not_be_opened_again_is_not_to_be_written() {
    assert_eq!(
        [Save::LARGEST, Save::LARGEST + 1].map(|size| Save::check_size(&" ".repeat(size)).is_ok()),
        [true, false]
    );
}
