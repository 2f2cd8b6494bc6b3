//! Puts values into words.

use super::effects::Clause;
use super::{View, say};
use crate::compile::rules::kinds::{GAME, PLACE, PLAYER};
use crate::compile::rules::wording::{Form, Part, Template};
use crate::game::probe::Probed;
use crate::read::limits;
use crate::text::finding::Finding;
use crate::text::{Lang, Text, markup};
use engine::model::board::letters;
use engine::model::{EntryId, ThingId, Value};

/// What putting one value into words counts as, in operations.
const WORDING_COST: usize = 100;

impl View<'_> {
    pub(crate) fn id_of(&self, value: &Value) -> String {
        let seen = value.with_secrets(&mut |secret| self.probe.open(&Value::Secret(secret)));
        self.game.id_of(&seen).to_string()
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
    ) -> Probed<String> {
        template.parts(lang).iter().map(|part| self.fill_part(lang, part, args, depth)).collect()
    }

    pub(super) fn fill_part(&self, lang: Lang, part: &Part, args: &[Value], depth: usize) -> Probed<String> {
        let worded = |value: &Value| Ok((self.word_in(lang, value, depth)?, self.probe.open(value)));
        let ((word, value), form) = match part {
            Part::Words(plain) => return Ok(plain.clone()),
            Part::Blank(formula, form) => (self.metered(formula, args, |_, value| worded(value))?, form),
            Part::Argument(index, form) => (worded(&args[*index])?, form),
            Part::Clauses(clauses) => {
                let mut all = Vec::new();
                for (when, text) in clauses {
                    let applies = |it| {
                        self.metered(it, args, |probe, value| {
                            Ok(*value != Value::Hidden && probe.flag_or_number(value)? != 0.into())
                        })
                    };
                    if when.as_ref().map_or(Ok(true), applies)? {
                        all.push(self.fill_in(lang, text, args, depth)?);
                    }
                }
                all.retain(|words| !words.is_empty() && words != super::effects::NOTHING);
                return Ok(all.join(if lang == Lang::En { "; " } else { " ; " }));
            }
        };
        Ok(match (form, value) {
            (Form::Signed, value) if value.as_number() >= Some(0.into()) => format!("+{word}"),
            (Form::Counted(one, _), Value::Int(count)) if lang.is_singular(count) => format!("{word} {one}"),
            (Form::Counted(_, many), _) => format!("{word} {many}"),
            (Form::Padded('<', width), _) => format!("{word:<width$}"),
            (Form::Padded('>', width), _) => format!("{word:>width$}"),
            (Form::Padded(_, width), _) => format!("{word:^width$}"),
            _ => word,
        })
    }

    pub(super) fn word_in(&self, lang: Lang, value: &Value, depth: usize) -> Probed<String> {
        self.probe.spend(WORDING_COST)?;
        if depth > limits::NESTING {
            return Err(Finding::new(say::too_nested(limits::NESTING)));
        }
        let (rules, inner) = (self.rules(), |value: &Value| self.word_in(lang, value, depth + 1));
        Ok(match &self.probe.open(value) {
            Value::Thing(thing) => self.thing_name(lang, *thing, depth)?,
            Value::Entry(entry) => rules.entry(*entry).name.get(lang).into(),
            Value::Summary(entry) => self.summary_in(lang, *entry, depth + 1)?,
            Value::Action(action) => rules.actions[*action].name.get(lang).into(),
            Value::Phrase(message, args) => {
                self.fill_in(lang, &rules.messages[*message].text, args, depth + 1)?
            }
            Value::Flag(flag) => if *flag { say::yes() } else { say::no() }.get(lang).into(),
            Value::List(items) if !items.is_empty() => {
                items.iter().map(inner).collect::<Probed<Vec<_>>>()?.join(", ")
            }
            Value::Words(joined) => {
                let (separator, items) = &**joined;
                let mut words = items.iter().map(inner).collect::<Probed<Vec<_>>>()?;
                words.retain(|word| !word.is_empty());
                words.join(separator)
            }
            Value::Keyed(catalogue, values) => {
                let values = values.iter().map(|value| self.probe.open(value));
                let named = rules.catalogues[*catalogue].entries.values().zip(values);
                let named = named
                    .filter(|(_, value)| !matches!(value, Value::Int(0) | Value::Flag(false) | Value::None));
                let words = named.map(|(entry, value)| {
                    let (name, amount) = (entry.name.get(lang), inner(&value)?);
                    Ok(Value::Word(if value == Value::Flag(true) {
                        name.into()
                    } else {
                        format!("{name} {amount}").into()
                    }))
                });
                inner(&Value::List(words.collect::<Probed<_>>()?))?
            }
            Value::Record(pairs) => {
                let pair = |[key, value]: &[Value; 2]| {
                    Ok(Value::Word(format!("{} {}", self.id_of(key), inner(value)?).into()))
                };
                inner(&Value::List(pairs.as_chunks().0.iter().map(pair).collect::<Probed<_>>()?))?
            }
            bag @ Value::Bag(..) => inner(&self.probe.get(bag, "size")?)?,
            Value::Table(table) => rules.tables[*table].dice.to_string(),
            Value::Range(first, last) => format!("{first}–{last}"),
            // A word of one's own may be a card's, and a script's signs and drawings are no sentences.
            Value::Word(words) if words.contains(char::is_alphabetic) && words.contains(['*', ':']) => {
                self.unmarked(lang, words.to_string())
            }
            plain @ (Value::Int(_) | Value::Fraction(_) | Value::Word(_) | Value::Hidden) => {
                self.id_of(plain)
            }
            _ => "–".into(),
        })
    }

    fn thing_name(&self, lang: Lang, id: ThingId, depth: usize) -> Probed<String> {
        let thing = self.game.state.thing(id).sort();
        let (kind, (named_after, count)) = (&self.rules().kinds[thing], self.game.state.naming(id));
        let number = || if kind.lettered { letters(count) } else { count.to_string() };
        Ok(match (thing, &named_after) {
            (GAME, _) => self.rules().title.get(lang).into(),
            (PLAYER, _) => self.player_name_in(lang, count - 1),
            (PLACE, _) => self.rules().board.places[id - 1].name.get(lang).into(),
            (_, name) if count == 0 => self.word_in(lang, name, depth + 1)?,
            (_, Value::None) => format!("{} {}", kind.name.get(lang), number()),
            (_, namesake) => format!("{} {}", self.word_in(lang, namesake, depth + 1)?, number()),
        })
    }

    pub(super) fn summary(&self, entry: EntryId) -> String {
        self.word(&Value::Summary(entry))
    }

    /// An entry's own text or, failing that, what its effects and reactions say.
    fn summary_in(&self, lang: Lang, entry: EntryId, depth: usize) -> Probed<String> {
        let words = match &self.rules().entry(entry).text {
            Some(text) => self.fill_in(lang, text, &[Value::Entry(entry)], depth)?,
            None => self
                .clauses(lang, Some(entry), depth)?
                .iter()
                .map(Clause::line)
                .collect::<Vec<_>>()
                .join(", "),
        };
        Ok(self.unmarked(lang, words))
    }

    /// What a card says, as a terminal can show it.
    pub(super) fn unmarked(&self, lang: Lang, words: String) -> String {
        if self.is_for_paper {
            words
        } else {
            markup::plain(&words, |icon| self.rules().name(icon).get(lang).to_owned())
        }
    }
}
