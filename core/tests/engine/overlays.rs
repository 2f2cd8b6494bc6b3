use serde_json::json;
use spacepaper_core::Ruleset;

use crate::{complaints, lines, patched, stack, start, value};

const CARDS: (&str, &str) = (
    "cards/game.yaml",
    "extends: base
params: {price: 3}
catalogues: {cards: {fields: {cost: integer, tags: {type: list of word, default: []}}}}
cards: {ace: {cost: 1, tags: [red, high]}, king: {cost: 2}}
status: '{price()}'",
);
const PRICE: (&str, &str) = ("cards/price.rhai", "fn price() { params.price }\nfn double() { 2 * price() }");

#[test]
fn maps_merge_to_the_field_and_lists_are_replaced() {
    let patch = "extends: cards\ncards: {ace: {tags: [black]}, queen: {cost: 5, before: king}}";
    let rules = stack("v", &[CARDS, PRICE, ("v.yaml", patch)]).unwrap();
    assert_eq!(
        rules.value(Some("cards")).unwrap().to_string(),
        r#"{"ace":{"cost":1,"tags":["black"]},"queen":{"cost":5},"king":{"cost":2}}"#
    );
}

#[test]
fn remove_and_replace_say_the_rest() {
    let patch = "extends: cards\ncards:\n  ace: !replace {cost: 9}\n  king: !remove\n";
    let rules = stack("v", &[CARDS, PRICE, ("v.yaml", patch)]).unwrap();
    assert_eq!(rules.value(Some("cards")).unwrap(), json!({"ace": {"cost": 9}}));
}

#[test]
fn a_patch_of_nothing_is_an_error() {
    assert_eq!(
        complaints("actions:\n  wiat: !remove"),
        "patch.yaml:3: there is no `wiat` to remove or replace; did you mean `wait`?"
    );
    assert!(complaints("phases:\n  dawn: {before: trun}").contains("did you mean `turn`?"));
    assert!(complaints("actions:").contains("`actions` is empty"));
}

#[test]
fn a_function_replaces_its_namesake_for_every_caller_in_stack_order() {
    let plus = ("plus.yaml", "extends: cards\nscript: 'fn price() { previous() + 1 }'");
    let times = ("times.yaml", "extends: cards\nscript: 'fn price() { [10].sum(|by| previous() * by) }'");
    let files = [CARDS, PRICE, plus, times];
    assert_eq!(value(&start(stack("plus+times", &files), 0), "double()"), "80");
    assert_eq!(value(&start(stack("times+plus", &files), 0), "double()"), "62");
}

#[test]
fn a_replacement_keeps_its_arity() {
    let patch = ("v.yaml", "extends: cards\nscript: 'fn double(x) { x }'");
    assert_eq!(
        lines(stack("v", &[CARDS, PRICE, patch]).err().unwrap()),
        "v.yaml:2: `double` replaces the function at cards/price.rhai:2, so it must take 0 argument(s) too"
    );
}

#[test]
fn an_error_in_a_base_function_names_the_base_file() {
    let base = ("cards/price.rhai", "fn price() {\n  1 / (params.price - 3)\n}");
    let patch = ("v.yaml", "extends: cards\nscript: 'fn price() { previous() }'");
    let game = start(stack("v", &[CARDS, base, patch]), 0);
    assert!(value(&game, "price()").starts_with("fault: cards/price.rhai:2: "));
}

#[test]
fn of_two_variants_the_later_wins_with_a_warning_that_cites_both() {
    let (a, b) = (
        ("a.yaml", "extends: cards\nparams: {price: 4}"),
        ("b.yaml", "extends: cards\n\nparams: {price: 5}"),
    );
    let rules = stack("cards+a+b", &[CARDS, PRICE, a, b]).unwrap();
    assert_eq!(rules.value(Some("params.price")).unwrap(), 5);
    assert_eq!(
        lines(rules.warnings().to_vec()),
        "b.yaml:3: `price` is also set at a.yaml:2; this later one wins"
    );
}

#[test]
fn a_sequel_takes_only_what_it_names() {
    let sequel =
        "extends: cards\ntake: [players, kinds, phases, actions, victories, params.price, price.rhai]";
    let other = ("cards/other.rhai", "fn other() { cards.len() }");
    let rules = stack("ii", &[CARDS, PRICE, other, ("ii.yaml", sequel)]);
    assert!(rules.as_ref().is_ok_and(|rules| rules.value(Some("cards")).is_err()));
    let game = start(rules, 0);
    assert_eq!(value(&game, "double()"), "6");
    assert!(value(&game, "other()").starts_with("fault"));
}

#[test]
fn one_value_can_be_set_from_outside() {
    let set = |setting: &str| {
        let mut sources = stack("cards", &[CARDS, PRICE]).unwrap().sources().clone();
        sources.set(setting);
        Ruleset::load(sources)
    };
    assert_eq!(value(&start(set("params.price=7"), 0), "double()"), "14");
    assert!(lines(set("params.prize=7").err().unwrap()).ends_with("did you mean `price`?"));
}

#[test]
fn a_cycle_of_extends_is_refused() {
    let findings = stack("a", &[("a.yaml", "extends: b"), ("b.yaml", "extends: a")]).err().unwrap();
    assert_eq!(lines(findings), "b.yaml:1: `a` ends up extending itself");
}

#[test]
fn files_of_one_folder_cannot_set_the_same_value() {
    let findings = stack("cards", &[CARDS, PRICE, ("cards/more.yaml", "params: {price: 4}")]).err().unwrap();
    assert_eq!(lines(findings), "cards/more.yaml:1: `price` is already set at cards/game.yaml:2");
}

#[test]
fn editor_backups_and_empty_files_are_ignored() {
    let junk = [("cards/game.yaml~", "["), ("cards/.#game.yaml", "["), ("cards/empty.yml", "")];
    assert!(stack("cards", &[&[CARDS, PRICE], &junk[..]].concat()).is_ok());
    assert!(patched("").is_ok());
}

#[test]
fn a_star_in_take_stands_for_every_key() {
    let old = "extends: base\ncatalogues: {ores: {fields: {worth: integer}}}\nores: {tin: {name: Tin, worth: 1}, zinc: {name: Zinc, worth: 2}}";
    let new = "extends: old\ntake: [players, kinds, phases, victories, ores.*.name]\ncatalogues: {ores: {}}";
    let rules = stack("new", &[("old.yaml", old), ("new.yaml", new)])
        .unwrap_or_else(|findings| panic!("{}", findings[0]));
    assert_eq!(
        rules.value(Some("ores")).unwrap().to_string(),
        r#"{"tin":{"name":"Tin"},"zinc":{"name":"Zinc"}}"#
    );
    assert!(!rules.is_house_rule());
}

#[test]
fn bots_forget_what_a_variant_removes_but_not_its_namesakes() {
    let base = "
extends: base
catalogues: {gems: {}, inks: {}, bots: {fields: {buys: integer by gems, hoards: list of gems, dyes: integer by inks}}}
gems: {ruby: {}, opal: {}}
inks: {ruby: {}}
actions: {dig: {phase: turn, do: end_turn()}}
bots: {miner: {buys: {ruby: 2, opal: 3}, hoards: [ruby, opal], dyes: {ruby: 4}, rates: {dig: 1}}}
";
    let patch = "extends: mine\ngems: {ruby: !remove }\nactions: {dig: !remove }";
    let game = start(stack("cut", &[("mine.yaml", base), ("cut.yaml", patch)]), 0);
    assert_eq!(
        value(&game, "[bots.miner.buys.total, bots.miner.hoards.len(), bots.miner.dyes.total]"),
        "3, 1, 4"
    );
}
