//! Lowered formulas must be nothing but a faster way to Rhai's own results and errors.

use std::sync::Arc;

use rayon::prelude::*;
use spacepaper_core::{Autoplay, Game, Lang, Ruleset, Sources, run_scenarios};

use crate::bundled;
use crate::suite::{mixed_bot, played, shortened};

fn in_rhai_only(rules: &Ruleset) -> Arc<Ruleset> {
    let mut sources = rules.sources().clone();
    sources.use_rhai_only();
    Ruleset::load(sources).unwrap()
}

#[test]
fn every_bundled_ruleset_has_the_same_transcripts_either_way() {
    bundled().par_iter().for_each(|(id, rules)| {
        let rules = shortened(rules);
        let plain = in_rhai_only(&rules);
        let [fast, slow] =
            [&rules, &plain].map(|rules| played(rules, &mixed_bot(rules, 30), *rules.players().start(), 11));
        assert!(fast == slow, "{id}");
        let log = |game: &Game| game.view(Some(0), Lang::Fr).log_since(0);
        assert!(log(&fast) == log(&slow), "{id}");
        if !rules.is_house_rule() {
            let transcripts =
                |rules| run_scenarios(rules, Lang::En).unwrap().into_iter().map(|it| it.transcript);
            assert!(transcripts(&rules).eq(transcripts(&plain)), "{id}");
        }
    });
}

const GAME: &str = "
players: 2
params: {half: 1/2, word: tin}
catalogues: {ores: {fields: {worth: integer}}}
ores: {tin: {worth: 2}, zinc: {worth: 3}}
kinds:
  player:
    fields: {ore: {type: integer by ores, default: 4}, friend: player}
    derived: {circle: player.circle + 1}
phases: {turn: {each: player}}
actions: {wait: {phase: turn, requires: params.half > 0 && params.word != (), do: end_turn()}}
victories: {never: {when: 'false'}}
script: |
  fn sign(n) { if n < 0 { return -1; } let is_zero = n == 0; if is_zero { 0 } else { 1 } }
  fn endless(n) { endless(n + 1) }
  fn doubled(list, n) { if n == 0 { list } else { doubled([list, list], n - 1) } }
  fn looped(n) { let total = 0; for each in 0..n { total += each; } total }
";

/// What each formula shows, or the error that it meets, with its place.
fn shown(formulas: &[String], rhai_only: bool) -> Vec<String> {
    let lines =
        formulas.iter().enumerate().map(|(index, formula)| format!("      l{index}: '={{{formula}}}'\n"));
    let yaml = format!("{GAME}views:\n  all:\n    lines:\n{}", lines.collect::<String>());
    let mut sources = Sources::from_yaml("game", &yaml);
    if rhai_only {
        sources.use_rhai_only();
    }
    let rules = Ruleset::load(sources).unwrap_or_else(|findings| panic!("{}", findings[0]));
    let mut game = Game::new(&rules, 2, 0).unwrap();
    game.run(&Autoplay::default()).unwrap();
    game.view(Some(0), Lang::En).page("all").unwrap().lines
}

#[test]
fn odd_values_and_errors_come_out_the_same_either_way() {
    let values = [
        "player.friend",
        "(1 - 1)",
        "(0 - 7)",
        "(9223372036854775807 + 0)",
        "(1 == 1)",
        "params.word",
        "params.half",
        "[1, 2].take(2)",
        "(1..3)",
        "(3..1)",
        "player",
        "ores.tin",
        "player.ore",
        "[#{worth: 1}].first()",
    ];
    let two = [
        "A + B",
        "A - B",
        "A * B",
        "A / B",
        "A % B",
        "A == B",
        "A != B",
        "A < B",
        "A >= B",
        "A && B",
        "A || B",
        "A ?? B",
        "A in B",
        "max(A, B)",
        "[A].map(|a| a[B])",
        "[A].without(B)",
        "[A].map(|a| a..=B)",
    ];
    let one = [
        "-A",
        "!A",
        "sign(A)",
        "[A].map(|a| a.worth)",
        "[A].map(|a| a?.worth)",
        "[A].map(|a| a?.friend.seat)",
        "[A].map(|a| a.len)",
        "[A].map(|a| a.tin)",
        "[A].map(|a| a.sum(|b| b))",
        "[A].filter(|a| a)",
        "round_up(A)",
    ];
    let alone = [
        "endless(0)",
        "player.circle",
        "doubled([1], 40).len()",
        "looped(4)",
        "[[5, 6]][0][1]",
        "[5, 6][-1]",
        "[5, 6][[1][0]]",
        "player.supposing(#{friend: player}, |it| it.friend.ore[ores.zinc])",
    ];
    let fill = |pattern: &str, blank| values.map(|value| pattern.replace(blank, value));
    let patterns = two.iter().flat_map(|pattern| fill(pattern, "B")).chain(one.map(String::from));
    let formulas: Vec<String> =
        patterns.flat_map(|pattern| fill(&pattern, "A")).chain(alone.map(String::from)).collect();
    let [fast, slow] = [false, true].map(|rhai_only| shown(&formulas, rhai_only));
    assert_eq!(fast.len(), formulas.len());
    let differences = formulas.iter().zip(fast.iter().zip(&slow)).filter(|(_, (fast, slow))| fast != slow);
    assert_eq!(differences.take(10).collect::<Vec<_>>(), []);
}
