//! Replaces each `!from` in a layer with its entries.

use std::collections::HashMap;

use engine::model::Name;

use super::choices::Choices;
use super::entries::{Sheet, entries};
use super::header::Search;
use super::joining::join;
use super::order::Order;
use super::{columns, rows, say};
use crate::read::node::{Data, FROM, Node, Patch};
use crate::read::reader::{Reader, section};
use crate::read::sources::File;

/// The layer is about to be applied to `tree`. Tells whether it had any.
pub fn fill(tree: &Node, patch: &mut Node, files: &[File], read: &mut Reader) -> bool {
    let Data::Map(sections) = &mut patch.data else { return false };
    let orders: Vec<(Name, Node)> =
        sections.iter_mut().filter_map(|(id, node)| Some((id.clone(), node.take(FROM)?))).collect();
    if orders.is_empty() {
        return false;
    }
    let [catalogues, names] =
        ["catalogues", "names"].map(|key| over(section(tree, key), section(patch, key)));
    let (errors, mut known, none) = (read.errors(), choices(&catalogues, [tree, patch]), Node::default());
    let entries_of = |id: &str| known.get(id).map(|all| all.ids().to_vec()).unwrap_or_default();
    let targets = |(id, _): &(Name, Node)| {
        columns::targets(id, section(section(&catalogues, id), "fields"), &names, entries_of)
    };
    let (targets, mut filled): (Vec<_>, Vec<_>) = (orders.iter().map(targets).collect(), Vec::new());
    for ((id, order), targets) in orders.iter().zip(&targets) {
        if catalogues.get(id).is_none() && &**id != "bots" {
            read.error(order.at, say::not_a_catalogue(id));
            continue;
        }
        let below = if section(patch, id).patch == Patch::Merge { section(tree, id) } else { &none };
        let own = files.iter().filter(|file| file.grid.as_ref().is_some_and(|grid| *grid.catalogue == **id));
        let search = Search::new(targets, Order::read(order, read).columns);
        let sheets: Vec<Sheet> = own.filter_map(|file| sheet(file, &search, below, read)).collect();
        let known = known.entry(id.clone()).or_default();
        sheets.iter().flat_map(|sheet| &sheet.cards).for_each(|card| known.add(&card.id, [&*card.name]));
        filled.push((id, below, sheets));
    }
    // Only now is every entry known that a cell could name.
    for (id, below, sheets) in &filled {
        let entries = entries(id, sheets, &known, read);
        if let Some(beside) = patch.get_mut(id).filter(|_| read.errors() == errors) {
            join(entries, beside, below, read);
        }
    }
    read.unparsed |= read.errors() > errors;
    true
}

fn sheet<'a>(file: &'a File, search: &Search<'a>, below: &Node, read: &mut Reader) -> Option<Sheet<'a>> {
    let (table, mut earlier) = (search.table(file, read)?, Choices::default());
    earlier.add_all(below);
    Some(Sheet { absent: search.absent(&table, read), cards: rows::cards(&table, &earlier, read), table })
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
