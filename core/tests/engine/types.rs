//! What types let `check` point at, and what is a fault in play where they cannot.

use crate::{complaints, game, lines, patched, play, stack, value};

const KIT: &str = "
catalogues: {ores: {}}
ores: {iron: {}, tin: {}}
kinds:
  game: {fields: {deck: bag of integer}}
  player: {fields: {ore: integer by ores, best: ores, ready: flag, title: word, hand: list of integer, friend: player, debt: fraction}}
";

/// The findings for an action that does `script`, beside these functions.
fn found(script: &str, functions: &str) -> String {
    let patch = format!("{KIT}script: '{functions}'\nactions: {{try: {{phase: turn, do: '{script}'}}}}");
    lines(patched(&patch).map_or_else(|findings| findings, |rules| rules.warnings().to_vec()))
}

#[test]
fn a_comparison_that_can_never_mean_anything_is_found() {
    for (condition, cause) in [
        ("player.hand >= 3", "a list cannot be compared with a number; `.len()`"),
        ("game.deck == 0", "a bag cannot be compared with a number; `.size`"),
        ("player.ready == 1", "true or false cannot be compared with a number"),
        ("player.title != 0", "a word cannot be compared"),
        ("player.friend == 2", "a `player` cannot be compared"),
        ("player.best < ores.tin", "one of the `ores` cannot be compared"),
        ("1 in game.players", "cannot be compared with a `player`"),
        ("same(player.hand) > 3", "a list cannot be compared"),
        ("same(player.best) == \"tinn\"", "did you mean `tin`?"),
        ("player.ore[\"iorn\"] > 0", "did you mean `iron`?"),
        ("round_up(player.gold / 2) > 0", "write `fraction(a, b)`"),
        ("player.hand == \"ace\"", "a list cannot be compared with a word"),
        ("player.ready != \"no\"", "true or false cannot be compared with a word"),
        ("game.deck == []", "a bag cannot be compared with a list"),
        ("player.best in 0..3", "one of the `ores` cannot be compared with a number"),
        ("switch game.players { 2 => true, _ => false }", "a list cannot be compared with a number"),
        ("switch player.ready { 0..=1 => true, _ => false }", "true or false cannot be compared"),
        ("player.best?.id == \"tinn\"", "did you mean `tin`?"),
        ("player.best.id in [\"iorn\"]", "did you mean `iron`?"),
        ("switch player.best.id { \"tinn\" => true, _ => false }", "did you mean `tin`?"),
        ("player.kind == \"plyer\"", "did you mean `player`?"),
        ("player.debt / 2 > 1", "a fraction that happens to be whole"),
        ("fraction(player.gold, 2) * 3 / 2 > 1", "a fraction that happens to be whole"),
        ("player.debt in 0..=5", "a range holds only whole numbers"),
        ("switch player.debt { 0..=5 => true, _ => false }", "a range holds only whole numbers"),
        ("player.deck.size > 0", "`player` has no `deck`"),
    ] {
        let functions = if condition.contains("same") { "fn same(it) { it }" } else { "" };
        let found = found(&format!("if {condition} {{ end_turn(); }}"), functions);
        assert!(found.starts_with("patch.yaml:8:") && found.contains(cause), "{condition}: {found}");
    }
}

#[test]
fn work_that_is_lost_is_found() {
    for (script, functions, cause) in [
        ("deal(player.hand);", "fn deal(hand) { hand.push(7); }", "nothing reads `hand`"),
        ("pay(player.gold);", "fn pay(gold) { gold -= 1; }", "nothing reads `gold`"),
        ("let ore = player.ore; ore.tin += 1;", "", "nothing reads `ore`"),
        ("for card in player.hand { card += 1; }", "", "nothing reads `card`"),
        ("player.hand.reversed().push(1);", "", "a list that nothing holds"),
        ("player.hand.without(3); end_turn();", "", "goes nowhere"),
        ("if player.ready { player.gold == 2; }", "", "to assign, write `=`"),
        ("player.gold + 1", "", "goes nowhere"),
        (
            "gain(player);",
            "fn gain(it) { it.gold += 1; } fn gian(it) { 2 }",
            "nothing calls `gian`; did you mean `gain`?",
        ),
        ("let f = loop { break nothing(); }; player.gold = f;", "", "unknown function `nothing`"),
    ] {
        assert!(found(script, functions).contains(cause), "{script}: {}", found(script, functions));
    }
    let idle =
        "moments: {dawn: {}}\non: {dawn: end_turn()}\nstats: {luck: {of: player}}\neffects: {luck: {add: 1}}";
    let warned = lines(patched(idle).unwrap().warnings().to_vec());
    assert!(
        warned.contains("no script announces `dawn`") && warned.contains("no rule reads `luck`"),
        "{warned}"
    );
}

#[test]
fn sound_code_draws_no_finding() {
    for (script, functions) in [
        ("let hand = player.hand; hand.push(1); player.hand = hand;", ""),
        ("let n = 0; while n < 3 { player.gold += 1; n += 1; }", ""),
        ("let rest = player.hand; player.gold = rest.pop() ?? 0;", ""),
        ("let tally = #{}; tally[\"sixes\"] = 2; player.gold = tally.sixes;", ""),
        ("if player.best?.id == \"tin\" && round_down(player.debt) / 2 in 0..3 { end_turn(); }", ""),
        ("for it in game.players { it.ore.tin += 1; }", ""),
        ("if same(player.gold) == 1 && same(player.title) == \"a\" { end_turn(); }", "fn same(it) { it }"),
    ] {
        assert_eq!(found(script, functions), "", "{script}");
    }
}

#[test]
fn what_types_cannot_see_is_a_fault_in_a_designers_words() {
    let game = game(KIT);
    for (expression, cause) in [
        ("p1.hand >= 3", "a list cannot be compared with `3`"),
        ("game.deck == 0", "a bag cannot be compared with `0`"),
        ("p1.ready == 1", "`false` cannot be compared with `1`"),
        ("p1.friend < 3", "test for `()` first"),
        ("\"a\" in [1, 2]", "cannot be compared"),
        ("\"turn \" + 1", "write the text in backticks"),
        ("[1, 2][0..2]", "expected a whole number, found a range"),
        ("[1, 2][2]", "there is no item 2 in a list of 2"),
        ("#{a: 1}[\"b\"]", "`\"b\" in map` tells"),
        ("p1.hand == \"ace\"", "a list cannot be compared with \"ace\""),
        ("p1.ready == \"no\"", "`false` cannot be compared with \"no\""),
        ("switch game.players { 2 => 1, _ => 0 }", "a list cannot be compared with `2`"),
        ("switch p1.ready { 0..3 => 1, _ => 0 }", "`false` cannot be compared with `0`"),
        ("switch fraction(3, 2) { 0..=5 => 1, _ => 0 }", "expected a whole number, found `3/2`"),
        ("fraction(3, 2) in 0..=5", "expected a whole number, found `3/2`"),
        ("throw p1", ": p1"),
    ] {
        assert!(value(&game, expression).contains(cause), "{expression}: {}", value(&game, expression));
    }
    assert!(
        complaints("actions: {wait: {do: player.catch += 1}}").contains("Rhai reserves the word `catch`")
    );
}

#[test]
fn what_is_natural_works() {
    let script = "push(player.hand, 4); let total = 0; player.hand.map(|card| total += card); player.best = \"tin\"; \
        player.gold = switch player.best { \"iron\" => 1, \"tin\" => total };";
    let mut game = game(&format!("{KIT}actions: {{try: {{phase: turn, do: '{script}'}}}}"));
    play(&mut game, &["try"]);
    assert_eq!(value(&game, "[p1.gold, p1.ore == 0, p1.ore != 0, 3 in [\"all\", 3]]"), "4, yes, no, yes");
    assert_eq!(value(&game, "[(0..3) == (0..3), to_string(0..3), range(0, 6, 2).sum()]"), "yes, 0..3, 6");
    assert_eq!(value(&game, "#{best: p1.best, cards: 2}"), "best tin, cards 2");
    assert_eq!(
        value(&game, "[2, \"all\", ()].map(|it| switch it { 1 => 1, \"all\" => 9, _ => 0 })"),
        "0, 9, 0"
    );
}

#[test]
fn a_function_that_is_replaced_is_no_longer_checked() {
    let base = "extends: base\nparams: {bonus: 2}\nactions: {wait: {do: player.gold += gain()}}\nscript: fn gain() { params.bonus }";
    let variant = "extends: bonus\nparams: {bonus: !remove }\nscript: fn gain() { 1 }";
    let rules = stack("flat", &[("bonus.yaml", base), ("flat.yaml", variant)]);
    assert_eq!(rules.map(|rules| lines(rules.warnings().to_vec())).map_err(lines), Ok(String::new()));
}

#[test]
fn effects_reach_through_any_number_of_owners_but_no_removed_one() {
    let mut game = game(
        "catalogues: {gear: {}}\ngear: {boost: {effects: {size: {add: 5}}}}\nstats: {size: {of: box}}
kinds: {box: {fields: {owner: box, has: {type: gear, held: true}}}}",
    );
    game.edit(
        "let it = create(\"box\", #{has: \"boost\"}); for i in 0..9 { it = create(\"box\", #{owner: it}); }",
    )
    .unwrap();
    assert_eq!(value(&game, "box_10.size"), "5");
    game.edit("remove(box_1)").unwrap();
    assert_eq!(value(&game, "[box_2.size, box_10.size]"), "0, 0");
}

#[test]
fn a_quotient_that_would_depend_on_a_fraction_being_whole_is_refused() {
    let rules = |rounding: &str| {
        format!(
            "stats: {{pay: {{of: player, base: player.gold{rounding}}}}}\neffects: {{pay: {{multiply: 1/2}}}}\n\
            actions: {{wait: {{do: player.gold = round_down(player.pay / 2)}}}}"
        )
    };
    assert!(complaints(&rules("")).contains("a fraction that happens to be whole"));
    assert_eq!(lines(patched(&rules(", round: down")).unwrap().warnings().to_vec()), "");
}
