//! Printed sheets, as Chromium lays them out.

use rayon::prelude::*;
use serde_json::json;

use crate::browser::measure;
use crate::desk::Desk;

const PIXELS_A_MILLIMETRE: f64 = 96.0 / 25.4;

/// The texts that reach outside the card, panel, cell or picture that they are in.
const CLIPPED: &str = "all('main, .cards').flatMap(page => {
    const walk = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), range = document.createRange(), found = [];
    while (walk.nextNode()) {
        const text = walk.currentNode;
        range.selectNode(text);
        const own = range.getBoundingClientRect();
        const spills = ['td, th', '.card, .panel, svg', 'main, .cards'].some(around => {
            const box = text.parentElement.closest(around), room = box?.getBoundingClientRect();
            const margin = box?.matches('.card') ? 9 : -1;
            return room && (own.left < room.left + margin || own.right > room.right - margin || own.bottom > room.bottom - margin)
        });
        if (text.data.trim() && own.width && spills) found.push(text.data.replace(/[^\\w ]/g, ''))
    }
    return found
})";
const CARD_SIZES: &str = "[...new Set(all('.card').map(it => it.getBoundingClientRect())
    .map(it => [it.width, it.height].map(pixels => (pixels * 25.4 / 96).toFixed(1)).join('x')))]";
/// From the top of the first page to the end of the table of changes.
const SUMMARY_HEIGHT: &str =
    "(all('section.changes')[0]?.getBoundingClientRect().bottom ?? 0) - all('header')[0].offsetTop";

fn bundled(desk: &Desk) -> Vec<(String, bool)> {
    let list = desk.run("list --json").json();
    let entry = |it: &serde_json::Value| {
        (it["id"].as_str().unwrap().to_owned(), it["extends"].is_null() || it["id"] == "spacepaper-ii")
    };
    list.as_array().unwrap().iter().map(entry).collect()
}

/// French is the longer language, A4 the narrower paper and Letter the shorter.
#[test]
fn no_text_of_a_bundled_ruleset_is_clipped_and_a_summary_of_changes_fits_one_page() {
    let commands = bundled(&Desk::new()).into_iter().flat_map(|(id, is_game)| match is_game {
        true => vec![format!("{id} --lang fr"), format!("{id} --paper letter")],
        false => vec![format!("{id} --changes --lang fr")],
    });
    commands.collect::<Vec<_>>().par_iter().for_each(|command| {
        let desk = Desk::new();
        let printed = desk.run(&format!("print {command}"));
        assert_eq!((printed.code, printed.err.as_str()), (0, ""), "{command}");
        let found = measure(&desk, "sheets.html", 1000, &[CLIPPED, CARD_SIZES, SUMMARY_HEIGHT]);
        assert_eq!(found[0], json!([]), "{command}");
        assert!([json!([]), json!(["63.0x88.0"])].contains(&found[1]), "{command}: {}", found[1]);
        assert!(found[2].as_f64().unwrap() < (279.4 - 24.0) * PIXELS_A_MILLIMETRE, "{command}");
    });
}

#[test]
fn type_shrinks_as_a_cards_text_grows_and_the_probe_sees_it_if_it_does_not() {
    let desk = Desk::new();
    let leader = |words: usize| {
        format!("  l{words}: {{name: Anticonstitutionnel, text: '{}'}}\n", "momentum owed, ".repeat(words))
    };
    desk.write(
        "long.yaml",
        format!("extends: spacepaper\nleaders:\n{}", (1..30).map(|it| leader(2 * it)).collect::<String>()),
    );
    desk.run("print long.yaml");
    assert_eq!(measure(&desk, "sheets.html", 1000, &[CLIPPED])[0], json!([]));
    desk.write(
        "large.html",
        desk.read("sheets.html") + "<style>.card { font-size: 11pt !important }</style>",
    );
    assert_ne!(measure(&desk, "large.html", 1000, &[CLIPPED])[0], json!([]));
}
