//! What is new in some rules, and whether their bot was written before it.

use std::collections::HashSet;
use std::sync::Arc;

use engine::model::code::Deed;
use engine::model::{FunctionId, Value};
use indexmap::IndexSet;

use super::rules::actions::Action;
use super::rules::formula::Formula;
use super::rules::{Ruleset, id_at};
use super::syntax::built_ins::Does;
use super::syntax::tree::{Callee, Form, Sort};
use crate::read::node::Node;
use crate::read::reader::section;
use crate::read::sources::Sources;
use crate::text::finding::Finding;

impl Ruleset {
    /// The game under these rules, without any house rule or setting.
    pub(crate) fn game_below(&self) -> Result<Arc<Ruleset>, Vec<Finding>> {
        let layers = self.sources.layers[..=self.foundation].to_vec();
        Ruleset::load(Sources { layers, settings: Vec::new(), ..self.sources.clone() })
    }

    /// The paths of the actions, entries, moments and questions that house rules and settings add or change.
    #[doc(hidden)]
    pub fn novelties(&self) -> Vec<String> {
        let is_changed = self.is_house_rule() || !self.sources.settings.is_empty();
        let base = is_changed.then(|| self.game_below().ok()).flatten();
        base.map(|base| self.changes_from(&base)).unwrap_or_default()
    }

    /// Those that differ from another ruleset's. An action changes with any function that it calls, and any
    /// param that its deed reads.
    #[doc(hidden)]
    pub fn changes_from(&self, other: &Ruleset) -> Vec<String> {
        let (mut paths, mut functions) = (IndexSet::new(), HashSet::new());
        for difference in other.diff(self).into_iter().filter(|difference| !difference.is_wording()) {
            match difference.path.split('.').collect::<Vec<_>>()[..] {
                ["script", name] => {
                    functions.extend(self.program.functions.get(name).map(|function| function.id))
                }
                ["params", id] => {
                    let reading =
                        self.actions.iter().filter(|(_, action)| self.params_of(action).contains(&id));
                    paths.extend(reading.map(|(id, _)| format!("actions.{id}")));
                }
                ["on", id, ..] => {
                    let reacts = |at: &usize| {
                        self.moments[*at].reactions.iter().any(|it| it.source.is_none() && &*it.id == id)
                    };
                    paths.extend(
                        (0..self.moments.len())
                            .filter(reacts)
                            .map(|at| format!("moments.{}", id_at(&self.moments, at))),
                    );
                }
                [within, id, ..] if within != "bots" && section(&self.tree, within).get(id).is_some() => {
                    let is_item = ["actions", "moments", "questions"].contains(&within)
                        || self.catalogues.contains_key(within);
                    paths.extend(is_item.then(|| format!("{within}.{id}")));
                }
                _ => {}
            }
        }
        let calling = self.actions.iter().filter(|(_, action)| !self.code_of(action).is_disjoint(&functions));
        paths.extend(calling.map(|(id, _)| format!("actions.{id}")));
        paths.into_iter().collect()
    }

    /// The choices that a bot has no rating for, or only one from before they were added or changed.
    #[doc(hidden)]
    pub fn unrated_by(&self, bot: &str) -> Vec<String> {
        let (bot, offered) = (section(section(&self.tree, "bots"), bot), self.offered_catalogues());
        let rated_in = |id: &str| {
            let ratings = section(bot, "rates").as_map().into_iter().flatten();
            let own = ratings.filter(|(key, _)| key.split('.').next() == Some(id));
            own.map(|(_, rating)| self.last_layer(rating)).max()
        };
        let is_stale = |path: &String| {
            let (within, id) = path.split_once('.').unwrap_or_default();
            let mut changed_in =
                self.last_layer(section(section(&self.tree, within), id)).max(self.foundation + 1);
            if let Some(code) =
                self.actions.get(id).filter(|_| within == "actions").map(|it| self.code_of(it))
            {
                let functions =
                    self.program.functions.values().filter(|function| code.contains(&function.id));
                changed_in = functions.map(|function| function.layer).fold(changed_in, usize::max);
            }
            let params = self.actions.get(id).filter(|_| within == "actions").map(|it| self.params_of(it));
            let params = params.into_iter().flatten().filter_map(|id| section(&self.tree, "params").get(id));
            changed_in = params.map(|param| self.last_layer(param)).fold(changed_in, usize::max);
            match self.catalogues.get_index_of(within) {
                Some(catalogue) => offered.contains(&catalogue) && self.last_layer(bot) < changed_in,
                None => within != "moments" && rated_in(id) < Some(changed_in),
            }
        };
        let choices = self
            .actions
            .keys()
            .map(|id| ("actions", id))
            .chain(self.questions.keys().map(|id| ("questions", id)));
        let unrated =
            choices.filter(|(_, id)| rated_in(id).is_none()).map(|(within, id)| format!("{within}.{id}"));
        unrated
            .chain(self.novelties().into_iter().filter(is_stale))
            .collect::<IndexSet<_>>()
            .into_iter()
            .collect()
    }

    /// Whether a player can ever be asked anything.
    #[doc(hidden)]
    pub fn has_choices(&self) -> bool {
        !self.actions.is_empty() || !self.questions.is_empty()
    }

    /// The last layer that wrote any of this, words apart.
    fn last_layer(&self, node: &Node) -> usize {
        let Some(map) = node.as_map() else {
            return self.layers.get(node.at.file).copied().unwrap_or(usize::MAX);
        };
        let played = map.iter().filter(|(key, _)| !crate::read::renames::WORDED.contains(&&***key));
        played.map(|(_, value)| self.last_layer(value)).max().unwrap_or(0)
    }

    /// Its formulas and its script, and every function that they call.
    fn code_of(&self, action: &Action) -> HashSet<FunctionId> {
        self.reached_from(action.code())
    }

    /// Those that bear on what it does or costs, as against when it may be taken.
    fn params_of(&self, action: &Action) -> Vec<&str> {
        let code = self.reached_from(action.payment.iter().chain([&action.script]));
        let code = code.into_iter().flat_map(|id| self.program.routines[id].body.root.all());
        code.filter_map(|expr| match (&expr.form, expr.parts.first().map(|it| &it.form)) {
            (Form::Property(id), Some(Form::Constant(Value::Params))) => Some(&**id),
            _ => None,
        })
        .collect()
    }

    fn reached_from<'f>(&self, formulas: impl Iterator<Item = &'f Formula>) -> HashSet<FunctionId> {
        let (mut left, mut found): (Vec<_>, _) =
            (formulas.map(|formula| formula.id).collect(), HashSet::new());
        while let Some(routine) = left.pop() {
            let calls = self.program.routines[routine].body.root.all().filter_map(|expr| match &expr.form {
                Form::Call(call) if let Callee::Function(function) = call.callee => Some(function),
                _ => None,
            });
            left.extend(found.insert(routine).then_some(calls).into_iter().flatten());
        }
        found
    }

    /// Those whose entries a player may be asked to choose among.
    fn offered_catalogues(&self) -> HashSet<usize> {
        let parameters = self.actions.values().flat_map(|action| action.parameters.values());
        let parameters = parameters.map(|parameter| &self.program.routines[parameter.from.id].body.root);
        let asks = |does: Does| matches!(does, Does::Act(Deed::Choose | Deed::ChooseSecretly));
        let questions =
            self.code().filter(|expr| expr.built_in().is_some_and(|it| asks(it.does))).map(|it| &it.parts[2]);
        let catalogue = |sort: Sort| if let Sort::Entry(catalogue) = sort { Some(catalogue) } else { None };
        parameters.chain(questions).filter_map(|options| catalogue(options.sort.item())).collect()
    }
}
