//! Every scenario passes, and its transcript is a snapshot: one for each file of scenarios.

use std::collections::BTreeMap;

use spacepaper_core::{Lang, run_scenarios};

use crate::bundled;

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
