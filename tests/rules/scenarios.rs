//! Every scenario passes, and its transcript is a snapshot: one for each file of scenarios.

use std::collections::BTreeMap;

use spacepaper_core::{Lang, run_scenarios};

use crate::{bundled, load};

#[test]
fn every_bundled_scenario_passes_with_its_transcript() {
    for (id, rules) in bundled() {
        let trials = run_scenarios(&rules, Lang::En).unwrap_or_else(|findings| panic!("{}", findings[0]));
        assert!(trials.iter().any(|trial| !trial.inherited), "{id} has no scenario");
        assert_eq!(rules.uncovered(&trials), [""; 0], "{id}");
        let mut files = BTreeMap::<String, String>::new();
        for trial in trials {
            assert!(
                !trial.has_failed(),
                "{id}, {}: {}\n{}",
                trial.id,
                trial.failure.unwrap(),
                trial.transcript
            );
            assert!(!trial.declared || trial.failure.is_some(), "{id} does not change {}", trial.id);
            if trial.inherited {
                continue;
            }
            let name = trial.file.trim_end_matches(".yaml").replace("/scenarios/", "-");
            *files.entry(name).or_default() += &format!("# {}\n{}\n\n", trial.id, trial.transcript);
        }
        for (name, transcripts) in files {
            insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
                insta::assert_snapshot!(name, transcripts);
            });
        }
    }
}

/// Checks that each name, and each entry of these sections, is in the id of some scenario.
fn has_scenarios(id: &str, sections: &[&str], names: impl Iterator<Item = String>) {
    let rules = load(id);
    let ids: Vec<String> =
        run_scenarios(&rules, Lang::En).unwrap().into_iter().map(|trial| trial.id).collect();
    let entries = sections.iter().flat_map(|section| {
        rules.value(Some(section)).unwrap().as_object().unwrap().keys().cloned().collect::<Vec<_>>()
    });
    let missing: Vec<String> = entries
        .chain(names)
        .filter(|name| !ids.iter().any(|id| format!("_{id}_").contains(&format!("_{name}_"))))
        .collect();
    assert_eq!(missing, [""; 0]);
}

fn numbered(prefix: &str, numbers: std::ops::RangeInclusive<u32>) -> impl Iterator<Item = String> {
    numbers.map(move |number| format!("{prefix}{number}"))
}

#[test]
fn spacepaper_has_a_scenario_for_every_example_ruling_and_card() {
    // The first example is a table of odds, which `known_values` checks.
    let names = numbered("e", 2..=11).chain(numbered("ruling_", 1..=23));
    has_scenarios("spacepaper", &["races", "governments", "leaders", "events", "victories"], names);
}

#[test]
fn the_sequel_has_a_scenario_for_every_example_ruling_card_tile_and_measure() {
    let sections = ["races", "ages", "governments", "measures", "tactics", "victory_cards", "tiles"];
    has_scenarios("spacepaper-ii", &sections, numbered("e", 1..=12).chain(numbered("ruling_", 1..=47)));
}

#[test]
fn the_other_games_have_a_scenario_for_every_example_and_ruling() {
    let names = numbered("e", 1..=10).chain(numbered("ruling_", 1..=19));
    has_scenarios("microspace-empire", &[], names);
    let examples = ('a'..='r').map(|letter| format!("example_{letter}"));
    has_scenarios("kepler-3042", &[], examples.chain(numbered("ruling_", 1..=31)));
    has_scenarios("vii-legio", &[], numbered("e", 1..=11).chain(numbered("ruling_", 1..=38)));
}
