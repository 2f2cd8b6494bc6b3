//! Puts values into words.

use super::effects::Clause;
use super::{View, say};
use crate::limits;
use crate::play::machine::Outcome;
use crate::rules::grid::letters;
use crate::rules::kinds::{GAME, PLACE, PLAYER};
use crate::rules::stats::Operation;
use crate::rules::wording::{Form, Part, Template};
use crate::text::{Lang, Text};
use crate::value::{EntryId, ThingId, Value};

impl View<'_> {
    pub(crate) fn id_of(&self, value: &Value) -> String {
        match self.machine.open(value) {
            Value::Hidden => "?".into(),
            value => self.machine.world().id_of(self.rules(), &value).to_string(),
        }
    }

    pub(crate) fn name_of(&self, value: &Value) -> Text {
        Text::with(|lang| self.word_in(lang, value, 0).unwrap_or_default())
    }

    pub(super) fn word(&self, value: &Value) -> String {
        self.shown(self.work(|_| self.word_in(self.lang, value, 0)), |words| words)
    }

    pub(super) fn fill(&self, template: &Template, args: &[Value]) -> String {
        self.shown(self.work(|_| self.fill_in(self.lang, template, args, 0)), |words| words)
    }

    pub(super) fn fill_in(
        &self,
        lang: Lang,
        template: &Template,
        args: &[Value],
        depth: usize,
    ) -> Outcome<String> {
        let mut words = String::new();
        for part in template.parts(lang) {
            words += &match part {
                Part::Words(plain) => plain.clone(),
                Part::Blank(formula, form) => {
                    let (word, value) = self.metered(formula, args, |_, value| {
                        Ok((self.word_in(lang, value, depth)?, value.clone()))
                    })?;
                    match (form, value) {
                        (Form::Signed, value) if value.as_number() >= Some(0.into()) => format!("+{word}"),
                        (Form::Counted(one, _), Value::Int(count)) if lang.is_singular(count) => {
                            format!("{word} {one}")
                        }
                        (Form::Counted(_, many), _) => format!("{word} {many}"),
                        (Form::Padded('<', width), _) => format!("{word:<width$}"),
                        (Form::Padded('>', width), _) => format!("{word:>width$}"),
                        (Form::Padded(_, width), _) => format!("{word:^width$}"),
                        _ => word,
                    }
                }
            };
        }
        Ok(words)
    }

    pub(super) fn word_in(&self, lang: Lang, value: &Value, depth: usize) -> Outcome<String> {
        self.machine.interpreter.spend(1)?;
        if depth > limits::NESTING {
            return Err(crate::play::say::circular().into());
        }
        let (rules, inner) = (self.rules(), |value: &Value| self.word_in(lang, value, depth + 1));
        Ok(match &self.machine.open(value) {
            Value::Thing(thing) => self.thing_name(lang, *thing, depth)?,
            Value::Entry(entry) => rules.entry(*entry).name.get(lang).into(),
            Value::Summary(entry) => self.summary_in(lang, *entry, depth + 1)?,
            Value::Action(action) => rules.actions[*action].name.get(lang).into(),
            Value::Phrase(message, args) => {
                self.fill_in(lang, &rules.messages[*message].text, args, depth + 1)?
            }
            Value::Flag(flag) => if *flag { say::yes() } else { say::no() }.get(lang).into(),
            Value::List(items) if !items.is_empty() => {
                items.iter().map(inner).collect::<Outcome<Vec<_>>>()?.join(", ")
            }
            Value::Words(joined) => {
                let (separator, items) = &**joined;
                let mut words = items.iter().map(inner).collect::<Outcome<Vec<_>>>()?;
                words.retain(|word| !word.is_empty());
                words.join(separator)
            }
            Value::Keyed(catalogue, values) => {
                let named = rules.catalogues[*catalogue].entries.values().zip(values.iter());
                let named = named
                    .filter(|(_, value)| !matches!(value, Value::Int(0) | Value::Flag(false) | Value::None));
                let words = named.map(|(entry, value)| {
                    let (name, amount) = (entry.name.get(lang), inner(value)?);
                    Ok(Value::Word(if *value == Value::Flag(true) {
                        name.into()
                    } else {
                        format!("{name} {amount}").into()
                    }))
                });
                inner(&Value::List(words.collect::<Outcome<_>>()?))?
            }
            Value::Bag(thing, slot) => self.machine.bag_size((*thing, *slot)).to_string(),
            Value::Table(table) => rules.tables[*table].dice.to_string(),
            Value::Range(first, last) => format!("{first}–{last}"),
            plain @ (Value::Int(_) | Value::Fraction(_) | Value::Word(_) | Value::Hidden) => {
                self.id_of(plain)
            }
            _ => "–".into(),
        })
    }

    fn thing_name(&self, lang: Lang, id: ThingId, depth: usize) -> Outcome<String> {
        let thing = self.machine.world().things[id].clone();
        let kind = &self.rules().kinds[thing.kind];
        let number = || if kind.lettered { letters(thing.number) } else { thing.number.to_string() };
        Ok(match (thing.kind, &thing.named_after) {
            (GAME, _) => self.rules().title.get(lang).into(),
            (PLAYER, _) => say::player(thing.number).get(lang).into(),
            (PLACE, _) => self.rules().board.places[id - 1].name.get(lang).into(),
            (_, name) if thing.number == 0 => self.word_in(lang, name, depth + 1)?,
            (_, Value::None) => format!("{} {}", kind.name.get(lang), number()),
            (_, namesake) => format!("{} {}", self.word_in(lang, namesake, depth + 1)?, number()),
        })
    }

    pub(super) fn summary(&self, entry: EntryId) -> String {
        self.word(&Value::Summary(entry))
    }

    /// An entry's own text or, failing that, what its effects and reactions say.
    fn summary_in(&self, lang: Lang, entry: EntryId, depth: usize) -> Outcome<String> {
        match &self.rules().entry(entry).text {
            Some(text) => self.fill_in(lang, text, &[Value::Entry(entry)], depth),
            None => Ok(self
                .clauses(lang, Some(entry), depth)?
                .iter()
                .map(Clause::line)
                .collect::<Vec<_>>()
                .join(", ")),
        }
    }
}

pub fn signed(operation: Operation, amount: num_rational::Rational64) -> String {
    let is_bare = operation == Operation::Set || operation == Operation::Add && amount < 0.into();
    format!("{}{amount}", if is_bare { "" } else { operation.sign() })
}
