//! Joins a sheet's entries with the YAML beside them, as a patch on the rules below.

use std::collections::HashSet;

use engine::model::Map;

use super::choices::forms;
use super::columns::{NAME, Shape, Target};
use super::entries::{Entry, Sheet};
use super::say;
use super::values::scalar;
use crate::read::node::{Data, Node, Patch};
use crate::read::reader::{Reader, section};
use crate::text::spelling::suggest;

/// What else is said of one entry.
struct Around<'a> {
    beside: &'a Node,
    below: &'a Node,
    /// Whether it is `like` another, which then fills its blanks.
    has_model: bool,
}

pub fn join(entries: Map<Entry>, catalogue: &mut Node, below: &Node, read: &mut Reader) {
    let Data::Map(joined) = &mut catalogue.data else { return };
    let (mut written, mut told, none) = (std::mem::take(joined), HashSet::new(), Node::default());
    let set_beside: HashSet<String> = written.values().flat_map(Node::keys).map(str::to_owned).collect();
    for (id, Entry { mut node, sheet, .. }) in entries {
        let beside = &written.shift_remove(&id).unwrap_or_default();
        let below = if beside.patch == Patch::Merge { section(below, &id) } else { &none };
        let has_model = [&node, beside, below].iter().any(|it| !section(it, "like").is_null());
        let (Data::Map(cells), around) = (&mut node.data, Around { beside, below, has_model }) else {
            continue;
        };
        cells.retain(|key, cell| around.settle(key, cell, sheet, read));
        cells.extend(read.pairs(beside).into_iter().map(|(key, value)| (key.clone(), value.clone())));
        let lacking =
            sheet.absent.iter().filter(|it| !has_model && below.is_null() && !cells.contains_key(&*it.path));
        for target in lacking.filter(|it| told.insert((sheet.table.file, &it.path))) {
            tell_absent(target, sheet, set_beside.contains(&target.path), read);
        }
        joined.insert(id, Node { patch: beside.patch, ..node });
    }
    // A card that is renamed in the sheet must not leave its effects to a ghost.
    for (id, node) in written.iter().filter(|(id, node)| node.get(NAME).is_none() && below.get(id).is_none())
    {
        read.error(node.key_at, suggest(say::no_such_row(id), id, joined.keys()));
    }
    joined.extend(written);
}

impl Around<'_> {
    /// Makes a cell the patch that it stands for, and tells whether that does anything.
    fn settle(&self, key: &str, cell: &mut Node, sheet: &Sheet, read: &mut Reader) -> bool {
        let (target, old) =
            (sheet.table.columns.iter().map(|it| it.0).find(|it| it.path == key), self.below.get(key));
        let is_needed =
            !self.has_model && target.and_then(|it| it.field).is_some_and(|it| it.get("default").is_none());
        let is_translated =
            |old: &Node| old.as_map().is_some() && forms(old).any(|it| Some(it) == cell.as_str());
        match (cell.patch == Patch::Remove, self.beside.get(key)) {
            (true, Some(_)) => return false,
            (true, None) if !is_needed => return old.is_some(),
            (true, None) => match target.and_then(nothing) {
                Some(data) => cell.data = data,
                None => read.error(cell.at, say::blank_without_default(key)),
            },
            (false, Some(twice)) => {
                read.error(twice.key_at, crate::read::say::set_twice(key, read.locate(cell.at)))
            }
            // A row that only names its card leaves the translation alone.
            (false, None) if old.is_some_and(is_translated) => return false,
            (false, None) => {}
        }
        cell.patch = if old.is_some() { Patch::Replace } else { Patch::Merge };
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
