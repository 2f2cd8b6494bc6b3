//! What a player may do, and when.

use super::builder::Builder;
use super::costs::Cost;
use super::formula::{Formula, scope};
use super::phases::{ROUND, SETUP};
use super::wording::Template;
use super::{id_at, say};
use crate::read::node::Node;
use crate::read::reader::section;
use crate::text::Text;
use engine::model::tables::Turn;
use engine::model::{Map, Name};

/// The answer that ends a turn.
pub const PASS: &str = "pass";
/// The id of the question "which action?".
pub const MENU: &str = "action";

/// Its formulas take the player, then the parameters chosen so far.
pub struct Action {
    pub name: Text,
    /// What it does, for the printed summary. It takes nothing.
    pub text: Option<Template>,
    pub hint: Option<Template>,
    pub parameters: Map<Parameter>,
    /// Those of its costs come last.
    pub requires: Vec<Condition>,
    pub costs: Vec<Cost>,
    pub payment: Option<Formula>,
    pub limit: Option<Limit>,
    /// While it holds and the action is possible, the player may not pass.
    pub compulsory: Option<Formula>,
    /// While it holds, the action alone is no reason to prompt a person.
    pub quiet: Option<Formula>,
    pub anytime: bool,
    /// Whether it leaves the turn's one action unspent.
    pub free: bool,
    pub script: Formula,
}

pub struct Condition {
    pub id: Option<Name>,
    pub test: Formula,
    /// What to say while it does not hold.
    pub refusal: Option<Template>,
}

impl Action {
    /// Its formulas and scripts that take the parameters.
    pub fn code(&self) -> impl Iterator<Item = &Formula> {
        let (sources, tests) =
            (self.parameters.values().map(|it| &it.from), self.requires.iter().map(|it| &it.test));
        let costs = self.costs.iter().flat_map(|cost| [&cost.purse, &cost.amount]);
        sources.chain(tests).chain(costs).chain(&self.payment).chain([&self.script])
    }
}

pub struct Parameter {
    /// The id of its question: `action.parameter`.
    pub question: Name,
    pub from: Formula,
    pub ask: Option<Template>,
    pub hint: Option<Template>,
    /// What to say while it has no option.
    pub refusal: Option<Template>,
}

pub struct Limit {
    pub times: Formula,
    pub per_round: bool,
}

impl Builder {
    pub fn actions(&mut self, actions: &Node) {
        for (id, node) in self.read.entries(actions) {
            if &**id == PASS {
                self.read.error(node.key_at, say::name_taken(id));
            }
            self.label = Some(id.clone());
            let action = self.action(id, node);
            let (index, _) = self.rules.actions.insert_full(id.clone(), action);
            for written in self.read.list(section(node, "phase")) {
                let Some(phase) = self.read.one_of(written, self.rules.phases.keys()) else { continue };
                if !self.rules.phases[phase].has_player {
                    self.read.error(written.at, say::needs_each_player(id_at(&self.rules.phases, phase)));
                } else if self.rules.phases[phase].turn == Turn::Sealed && self.rules.actions[index].free {
                    self.read.error(written.at, say::free_and_sealed(id_at(&self.rules.phases, phase)));
                }
                self.rules.phases[phase].actions.push(index);
            }
        }
        self.label = None;
        self.spread_anytime_actions();
    }

    /// An `anytime` action joins every phase of the round in which players act openly.
    fn spread_anytime_actions(&mut self) {
        let phases = &mut self.rules.phases;
        for index in 0..phases.len() {
            let root =
                std::iter::successors(Some(index), |phase| phases[*phase].parent).last().unwrap_or(SETUP);
            let (is_sealed, offered) = (phases[index].turn == Turn::Sealed, &mut phases[index].actions);
            if root == ROUND && !is_sealed && !offered.is_empty() {
                offered.retain(|action| !self.rules.actions[*action].anytime);
                offered.extend(
                    (0..self.rules.actions.len()).filter(|action| self.rules.actions[*action].anytime),
                );
            }
        }
    }

    fn action(&mut self, id: &str, node: &Node) -> Action {
        let keys = [
            "name",
            "text",
            "hint",
            "phase",
            "choose",
            "requires",
            "cost",
            "limit",
            "compulsory",
            "quiet",
            "anytime",
            "free",
            "do",
        ];
        self.read.keys(node, &keys);
        let mut parameters = Map::default();
        for (name, written) in self.read.entries(section(node, "choose")) {
            if &**name == "player" {
                self.read.error(written.key_at, say::name_taken(name));
            }
            let parameter = self.parameter(id, name, written, scope(&["player"], parameters.keys()));
            parameters.insert(name.clone(), parameter);
        }
        let names = scope(&["player"], parameters.keys());
        let mut requires = self.conditions(section(node, "requires"), &names);
        let anytime = self.read.flag(section(node, "anytime"));
        let script = self.read.need(node, "do");
        let (costs, payment) = self.costs(section(node, "cost"), script, &names);
        requires.extend(costs.iter().map(|cost| Condition {
            id: None,
            test: cost.is_met.clone(),
            refusal: None,
        }));
        Action {
            name: self.read.name(node, id),
            text: node.get("text").map(|text| self.template::<&str>(text, &[])),
            hint: node.get("hint").map(|hint| self.template(hint, &["player"])),
            limit: node.get("limit").map(|limit| self.limit(limit)),
            compulsory: self.optional(node, "compulsory", &["player"]),
            quiet: self
                .optional(node, "quiet", &["player"])
                .or_else(|| anytime.then(|| self.code("true", node.at, &names))),
            free: self.read.flag(section(node, "free")) || anytime,
            script: self.script(script, &names),
            parameters,
            requires,
            costs,
            payment,
            anytime,
        }
    }

    fn conditions(&mut self, node: &Node, names: &[String]) -> Vec<Condition> {
        let written: Vec<_> = match node.as_map() {
            Some(_) => self.read.entries(node).into_iter().map(|(id, it)| (Some(id.clone()), it)).collect(),
            None => self.read.list(node).iter().map(|it| (None, it)).collect(),
        };
        let condition = |(id, node): (Option<Name>, &Node)| {
            let mut test = node;
            if node.as_map().is_some() {
                self.read.keys(node, &["when", "refusal"]);
                test = self.read.need(node, "when");
            }
            let refusal = node.get("refusal").map(|text| self.template(text, names));
            Condition { id, test: self.formula(test, names), refusal }
        };
        written.into_iter().map(condition).collect()
    }

    fn parameter(&mut self, action: &str, name: &str, node: &Node, earlier: Vec<String>) -> Parameter {
        let mut from = node;
        if node.as_map().is_some() {
            self.read.keys(node, &["from", "ask", "hint", "refusal"]);
            from = self.read.need(node, "from");
        }
        self.read.untranslated(node.get("ask").is_some(), |read| read.name_of(name, node.key_at));
        let with_own = scope(&[], earlier.iter().map(String::as_str).chain([name]));
        Parameter {
            question: format!("{action}.{name}").into(),
            from: self.formula(from, &earlier),
            ask: node.get("ask").map(|ask| self.template(ask, &earlier)),
            hint: node.get("hint").map(|hint| self.template(hint, &with_own)),
            refusal: node.get("refusal").map(|text| self.template(text, &earlier)),
        }
    }

    fn limit(&mut self, node: &Node) -> Limit {
        self.read.keys(node, &["times", "per"]);
        let (times, per) = (self.read.need(node, "times"), self.read.need(node, "per"));
        Limit {
            times: self.formula(times, &["player"]),
            per_round: self.read.one_of(per, ["round", "phase"]) == Some(0),
        }
    }
}
