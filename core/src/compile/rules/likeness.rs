//! Entries that are `like` another. This comes after all patches, so that an entry follows its model's.

use std::collections::HashSet;

use engine::model::Map;

use super::builder::Builder;
use super::say;
use crate::read::limits;
use crate::read::node::{Data, Node};
use crate::read::reader::section;

impl Builder {
    /// Gives each entry that is `like` another whatever it does not say itself, and tells whether it could.
    pub fn inherit(&mut self, tree: &mut Node) -> bool {
        let mut catalogues: HashSet<String> = section(tree, "catalogues").keys().map(str::to_owned).collect();
        catalogues.insert("bots".into());
        let (Data::Map(sections), mut room) = (&mut tree.data, limits::ALIAS_EXPANSION) else { return true };
        for (id, node) in sections.iter_mut().filter(|(id, _)| catalogues.contains(&***id)) {
            // A bot's text tells it from the others. A card's says what it does, from its own figures.
            let personal = if &**id == "bots" { &["name", "text"][..] } else { &["name"] };
            let Data::Map(entries) = &mut node.data else { continue };
            let Some(lineage) = self.lineage(entries) else { return false };
            for (index, model) in lineage {
                let mut model = entries[model].clone();
                personal.iter().for_each(|key| _ = model.take(key));
                let Some(left) = room.checked_sub(model.size()) else {
                    self.read.error(entries[index].key_at, say::likes_too_large(limits::ALIAS_EXPANSION));
                    return false;
                };
                room = left;
                fill_gaps(&mut entries[index], model);
            }
        }
        true
    }

    /// Each entry that has a model, with that model, and after it.
    fn lineage(&mut self, entries: &Map<Node>) -> Option<Vec<(usize, usize)>> {
        let model_of = |entry: &Node| {
            entry.get("like").map_or(Some(None), |it| self.read.one_of(it, entries.keys()).map(Some))
        };
        let mut models: Vec<Option<usize>> =
            entries.values().take(limits::ENTRIES).map(model_of).collect::<Option<_>>()?;
        let mut lineage = Vec::new();
        for first in 0..models.len() {
            let (mut chain, mut index) = (Vec::new(), first);
            while let Some(model) = models.get_mut(index).and_then(Option::take) {
                chain.push((index, model));
                index = model;
            }
            if chain.iter().any(|(entry, _)| *entry == index) {
                self.read.error(
                    section(&entries[index], "like").at,
                    say::like_itself(super::id_at(entries, index)),
                );
                return None;
            }
            lineage.extend(chain.into_iter().rev());
        }
        Some(lineage)
    }
}

/// An empty value drops a map of the model's. A text is never half one's own and half the model's.
fn fill_gaps(node: &mut Node, model: Node) {
    let is_text = node.keys().next().is_some() && node.keys().all(|key| matches!(key, "en" | "fr"));
    let (Data::Map(own), Data::Map(model), false) = (&mut node.data, model.data, is_text) else { return };
    for (key, value) in model {
        match own.get_mut(&key) {
            Some(written) if written.is_null() && value.as_map().is_some() => drop(own.shift_remove(&key)),
            Some(written) => fill_gaps(written, value),
            None => drop(own.insert(key, value)),
        }
    }
}
