//! Catalogues: maps of entries that never change during a game, all with the same declared fields.

use super::builder::{Builder, SECTIONS};
use super::formula::{Formula, scope};
use super::program::Role;
use super::types::Type;
use super::wording::Template;
use super::{Ruleset, id_at, say};
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use crate::read::{limits, yaml};
use crate::text::Text;
use engine::model::{EntryId, Map, Name, Value};

/// Keys that every entry has, or that placing an entry uses up.
pub const RESERVED: &[&str] =
    &["name", "text", "effects", "on", "reconstructed", "like", "id", "before", "after", "rates"];
/// A field that needs no declaring.
const COPIES: &str = "copies";

#[derive(Default)]
pub struct Catalogue {
    pub fields: Map<Field>,
    pub entries: Map<Entry>,
    /// How many entries the earlier catalogues have.
    pub entries_before: usize,
}

#[derive(Clone)]
pub struct Field {
    pub name: Text,
    pub shape: Shape,
    /// Whether whoever holds an entry also holds those in this field.
    pub held: bool,
}

#[derive(Clone)]
pub enum Shape {
    Data(Type),
    /// A `formula` only reads; a `script` may also write, roll and ask.
    Code {
        args: Vec<Name>,
        writes: bool,
    },
}

#[derive(Default)]
pub struct Entry {
    pub name: Text,
    /// Where its id is first written.
    pub at: Span,
    /// Whether it has an effect or a reaction.
    pub has_effects: bool,
    /// It takes the entry.
    pub text: Option<Template>,
    /// Whether it stands in for a published one that is not known.
    pub reconstructed: bool,
    /// Whether it has a formula or a script of its own.
    pub has_code: bool,
    /// How many of it a deck has.
    pub copies: usize,
    /// One for each field.
    pub cells: Vec<Cell>,
    /// The entries whose holders hold this one too, through `held` fields.
    pub bearers: Vec<EntryId>,
}

#[derive(Clone)]
pub enum Cell {
    Data(Value),
    /// Called with the entry, then the field's arguments.
    Code(Formula),
}

impl Ruleset {
    /// The other entries that come with one, nearest first.
    pub(crate) fn brought_by(&self, entry: EntryId) -> Vec<EntryId> {
        let (mut found, mut next) = (indexmap::IndexSet::from([entry]), 0);
        while let Some(&bearer) = found.get_index(next) {
            let cells = self.catalogues[bearer.catalogue].fields.values().zip(&self.entry(bearer).cells);
            for (_, cell) in cells.filter(|(field, _)| field.held) {
                let Cell::Data(value) = cell else { continue };
                found.extend(value.items().iter().filter_map(Value::as_entry));
            }
            next += 1;
        }
        found.into_iter().skip(1).collect()
    }
}

/// Its declaration, for a catalogue that uses it without one.
fn copies_field() -> (Name, Node) {
    let yaml = "{type: integer, default: 1, name: {en: copies, fr: exemplaires}}";
    (COPIES.into(), yaml::parse(yaml, 0, &mut yaml::Notes::default()).unwrap_or_default())
}

impl Builder {
    /// Lists the catalogues and their entries, so that anything can refer to them.
    pub fn name_catalogues(&mut self, tree: &Node) {
        let mut ids: Vec<Name> = vec!["bots".into()];
        for (id, node) in self.read.entries(section(tree, "catalogues")) {
            if !SECTIONS.contains(&&**id) && !crate::compile::syntax::GLOBALS.contains(&&**id) {
                ids.push(id.clone());
            } else if &**id != "bots" {
                self.read.error(node.key_at, say::name_taken(id));
            }
        }
        for id in ids {
            let entries = self.read.entries(section(tree, &id));
            if let Some((_, extra)) = entries.get(limits::ENTRIES) {
                self.read.error(extra.key_at, say::too_many(limits::ENTRIES));
            }
            // Fields of things are read before entries are, and may start with a whole deck.
            let declared = section(section(section(tree, "catalogues"), &id), "fields").get(COPIES);
            let entry = |(id, node): (&Name, &Node)| {
                (
                    id.clone(),
                    Entry { at: node.key_at, copies: self.copies(node, declared), ..Entry::default() },
                )
            };
            let entries = entries.into_iter().take(limits::ENTRIES).map(entry).collect();
            self.rules.catalogues.insert(id, Catalogue { entries, ..Catalogue::default() });
        }
    }

    /// A field of that name which is no integer is the ruleset's own affair.
    fn copies(&mut self, entry: &Node, field: Option<&Node>) -> usize {
        let Some(field) = field else {
            return entry.get(COPIES).map_or(1, |it| self.read.count(it, 0, limits::ITEMS));
        };
        let is_count = field.get("type").unwrap_or(field).as_str() == Some("integer");
        let written = entry.get(COPIES).or(field.get("default")).filter(|_| is_count);
        written.and_then(|it| it.as_str()?.parse::<i64>().ok()).map_or(1, |copies| copies.max(0) as usize)
    }

    pub fn catalogues(&mut self, tree: &Node) {
        let ids: Vec<Name> = self.rules.catalogues.keys().cloned().collect();
        for (catalogue, id) in ids.iter().enumerate().filter(|(_, id)| !id.contains('.')) {
            let declaration = section(section(tree, "catalogues"), id);
            self.read.keys(declaration, &["fields"]);
            let (mut declared, copies) = (self.read.entries(section(declaration, "fields")), copies_field());
            let entries = section(tree, id).as_map().into_iter().flat_map(|entries| entries.values());
            let is_counted = entries.clone().any(|entry| entry.get(COPIES).is_some());
            if is_counted && section(declaration, "fields").get(COPIES).is_none() {
                declared.push((&copies.0, &copies.1));
            }
            let defaults: Vec<_> =
                declared.iter().map(|(field, node)| self.declare(catalogue, field, node)).collect();
            for (index, node) in entries.take(limits::ENTRIES).enumerate() {
                self.entry(EntryId { catalogue, index }, node, &declared, &defaults);
            }
        }
        self.label = None;
        self.note_bearers();
        let mut count = 0;
        for catalogue in self.rules.catalogues.values_mut() {
            catalogue.entries_before = count;
            count += catalogue.entries.len();
        }
    }

    fn note_bearers(&mut self) {
        for catalogue in 0..self.rules.catalogues.len() {
            for index in 0..self.rules.catalogues[catalogue].entries.len() {
                let bearer = EntryId { catalogue, index };
                for brought in self.rules.brought_by(bearer) {
                    self.rules.catalogues[brought.catalogue].entries[brought.index].bearers.push(bearer);
                }
            }
        }
    }

    /// Adds a field to a catalogue, and gives its default.
    fn declare(&mut self, catalogue: usize, id: &Name, node: &Node) -> Option<Cell> {
        if RESERVED.contains(&&**id) {
            self.read.error(node.key_at, say::name_taken(id));
        }
        if node.as_map().is_some() {
            self.read.keys(node, &["name", "type", "one_of", "default", "args", "dice", "held"]);
        }
        let shape = match node.get("type").unwrap_or(node).as_str() {
            Some(code @ ("formula" | "script")) => {
                Shape::Code { args: self.arguments(node, &["entry"]), writes: code == "script" }
            }
            _ => Shape::Data(
                self.field_type(node, &format!("{}.{id}", id_at(&self.rules.catalogues, catalogue))),
            ),
        };
        self.label = Some(id.clone());
        let default = node.get("default").map(|default| match &shape {
            Shape::Data(of) => Cell::Data(self.default_of(node, of)),
            Shape::Code { args, writes } => self.code_cell(default, args, *writes),
        });
        let held = self.read.flag(section(node, "held"));
        let item = |of: &Type| if let Type::List(item) = of { (**item).clone() } else { of.clone() };
        if held && !matches!(&shape, Shape::Data(of) if matches!(item(of), Type::Entry(_) | Type::Unknown)) {
            self.read.error(node.key_at, say::cannot_bring());
        }
        let is_unseen =
            matches!(shape, Shape::Code { .. }) || &**id_at(&self.rules.catalogues, catalogue) == "bots";
        let field =
            Field { name: self.read.untranslated(is_unseen, |read| read.name(node, id)), shape, held };
        self.rules.catalogues[catalogue].fields.insert(id.clone(), field);
        default
    }

    fn code_cell(&mut self, node: &Node, args: &[Name], writes: bool) -> Cell {
        let names = scope(&["entry"], args);
        Cell::Code(self.code_as(if writes { Role::Method } else { Role::Formula }, node, &names))
    }

    fn entry(&mut self, id: EntryId, node: &Node, declared: &[(&Name, &Node)], defaults: &[Option<Cell>]) {
        let catalogue = id_at(&self.rules.catalogues, id.catalogue).clone();
        let key = id_at(&self.rules.catalogues[id.catalogue].entries, id.index).clone();
        let own = if &*catalogue == "bots" { &["name", "text", "rates", "like"][..] } else { &RESERVED[..6] };
        self.read.keys(
            node,
            &own.iter().copied().chain(declared.iter().map(|(id, _)| &***id)).collect::<Vec<_>>(),
        );
        self.effects(section(node, "effects"), Some(id));
        self.reactions(section(node, "on"), Some(id));

        let mut cells = Vec::new();
        for ((field, declaration), default) in declared.iter().zip(defaults) {
            if let (None, Some(default)) = (node.get(field), default) {
                cells.push(default.clone());
                continue;
            }
            self.label = Some(format!("{key}.{field}").into());
            let shape = self.rules.catalogues[id.catalogue].fields[&**field].shape.clone();
            let of = node.get(field).is_none().then(|| match &shape {
                Shape::Data(of) => self.rules.spelling(of),
                Shape::Code { writes, .. } => if *writes { "script" } else { "formula" }.into(),
            });
            let written = self.read.need_for(node, field, of, Some(declaration.key_at));
            cells.push(match shape {
                Shape::Code { args, writes } => self.code_cell(written, &args, writes),
                Shape::Data(Type::Table(of)) => {
                    let dice = self.read.need(declaration, "dice");
                    Cell::Data(self.table(format!("{catalogue}.{key}.{field}").into(), dice, written, &of))
                }
                Shape::Data(of) => {
                    let default = if let Some(Cell::Data(default)) = default { Some(default) } else { None };
                    Cell::Data(self.value(written, &of, default))
                }
            });
        }
        self.read.check_words(section(node, "text"));
        let text =
            node.get("text").filter(|text| !text.is_null()).map(|text| self.template(text, &["entry"]));
        let entry = Entry {
            name: self.read.name(node, &key),
            at: node.key_at,
            has_effects: ["effects", "on"].iter().any(|key| section(node, key).keys().next().is_some()),
            has_code: declared
                .iter()
                .zip(&cells)
                .any(|((id, _), cell)| matches!(cell, Cell::Code(_)) && node.get(id).is_some()),
            text,
            copies: self.rules.entry(id).copies,
            cells,
            bearers: Vec::new(),
            reconstructed: self.read.flag(section(node, "reconstructed")),
        };
        self.rules.catalogues[id.catalogue].entries[id.index] = entry;
    }
}
