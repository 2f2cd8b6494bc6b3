//! A thing that `create` names after an entry cannot be made while a place or a player has that id.

use std::collections::BTreeSet;

use engine::model::code::Native;

use super::say;
use crate::compile::rules::Ruleset;
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::tree::Sort;
use crate::read::reader::{Reader, section};

pub fn check(rules: &Ruleset, read: &mut Reader) {
    let creations =
        rules.code().filter(|expr| expr.built_in().is_some_and(|it| it.does == Does::Write(Native::Create)));
    let sources = creations.filter_map(|expr| expr.parts.get(2)).flat_map(|entry| match entry.sort {
        Sort::Entry(catalogue) => catalogue..catalogue + 1,
        _ => 1..rules.catalogues.len(),
    });
    let places = section(section(&rules.tree, "board"), "places");
    for (catalogue, entries) in
        sources.collect::<BTreeSet<_>>().into_iter().filter_map(|it| rules.catalogues.get_index(it))
    {
        for (id, entry) in &entries.entries {
            let is_player = (1..=rules.players.1).any(|seat| **id == format!("p{seat}"));
            if rules.board.places.contains_key(id) || is_player || &**id == "game" {
                let place =
                    places.get(id).map(|place| place.key_at).filter(|at| !read.is_later(entry.at, *at));
                read.warn(place.unwrap_or(entry.at), say::namesake(id, catalogue));
            }
        }
    }
}
