//! Rule tests written in YAML: arrange a position, fix the dice, play, and expect values or a refusal.

mod expect;
mod run;
mod say;
mod script;

use std::sync::Arc;

use crate::finding::Finding;
use crate::read::node::Node;
use crate::read::reader::Reader;
use crate::read::sources::{Layer, Sources};
use crate::rules::Ruleset;
use crate::text::Lang;

/// The result of one scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The file that it is written in.
    pub file: String,
    /// Its id.
    pub id: String,
    /// What was played and seen, a line at a time.
    pub transcript: String,
    /// Why it failed, if it did.
    pub failure: Option<Finding>,
}

/// Plays the scenarios of the game or variants that `rules` were asked for.
///
/// # Errors
/// Every finding, if a scenario or its helper scripts cannot be read.
pub fn run_scenarios(rules: &Ruleset, lang: Lang) -> Result<Vec<Trial>, Vec<Finding>> {
    let sources = with_helpers(&rules.sources);
    let plain = Ruleset::load(sources.clone())?;
    let mut read = Reader { files: rules.files.clone(), findings: Vec::new() };
    let mut scenarios = Vec::new();
    for layer in rules.sources.tops() {
        let inline = rules.scenarios.iter().filter(|(own, _)| *own == layer).map(|(_, node)| node.clone());
        let files = rules.sources.layers[layer].tests.iter().filter(|file| !file.is_script());
        for tree in inline.chain(files.filter_map(|file| read.parse(file.clone()))).collect::<Vec<Node>>() {
            for (id, node) in read.entries(&tree) {
                scenarios.push(script::read(id, node, rules, &mut read));
            }
        }
    }
    if read.failed() {
        return Err(read.finish());
    }
    let rules_for = |scenario: &script::Scenario| -> Result<Arc<Ruleset>, Finding> {
        if scenario.settings.is_empty() {
            return Ok(plain.clone());
        }
        let settings = [&sources.settings[..], &scenario.settings].concat();
        Ruleset::load(Sources { settings, ..sources.clone() })
            .map_err(|mut findings| Finding::new(findings.remove(0).message))
    };
    Ok(scenarios.iter().map(|scenario| run::run(scenario, rules_for(scenario), &read, lang)).collect())
}

/// Rhai files among the scenarios hold helpers, which only scenarios can call.
fn with_helpers(sources: &Sources) -> Sources {
    let mut helped = sources.clone();
    for layer in &sources.layers {
        let files: Vec<_> = layer.tests.iter().filter(|file| file.is_script()).cloned().collect();
        if !files.is_empty() {
            helped.layers.push(Layer { name: layer.name.clone(), files, ..Layer::default() });
        }
    }
    helped
}
