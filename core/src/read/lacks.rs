//! Missing keys, reported once for each cause, at the line that caused them.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::node::{Node, Span};
use super::overlay::find;
use super::reader::Reader;
use super::say;
use crate::text::Text;
use engine::model::Name;

/// A longer list would hide the rest of the findings.
const LISTED: usize = 20;

/// A key that a map should have.
pub struct Lack {
    /// Where the map's own key is.
    pub holder: Span,
    pub key: Name,
    /// The type of what to write there.
    pub of: Option<String>,
    /// Where the field or the entry that calls for it is declared.
    pub cause: Option<Span>,
    /// Whether a default stands in for it.
    pub has_default: bool,
}

impl Reader {
    /// Words the lacks noted so far. `removals` says where a variant took out each path.
    pub fn report_lacks(&mut self, tree: &Node, removals: &HashMap<String, Span>) {
        let lacks = self.lacks.take().unwrap_or_default();
        let mut holders: HashMap<Span, Vec<(String, &Node)>> =
            lacks.iter().map(|lack| (lack.holder, Vec::new())).collect();
        if !holders.is_empty() {
            find_holders(tree, "", &mut holders);
        }
        let mut causes = IndexMap::<_, (IndexSet<&str>, IndexSet<String>)>::new();
        for lack in &lacks {
            let later = lack.cause.filter(|cause| self.is_later(*cause, lack.holder));
            for (holder, _) in holders[&lack.holder].iter().filter(|(_, node)| node.get(&lack.key).is_none())
            {
                let path = format!("{holder}{}", lack.key);
                let removal = removals.get(&path).copied().filter(|at| self.is_later(*at, lack.holder));
                if lack.has_default && (removal.is_some() || self.is_default_meant(holder, lack, tree)) {
                    continue;
                }
                let (keys, paths) =
                    causes.entry((removal.or(later).unwrap_or(lack.holder), lack.has_default)).or_default();
                keys.insert(&lack.key);
                paths.insert(lack.of.as_ref().map_or(path.clone(), |of| format!("{path} ({of})")));
            }
        }
        for ((at, has_default), (keys, paths)) in causes {
            let more = (paths.len() > LISTED).then(|| "…".to_owned());
            let paths = Text::join(paths.into_iter().take(LISTED).chain(more), ", ");
            let keys: Vec<_> = keys.iter().map(|key| format!("`{key}`")).collect();
            match &keys[..] {
                [key, ..] if has_default => self.warn(at, say::left_to_default(key, paths)),
                [key] => self.error(at, say::key_to_add(key, paths)),
                _ => self.error(at, say::keys_to_add(keys.join(", "), paths)),
            }
        }
        // Whatever is not in the tree must still stop the rules from loading.
        if let Some(lack) = lacks.iter().find(|lack| !lack.has_default).filter(|_| !self.failed()) {
            self.error(lack.holder, say::missing_key(&lack.key));
        }
    }

    /// A bot does without an opinion of a new entry, and a variant that gives the default again has seen it.
    fn is_default_meant(&self, holder: &str, lack: &Lack, tree: &Node) -> bool {
        let declaration = match holder.split('.').collect::<Vec<_>>()[..] {
            ["bots", ..] => return true,
            ["board", "places", _, field, ..] => format!("kinds.place.fields.{field}.default"),
            [catalogue, _, field, ..] => format!("catalogues.{catalogue}.fields.{field}.default"),
            _ => return false,
        };
        find(tree, &declaration)
            .ok()
            .zip(lack.cause)
            .is_some_and(|(default, cause)| !self.is_later(cause, default.key_at))
    }
}

/// Each path ends in a dot. An alias puts one position on several paths.
fn find_holders<'n>(node: &'n Node, path: &str, holders: &mut HashMap<Span, Vec<(String, &'n Node)>>) {
    let keyed = node.as_map().into_iter().flatten().map(|(key, child)| (format!("{path}{key}."), child));
    let listed = node.as_list().into_iter().flatten().map(|child| (path.to_owned(), child));
    for (path, child) in keyed.chain(listed) {
        // The sections that `--set` starts all have the position of its value.
        let is_outer =
            child.as_map().is_some_and(|map| map.values().any(|inner| inner.key_at == child.key_at));
        find_holders(child, &path, holders);
        if let Some(paths) = holders.get_mut(&child.key_at).filter(|_| !is_outer) {
            paths.push((path, child));
        }
    }
}
