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

#[test]
fn no_sheet_shows_rhai() {
    for (id, rules) in bundled().iter() {
        for lang in [Lang::En, Lang::Fr] {
            let changes =
                if rules.is_house_rule() { rules.changed_sheets(lang).unwrap() } else { Vec::new() };
            let sheets = [rules.sheets(lang).unwrap(), changes].concat();
            for item in sheets.iter().flat_map(|sheet| &sheet.items) {
                let words = format!(
                    "{:?}",
                    (&item.lines, &item.tables.iter().map(|it| &it.rows).collect::<Vec<_>>())
                );
                let code = ["params.", "player.", "entry.", "==", "()", "_"]
                    .into_iter()
                    .find(|code| words.contains(code));
                assert_eq!(code, None, "{id}: {words}");
            }
        }
    }
}
