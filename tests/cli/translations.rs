//! Translations in a file for each language.

use crate::Desk;
use crate::teaching::{assert_says, played, shop};

fn findings(desk: &Desk, args: &str) -> String {
    desk.run(&format!("check {args} --json")).json()["findings"].to_string()
}

#[test]
fn a_file_translates_texts_names_parts_logged_lines_and_the_rulebook() {
    let desk = shop();
    desk.write(
        "shop/languages/fr.yaml",
        r#"
name: La Boutique
actions.buy.name: Acheter
actions.buy.choose.tool.hint.1.show: cher
kinds.player.fields.stalls.name: étals
names.gold: or
"{player} buys {tool}, and has {player.gold} gold.": "{player} achète {tool}, et garde {player.gold:pièce/pièces}."
"#,
    );
    desk.write(
        "shop/languages/fr.md",
        "# Le but\n\nAyez {params.goal} outils.\n# Acheter\nA.\n# Vendre\nB.\n",
    );
    let said = played(&desk, "./shop --lang fr", &["aide", "set gold 5", "acheter", "cart"]);
    assert_says(
        &said,
        &["La Boutique", "Ayez 3 outils.", "4 or, wood 1 ; cher", "étals : vous en avez 0", "garde 1 pièce."],
    );
    assert_says(&played(&desk, "./shop", &["buy saw"]), &["The Shop", "has 1 gold."]);
}

#[test]
fn check_finds_translations_that_are_missing_stale_or_of_nothing() {
    let desk = shop();
    desk.write("shop/languages/fr.yaml", "actions.sell.text: x\n\"{player} sells.\": y");
    let first = findings(&desk, "./shop");
    assert_says(
        &first,
        &["no `actions.sell.text` to translate", "no script logs these words", "add `actions.buy.text@"],
    );
    let key = &first[first.find("actions.buy.text@").unwrap()..][.."actions.buy.text@0000".len()];
    desk.write("shop/languages/fr.yaml", format!("{key}: Ajoutez un outil."));
    assert!(!findings(&desk, "./shop").contains("actions.buy.text"));
    desk.write("shop/game.yaml", desk.read("shop/game.yaml").replace("Add a tool", "Add two tools"));
    assert_says(&findings(&desk, "./shop"), &["an older text, which now reads “Add two tools"]);
    desk.write("shop/languages/fr.md", "# Le but\n");
    assert_says(&findings(&desk, "./shop"), &["its 1 headings do not match the rulebook's 3"]);
}

#[test]
fn a_variant_can_add_a_third_language_which_a_save_keeps() {
    let desk = shop();
    desk.write("laden/game.yaml", "extends: ../shop");
    desk.write("laden/languages/de.yaml", "actions.buy.name: Kaufen");
    assert_says(
        &played(&desk, "./laden --lang de --save g.save", &["kaufen saw"]),
        &["1 Kaufen", "buys saw"],
    );
    assert!(!played(&desk, "./laden", &[]).contains("Kaufen"));
    assert_says(
        &findings(&desk, "./laden --lang de --translations"),
        &["actions.buy.text@", "languages/de.yaml"],
    );
    assert_says(&desk.run("play ./laden --lang it").err, &["no languages/it.yaml"]);
    std::fs::remove_dir_all(desk.path("laden")).unwrap();
    assert_says(&desk.type_in("resume g.save --lang de", &["help buy"]).out, &["Kaufen"]);
}
