//! Words effects from the rules themselves, so that the words cannot drift from them.

use std::cell::Cell;

use super::formulas::{Phrasing, is_fixed, signed};
use super::{View, say};
use crate::compile::rules::formula::{Body, Formula};
use crate::compile::rules::moments::Reaction;
use crate::compile::rules::stats::{Effect, Operation, Stat, sign};
use crate::game::probe::Probed;
use crate::read::node::Span;
use crate::text::{Lang, Word};
use engine::model::{EntryId, Name, Value};

const TICK: &str = "✓";
pub const NOTHING: &str = "–";

/// One effect or reaction.
#[derive(Default)]
pub struct Clause {
    pub id: Name,
    subject: String,
    /// One for each level, or one for all, or none if it has no figure.
    pub amounts: Vec<String>,
    condition: String,
    /// Where it is written, if it shows Rhai for want of words.
    pub unworded: Option<Span>,
}

impl Clause {
    /// All but the amounts.
    pub fn label(&self) -> String {
        self.around("")
    }

    pub fn line(&self) -> String {
        match &self.amounts[..] {
            [only] if only == TICK => self.label(),
            amounts => self.around(&amounts.join("/")),
        }
    }

    fn around(&self, amount: &str) -> String {
        let condition =
            if self.condition.is_empty() { String::new() } else { format!("({})", self.condition) };
        let parts = [&self.subject, amount, &condition];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

impl View<'_> {
    /// The effects of an entry, or those that always apply, and the reactions that have a text.
    pub(super) fn clauses(&self, lang: Lang, source: Option<EntryId>, depth: usize) -> Probed<Vec<Clause>> {
        let (rules, entry) = (self.rules(), [source.map_or(Value::None, Value::Entry)]);
        let effects =
            rules.stats.values().flat_map(|stat| stat.effects.iter().map(move |effect| (stat, effect)));
        let mut effects: Vec<_> =
            effects.filter(|(stat, it)| it.source == source && !stat.name.is_empty()).collect();
        effects.sort_by_key(|(_, effect)| (effect.at.file, effect.at.line));
        let mut clauses = Vec::new();
        for (stat, effect) in effects {
            let text =
                effect.text.as_ref().map(|text| self.fill_in(lang, text, &entry, depth)).transpose()?;
            if text.as_ref().is_none_or(|text| !text.is_empty()) {
                clauses.push(self.clause(lang, stat, effect, text)?);
            }
        }
        for (moment, reaction) in
            rules.moments.iter().flat_map(|(id, it)| it.reactions.iter().map(move |it| (id, it)))
        {
            if reaction.source == source {
                clauses.extend(self.reaction(lang, moment, reaction, depth)?);
            }
        }
        Ok(clauses)
    }

    /// A text speaks for what its author could see: a reaction's for the reaction, and an entry's for those that have none.
    fn reaction(
        &self,
        lang: Lang,
        moment: &str,
        reaction: &Reaction,
        depth: usize,
    ) -> Probed<Option<Clause>> {
        let (rules, entry) = (self.rules(), reaction.source.map_or(Value::None, Value::Entry));
        let own = reaction.source.and_then(|entry| rules.entry(entry).text.as_ref());
        let is_told =
            |at: Span| reaction.text.as_ref().or(own).is_some_and(|text| !rules.is_later(at, text.at));
        let phrasing = Phrasing { view: self, lang, entry: entry.clone() };
        let mut clause = Clause { id: reaction.id.clone(), ..Clause::default() };
        match &reaction.text {
            Some(text) => clause.subject = self.fill_in(lang, text, &[entry], depth)?,
            None if reaction.source.is_none() || !self.is_for_paper => return Ok(None),
            None if is_told(reaction.at) && reaction.when.as_ref().is_none_or(|when| is_told(when.at)) => {
                return Ok(None);
            }
            None => {
                let deed = (!is_told(reaction.at)).then(|| self.as_written(&reaction.script));
                clause.unworded = deed.is_some().then_some(reaction.at);
                clause.subject = deed
                    .map_or_else(|| rules.name(moment), |deed| say::detail(rules.name(moment), deed))
                    .word(lang);
            }
        }
        if let Some(when) = reaction.when.as_ref().filter(|when| !is_told(when.at)) {
            clause.condition = phrasing.words(when).unwrap_or_else(|| {
                clause.unworded = Some(reaction.at);
                self.as_written(when)
            });
        }
        Ok((!clause.subject.is_empty()).then_some(clause))
    }

    pub(super) fn as_written(&self, formula: &Formula) -> String {
        let written = self.rules().program.routines[formula.id].text.split_whitespace().collect::<Vec<_>>();
        if written.is_empty() { self.rules().quote(formula.at) } else { written.join(" ") }
    }

    fn clause(&self, lang: Lang, stat: &Stat, effect: &Effect, text: Option<String>) -> Probed<Clause> {
        let entry = effect.source.map_or(Value::None, Value::Entry);
        let phrasing = Phrasing { view: self, lang, entry };
        let is_code = Cell::new(false);
        let in_words = |formula: &Formula| {
            phrasing.words(formula).unwrap_or_else(|| {
                is_code.set(true);
                self.as_written(formula)
            })
        };
        let levels = if let Body::List(levels) = &effect.amount.body {
            &levels[..]
        } else {
            std::slice::from_ref(&effect.amount)
        };
        let figures = levels
            .iter()
            .map(|level| self.figure(lang, stat, effect, level))
            .collect::<Probed<Option<Vec<_>>>>()?;
        let condition = || effect.when.as_ref().map(in_words).unwrap_or_default();
        let is_untold = effect
            .when
            .as_ref()
            .zip(effect.text.as_ref())
            .is_some_and(|(when, text)| self.rules().is_later(when.at, text.at));
        let (subject, amounts, condition) = match (figures, text) {
            (Some(figures), text) => {
                (stat.name.clone(), figures, text.filter(|_| !is_untold).unwrap_or_else(condition))
            }
            (None, Some(text)) => (say::detail(&stat.name, text), Vec::new(), condition()),
            (None, None) => {
                let amounts =
                    levels.iter().map(|level| format!("{} {}", sign(effect.operation), in_words(level)));
                (stat.name.clone(), amounts.collect(), condition())
            }
        };
        Ok(Clause {
            id: effect.id.clone(),
            subject: subject.word(lang),
            amounts,
            condition,
            unworded: is_code.get().then_some(effect.at),
        })
    }

    /// An amount, if no game can change it.
    fn figure(&self, lang: Lang, stat: &Stat, effect: &Effect, amount: &Formula) -> Probed<Option<String>> {
        if !is_fixed(self.rules(), amount) {
            return Ok(None);
        }
        let mut scope = vec![Value::None; stat.args.len() + 2];
        scope.extend([effect.source.map_or(Value::None, Value::Entry), Value::Int(1)]);
        Ok(match self.probe.evaluate(amount, &scope)? {
            Value::Flag(flag) => Some(if flag { TICK } else { NOTHING }.to_owned()),
            Value::Int(figure) if effect.operation == Operation::Set => Some(format!("= {figure}")),
            other => other.as_number().map(|number| match effect.operation {
                Operation::Min => say::at_least(number).word(lang),
                Operation::Max => say::at_most(number).word(lang),
                operation => signed(operation, number),
            }),
        })
    }
}
