//! Faults in how stats are put together.

use engine::model::tables::{Operation, Rounding};

use super::say;
use super::slips::is_whole_quotient;
use crate::compile::rules::formula::Formula;
use crate::compile::rules::{Ruleset, id_at};
use crate::compile::syntax::tree::Form;
use crate::read::reader::Reader;
use crate::text::Text;

/// Finds fractions that are lost before a stat can use them, and stats of one thing that read each other in a
/// circle. Any other circle stops when it is met.
pub fn check(rules: &Ruleset, read: &mut Reader) {
    let tree = |formula: &Formula| &rules.program.routines[formula.id].body.root;
    for stat in rules.stats.values() {
        let factors =
            stat.effects.iter().filter(|it| it.operation == Operation::Multiply).map(|it| &it.amount);
        let rounded = (stat.rounding == Some(Rounding::Up)).then_some(&stat.base);
        let lossy = factors.chain(rounded).filter(|formula| is_whole_quotient(tree(formula).last()));
        lossy.for_each(|formula| read.warn(formula.at, say::remainder_is_dropped()));
    }
    let reads: Vec<Vec<usize>> = (0..rules.stats.len()).map(|stat| stats_read_by(rules, stat)).collect();
    let mut done = vec![false; reads.len()];
    for circle in (0..reads.len()).filter_map(|stat| circle_from(&reads, &mut vec![stat], &mut done)) {
        let names = Text::join(circle.iter().map(|stat| id_at(&rules.stats, *stat)), " → ");
        // The last file to touch these stats is the likeliest to have closed the circle.
        let stats = circle.iter().map(|stat| &rules.stats[*stat]);
        let written =
            stats.flat_map(|stat| stat.effects.iter().map(|effect| effect.at).chain([stat.base.at]));
        read.error(written.max_by_key(|at| at.file).unwrap_or_default(), say::stat_circle(names));
    }
}

fn stats_read_by(rules: &Ruleset, index: usize) -> Vec<usize> {
    let (stats, stat) = (&rules.stats, &rules.stats[index]);
    let effects = stat.effects.iter().flat_map(|effect| effect.when.iter().chain([&effect.amount]));
    let formulas = [&stat.base].into_iter().chain(&stat.min).chain(&stat.max).chain(effects);
    let read =
        formulas.flat_map(|it| rules.program.routines[it.id].body.root.all()).filter_map(|expr| match &expr
            .form
        {
            Form::Property(name) if expr.parts[0].as_local() == Some(0) => stats.get_index_of(name),
            _ => None,
        });
    // With other arguments, a stat may rightly read itself.
    read.filter(|other| stats[*other].of == stat.of && stats[*other].args.is_empty()).collect()
}

fn circle_from(reads: &[Vec<usize>], trail: &mut Vec<usize>, done: &mut [bool]) -> Option<Vec<usize>> {
    let here = *trail.last()?;
    if let Some(start) = trail[..trail.len() - 1].iter().position(|stat| *stat == here) {
        return Some(trail[start..].to_vec());
    }
    if std::mem::replace(&mut done[here], true) || trail.len() > engine::model::limits::DEPTH {
        return None;
    }
    reads[here].iter().find_map(|next| {
        trail.push(*next);
        let circle = circle_from(reads, trail, done);
        trail.pop();
        circle
    })
}
