//! Why a stat is what it is.

use super::pages::Page;
use super::words::signed;
use super::{View, say};
use crate::finding::Finding;
use crate::play::stats::{Applied, Breakdown};
use crate::rules::formula::Body;
use crate::rules::kinds::{GAME, PLAYER};
use crate::rules::stats::{Operation, Stat};
use crate::rules::types::Type;
use crate::text::spelling::{fold, suggest};
use crate::value::{EntryId, Value};

impl View<'_> {
    /// The ids of the ruleset's stats.
    pub fn stat_ids(&self) -> Vec<String> {
        self.rules().stats.keys().map(ToString::to_string).collect()
    }

    /// Explains a stat, given as its id, then the thing that has it unless that is the player or the
    /// game, then its arguments. Each row has an amount, its cause, and the cause's file and line.
    ///
    /// # Errors
    /// If the words name no such stat or thing, or a rule is at fault.
    pub fn why(&self, words: &[&str]) -> Result<Page, Finding> {
        let (typed, rest) = words.split_first().map_or(("", words), |(typed, rest)| (*typed, rest));
        let stats = &self.rules().stats;
        let index = stats.keys().position(|id| fold(id) == fold(typed));
        let index =
            index.ok_or_else(|| Finding::new(suggest(say::no_such_stat(typed), typed, stats.keys())))?;
        let stat = &stats[index];
        let mut args: Vec<Value> = rest
            .iter()
            .map(|word| word.parse().map_or_else(|_| Value::Word(word.to_lowercase().into()), Value::Int))
            .collect();
        let subject = match stat.of {
            _ if args.len() > stat.args.len() => args.remove(0),
            PLAYER => self.player(),
            GAME => Value::Word("game".into()),
            kind => return Err(Finding::new(say::whose_stat(typed, &self.rules().kinds[kind].name))),
        };
        let thing = self.work(|machine| machine.thing(&subject, stat.of))?;
        self.machine.interpreter.renew_budget();
        let breakdown = self.machine.breakdown(index, thing, &args)?;
        let title = format!("{} · {}", stat.name.get(self.lang), self.word(&Value::Thing(thing)));
        Ok(Page { title, rows: self.reasons(stat, &breakdown), ..Page::default() })
    }

    fn reasons(&self, stat: &Stat, breakdown: &Breakdown) -> Vec<Vec<String>> {
        let place = |at| self.rules().locate(at).to_string();
        let mut rows =
            vec![vec![breakdown.base.to_string(), say::base().get(self.lang).into(), place(stat.base.at)]];
        rows.extend(breakdown.readings.iter().map(|reading| {
            let read = &self.rules().stats[reading.stat];
            let (thing, value) = (self.word(&Value::Thing(reading.thing)), self.word(&reading.value));
            vec![
                String::new(),
                say::reading(thing, &read.name, value).get(self.lang).into(),
                place(read.base.at),
            ]
        }));
        rows.extend(
            breakdown
                .effects
                .iter()
                .map(|applied| vec![amount(applied), self.cause(applied), place(applied.effect.at)]),
        );
        rows.push(vec![self.word(&breakdown.value), stat.name.get(self.lang).into(), String::new()]);
        rows
    }

    fn cause(&self, Applied { effect, level, .. }: &Applied) -> String {
        let rule = effect.id.replace('_', " ");
        let Some(entry) = effect.source else { return rule };
        let mut cause = self.word(&Value::Entry(entry));
        if matches!(effect.amount.body, Body::List(_)) || self.is_counted(entry) {
            cause += &format!(" {level}");
        }
        if self.rules().stats.contains_key(&effect.id) { cause } else { format!("{cause} ({rule})") }
    }

    fn is_counted(&self, entry: EntryId) -> bool {
        let counts = Type::By(Box::new(Type::Integer), entry.catalogue);
        self.rules()
            .kinds
            .values()
            .any(|kind| kind.held.iter().any(|(slot, _)| kind.fields[*slot].of == counts))
    }
}

fn amount(Applied { effect, amount, .. }: &Applied) -> String {
    if effect.operation == Operation::Set { format!("={amount}") } else { signed(effect.operation, *amount) }
}
