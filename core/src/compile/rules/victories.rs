//! How a game ends, and what is measured then.

use super::builder::Builder;
use super::formula::Formula;
use crate::read::node::Node;
use crate::read::reader::section;
use crate::text::Text;
use engine::model::{Map, Name};

/// The ending of a game that nobody is left in, and that no victory claims.
pub const EVERYONE_OUT: &str = "everyone_out";

/// Every formula here takes a player.
#[derive(Default)]
pub struct Endgame {
    pub victories: Map<Victory>,
    /// What parts players who win at the same moment: the most of the first, then of the next.
    pub ties: Map<Formula>,
    /// Who wins with a player, for victories that do not say.
    pub winners: Option<Formula>,
    /// The lines of the score sheet. A score written as one formula has one, with no name.
    pub score: Vec<ScoreLine>,
    /// What win rates are reported by.
    pub groups: Map<Formula>,
    /// What is plotted round by round.
    pub curves: Map<Formula>,
}

pub struct ScoreLine {
    pub id: Name,
    pub name: Text,
    /// How it is counted, for the printed summary. It takes nothing.
    pub text: Option<super::wording::Template>,
    pub points: Formula,
}

pub struct Victory {
    pub name: Text,
    pub text: Option<super::wording::Template>,
    /// The phases at whose end it is checked; with none, it is checked after every step.
    pub check: Vec<usize>,
    pub when: Formula,
    pub winners: Option<Formula>,
}

impl Builder {
    pub fn endgame(&mut self, tree: &Node) {
        let victories = self.required_section(tree, "victories");
        let victories =
            self.read.entries(victories).into_iter().map(|(id, node)| (id.clone(), self.victory(id, node)));
        self.rules.endgame = Endgame {
            victories: victories.collect(),
            ties: self.formulas(section(tree, "ties"), &["player"]),
            winners: self.optional(tree, "winners", &["player"]),
            score: tree.get("score").map(|score| self.score(score)).unwrap_or_default(),
            groups: self.formulas(section(tree, "groups"), &["player"]),
            curves: self.formulas(section(tree, "curves"), &["player"]),
        };
        if self.rules.endgame.curves.is_empty() && !self.rules.endgame.score.is_empty() {
            let score = self.code("player.score", section(tree, "score").at, &["player"]);
            self.rules.endgame.curves.insert("score".into(), score);
        }
        for taken in ["seat", "bot", "won", "score"] {
            if let Some(group) = section(tree, "groups").get(taken) {
                self.read.error(group.key_at, super::say::name_taken(taken));
            }
        }
    }

    fn score(&mut self, score: &Node) -> Vec<ScoreLine> {
        if score.as_map().is_none() {
            return vec![ScoreLine {
                id: "".into(),
                name: Text::default(),
                text: None,
                points: self.formula(score, &["player"]),
            }];
        }
        let lines = self.read.entries(score);
        let line = |(id, node): (&Name, &Node)| {
            let mut points = node;
            if node.as_map().is_some() {
                self.read.keys(node, &["name", "text", "points"]);
                points = self.read.need(node, "points");
            }
            ScoreLine {
                id: id.clone(),
                text: node.get("text").map(|text| self.template::<&str>(text, &[])),
                name: self.read.name(node, id),
                points: self.formula(points, &["player"]),
            }
        };
        lines.into_iter().map(line).collect()
    }

    fn victory(&mut self, id: &str, node: &Node) -> Victory {
        self.read.keys(node, &["name", "text", "check", "when", "winners"]);
        let check = self.read.list(section(node, "check")).iter();
        let check = check.filter_map(|phase| self.read.one_of(phase, self.rules.phases.keys())).collect();
        let when = self.read.need(node, "when");
        Victory {
            name: self.read.name(node, id),
            text: node.get("text").map(|text| self.template(text, &["player"])),
            check,
            when: self.formula(when, &["player"]),
            winners: self.optional(node, "winners", &["player"]),
        }
    }
}
