//! An action's cost in words.

use engine::model::Value;

use super::formulas::{Phrasing, is_fixed};
use super::parts::Parts;
use super::{View, say};
use crate::compile::rules::actions::Action;
use crate::compile::rules::costs::Cost;
use crate::compile::syntax::tree::{Expr, Form};
use crate::text::{Text, Word};

impl View<'_> {
    /// The costs that the last of the parameters in `scope` settles or, with `is_whole`, all that they do.
    pub(super) fn price(&self, action: &Action, scope: &[Value], is_whole: bool) -> String {
        let is_settled = |cost: &&Cost| {
            let last = self.rules().program.routines[cost.is_met.id].body.uses().last().copied().unwrap_or(0);
            last + 1 == scope.len() || is_whole && last < scope.len()
        };
        self.probe.renew_budget();
        let amounts = action.costs.iter().filter(is_settled).filter_map(|cost| self.amount_of(cost, scope));
        Text::join(amounts, ", ").word(self.lang)
    }

    /// Nothing if it is free, or cannot be worked out.
    fn amount_of(&self, cost: &Cost, scope: &[Value]) -> Option<Text> {
        let (purse, amount) = (Parts::of(self, cost.purse.id, scope), Parts::of(self, cost.amount.id, scope));
        let amount = amount.value(amount.root()).filter(super::pages::is_worth_showing)?;
        let name = || purse.label(purse.root()).map(|it| it.name);
        let name = if matches!(amount, Value::Keyed(..)) { None } else { Some(name()?) };
        Some(Text::join([self.name_of(&amount)].into_iter().chain(name), " "))
    }

    /// What it costs in any game: figures where they are fixed, or else what they come from.
    pub(super) fn printed_price(&self, action: &Action) -> Option<String> {
        let (rules, phrasing) = (self.rules(), Phrasing { view: self, lang: self.lang, entry: Value::None });
        let words = |cost: &Cost| {
            let purse = &rules.program.routines[cost.purse.id].body;
            let name = match (&purse.root.form, &purse.root.parts[..]) {
                (Form::Index, [Expr { form: Form::Property(field), .. }, key]) => {
                    let key = key.as_local().map(|local| rules.name(&purse.locals[local]));
                    key.map_or_else(|| rules.name(field), |key| say::table_of(rules.name(field), key))
                }
                _ => Text::same(phrasing.words(&cost.purse)?),
            };
            let amount = phrasing.words(&cost.amount);
            Some(match amount {
                Some(amount) if is_fixed(rules, &cost.amount) => Text::join([Text::same(amount), name], " "),
                Some(amount) => Text::join([name, Text::same(format!("({amount})"))], " "),
                None if rules.program.routines[cost.amount.id].body.uses().is_empty() => {
                    self.amount_of(cost, &[]).unwrap_or(name)
                }
                None => name,
            })
        };
        let all: Vec<Text> = action.costs.iter().filter_map(words).collect();
        (!all.is_empty()).then(|| say::costs(Text::join(all, ", ")).word(self.lang))
    }
}
