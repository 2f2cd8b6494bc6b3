//! Entries that play cannot reach, or whose effects cannot apply.

use std::collections::{BTreeSet, HashSet};

use indexmap::IndexMap;

use super::say;
use crate::compile::rules::catalogues::{Cell, Entry, Shape};
use crate::compile::rules::types::Type;
use crate::compile::rules::{Ruleset, id_at};
use crate::compile::syntax::tree::Form;
use crate::read::reader::Reader;
use engine::model::{EntryId, Value};

/// With fewer others, their being in one list says little of a newcomer.
const FEWEST_PEERS: usize = 3;

/// Where the rules' data and code mention entries.
struct Mentions<'a> {
    rules: &'a Ruleset,
    /// Every word of the code and of the params.
    words: HashSet<&'a str>,
    /// The catalogues that code goes through as a whole.
    listed: HashSet<&'a str>,
    in_data: HashSet<EntryId>,
    /// By the path of a list, a bag or a dice table, and a catalogue: which of its entries are there.
    lists: IndexMap<(String, usize), BTreeSet<usize>>,
    /// The paths of those that chance picks from.
    random: HashSet<String>,
}

pub fn check(rules: &Ruleset, read: &mut Reader) {
    let mentions = Mentions::gather(rules);
    // The first catalogue is that of the bots, and a one-of list has a dot in its name.
    for (catalogue, id) in rules.catalogues.keys().enumerate().skip(1).filter(|(_, id)| !id.contains('.')) {
        mentions.check_catalogue(catalogue, id, read);
        check_holders(rules, catalogue, read);
    }
}

fn check_holders(rules: &Ruleset, catalogue: usize, read: &mut Reader) {
    let is_held = rules.kinds.values().any(|kind| kind.held.iter().any(|(_, held)| *held == catalogue));
    let entries = &rules.catalogues[catalogue].entries;
    let idle = entries.iter().find(|(_, entry)| entry.has_effects && entry.bearers.is_empty());
    if let Some((id, entry)) = idle.filter(|_| !is_held) {
        read.warn(entry.at, say::never_held(id, id_at(&rules.catalogues, catalogue)));
    }
}

impl<'a> Mentions<'a> {
    fn gather(rules: &'a Ruleset) -> Self {
        let (mut words, mut listed) = (HashSet::new(), HashSet::new());
        for expr in rules.code() {
            match &expr.form {
                Form::Property(word) | Form::Constant(Value::Word(word)) => _ = words.insert(&**word),
                Form::Map(keys) => words.extend(keys.iter().map(|key| &**key)),
                Form::Switch(cases) => words.extend(cases.iter().filter_map(|(case, _)| word_in(case))),
                _ => {}
            }
            let picks = |of: usize| matches!(&expr.form, Form::Property(id) if rules.catalogues[of].entries.contains_key(id));
            let whole = expr
                .parts
                .iter()
                .filter_map(|part| if let Form::Catalogue(of) = part.form { Some(of) } else { None });
            listed.extend(whole.filter(|of| !picks(*of)).map(|of| &**id_at(&rules.catalogues, of)));
        }
        let roots = rules.program.routines.iter().map(|routine| &routine.body.root.form);
        listed.extend(roots.filter_map(|it| {
            if let Form::Catalogue(of) = it { Some(&**id_at(&rules.catalogues, *of)) } else { None }
        }));
        let params = rules.params.values().flat_map(Value::items);
        words.extend(params.filter_map(word_in));
        let mut mentions = Mentions {
            rules,
            words,
            listed,
            in_data: HashSet::new(),
            lists: IndexMap::new(),
            random: HashSet::new(),
        };
        mentions.gather_data();
        mentions
    }

    fn gather_data(&mut self) {
        let rules = self.rules;
        for (index, id) in rules.tables.keys().enumerate().filter(|(_, id)| !id.contains('.')) {
            self.note(&format!("tables.{id}"), None, &Value::Table(index), false);
        }
        for (kind, id, field) in rules
            .kinds
            .iter()
            .flat_map(|(kind, it)| it.fields.iter().map(move |(id, field)| (kind, id, field)))
        {
            let path = format!("kinds.{kind}.fields.{id}.default");
            self.note(&path, None, &field.default, false);
            self.random.extend(matches!(field.of, Type::Bag(_)).then_some(path));
            self.note_keys(&field.of);
        }
        for (_, value) in rules.board.places.values().flat_map(|place| &place.fields) {
            self.note("board.places", None, value, false);
        }
        for (own, (id, catalogue)) in rules.catalogues.iter().enumerate().skip(1) {
            for (index, (field, declared)) in catalogue.fields.iter().enumerate() {
                let path = format!("{id}.*.{field}");
                if let Shape::Data(of) = &declared.shape {
                    self.note_keys(of);
                }
                for entry in catalogue.entries.values() {
                    if let Cell::Data(value) = &entry.cells[index] {
                        self.note(&path, Some(own), value, false);
                    }
                }
            }
        }
    }

    /// Sums and comparisons go through every key of a `by` field.
    fn note_keys(&mut self, of: &Type) {
        match of {
            Type::By(item, by) => {
                self.listed.insert(id_at(&self.rules.catalogues, *by));
                self.note_keys(item);
            }
            Type::List(item) | Type::Bag(item) => self.note_keys(item),
            _ => {}
        }
    }

    /// What entries say of their own catalogue, such as which comes first, is no list of them all.
    fn note(&mut self, path: &str, own: Option<usize>, value: &Value, is_listed: bool) {
        match value {
            Value::Entry(entry) => {
                self.in_data.insert(*entry);
                if is_listed && own != Some(entry.catalogue) {
                    self.lists.entry((path.to_owned(), entry.catalogue)).or_default().insert(entry.index);
                }
            }
            Value::Word(word) => self.words.extend(
                self.rules
                    .catalogues
                    .values()
                    .find_map(|it| it.entries.get_key_value(word).map(|(id, _)| &**id)),
            ),
            Value::List(items) => items.iter().for_each(|item| self.note(path, own, item, true)),
            Value::Keyed(_, items) => items.iter().for_each(|item| self.note(path, own, item, is_listed)),
            Value::Table(table) => {
                self.random.insert(path.to_owned());
                self.rules.tables[*table].outcomes.iter().for_each(|item| self.note(path, own, item, true));
            }
            _ => {}
        }
    }

    fn check_catalogue(&self, catalogue: usize, id: &str, read: &mut Reader) {
        let entries = &self.rules.catalogues[catalogue].entries;
        let is_named = |index: &usize| {
            self.in_data.contains(&EntryId { catalogue, index: *index })
                || self.words.contains(&**id_at(entries, *index))
        };
        let (named, unnamed): (Vec<usize>, Vec<usize>) = (0..entries.len()).partition(is_named);
        let latest = named.iter().map(|index| entries[*index].at).max_by_key(|at| at.file);
        let has_them_all = |((_, of), there): &(&(String, usize), &BTreeSet<usize>)| {
            *of == catalogue && there.len() == named.len() && there.len() >= FEWEST_PEERS
        };
        let list = self.lists.iter().find(has_them_all).map(|((path, _), _)| path);
        let oldest = unnamed.iter().map(|index| entries[*index].at).min_by_key(|at| at.file);
        let are_new = oldest.zip(latest).is_some_and(|(oldest, latest)| read.is_later(oldest, latest));
        // A list whose author knew of the entry may be a selection, as one that leaves many out surely is.
        let are_few = unnamed.len() * FEWEST_PEERS < named.len();
        let list = list.filter(|path| are_new || are_few && self.random.contains(*path));
        for (entry, Entry { at, .. }) in unnamed.iter().filter_map(|index| entries.get_index(*index)) {
            match list {
                Some(list) => read.warn(*at, say::left_off_list(entry, id, list)),
                None if !self.listed.contains(id) && !named.is_empty() => {
                    read.warn(*at, say::out_of_reach(entry, id))
                }
                None => {}
            }
        }
    }
}

fn word_in(value: &Value) -> Option<&str> {
    if let Value::Word(word) = value { Some(word) } else { None }
}
