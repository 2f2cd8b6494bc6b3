//! Why a stat is what it is.

use super::formulas::signed;
use super::pages::Page;
use super::parts::Parts;
use super::{View, say};
use crate::compile::rules::formula::{Body, Formula};
use crate::compile::rules::id_at;
use crate::compile::rules::kinds::{GAME, PLAYER};
use crate::compile::rules::stats::{Effect, Operation, Stat};
use crate::compile::rules::types::Type;
use crate::compile::syntax::tree::{Expr, Form};
use crate::game::probe::{Breakdown, is_veiled};
use crate::read::node::Span;
use crate::text::finding::Finding;
use crate::text::spelling::{fold, suggest};
use crate::text::{Lang, Text};
use engine::model::{EntryId, Value};

/// How many stats deep an explanation follows a base.
const DEPTH: usize = 3;

/// The item whose id or name the most leading `words` spell, or failing that start, and the words left.
pub fn named<'w, T>(words: &'w [&'w str], items: &[(String, Text, T)]) -> Option<(usize, &'w [&'w str])> {
    search(words, items, |name, typed| name == typed)
        .or_else(|| search(words, items, |name, typed| name.starts_with(typed)))
}

fn search<'w, T>(
    words: &'w [&'w str],
    items: &[(String, Text, T)],
    test: fn(&str, &str) -> bool,
) -> Option<(usize, &'w [&'w str])> {
    (1..=words.len()).rev().find_map(|count| {
        let typed = fold(&words[..count].concat());
        let by_id = items.iter().position(|(id, ..)| test(&fold(id), &typed));
        let is_named =
            |name: &Text| [Lang::En, Lang::Fr].iter().any(|lang| test(&fold(name.get(*lang)), &typed));
        Some((by_id.or_else(|| items.iter().position(|(_, name, _)| is_named(name)))?, &words[count..]))
    })
}

impl View<'_> {
    /// The ids of the ruleset's stats.
    #[doc(hidden)]
    pub fn stat_ids(&self) -> Vec<String> {
        self.rules().stats.keys().map(ToString::to_string).collect()
    }

    /// Explains a stat, given as its id or name, then the thing that has it unless that is the player
    /// or the game, then its arguments. Each row has an amount, its cause, and the cause's file and line.
    /// Given an entry, and perhaps one of its fields, it says where each value is written.
    ///
    /// # Errors
    /// If the words name no such stat or thing, or a rule is at fault.
    pub fn why(&self, words: &[&str]) -> Result<Page, Finding> {
        self.why_stat(words).or_else(|fault| self.origins(words).ok_or(fault))
    }

    fn why_stat(&self, words: &[&str]) -> Result<Page, Finding> {
        let stats = &self.rules().stats;
        // The reader's own stats come first, since they need no further word.
        let mut known: Vec<_> = stats
            .iter()
            .enumerate()
            .map(|(index, (id, stat))| (id.to_string(), stat.name.clone(), index))
            .collect();
        let is_typed = |name: &Text| {
            [Lang::En, Lang::Fr].iter().any(|lang| fold(name.get(*lang)) == fold(&words.concat()))
        };
        known.retain(|(_, name, index)| words.len() > 1 || stats[*index].of <= PLAYER || is_typed(name));
        let Some((found, rest)) = named(words, &known) else {
            let typed = words.first().copied().unwrap_or_default();
            return Err(Finding::new(match stats.get(typed) {
                Some(stat) => say::whose_stat(typed, &self.rules().kinds[stat.of].name),
                None if typed.is_empty() => say::which_stat(Text::join(stats.keys(), ", ")),
                None => suggest(say::no_such_stat(typed), typed, stats.keys()),
            }));
        };
        let (index, stat) = (known[found].2, &stats[known[found].2]);
        let (subject, rest) = self.subject_of(stat, &known[found].0, rest)?;
        let args: Vec<Value> = rest
            .iter()
            .map(|word| word.parse().map_or_else(|_| Value::Word(word.to_lowercase().into()), Value::Int))
            .collect();
        let breakdown =
            self.work(|probe| probe.breakdown(index, &[std::slice::from_ref(&subject), &args].concat()));
        let (mut rows, value) = match breakdown {
            Ok(breakdown) => (
                self.reasons(stat, &breakdown, &[std::slice::from_ref(&subject), &args].concat(), 0)?,
                breakdown.value,
            ),
            Err(fault) if !is_veiled(&fault) => return Err(fault),
            Err(fault) => {
                (vec![vec!["?".into(), fault.message.get(self.lang).into(), String::new()]], Value::Hidden)
            }
        };
        rows.push(vec![self.word(&value), stat.name.get(self.lang).into(), String::new()]);
        Ok(Page {
            title: format!("{} · {}", stat.name.get(self.lang), self.word(&subject)),
            rows,
            ..Page::default()
        })
    }

    /// Where each field of an entry got its value, if the words are its whole id or name, and perhaps a field's.
    fn origins(&self, words: &[&str]) -> Option<Page> {
        let rules = self.rules();
        let catalogues =
            rules.catalogues.values().enumerate().skip(1).filter(|(_, it)| !it.fields.is_empty());
        let entries = catalogues.flat_map(|(catalogue, it)| {
            it.entries
                .iter()
                .enumerate()
                .map(move |(index, (id, it))| (id.to_string(), it.name.clone(), EntryId { catalogue, index }))
        });
        let entries: Vec<_> = entries.collect();
        let (found, rest) = search(words, &entries, |name, typed| name == typed)?;
        let (_, name, entry) = &entries[found];
        let fields = rules.catalogues[entry.catalogue].fields.iter().filter(|(_, it)| !it.name.is_empty());
        let fields: Vec<_> = fields.map(|(id, it)| (id.to_string(), it.name.clone(), ())).collect();
        let fields = if rest.is_empty() {
            &fields[..]
        } else {
            std::slice::from_ref(&fields[named(rest, &fields)?.0])
        };
        let row = |(id, name, _): &(String, Text, ())| {
            let value = self.work(|probe| probe.get(&Value::Entry(*entry), id)).ok()?;
            Some(vec![
                self.word(&value),
                name.get(self.lang).to_owned(),
                rules.locate(self.written_at(*entry, id)?).to_string(),
            ])
        };
        Some(Page {
            title: name.get(self.lang).to_owned(),
            rows: fields.iter().filter_map(row).collect(),
            ..Page::default()
        })
    }

    fn written_at(&self, entry: EntryId, field: &str) -> Option<Span> {
        let (tree, (id, catalogue)) =
            (&self.rules().tree, self.rules().catalogues.get_index(entry.catalogue)?);
        let own = tree.get(id)?.get(id_at(&catalogue.entries, entry.index))?.get(field);
        Some(own.or_else(|| tree.get("catalogues")?.get(id)?.get("fields")?.get(field)?.get("default"))?.at)
    }

    fn subject_of<'w>(
        &self,
        stat: &Stat,
        id: &str,
        words: &'w [&'w str],
    ) -> Result<(Value, &'w [&'w str]), Finding> {
        let things: Vec<_> = self
            .game
            .state
            .every(stat.of)
            .iter()
            .map(|thing| Value::Thing(thing.index()))
            .map(|thing| (self.id_of(&thing), self.name_of(&thing), thing))
            .collect();
        match (words.len() > stat.args.len(), stat.of) {
            (true, _) => {
                named(words, &things).map(|(found, rest)| (things[found].2.clone(), rest)).ok_or_else(|| {
                    Finding::new(suggest(
                        crate::game::say::no_such_thing(words[0]),
                        words[0],
                        things.iter().map(|(id, ..)| id),
                    ))
                })
            }
            (false, PLAYER) => Ok((self.player(), words)),
            (false, GAME) => Ok((things[0].2.clone(), words)),
            (false, kind) => Err(Finding::new(say::whose_stat(id, &self.rules().kinds[kind].name))),
        }
    }

    /// The base, with the stats that it read set in below it, then the effects.
    fn reasons(
        &self,
        stat: &Stat,
        breakdown: &Breakdown,
        args: &[Value],
        depth: usize,
    ) -> Result<Vec<Vec<String>>, Finding> {
        let row = |amount: String, cause: String, at, depth: usize| {
            let place = self.rules().locate(at).to_string();
            if depth == 0 {
                vec![amount, cause, place]
            } else {
                vec![String::new(), format!("{}{amount} {cause}", "· ".repeat(depth)), place]
            }
        };
        let mut rows = Vec::new();
        if depth == 0 {
            rows.push(row(breakdown.base.to_string(), say::base().get(self.lang).into(), stat.base.at, 0));
        }
        for (read, args, value) in breakdown.readings.iter().filter(|_| depth < DEPTH) {
            let (inner, read) = (self.probe.breakdown(*read, args)?, &self.rules().stats[*read]);
            let cause = format!("{} ({})", read.name.get(self.lang), self.word(&args[0]));
            rows.push(row(self.word(value), cause, read.base.at, depth + 1));
            rows.extend(self.reasons(read, &inner, args, depth + 1)?);
        }
        for (id, node) in self.params_in(&stat.base) {
            rows.push(row(self.word(&self.rules().params[id]), format!("params.{id}"), node.at, depth + 1));
        }
        rows.extend(
            self.cells_in(stat, &stat.base, args, &[])
                .into_iter()
                .map(|(value, name, at)| row(value, name, at, depth + 1)),
        );
        for (effect, level, figure) in
            breakdown.effects.iter().map(|(at, level, figure)| (&stat.effects[*at], *level, *figure))
        {
            if (effect.operation, figure) != (Operation::Add, 0.into()) {
                let amount = if effect.operation == Operation::Set {
                    format!("={figure}")
                } else {
                    signed(effect.operation, figure)
                };
                rows.push(row(amount, self.cause(effect, level), effect.at, depth + usize::from(depth > 0)));
                let own = [effect.source.map_or(Value::None, Value::Entry), Value::Int(level)];
                let cells = self.cells_in(stat, &effect.amount, args, &own).into_iter();
                rows.extend(
                    cells.map(|(value, name, at)| row(value, name, at, depth + 1 + usize::from(depth > 0))),
                );
            }
        }
        Ok(rows)
    }

    /// The fields of entries that a formula of a stat reads: each one's value, its name, and where it was last set.
    fn cells_in(
        &self,
        stat: &Stat,
        formula: &Formula,
        args: &[Value],
        rest: &[Value],
    ) -> Vec<(String, String, Span)> {
        let (rules, Some(Value::Thing(thing))) = (self.rules(), args.first()) else { return Vec::new() };
        let typed = args[1..].iter().zip(stat.args.values()).map(|(arg, of)| match (arg, of) {
            (Value::Word(id), Type::Entry(catalogue)) => {
                let index = rules.catalogues[*catalogue].entries.get_index_of(id);
                index.map_or(Value::None, |index| Value::Entry(EntryId { catalogue: *catalogue, index }))
            }
            _ => arg.clone(),
        });
        let scope: Vec<_> = [args[0].clone(), self.probe.player_of(*thing)]
            .into_iter()
            .chain(typed)
            .chain(rest.iter().cloned())
            .collect();
        let parts = Parts::of(self, formula.id, &scope);
        let cell = |part: &Expr| {
            let Form::Property(field) = &part.form else { return None };
            let Value::Entry(entry) = parts.value(&part.parts[0])? else { return None };
            let value = parts.value(part).filter(|it| it.as_number().is_some())?;
            Some((
                self.word(&value),
                parts.label(part)?.name.get(self.lang).to_owned(),
                self.written_at(entry, field)?,
            ))
        };
        parts.root().all().filter_map(cell).collect()
    }

    /// The params that a formula names, as they are written.
    fn params_in(
        &self,
        formula: &Formula,
    ) -> impl Iterator<Item = (&engine::model::Name, &crate::read::node::Node)> {
        let root = &self.rules().program.routines[formula.id].body.root;
        let names = |expr: &Expr, id| matches!((&expr.form, &expr.parts[..]), (Form::Property(name), [Expr { form: Form::Constant(Value::Params), .. }]) if name == id);
        let params = self.rules().tree.get("params").and_then(|params| params.as_map()).into_iter().flatten();
        params.filter(move |(id, _)| root.all().any(|expr| names(expr, *id)))
    }

    fn cause(&self, effect: &Effect, level: i64) -> String {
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
