//! Warns of patches that are valid, but most likely not what was meant.

use super::node::{Node, Patch};
use super::reader::{Reader, section};
use super::say;
use crate::text::spelling::is_slip_for;

pub fn warn(tree: &Node, patch: &Node, reader: &mut Reader) {
    for catalogue in section(tree, "catalogues").keys() {
        misspelt_entries(section(tree, catalogue), section(patch, catalogue), reader);
    }
    unreplaced_board(section(tree, "board"), section(patch, "board"), reader);
}

fn misspelt_entries(old: &Node, new: &Node, reader: &mut Reader) {
    let added = new.as_map().into_iter().flatten().filter(|(id, entry)| {
        new.patch == Patch::Merge && old.get(id).is_none() && entry.get("name").is_none()
    });
    for (id, entry) in added.filter(|(_, entry)| entry.patch == Patch::Merge) {
        if let Some(meant) = old.keys().find(|known| is_slip_for(id, known)) {
            reader.warn(entry.key_at, say::new_entry_or_slip(id, meant));
        }
    }
}

fn unreplaced_board(old: &Node, new: &Node, reader: &mut Reader) {
    let places = section(new, "places");
    let ends: Vec<_> = section(new, "lanes").keys().flat_map(|lane| lane.split('-')).map(str::trim).collect();
    let is_joined = ends.iter().any(|end| places.get(end).is_none());
    let stands_alone = new.get("grid").is_some() || !ends.is_empty() && !is_joined;
    let merges = new.patch == Patch::Merge && places.patch == Patch::Merge;
    if stands_alone && merges && old.get("lanes").is_some() && old.get("grid").is_none() {
        reader.warn(new.key_at, say::board_is_merged());
    }
}
