//! Words effects from the rules themselves, so that the words cannot drift from them.

use std::cell::Cell;

use super::formulas::{Phrasing, is_fixed, signed};
use super::{View, say};
use crate::compile::rules::formula::{Body, Formula};
use crate::compile::rules::id_at;
use crate::compile::rules::moments::Reaction;
use crate::compile::rules::stats::{Effect, Operation, Stat, sign};
use crate::compile::rules::wording::Template;
use crate::game::probe::Probed;
use crate::read::node::Span;
use crate::read::reader::section;
use crate::text::spelling::on_one_line;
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
    /// The same, if it is a reaction that only its entry's text can tell of.
    pub left_to_text: Option<Span>,
    /// Whether only the best of its group counts.
    pub is_grouped: bool,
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

    /// On paper, one with no words is in Rhai, unless its entry has a text that could be for it.
    fn reaction(
        &self,
        lang: Lang,
        moment: &str,
        reaction: &Reaction,
        depth: usize,
    ) -> Probed<Option<Clause>> {
        let (rules, entry) = (self.rules(), reaction.source.map_or(Value::None, Value::Entry));
        if reaction.text.is_none() && (reaction.source.is_none() || !self.is_for_paper) {
            return Ok(None);
        }
        let text = reaction.text.as_ref().or_else(|| rules.entry(reaction.source?).text.as_ref());
        let is_told = |at: Span| text.is_some_and(|text| self.speaks_for(reaction.source, text, at));
        let mut clause = Clause { id: reaction.id.clone(), ..Clause::default() };
        match &reaction.text {
            Some(text) => clause.subject = self.fill_in(lang, text, std::slice::from_ref(&entry), depth)?,
            None if is_told(reaction.at) => clause.left_to_text = Some(reaction.at),
            None => {
                clause.subject =
                    say::detail(rules.name(moment), self.as_written(&reaction.script)).word(lang);
                clause.unworded = Some(reaction.at);
            }
        }
        if let Some(when) = reaction.when.as_ref().filter(|when| !is_told(when.at)) {
            let words = Phrasing { view: self, lang, entry }.words(when);
            clause.unworded = clause.unworded.or(words.is_none().then_some(when.at));
            clause.condition = words.unwrap_or_else(|| self.as_written(when));
            clause.subject.extend(clause.subject.is_empty().then(|| rules.name(moment).word(lang)));
        }
        Ok((!clause.subject.is_empty() || clause.left_to_text.is_some()).then_some(clause))
    }

    /// A text cannot speak for what a later variant adds, nor a model's for what an entry that is like it does.
    fn speaks_for(&self, source: Option<EntryId>, text: &Template, at: Span) -> bool {
        let rules = self.rules();
        let entries =
            source.map(|entry| (section(&rules.tree, id_at(&rules.catalogues, entry.catalogue)), entry));
        let model = entries
            .and_then(|(all, entry)| all.get(all.as_map()?.get_index(entry.index)?.1.get("like")?.as_str()?));
        !rules.is_later(at, text.at) && model.is_none_or(|model| !model.has_at(text.at) || model.has_at(at))
    }

    pub(super) fn as_written(&self, formula: &Formula) -> String {
        let written = on_one_line(&self.rules().program.routines[formula.id].text);
        if written.is_empty() { self.rules().quote(formula.at) } else { written }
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
            .is_some_and(|(when, text)| !self.speaks_for(effect.source, text, when.at));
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
            left_to_text: None,
            is_grouped: effect.group.is_some(),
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
