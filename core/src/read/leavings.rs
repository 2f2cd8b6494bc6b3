//! A variant that removes an entry or an action need not mend every bot that had an opinion of it.

use super::node::{Data, Node, Patch};
use super::reader::section;

/// Takes out of the bots of `tree` their weights and ratings for whatever `patch` removes.
pub fn sweep(tree: &mut Node, patch: &Node) {
    let fields = section(section(section(tree, "catalogues"), "bots"), "fields").clone();
    for (catalogue, entries) in patch.as_map().into_iter().flatten() {
        let is_about = |field: &str| match fields.get(field) {
            Some(declared) => {
                let written = declared.get("type").unwrap_or(declared).as_str();
                written.and_then(|written| written.rsplit_once(' ')).is_some_and(|(_, of)| of == &**catalogue)
            }
            None => field == "rates" && ["actions", "questions"].contains(&&**catalogue),
        };
        let removed =
            entries.as_map().into_iter().flatten().filter(|(_, entry)| entry.patch == Patch::Remove);
        for (id, _) in removed {
            let bots = children(tree).filter(|(key, _)| *key == "bots").flat_map(|(_, bots)| children(bots));
            let opinions = bots.flat_map(|(_, bot)| children(bot)).filter(|(field, _)| is_about(field));
            opinions.for_each(|(_, opinion)| forget(opinion, id));
        }
    }
}

fn children(node: &mut Node) -> impl Iterator<Item = (&str, &mut Node)> {
    let map = if let Data::Map(map) = &mut node.data { Some(map) } else { None };
    map.into_iter().flatten().map(|(key, value)| (&**key, value))
}

fn forget(opinion: &mut Node, id: &str) {
    match &mut opinion.data {
        // A rating may be of one parameter, as in `buy.tool`.
        Data::Map(map) => map.retain(|key, _| key.split('.').next() != Some(id)),
        Data::List(items) => items.retain(|item| item.as_str() != Some(id)),
        _ => {}
    }
}
