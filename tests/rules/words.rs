//! Every bundled ruleset has words for all that it shows, in both languages.

use spacepaper_core::{Autoplay, Game, Lang};

use crate::bundled;
use crate::suite::{mixed_bot, shortened};

#[test]
fn no_translation_is_missing() {
    for (id, rules) in bundled().iter() {
        let missing: Vec<_> = rules.missing_translations(true).iter().map(ToString::to_string).collect();
        assert_eq!(missing, [""; 0], "{id}");
    }
}

fn is_code(text: &str) -> bool {
    let after = |root| text.split(root).skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    ["params.", "player.", "entry.", "game."].into_iter().any(after)
        || text.contains("==")
        || text.contains("()")
}

#[test]
fn no_sheet_shows_rhai() {
    for (id, rules) in bundled().iter() {
        for lang in [Lang::En, Lang::Fr] {
            let changes =
                if rules.is_house_rule() { rules.changed_sheets(lang).unwrap() } else { Vec::new() };
            let sheets = [rules.sheets(lang).unwrap(), changes].concat();
            for item in sheets.iter().flat_map(|sheet| &sheet.items) {
                let cells = item.tables.iter().flat_map(|table| table.rows.iter().flatten());
                assert_eq!(item.lines.iter().chain(cells).find(|text| is_code(text)), None, "{id}");
            }
        }
    }
}

/// Every reason that the player who is asked could be given, in both languages.
fn reasons(game: &Game) -> Vec<String> {
    let in_language = |lang| {
        let view = game.view(game.question().and_then(|question| question.seat()), lang);
        let rows = view.actions().into_iter().flat_map(|action| view.why_not(&[&action.id]).unwrap().rows);
        rows.map(|mut row| row.swap_remove(0)).chain(view.nearly_possible()).collect::<Vec<_>>()
    };
    [Lang::En, Lang::Fr].into_iter().flat_map(in_language).collect()
}

#[test]
fn every_refusal_is_in_words() {
    let mut unworded = std::collections::BTreeSet::new();
    for (id, rules) in bundled() {
        let (rules, dice) = (shortened(&rules), Autoplay::with([]));
        let (bot, mut game) = (mixed_bot(&rules, 10), Game::new(&rules, *rules.players().end(), 8).unwrap());
        game.run(&dice).unwrap();
        while game.ending().is_none() {
            let is_poor =
                |it: &String| is_code(it) || it.contains(['`', '_', '|']) || it.contains("is not met");
            let all = if game.decisions().is_multiple_of(7) { reasons(&game) } else { Vec::new() };
            unworded.extend(all.into_iter().filter(is_poor).map(|reason| format!("{id}: {reason}")));
            game.answer(&game.consult(&*bot).unwrap()).unwrap();
            game.run(&dice).unwrap();
        }
    }
    assert!(unworded.is_empty(), "{unworded:#?}");
}

#[test]
fn each_real_game_has_a_rulebook_in_both_languages() {
    for id in ["spacepaper", "spacepaper-ii", "microspace-empire", "kepler-3042", "vii-legio"] {
        let game = Game::new(&crate::load(id), *crate::load(id).players().start(), 0).unwrap();
        let [en, fr] = [Lang::En, Lang::Fr].map(|lang| game.view(Some(0), lang).chapters());
        assert!(en.len() > 4, "{id}");
        assert!(
            en.iter().zip(&fr).all(|(en, fr)| en.markdown != fr.markdown || en.markdown.trim().is_empty()),
            "{id}"
        );
    }
}
