//! Turns rows into entries, and joins them with the YAML beside them.

use std::collections::HashMap;

use engine::model::{Map, Name};

use super::choices::{Choices, forms};
use super::columns::{self, COPIES, ID, NAME, Shape, Target};
use super::grid::{Cell, Row};
use super::header::{OF_SHEET, Search, Table};
use super::naming::id_for;
use super::order::Order;
use super::values::{Reading, scalar, words};
use super::{figures, say};
use crate::read::limits;
use crate::read::node::{Data, FROM, Node, Patch, Span};
use crate::read::reader::{Reader, is_id, section};
use crate::read::sources::File;
use crate::text::spelling::{fold, suggest};

/// What heads a row that sums up the others.
const SUMS: &str = "total totals totaux grandtotal totalgeneral subtotal soustotal sum somme average moyenne";

/// A catalogue with a `!from`.
struct Filled<'a> {
    id: &'a Name,
    targets: &'a [Target<'a>],
    /// What the rules below have of it.
    below: &'a Node,
    sheets: Vec<Sheet<'a>>,
}

struct Sheet<'a> {
    table: Table<'a>,
    name: Cell,
    /// The declared fields that have no column.
    absent: Vec<&'a Target<'a>>,
    cards: Vec<Card<'a>>,
}

struct Card<'a> {
    id: Name,
    row: &'a Row,
    /// The cell that names it.
    at: Span,
}

/// Replaces each `!from` in a layer, which is about to be applied to `tree`, and tells whether it had any.
pub fn fill(tree: &Node, patch: &mut Node, files: &[File], read: &mut Reader) -> bool {
    let Data::Map(sections) = &mut patch.data else { return false };
    let orders: Vec<(Name, Node)> =
        sections.iter_mut().filter_map(|(id, node)| Some((id.clone(), node.take(FROM)?))).collect();
    if orders.is_empty() {
        return false;
    }
    let [catalogues, names] =
        ["catalogues", "names"].map(|key| over(section(tree, key), section(patch, key)));
    let (errors, mut known) = (read.errors(), choices(&catalogues, [tree, patch]));
    let entries_of = |id: &str| known.get(id).map(|all| all.ids().to_vec()).unwrap_or_default();
    let targets = |(id, _): &(Name, Node)| {
        columns::targets(id, section(section(&catalogues, id), "fields"), &names, entries_of)
    };
    let (targets, mut all): (Vec<_>, Vec<_>) = (orders.iter().map(targets).collect(), Vec::new());
    for ((id, order), targets) in orders.iter().zip(&targets) {
        if catalogues.get(id).is_none() && &**id != "bots" {
            read.error(order.at, say::not_a_catalogue(id));
            continue;
        }
        let below =
            if section(patch, id).patch == Patch::Merge { section(tree, id) } else { section(tree, FROM) };
        let (mut filled, told) =
            (Filled { id, targets, below, sheets: Vec::new() }, Order::read(order, read).columns);
        files.iter().for_each(|file| filled.list(file, told, known.entry(id.clone()).or_default(), read));
        all.push(filled);
    }
    // Only now is every entry known that a cell could name.
    for filled in &all {
        let entries = filled.entries(&known, read);
        if let Some(beside) = patch.get_mut(filled.id).filter(|_| read.errors() == errors) {
            filled.join(entries, beside, read);
        }
    }
    read.unparsed |= read.errors() > errors;
    true
}

pub fn is_a_sum(name: &str) -> bool {
    SUMS.split(' ').any(|word| word == fold(name))
}

/// What a patch will make of a section, but for its order.
fn over(below: &Node, patch: &Node) -> Node {
    match (below.as_map(), patch.as_map()) {
        (Some(below), Some(own)) if patch.patch == Patch::Merge => {
            let mut merged = below.clone();
            merged.extend(own.iter().map(|(key, node)| {
                (key.clone(), below.get(key).map_or_else(|| node.clone(), |old| over(old, node)))
            }));
            merged.retain(|_, node| node.patch != Patch::Remove);
            Node::new(Data::Map(merged), patch.at)
        }
        _ => if patch.is_null() && patch.patch == Patch::Merge { below } else { patch }.clone(),
    }
}

fn choices(catalogues: &Node, trees: [&Node; 2]) -> HashMap<Name, Choices> {
    let mut known = HashMap::<Name, Choices>::new();
    for tree in trees {
        known.entry("place".into()).or_default().add_all(section(section(tree, "board"), "places"));
        catalogues.keys().for_each(|id| known.entry(id.into()).or_default().add_all(section(tree, id)));
    }
    known.retain(|id, places| &**id != "place" || !places.ids().is_empty());
    for (id, catalogue) in catalogues.as_map().into_iter().flatten() {
        for (field, declared) in section(catalogue, "fields").as_map().into_iter().flatten() {
            known.entry(format!("{id}.{field}").into()).or_default().add_all(section(declared, "one_of"));
        }
    }
    known
}

impl<'a> Filled<'a> {
    /// Finds the table in a sheet of this catalogue, and the id of each row.
    fn list(&mut self, file: &'a File, told: &'a Node, known: &mut Choices, read: &mut Reader) {
        let Some(grid) = file.grid.as_ref().filter(|grid| *grid.catalogue == **self.id) else { return };
        let (search, mut below) = (Search::new(self.targets, told), Choices::default());
        let Some(table) = search.table(grid, read.add(file.clone()).file, read) else { return };
        let stem = file.base_name().rsplit_once('.').map_or("", |(stem, _)| stem);
        let name = Cell::Text(grid.sheet.as_deref().unwrap_or(stem).to_owned());
        let mut sheet = Sheet { absent: search.absent(&table, read), table, name, cards: Vec::new() };
        below.add_all(self.below);
        let (mut nameless, mut bare) = (Vec::new(), Vec::new());
        for row in sheet.table.rows {
            let Some((card, name)) = self.card(&sheet.table, row, &below, read) else {
                let says_something = |cell: &Cell| {
                    figures::flag(cell.text()) != Some(false) && !matches!(cell, Cell::Error(_))
                };
                nameless.extend(
                    sheet
                        .table
                        .columns
                        .values()
                        .filter_map(|it| row.get(*it))
                        .any(says_something)
                        .then_some(row),
                );
                continue;
            };
            if is_a_sum(&name) && self.cell(&sheet.table, row, ID).is_none() {
                read.warn(card.at, say::is_a_sum(name));
                continue;
            }
            bare.extend((row.cells.len() == 1).then_some(card.at));
            known.add(&card.id, [&*name]);
            sheet.cards.push(card);
        }
        if let Some(first) = nameless.first() {
            read.warn(sheet.table.at(Some(first), 0), say::nameless(nameless.len()));
        } else if sheet.cards.is_empty() {
            read.warn(sheet.table.at(None, 0), say::no_cards());
        }
        // Among cards with figures, a lone name is as likely to head a section or to be a note.
        if sheet.table.header.is_some_and(|header| header.cells.len() > 1)
            && 2 * bare.len() <= sheet.cards.len()
        {
            bare.into_iter().for_each(|at| read.error(at, say::only_a_name()));
        }
        self.sheets.push(sheet);
    }

    fn cell<'r>(&self, table: &Table, row: &'r Row, path: &str) -> Option<(&'r Cell, usize)> {
        let column = *table.columns.get(&self.targets.iter().position(|target| target.path == path)?)?;
        Some((row.get(column).filter(|cell| !matches!(cell, Cell::Merged(_)))?, column))
    }

    /// A row's card and its name. Rows that are numbered ahead of their names are no cards yet.
    fn card(
        &self,
        table: &Table,
        row: &'a Row,
        below: &Choices,
        read: &mut Reader,
    ) -> Option<(Card<'a>, String)> {
        let has_names = table.columns.keys().any(|target| self.targets[*target].path == NAME);
        let [id, name] = [ID, NAME].map(|path| {
            let (cell, column) = self.cell(table, row, path)?;
            let (at, words) = (
                table.at(Some(row), column),
                if path == ID && matches!(cell, Cell::Styled(..)) { Ok(cell.text()) } else { words(cell) },
            );
            Some((
                words
                    .map_err(|cause| read.error(at, cause))
                    .ok()?
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" "),
                at,
            ))
        });
        let id = id.filter(|(id, _)| name.is_some() || !has_names || is_id(id));
        let (written, at) = id.clone().or(name.clone())?;
        let known = below.named(&written).filter(|_| id.is_none()).cloned();
        let id =
            known.unwrap_or_else(|| if is_id(&written) { written.clone() } else { id_for(&written) }.into());
        Some((Card { id, row, at }, name.map_or(written, |(name, _)| name)))
    }

    /// Rows that are alike are copies of one card.
    fn entries(&self, known: &HashMap<Name, Choices>, read: &mut Reader) -> Map<(Node, &Sheet<'a>)> {
        let mut entries = Map::<(Node, &Sheet)>::default();
        for (sheet, card) in
            self.sheets.iter().flat_map(|sheet| sheet.cards.iter().map(move |card| (sheet, card)))
        {
            if entries.len() == limits::ENTRIES && !entries.contains_key(&card.id) || read.is_full() {
                read.error(card.at, say::too_many_cards(limits::ENTRIES));
                break;
            }
            let mut entry = self.entry(sheet, card, known, read);
            let Some((first, _)) = entries.get_mut(&card.id) else {
                entries.insert(card.id.clone(), (entry, sheet));
                continue;
            };
            let counts = [first.take(COPIES), entry.take(COPIES)];
            let said =
                |it: &Node, key| it.get(key).filter(|value| value.patch != Patch::Remove).map(Node::to_json);
            if let Some(key) =
                first.keys().chain(entry.keys()).find(|key| said(first, key) != said(&entry, key))
            {
                read.error(card.at, say::same_id(&card.id, read.locate(first.at), key));
            }
            let copies =
                counts.iter().map(|it| it.as_ref().and_then(|it| it.as_str()?.parse().ok()).unwrap_or(1));
            let at = counts[0].as_ref().map_or(first.at, |it| it.at);
            put(first, COPIES, None, Node::new(scalar(copies.fold(0, i64::saturating_add), false), at));
        }
        entries
    }

    /// A blank cell comes out as a `!remove`, since it must undo what the rules below say.
    fn entry(&self, sheet: &Sheet, card: &Card, known: &HashMap<Name, Choices>, read: &mut Reader) -> Node {
        let mut entry = Node::new(Data::Map(Map::default()), card.at);
        for (target, column) in
            sheet.table.columns.iter().map(|(target, column)| (&self.targets[*target], *column))
        {
            let (at, (key, part)) = (sheet.table.at(Some(card.row), column), target.keys());
            let cell = if column == OF_SHEET { Some(&sheet.name) } else { card.row.get(column) };
            let mut value =
                match cell.map(|cell| Reading { at, catalogue: self.id, known }.cell(cell, &target.shape)) {
                    _ if key == ID => continue,
                    Some(Ok(value)) => value,
                    Some(Err(cause)) => {
                        read.error(at, cause);
                        continue;
                    }
                    None if key == NAME || entry.get(key).is_some() => continue,
                    None => Node { patch: Patch::Remove, ..Node::new(Data::Null, at) },
                };
            if let (NAME, Data::Scalar { text, .. }) = (key, &mut value.data) {
                *text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            }
            let part = part.filter(|_| value.patch != Patch::Remove);
            put(&mut entry, key, part, Node { key_at: sheet.table.at(None, column), ..value });
        }
        entry
    }

    fn join(&self, entries: Map<(Node, &Sheet)>, beside: &mut Node, read: &mut Reader) {
        let Data::Map(beside) = &mut beside.data else { return };
        let (mut written, mut lacking) = (std::mem::take(beside), Vec::<(usize, &str)>::new());
        for (id, (mut entry, sheet)) in entries {
            let (own, below) = (written.shift_remove(&id).unwrap_or_default(), section(self.below, &id));
            let below = if own.patch == Patch::Merge { below } else { section(below, FROM) };
            let has_model =
                [&entry, &own, below].iter().any(|it| it.get("like").is_some_and(|it| !it.is_null()));
            let Data::Map(cells) = &mut entry.data else { continue };
            cells.retain(|key, cell| self.settle(key, cell, &own, below, has_model, read));
            cells.extend(read.pairs(&own).into_iter().map(|(key, value)| (key.clone(), value.clone())));
            for target in sheet
                .absent
                .iter()
                .filter(|it| !has_model && below.is_null() && !cells.contains_key(&*it.path))
            {
                let is_set = written.values().chain(beside.values()).any(|it| it.get(&target.path).is_some());
                if !lacking.contains(&(sheet.table.file, &target.path)) {
                    lacking.push((sheet.table.file, &target.path));
                    tell_absent(target, sheet, is_set, read);
                }
            }
            beside.insert(id, Node { patch: own.patch, ..entry });
        }
        // A card that is renamed in the sheet must not leave its effects to a ghost.
        for (id, node) in
            written.iter().filter(|(id, node)| node.get(NAME).is_none() && self.below.get(id).is_none())
        {
            read.error(node.key_at, suggest(say::no_such_row(id), id, beside.keys()));
        }
        beside.extend(written);
    }

    /// Makes a cell the patch that it stands for, and tells whether that does anything.
    fn settle(
        &self,
        key: &str,
        cell: &mut Node,
        own: &Node,
        below: &Node,
        has_model: bool,
        read: &mut Reader,
    ) -> bool {
        let target = self.targets.iter().find(|target| target.path == key);
        let is_needed =
            !has_model && target.and_then(|it| it.field).is_some_and(|it| it.get("default").is_none());
        match (cell.patch == Patch::Remove, own.get(key)) {
            (true, Some(_)) => return false,
            (false, Some(twice)) => {
                read.error(twice.key_at, crate::read::say::set_twice(key, read.locate(cell.at)))
            }
            (true, None) if !is_needed => return below.get(key).is_some(),
            (true, None) => match target.and_then(nothing) {
                Some(data) => *cell = Node { data, patch: Patch::Merge, ..std::mem::take(cell) },
                None => read.error(cell.at, say::blank_without_default(key)),
            },
            // A row that only names its card leaves the translation alone.
            (false, None)
                if section(below, key).as_map().is_some()
                    && forms(section(below, key)).any(|it| Some(it) == cell.as_str()) =>
            {
                return false;
            }
            (false, None) => {}
        }
        cell.patch = if below.get(key).is_some() { Patch::Replace } else { Patch::Merge };
        true
    }
}

/// What a blank is in a field with no default. A number or a one-of list has nothing that goes without saying.
fn nothing(target: &Target) -> Option<Data> {
    match &target.shape {
        Shape::Flag => Some(scalar(false, false)),
        Shape::Word => Some(scalar("", true)),
        Shape::List(_) => Some(Data::List(Vec::new())),
        Shape::Choice(of) if of.as_ref().is_none_or(|of| !of.contains('.')) => Some(Data::Null),
        _ => None,
    }
}

fn tell_absent(target: &Target, sheet: &Sheet, is_set_beside: bool, read: &mut Reader) {
    let (at, unread) =
        (sheet.table.at(None, 0), sheet.table.unread().map(|(_, heading)| heading).collect::<Vec<_>>());
    if target.field.is_some_and(|field| field.get("default").is_none()) {
        read.error(at, say::no_column(&target.path));
    } else if !unread.is_empty() && !is_set_beside && target.shape != Shape::Code {
        read.warn(at, say::left_to_default(&target.path, unread.join(", ")));
    }
}

/// Sets a key of an entry, or a part of one. A text that gains a French part becomes the English one.
fn put(entry: &mut Node, key: &str, part: Option<&str>, value: Node) {
    let Data::Map(cells) = &mut entry.data else { return };
    let Some(part) = part else { return drop(cells.insert(key.into(), value)) };
    let whole = cells.entry(key.into()).or_default();
    if whole.as_map().is_none() {
        let english = whole.as_str().filter(|_| part == "fr").map(|_| ("en".into(), whole.clone()));
        *whole = Node { data: Data::Map(english.into_iter().collect()), ..value.clone() };
    }
    put(whole, part, None, value);
}
