//! Decides which functions are compiled into their callers, and whose results may be kept.

use engine::model::code::Native;

use crate::compile::check::Facts;
use crate::compile::rules::Ruleset;
use crate::compile::rules::kinds::Member;
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::tree::{Expr, Form};

/// In expressions, with those of the functions that are compiled into it.
const LARGEST_INLINED: usize = 60;
const DEEPEST_INLINED: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub is_inlined: bool,
    /// Whether it loops, or is large, or calls what does.
    pub is_heavy: bool,
    pub is_kept: bool,
}

pub fn plan(rules: &Ruleset, facts: &Facts) -> Vec<Plan> {
    let routines = &rules.program.routines;
    let own = |root: &Expr| if root.all().any(is_long) { usize::MAX } else { root.all().count() };
    let own: Vec<usize> = routines.iter().map(|routine| own(&routine.body.root)).collect();
    // A function's size is settled once those of its callees are, which a recursive one's never is.
    let mut sizes: Vec<Option<usize>> =
        own.iter().map(|size| Some(*size).filter(|it| *it > LARGEST_INLINED)).collect();
    for _ in 0..DEEPEST_INLINED {
        let with = |size: usize, callee: &usize| {
            Some(size + sizes[*callee].map(|it| if it > LARGEST_INLINED { 1 } else { it })?)
        };
        sizes = (0..own.len())
            .map(|id| sizes[id].or_else(|| facts.callees[id].iter().try_fold(own[id], with)))
            .collect();
    }
    let is_inlined = |id: usize| sizes[id].is_some_and(|size| size <= LARGEST_INLINED);
    let mut plans: Vec<Plan> = (0..own.len())
        .map(|id| Plan { is_inlined: is_inlined(id), is_heavy: !is_inlined(id), is_kept: false })
        .collect();
    for _ in 0..DEEPEST_INLINED {
        for id in 0..plans.len() {
            plans[id].is_heavy |= facts.callees[id].iter().any(|callee| plans[*callee].is_heavy);
        }
    }
    plans.iter_mut().zip(&facts.acts).for_each(|(plan, acts)| plan.is_kept = plan.is_heavy && !acts);
    // These have slots of their own to be kept in.
    let members = rules.kinds.values().flat_map(|kind| kind.members.values());
    let derived =
        members.filter_map(|it| if let Member::Derived(formula) = it { Some(formula.id) } else { None });
    derived.for_each(|id| plans[id].is_kept = false);
    plans
}

fn is_long(expr: &Expr) -> bool {
    matches!(expr.form, Form::While { .. } | Form::For(..) | Form::Closure(_))
        || expr.built_in().is_some_and(|it| matches!(it.does, Does::Read(Native::Routes | Native::ChanceOf)))
}
