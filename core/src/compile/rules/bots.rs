//! Bots written in the ruleset, as a rating for each action and question that they know.

use super::builder::Builder;
use super::formula::{Formula, scope};
use crate::read::node::Node;
use crate::read::reader::section;
use engine::model::{EntryId, Map};

/// The catalogue `bots` is always the first.
const CATALOGUE: usize = 0;

/// A rating takes the bot's entry and the player, then the action's parameters, or the question's
/// arguments and `option`.
pub struct Style {
    pub entry: EntryId,
    pub actions: Vec<Option<Formula>>,
    /// By the id of a question, or of an action's parameter: `action.parameter`.
    pub questions: Map<Preference>,
}

/// How the `search` bot looks ahead.
#[derive(Default)]
pub struct Search {
    pub iterations: usize,
    /// How many rounds an imagined game lasts; with none, it is played to the end.
    pub rounds: Option<i64>,
    /// How well a player stands then.
    pub worth: Option<Formula>,
    pub clear_lead: i64,
    /// Whether it plays for the widest lead in worth, and not for the win.
    pub is_for_score: bool,
}

const USUAL_ITERATIONS: usize = 200;
const USUAL_LEAD: usize = 10;
const MOST: usize = 1_000_000;

pub enum Preference {
    Rating(Formula),
    /// The number to come nearest to. It is worked out once, however many options there are.
    Aim(Formula),
}

impl Builder {
    pub fn search(&mut self, node: &Node) {
        self.read.keys(node, &["iterations", "rounds", "worth", "clear_lead", "aim"]);
        let [iterations, rounds, lead] = ["iterations", "rounds", "clear_lead"]
            .map(|key| node.get(key).map(|count| self.read.count(count, 1, MOST)));
        self.rules.search = Search {
            iterations: iterations.unwrap_or(USUAL_ITERATIONS),
            rounds: rounds.map(|rounds| rounds as i64),
            worth: self.optional(node, "worth", &["player"]),
            is_for_score: node.get("aim").and_then(|aim| self.read.one_of(aim, ["win", "score"])) == Some(1),
            clear_lead: lead.unwrap_or(USUAL_LEAD) as i64,
        };
    }

    pub fn bots(&mut self, bots: &Node) {
        for (index, (id, node)) in bots.as_map().into_iter().flatten().enumerate() {
            let style = self.style(EntryId { catalogue: CATALOGUE, index }, section(node, "rates"));
            self.rules.bots.insert(id.clone(), style);
        }
    }

    fn style(&mut self, entry: EntryId, rates: &Node) -> Style {
        let (scopes, actions) = (self.rated_scopes(), self.rules.actions.len());
        let mut style = Style { entry, actions: vec![None; actions], questions: Map::default() };
        for (id, node) in self.read.pairs(rates) {
            match self.read.position(id, node.key_at, scopes.keys()) {
                Some(action) if action < actions => {
                    style.actions[action] = Some(self.formula(node, &scopes[action]))
                }
                Some(question) => {
                    drop(style.questions.insert(id.clone(), self.preference(node, &scopes[question])))
                }
                None => {}
            }
        }
        style
    }

    /// All that can be rated, actions first, each with the names that its rating sees.
    fn rated_scopes(&self) -> Map<Vec<String>> {
        const OWN: &[&str] = &["bot", "player"];
        let actions =
            self.rules.actions.iter().map(|(id, action)| (id.clone(), scope(OWN, action.parameters.keys())));
        let parameters = self.rules.actions.values().flat_map(|action| {
            let so_far = |index: usize| scope(OWN, action.parameters.keys().take(index + 1));
            action
                .parameters
                .values()
                .enumerate()
                .map(move |(index, it)| (it.question.clone(), so_far(index)))
        });
        let questions = self.rules.questions.iter().map(|(id, question)| {
            (id.clone(), scope(OWN, question.args.iter().map(|arg| &**arg).chain(["option"])))
        });
        actions.chain(parameters).chain(questions).collect()
    }

    fn preference(&mut self, node: &Node, names: &[String]) -> Preference {
        if node.as_map().is_none() {
            return Preference::Rating(self.formula(node, names));
        }
        self.read.keys(node, &["aim"]);
        let aim = self.read.need(node, "aim");
        Preference::Aim(self.formula(aim, &names[..names.len() - 1]))
    }
}
