//! Every bundled ruleset has words for all that it shows, in both languages.

use spacepaper_core::Lang;

use crate::bundled;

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
