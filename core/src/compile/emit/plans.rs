//! Decides which functions are compiled into their callers, and whose results may be kept.

use std::collections::HashSet;

use engine::model::code::Native;
use engine::model::tables::Type;
use engine::model::{Name, Value};

use crate::compile::check::Facts;
use crate::compile::rules::Ruleset;
use crate::compile::rules::catalogues::Shape;
use crate::compile::rules::kinds::Member;
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::tree::{Callee, Expr, Form, Sort};

/// In expressions, with those of the functions that are compiled into it.
const LARGEST_INLINED: usize = 120;
const DEEPEST_INLINED: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub is_inlined: bool,
    /// Whether it loops, or is large, or calls what does.
    pub is_heavy: bool,
    pub is_kept: bool,
    /// Whether it can come by no thing, unless it is given one.
    pub is_timeless: bool,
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
        .map(|id| Plan {
            is_inlined: is_inlined(id),
            is_heavy: !is_inlined(id),
            is_kept: false,
            is_timeless: false,
        })
        .collect();
    for _ in 0..DEEPEST_INLINED {
        for id in 0..plans.len() {
            plans[id].is_heavy |= facts.callees[id].iter().any(|callee| plans[*callee].is_heavy);
        }
    }
    plans.iter_mut().zip(&facts.acts).for_each(|(plan, acts)| plan.is_kept = plan.is_heavy && !acts);
    plans.iter_mut().zip(meets_things(rules, facts)).for_each(|(plan, meets)| plan.is_timeless = !meets);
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

/// Whether each routine can come by a thing of itself, or calls one that can.
fn meets_things(rules: &Ruleset, facts: &Facts) -> Vec<bool> {
    let fields = rules.catalogues.values().flat_map(|catalogue| &catalogue.fields);
    let leads: HashSet<&Name> = fields
        .filter(|(_, it)| !matches!(&it.shape, Shape::Data(of) if !has_things(of)))
        .map(|(id, _)| id)
        .collect();
    let meets = |expr: &Expr| match &expr.form {
        Form::Constant(value) => matches!(value, Value::Thing(_) | Value::Board),
        Form::Property(name) => leads.contains(name),
        Form::Index => !matches!(expr.parts[0].sort, Sort::List(_) | Sort::By(..) | Sort::Map),
        Form::Call(call) => match call.callee {
            Callee::BuiltIn(built_in) => matches!(built_in.does, Does::Read(Native::Every | Native::Routes)),
            callee => !matches!(callee, Callee::Function(_)),
        },
        form => matches!(form, Form::Global(_)),
    };
    let routines = &rules.program.routines;
    facts.with_callers((0..routines.len()).filter(|id| routines[*id].body.root.all().any(meets)))
}

fn has_things(of: &Type) -> bool {
    match of {
        Type::List(item) | Type::By(item, _) | Type::Bag(item) | Type::Table(item) => has_things(item),
        other => matches!(other, Type::Thing(_)),
    }
}
