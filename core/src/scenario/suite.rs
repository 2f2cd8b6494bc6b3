//! Gathers the scenarios of a stack of rulesets, and the rules that each is played under.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::script::{self, Scenario};
use super::{Trial, run, say};
use crate::finding::Finding;
use crate::play::game::Game;
use crate::read::node::Node;
use crate::read::reader::Reader;
use crate::read::sources::{Layer, Sources};
use crate::rules::Ruleset;
use crate::text::Lang;
use crate::text::spelling::suggest;

/// The key under which a variant lists the base's scenarios that it means to change.
const CHANGES: &str = "changes";

pub struct Suite {
    pub scenarios: Vec<Scenario>,
    read: Reader,
    tops: Vec<usize>,
    /// For each layer with scenarios: the rules that they were written for, and those that they now meet.
    stages: Vec<Option<(Arc<Ruleset>, Arc<Ruleset>)>>,
    /// Positions in `scenarios`.
    declared: BTreeSet<usize>,
}

impl Suite {
    pub fn read(rules: &Ruleset) -> Result<Suite, Vec<Finding>> {
        let (sources, full) = (&rules.sources, Ruleset::load(with_helpers(rules))?);
        let read = Reader::after(&rules.files);
        let mut suite = Suite {
            scenarios: Vec::new(),
            read,
            tops: sources.tops().collect(),
            stages: vec![None; rules.foundation],
            declared: BTreeSet::new(),
        };
        // A sequel is another game, of which its base's scenarios say nothing.
        for layer in rules.foundation..sources.layers.len() {
            let inline =
                rules.scenarios.iter().filter(|(own, _)| *own == layer).map(|(_, node)| node.clone());
            let files = sources.layers[layer].tests.iter().filter(|file| !file.is_script());
            let trees: Vec<Node> =
                inline.chain(files.filter_map(|file| suite.read.parse(file.clone()))).collect();
            let stage = (!trees.is_empty()).then(|| stage(sources, layer, &full));
            for mut tree in trees {
                if let Some(changes) = tree.take(CHANGES) {
                    suite.declare(&changes, layer);
                }
                let home = stage.as_ref().map_or(&full, |(home, _)| home);
                for (id, node) in suite.read.entries(&tree) {
                    suite.scenarios.push(script::read(id, node, layer, home, &mut suite.read));
                }
            }
            suite.stages.push(stage);
        }
        if suite.read.failed() {
            return Err(suite.read.finish());
        }
        for (index, scenario) in suite.scenarios.iter_mut().enumerate() {
            scenario.declared = suite.declared.contains(&index);
        }
        suite.scenarios.retain(|scenario| {
            rules.players().contains(&scenario.players) || scenario.layer + 1 == sources.layers.len()
        });
        Ok(suite)
    }

    fn declare(&mut self, changes: &Node, layer: usize) {
        for node in self.read.list(changes) {
            let pattern = self.read.word(node);
            let earlier = || self.scenarios.iter().enumerate().filter(|(_, scenario)| scenario.layer < layer);
            let named: Vec<usize> = earlier()
                .filter(|(_, scenario)| matches(pattern, &scenario.id))
                .map(|(index, _)| index)
                .collect();
            if named.is_empty() {
                let message = suggest(
                    say::no_such_scenario(pattern),
                    pattern,
                    earlier().map(|(_, scenario)| &scenario.id),
                );
                self.read.error(node.at, message);
            }
            self.declared.extend(named);
        }
    }

    pub fn file_of(&self, scenario: &Scenario) -> &str {
        self.read.files[scenario.at.file].base_name()
    }

    pub fn play(&self, scenario: &Scenario, lang: Lang) -> (Trial, Option<Game>) {
        let (home, rules) =
            self.stages[scenario.layer].as_ref().expect("a layer with a scenario has a stage");
        let rules = if scenario.settings.is_empty() {
            Ok(rules.clone())
        } else {
            let settings = [&rules.sources.settings[..], &scenario.settings].concat();
            Ruleset::load(Sources { settings, ..rules.sources.clone() })
                .map_err(|mut findings| Finding::new(findings.remove(0).message))
        };
        let (trial, game) = run::run(scenario, rules, home, &self.read, lang);
        (Trial { inherited: !self.tops.contains(&scenario.layer), ..trial }, game)
    }
}

/// A scenario names places, so it keeps its own board if the later variants can do without theirs.
fn stage(sources: &Sources, layer: usize, full: &Arc<Ruleset>) -> (Arc<Ruleset>, Arc<Ruleset>) {
    let own =
        || Sources { layers: sources.layers[..=layer].to_vec(), settings: Vec::new(), ..sources.clone() };
    let home = (layer + 1 < sources.layers.len())
        .then(|| Ruleset::load(own()).ok())
        .flatten()
        .unwrap_or_else(|| full.clone());
    let has_other_board = home.value(Some("board")).ok() != full.value(Some("board")).ok();
    let on_own_board = || Ruleset::load(Sources { last_board: Some(layer), ..full.sources.clone() }).ok();
    (home, has_other_board.then(on_own_board).flatten().unwrap_or_else(|| full.clone()))
}

/// `*` stands for any run of characters.
fn matches(pattern: &str, id: &str) -> bool {
    let mut parts = pattern.split('*');
    let (first, last) = (parts.next().unwrap_or_default(), parts.next_back());
    let middle = id.strip_prefix(first).and_then(|rest| {
        last.map_or(Some(rest).filter(|rest| rest.is_empty()), |last| rest.strip_suffix(last))
    });
    middle.and_then(|middle| parts.try_fold(middle, |rest, part| Some(rest.split_once(part)?.1))).is_some()
}

/// Rhai files among the scenarios hold helpers, which only scenarios can call.
fn with_helpers(rules: &Ruleset) -> Sources {
    let mut helped = rules.sources.clone();
    for layer in &rules.sources.layers[rules.foundation..] {
        let files: Vec<_> = layer.tests.iter().filter(|file| file.is_script()).cloned().collect();
        if !files.is_empty() {
            helped.layers.push(Layer { name: layer.name.clone(), files, ..Layer::default() });
        }
    }
    helped
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn a_star_stands_for_any_run() {
        assert!(
            ["e11_rush", "e11_*", "*rush", "*", "e*_r*h"].iter().all(|pattern| matches(pattern, "e11_rush"))
        );
        assert!(
            !["e11", "e1_*", "*rus", "e*x*h", "e11_rush*h"]
                .iter()
                .any(|pattern| matches(pattern, "e11_rush"))
        );
    }
}
