//! A scenario as it is written.

use super::say;
use crate::compile::rules::Ruleset;
use crate::compile::rules::phases::ROUND;
use crate::read::limits;
use crate::read::node::{Node, Span};
use crate::read::reader::{Reader, section};
use crate::text::spelling::suggest;
use engine::model::Name;

pub struct Scenario {
    pub id: Name,
    pub at: Span,
    pub layer: usize,
    pub declared: bool,
    pub about: crate::text::Text,
    pub players: usize,
    /// Rolls whatever the scenario's own dice leave open.
    pub seed: Option<u64>,
    pub settings: Vec<String>,
    pub steps: Vec<(Span, Step)>,
}

pub enum Step {
    /// Skips set-up, and goes to a phase of a round.
    Start(i64, Name),
    Arrange(String),
    Do(String),
    Dice(Vec<String>),
    Answer(usize, String),
    Refuse(usize, String),
    /// Passes at the next menu that offers this action.
    Decline(usize, String),
    Until(Goal),
    Expect(String, Node),
}

pub enum Goal {
    EndOfPhase(Name),
    EndOfRound(i64),
    Question,
    End,
    NextGame,
}

pub fn read(id: &Name, node: &Node, layer: usize, rules: &Ruleset, read: &mut Reader) -> Scenario {
    read.keys(node, &["about", "players", "set", "seed", "arrange", "round", "start", "dice", "steps"]);
    let players =
        node.get("players").map_or(rules.players.0, |players| read.count(players, 1, limits::PLAYERS));
    let known_findings = read.findings.len();
    let mut script = Script { rules, read, players, steps: Vec::new() };
    script.opening(node);
    let steps = script.read.need(node, "steps");
    for step in script.read.list(steps) {
        for (key, value) in script.read.pairs(step) {
            script.step(key, value);
        }
    }
    let steps = script.steps;
    let checks = steps.iter().any(|(_, step)| matches!(step, Step::Expect(..) | Step::Refuse(..)));
    if !checks && read.findings.len() == known_findings {
        read.error(node.key_at, say::checks_nothing());
    }
    Scenario {
        id: id.clone(),
        at: node.key_at,
        layer,
        declared: false,
        about: read.text(section(node, "about")),
        seed: node.get("seed").map(|seed| read.parsed(seed, crate::read::say::expected_integer)),
        settings: read
            .pairs(section(node, "set"))
            .iter()
            .map(|(path, value)| crate::read::settings::write(path, value))
            .collect(),
        players,
        steps,
    }
}

struct Script<'a> {
    rules: &'a Ruleset,
    read: &'a mut Reader,
    players: usize,
    steps: Vec<(Span, Step)>,
}

impl Script<'_> {
    fn opening(&mut self, node: &Node) {
        if let Some(dice) = node.get("dice") {
            self.step("dice", dice);
        }
        if ["arrange", "round", "start"].iter().any(|key| node.get(key).is_some()) {
            let phase = node.get("start").and_then(|phase| self.read.one_of(phase, self.rules.phases.keys()));
            let round = node.get("round").map_or(1, |round| self.read.integer(round));
            self.steps.push((
                node.key_at,
                Step::Start(
                    round,
                    crate::compile::rules::id_at(&self.rules.phases, phase.unwrap_or(ROUND)).clone(),
                ),
            ));
        }
        if let Some(script) = node.get("arrange") {
            self.steps.push((script.at, Step::Arrange(self.read.code(script).to_owned())));
        }
    }

    fn step(&mut self, key: &str, node: &Node) {
        let step = match key {
            "do" => Some(Step::Do(self.read.code(node).to_owned())),
            "dice" => Some(Step::Dice(
                self.read.list(node).iter().map(|die| self.read.word(die).to_owned()).collect(),
            )),
            "until" => self.goal(node).map(Step::Until),
            "expect" => {
                return self.each(node, |_, expression, value| {
                    Some(Step::Expect(expression.to_owned(), value.clone()))
                });
            }
            "refuse" => {
                return self.each(node, |script, seat, line| {
                    Some(Step::Refuse(script.seat(seat, line, &[])?, script.read.word(line).into()))
                });
            }
            "decline" => {
                return self.each(node, |script, seat, action| {
                    Some(Step::Decline(script.seat(seat, action, &[])?, script.read.word(action).into()))
                });
            }
            seat => {
                let seat = self.seat(seat, node, &["do", "dice", "until", "expect", "refuse", "decline"]);
                seat.map(|seat| Step::Answer(seat, self.read.word(node).to_owned()))
            }
        };
        self.steps.extend(step.map(|step| (node.at, step)));
    }

    fn each(&mut self, node: &Node, step: fn(&mut Self, &str, &Node) -> Option<Step>) {
        if node.is_null() || is_hollow(node) {
            self.read.error(node.key_at, say::looks_at_nothing());
        }
        for (key, value) in self.read.pairs(node) {
            let step = step(self, key, value);
            self.steps.extend(step.map(|step| (value.key_at, step)));
        }
    }

    fn seat(&mut self, key: &str, node: &Node, others: &[&str]) -> Option<usize> {
        let seats: Vec<String> = (1..=self.players).map(|seat| format!("p{seat}")).collect();
        self.read.position(key, node.key_at, seats.iter().map(String::as_str).chain(others.iter().copied()))
    }

    fn goal(&mut self, node: &Node) -> Option<Goal> {
        let word = self.read.word(node);
        let round = word.strip_prefix("round ").and_then(|round| round.trim().parse().ok());
        let goal = self
            .rules
            .phases
            .contains_key(word)
            .then(|| Goal::EndOfPhase(word.into()))
            .or(round.map(Goal::EndOfRound))
            .or(match word {
                "question" => Some(Goal::Question),
                "end" => Some(Goal::End),
                "next game" => Some(Goal::NextGame),
                _ => None,
            });
        if goal.is_none() {
            let known = self.rules.phases.keys().map(|id| &**id).chain(["question", "end", "next game"]);
            self.read.error(node.at, suggest(say::unknown_goal(word), word, known));
        }
        goal
    }
}

/// Whether it is nothing but maps, with no value in any.
fn is_hollow(node: &Node) -> bool {
    node.as_map().is_some_and(|map| map.values().all(is_hollow))
}
