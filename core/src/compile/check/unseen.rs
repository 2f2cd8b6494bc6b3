//! What a house rule gives players to hold, and nothing shows them.

use std::collections::HashSet;

use super::{Facts, say};
use crate::compile::rules::Ruleset;
use crate::compile::rules::kinds::{Member, PLAYER};
use crate::compile::syntax::tree::Form;
use crate::read::reader::{Reader, section};

const SHOWN: [&str; 4] = ["status", "views", "map", "sheets"];

pub fn check(rules: &Ruleset, facts: &Facts, read: &mut Reader) {
    let fields = section(section(section(&rules.tree, "kinds"), "player"), "fields");
    for (id, node) in fields.as_map().into_iter().flatten() {
        let is_new = read.layer_of(node.key_at).is_some_and(|layer| layer > rules.foundation);
        let has_name = rules.kinds[PLAYER].fields.get(id).is_some_and(|field| !field.name.is_empty());
        // Without views, `show` gives every field.
        if is_new && has_name && !rules.views.pages.is_empty() && !is_shown(rules, facts, id) {
            read.warn(node.key_at, say::never_shown(id));
        }
    }
}

/// By its name, or by that of a function or a derived value that reads it.
fn is_shown(rules: &Ruleset, facts: &Facts, field: &str) -> bool {
    let routines = &rules.program.routines;
    let reads = |id: &usize| {
        routines[*id].body.root.all().any(|it| matches!(&it.form, Form::Property(name) if **name == *field))
    };
    let leads_to_it = facts.with_callers((0..routines.len()).filter(reads));
    let functions = rules.program.functions.iter().map(|(name, it)| (name, it.id));
    let members = rules.kinds.values().flat_map(|kind| &kind.members);
    let derived = members
        .filter_map(|(name, it)| if let Member::Derived(it) = it { Some((name, it.id)) } else { None });
    let names: HashSet<&str> = functions
        .chain(derived)
        .filter(|(_, id)| leads_to_it[*id])
        .map(|(name, _)| &**name)
        .chain([field])
        .collect();
    SHOWN.iter().any(|key| names.iter().any(|name| section(&rules.tree, key).mentions(name)))
}
