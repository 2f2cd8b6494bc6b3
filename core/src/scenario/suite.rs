//! Gathers the scenarios of a stack of rulesets, and the rules that each is played under.

use std::sync::Arc;

use super::script::{self, Scenario};
use super::{Trial, run, say};
use crate::compile::rules::Ruleset;
use crate::game::game::Game;
use crate::read::node::Node;
use crate::read::reader::Reader;
use crate::read::sources::{Layer, Sources};
use crate::read::stack::LIBRARY;
use crate::text::finding::{Finding, Location};
use crate::text::spelling::suggest;
use crate::text::{Lang, printable};

/// The key under which a variant lists the base's scenarios that it means to change.
const CHANGES: &str = "changes";

pub struct Suite<'a> {
    pub scenarios: Vec<Scenario>,
    read: Reader,
    sources: &'a Sources,
    /// For each layer that has scenarios.
    stages: Vec<Option<Stage>>,
}

/// What one layer's scenarios are played under.
#[derive(Clone)]
struct Stage {
    /// The rules that they were written for.
    home: Arc<Ruleset>,
    /// The whole stack, with their helpers.
    rules: Arc<Ruleset>,
    /// The same on their own board, if that is another, and the other variants can do without theirs.
    on_own_board: Option<Arc<Ruleset>>,
}

impl<'a> Suite<'a> {
    pub fn read(rules: &'a Ruleset) -> Result<Self, Vec<Finding>> {
        let (sources, full) = (&rules.sources, Ruleset::load(with_helpers(rules, None))?);
        let (read, stages) = (Reader::after(&rules.files), vec![None; rules.foundation]);
        let (mut suite, mut changes) = (Suite { scenarios: Vec::new(), read, sources, stages }, Vec::new());
        // A sequel is another game, of which its base's scenarios say nothing.
        for layer in rules.foundation..sources.layers.len() {
            let inline =
                rules.scenarios.iter().filter(|(own, _)| *own == layer).map(|(_, node)| node.clone());
            let files = sources.layers[layer].tests.iter().filter(|file| !file.is_script());
            let trees: Vec<Node> =
                inline.chain(files.filter_map(|file| suite.read.parse(file.clone()))).collect();
            let stage = (!trees.is_empty()).then(|| Stage::new(rules, layer, &full));
            for mut tree in trees {
                changes.extend(tree.take(CHANGES).map(|list| (list, layer)));
                let home = stage.as_ref().map_or(&full, |stage| &stage.home);
                for (id, node) in suite.read.entries(&tree) {
                    suite.scenarios.push(script::read(id, node, layer, home, &mut suite.read));
                }
            }
            suite.stages.push(stage);
        }
        changes.iter().for_each(|(list, layer)| suite.declare(list, *layer));
        if suite.read.failed() { Err(suite.read.finish()) } else { Ok(suite) }
    }

    fn declare(&mut self, changes: &Node, layer: usize) {
        let is_anothers = |scenario: &Scenario| !self.sources.extends(scenario.layer, layer);
        for node in self.read.list(changes) {
            let (pattern, mut is_known) = (self.read.word(node), false);
            for scenario in self.scenarios.iter_mut().filter(|it| is_anothers(it) && matches(pattern, &it.id))
            {
                (scenario.declared, is_known) = (true, true);
            }
            if !is_known {
                let known = self.scenarios.iter().filter(|it| is_anothers(it)).map(|scenario| &scenario.id);
                self.read.error(node.at, suggest(say::no_such_scenario(pattern), pattern, known));
            }
        }
    }

    pub fn file_of(&self, scenario: &Scenario) -> &str {
        self.read.files[scenario.at.file].base_name()
    }

    fn stage(&self, scenario: &Scenario) -> &Stage {
        self.stages[scenario.layer].as_ref().expect("a layer with a scenario has a stage")
    }

    /// The rules of a stage with the scenario's own settings.
    fn set_for(&self, scenario: &Scenario, rules: &Arc<Ruleset>) -> Result<Arc<Ruleset>, Finding> {
        if scenario.settings.is_empty() {
            return Ok(rules.clone());
        }
        let settings = [&rules.sources.settings[..], &scenario.settings].concat();
        Ruleset::load(Sources { settings, ..rules.sources.clone() })
            .map_err(|mut findings| self.blame(scenario, Finding::new(findings.remove(0).message)))
    }

    fn blame(&self, scenario: &Scenario, failure: Finding) -> Finding {
        run::placed(failure, scenario.at, &self.read)
    }

    /// The game as a scenario leaves it, under the very rules that were asked for.
    pub fn position(&self, scenario: &Scenario) -> Result<Game, Finding> {
        let stage = self.stage(scenario);
        let game =
            Game::new(&self.set_for(scenario, &stage.rules)?, scenario.players, scenario.seed.unwrap_or(0));
        let game = game.map_err(|failure| self.blame(scenario, failure))?;
        let outcome = run::run(scenario, game, &stage.home, &self.read, Lang::En);
        outcome.failure.map_or(Ok(outcome.game), Err)
    }

    pub fn play(&self, scenario: &Scenario, lang: Lang) -> Trial {
        let stage = self.stage(scenario);
        let mut trial = Trial {
            file: printable(&self.read.files[scenario.at.file].name),
            id: scenario.id.to_string(),
            transcript: String::new(),
            failure: None,
            inherited: !self.sources.tops().any(|top| top == scenario.layer),
            declared: scenario.declared,
            kept_its_board: stage.on_own_board.is_some(),
            kept_its_players: false,
            left_out: false,
            exercised: Default::default(),
        };
        let played = self.set_for(scenario, stage.on_own_board.as_ref().unwrap_or(&stage.rules));
        trial.failure = played.and_then(|rules| self.play_under(&rules, scenario, &mut trial, lang)).err();
        trial
    }

    /// A variant for more players has room for a scenario with fewer, unless its own rules need them all.
    fn play_under(
        &self,
        rules: &Arc<Ruleset>,
        scenario: &Scenario,
        trial: &mut Trial,
        lang: Lang,
    ) -> Result<(), Finding> {
        let (home, players) = (&self.stage(scenario).home, scenario.players);
        let unseated = || say::cannot_be_seated(players, rules.player_counts());
        if !rules.players().contains(&players) {
            let is_anothers_doing = home.players().contains(&players);
            trial.kept_its_players = is_anothers_doing && players < *rules.players().start();
            trial.left_out = is_anothers_doing && !trial.kept_its_players;
            if !trial.kept_its_players {
                return Err(self.blame(scenario, Finding::new(unseated())));
            }
        }
        let game = Game::seating(rules, players, scenario.seed.unwrap_or(0));
        let outcome = run::run(scenario, game, home, &self.read, lang);
        (trial.transcript, trial.exercised) = (outcome.transcript, outcome.exercised);
        let Some(mut failure) = outcome.failure else { return Ok(()) };
        let is_new = |at: &Location| {
            [rules, home].map(|it| it.files.iter().any(|own| own.name == at.file)) == [true, false]
        };
        let Some(faulty_rule) = outcome.faulty_rule.filter(is_new) else { return Err(failure) };
        let fails_at_a_full_table = || {
            let game = Game::seating(rules, *rules.players().start(), scenario.seed.unwrap_or(0));
            run::run(scenario, game, home, &self.read, lang).faulty_rule == Some(faulty_rule)
        };
        // A variant may mean to change a result, but never to break down.
        trial.declared = false;
        if trial.kept_its_players && !fails_at_a_full_table() {
            (trial.left_out, trial.kept_its_players) = (true, false);
            failure.message = say::needs_more_players(unseated(), &failure.message);
        }
        Err(failure)
    }
}

impl Stage {
    fn new(stack: &Ruleset, layer: usize, full: &Arc<Ruleset>) -> Stage {
        let own_helpers = with_helpers(stack, Some(layer));
        let rules = (own_helpers != full.sources).then(|| Ruleset::load(own_helpers).ok()).flatten();
        let rules = rules.unwrap_or_else(|| full.clone());
        let home = home_of(&stack.sources, layer).and_then(|home| Ruleset::load(home).ok());
        let home = home.unwrap_or_else(|| rules.clone());
        let has_other_board = home.value(Some("board")).ok() != rules.value(Some("board")).ok();
        let on_own_board = || Ruleset::load(Sources { board_of: Some(layer), ..rules.sources.clone() }).ok();
        Stage { on_own_board: has_other_board.then(on_own_board).flatten(), home, rules }
    }
}

/// A layer and what it relies on, unless that is the whole stack.
fn home_of(sources: &Sources, layer: usize) -> Option<Sources> {
    let mut layers = sources.layers[..=layer].to_vec();
    for (_, other) in layers.iter_mut().enumerate().filter(|(other, _)| !sources.relies_on(layer, *other)) {
        // A script of the library lies with the first layer that asked for it.
        other.files.retain(|file| file.is_script() && file.name.starts_with(&format!("{LIBRARY}/")));
    }
    (layers != sources.layers).then(|| Sources { layers, settings: Vec::new(), ..sources.clone() })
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

/// Rhai files among the scenarios hold helpers, which only scenarios can call. Those of the layer that is
/// `playing` win over an unrelated variant's, whatever the order of the stack.
fn with_helpers(rules: &Ruleset, playing: Option<usize>) -> Sources {
    let (sources, mut helped) = (&rules.sources, rules.sources.clone());
    let mut layers: Vec<usize> = (rules.foundation..sources.layers.len()).collect();
    layers.sort_by_key(|layer| playing.is_some_and(|playing| sources.relies_on(*layer, playing)));
    for layer in layers.into_iter().map(|layer| &sources.layers[layer]) {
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
