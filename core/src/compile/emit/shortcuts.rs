//! The last pass over a function: it settles where jumps lead, and joins instructions that go together.

use engine::model::code::{Op, Target};
use engine::model::{Tag, Val};

/// `labels` has the position of each.
pub fn link(ops: &mut [Op], labels: &[Target]) {
    ops.iter_mut().filter_map(target_of).for_each(|target| *target = labels[*target as usize]);
    for at in (0..ops.len()).rev() {
        ops[at] = shortened(ops, at);
    }
    for (at, op) in ops.iter_mut().enumerate().filter(|(_, op)| !goes_back(op)) {
        target_of(op).into_iter().for_each(|target| *target -= at as Target + 1);
    }
    for at in 1..ops.len() {
        ops[at - 1] = match (ops[at - 1], ops[at]) {
            (Op::Field(access), Op::IfNone(test)) if test.a == access.to => Op::FieldIsNone(access),
            (Op::Field(access), Op::IfEqual(test)) if test.a == access.to => Op::FieldIsEqual(access),
            (Op::Field(access), Op::IfTrue(test)) if test.a == access.to => Op::FieldIsTrue(access),
            (Op::Fixed(access), Op::IfTrue(test)) if test.a == access.to => Op::FixedIsTrue(access),
            (op, _) => op,
        };
    }
}

/// A jump to a jump, or to a return, may as well be that. A test of a flag that has just been set is decided.
fn shortened(ops: &[Op], at: usize) -> Op {
    let (mut op, next) = (ops[at], at as Target + 1);
    let past_jump =
        |at: Target| if let Some(Op::Jump { target }) = ops.get(at as usize) { *target } else { at };
    if !goes_back(&op) {
        target_of(&mut op).into_iter().for_each(|target| *target = past_jump(*target));
    }
    match op {
        Op::Jump { target } if let Some(done @ Op::Return { .. }) = ops.get(target as usize) => *done,
        Op::Load { to, value } => {
            let mut target = past_jump(next);
            if let Some(Op::IfTrue(test)) = ops.get(target as usize)
                && test.a == to
                && value.is(Tag::Flag)
            {
                target = past_jump(if value == Val::flag(test.wanted) { test.target } else { target + 1 });
            }
            if target == next { op } else { Op::Leave { to, value, target } }
        }
        _ => op,
    }
}

fn goes_back(op: &Op) -> bool {
    matches!(op, Op::Repeat { .. } | Op::Next { .. })
}

fn target_of(op: &mut Op) -> Option<&mut Target> {
    match op {
        Op::Jump { target } | Op::Repeat { target } | Op::Leave { target, .. } => Some(target),
        Op::Walk { target, .. } | Op::Next { target, .. } => Some(target),
        Op::IfNamed { target, .. } | Op::IfSlotIs { target, .. } => Some(target),
        Op::Store { done, .. } | Op::Put { done, .. } => Some(done),
        Op::IfTrue(test) | Op::IfNone(test) | Op::IfEqual(test) | Op::IfMatches(test) => {
            Some(&mut test.target)
        }
        Op::IfLess(test) | Op::IfAtMost(test) | Op::IfMore(test) | Op::IfAtLeast(test) | Op::IfIn(test) => {
            Some(&mut test.target)
        }
        _ => None,
    }
}
