//! Parts of the rules that nothing uses.

use std::collections::{BTreeSet, HashSet};

use engine::model::Value;
use engine::model::names::Section;

use super::{Facts, say};
use crate::compile::rules::Ruleset;
use crate::compile::rules::catalogues::Cell;
use crate::compile::syntax::tree::{Expr, Form};
use crate::read::reader::{Reader, section};
use crate::read::sources::Sources;
use crate::read::stack::LIBRARY;
use crate::text::spelling::{nearest, suggest};

pub fn check(rules: &Ruleset, sources: &Sources, facts: &Facts, read: &mut Reader) {
    // A rule that was refused may be the one that uses something.
    let is_sound = !read.failed();
    check_params(rules, is_sound, read);
    if is_sound {
        check_ids(rules, read);
        check_stats(rules, read);
        check_functions(rules, sources, facts, read);
    }
}

fn check_params(rules: &Ruleset, is_sound: bool, read: &mut Reader) {
    let of_params = rules
        .code()
        .filter(|it| matches!(it.parts.first(), Some(Expr { form: Form::Constant(Value::Params), .. })));
    let named = of_params.filter_map(|expr| match &expr.form {
        Form::Property(name) => Some(name),
        _ => expr.parts.get(1)?.as_word(),
    });
    let named: BTreeSet<&str> = named.map(|name| &**name).collect();
    for (id, node) in section(&rules.tree, "params").as_map().into_iter().flatten() {
        let is_mentioned = || read.files.iter().any(|file| file.text.contains(&format!("params.{id}")));
        if !named.contains(&**id) && !read.is_full() && (is_sound || !is_mentioned()) {
            read.error(node.key_at, suggest(say::unread_param(id), id, nearest(id, &named)));
        }
    }
}

/// Actions that no script offers, and reactions to moments that none announces.
fn check_ids(rules: &Ruleset, read: &mut Reader) {
    let quoted: HashSet<&str> = rules.code().filter_map(Expr::as_word).map(|word| &**word).collect();
    let on_a_menu: HashSet<usize> =
        rules.phases.values().flat_map(|phase| phase.actions.iter().copied()).collect();
    for (index, (id, node)) in section(&rules.tree, "actions").as_map().into_iter().flatten().enumerate() {
        if !on_a_menu.contains(&index) && !quoted.contains(&**id) {
            read.warn(node.key_at, say::never_offered(id));
        }
    }
    let is_worked_out = |expr: &Expr| {
        expr.built_in().is_some_and(|it| it.named == Some((0, Section::Moments)))
            && expr.parts[0].as_word().is_none()
    };
    let is_all_known = !rules.code().any(is_worked_out);
    for (id, moment) in rules.moments.iter().filter(|(id, _)| is_all_known && !quoted.contains(&***id)) {
        moment.reactions.first().inspect(|reaction| read.warn(reaction.script.at, say::never_announced(id)));
    }
}

/// Effects on stats that no code reads.
fn check_stats(rules: &Ruleset, read: &mut Reader) {
    let named = rules.code().filter_map(|expr| match &expr.form {
        Form::Property(name) | Form::Constant(Value::Word(name)) => Some(name),
        Form::Call(call) => Some(&call.name),
        _ => None,
    });
    let cells = rules.catalogues.values().flat_map(|it| it.entries.values()).flat_map(|entry| &entry.cells);
    let in_data =
        cells.filter_map(|cell| if let Cell::Data(Value::Word(word)) = cell { Some(word) } else { None });
    let named: HashSet<_> = named.chain(in_data).collect();
    for (id, stat) in rules.stats.iter().filter(|(id, _)| !named.contains(id)) {
        stat.effects.first().inspect(|effect| read.warn(effect.at, say::unread_stat(id)));
    }
}

/// A base's function that a variant no longer calls is not the variant's concern, nor is one that scenarios call.
fn check_functions(rules: &Ruleset, sources: &Sources, facts: &Facts, read: &mut Reader) {
    let is_helper = |layer: usize| sources.layers[layer].files.iter().all(|file| file.is_script());
    let tops: Vec<usize> = sources.tops().filter(|layer| !is_helper(*layer) && !sources.is_stored).collect();
    let called: HashSet<usize> = facts.callees.iter().flatten().copied().collect();
    for (name, function) in rules.program.functions.iter().filter(|(_, it)| !called.contains(&it.id)) {
        let routine = &rules.program.routines[function.id];
        if read.is_full()
            || !tops.contains(&function.layer)
            || read.files[routine.at.file].name.starts_with(&format!("{LIBRARY}/"))
        {
            continue;
        }
        let call = format!("{name}(");
        let in_files =
            sources.layers.iter().flat_map(|layer| &layer.tests).any(|file| file.text.contains(&call));
        if !in_files && !rules.scenarios.iter().any(|(_, node)| node.mentions(&call)) {
            let others =
                rules.program.functions.iter().filter(|(_, it)| facts.is_reached[it.id]).map(|(id, _)| id);
            let message = suggest(say::never_called(name), name, nearest(name, others));
            read.warn(routine.locate(function.position, &read.files), message);
        }
    }
}
