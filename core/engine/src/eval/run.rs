//! The loop over instructions. It has the common case of each, and leaves the rest to `unusual.rs`.

use std::cmp::Ordering;

use super::frame::Frame;
use super::{Cause, Machine, Outcome};
use crate::model::code::{Access, Args, Deed, Op, Operator, Test};
use crate::model::limits::DEPTH;
use crate::model::{Function, Tag, Val, own_slot};
use crate::state::cache::Node;

/// What a call of a built-in function counts as, beside the items that it goes through.
const NATIVE_COST: i64 = 16;
const CALL_COST: i64 = 4;

impl Machine<'_> {
    /// Simple instructions call nothing, so that all they need stays in the processor's registers.
    #[inline(never)]
    #[allow(clippy::too_many_lines, reason = "one arm for each instruction, in one loop")]
    pub(super) fn follow<F: Frame>(&mut self, function: &Function, args: &[Val]) -> Outcome<Val> {
        let mut frame = F::of(function);
        frame.receive(&args[..function.needs]);
        let (mark, mut coming) = (self.state.heap.top(), &function.ops[..]);
        self.depth += 1;
        self.fuel -= coming.len() as i64 + CALL_COST;
        if self.depth > DEPTH || self.fuel < 0 {
            self.check_entry(function)?;
        }
        let (mut slots, mut cells) = (&self.state.slots[..], &self.state.heap.cells[..]);
        'code: loop {
            'usual: {
                macro_rules! reg {
                    ($reg:expr) => {
                        *frame.at($reg)
                    };
                }
                macro_rules! sure {
                    ($quick:expr) => {
                        match $quick {
                            Some(value) => value,
                            None => break 'usual,
                        }
                    };
                }
                macro_rules! only_if {
                    ($holds:expr) => {
                        sure!($holds.then_some(()))
                    };
                }
                // A call pays for all its instructions, and gets back what it skips.
                macro_rules! jump {
                    ($skipped:expr) => {{
                        self.fuel += i64::from($skipped);
                        coming = &coming[$skipped as usize + 1..];
                        continue 'code;
                    }};
                }
                macro_rules! repeat {
                    ($target:expr, $first:expr) => {{
                        let again = &function.ops[$target as usize..];
                        let fuel = self.fuel - (again.len() + 1 - coming.len()) as i64;
                        only_if!(fuel >= 0);
                        $first;
                        (self.fuel, coming) = (fuel, again);
                        continue 'code;
                    }};
                }
                macro_rules! push {
                    ($list:expr, $item:expr) => {{
                        only_if!($list.len() != $list.capacity());
                        $list.push($item);
                    }};
                }
                macro_rules! fetch {
                    ($access:expr, |$at:ident| $value:expr) => {{
                        let Access { to, of, head, slot, .. } = $access;
                        only_if!(reg!(of).head() == head);
                        let $at = reg!(of).offset() + usize::from(slot);
                        let value = $value;
                        reg!(to) = value;
                        value
                    }};
                }
                macro_rules! noted {
                    ($slot:expr) => {{
                        if self.is_keeping {
                            push!(self.reads, $slot as Node);
                        }
                        slots[$slot as usize]
                    }};
                }
                macro_rules! read {
                    ($access:expr) => {
                        fetch!($access, |at| noted!(at))
                    };
                }
                macro_rules! test {
                    ($test:expr, $holds:expr) => {{
                        let Test { a, b, wanted, target } = $test;
                        if sure!($holds(reg!(a), reg!(b))) == wanted {
                            jump!(target);
                        }
                    }};
                }
                // The test of a value that has just been read.
                macro_rules! then {
                    ($a:expr, $sort:path, $holds:expr) => {{
                        let a = $a;
                        if let [_, $sort(Test { b, wanted, target, .. }), ..] = coming
                            && let Some(holds) = $holds(a, reg!(*b))
                        {
                            coming = &coming[1..];
                            if holds == *wanted {
                                jump!(*target);
                            }
                        }
                    }};
                }
                // Whatever is given the whole machine may move the slots and the cells.
                macro_rules! call {
                    ($outcome:expr) => {{
                        let Ok(value) = $outcome else { break 'code };
                        (slots, cells) = (&self.state.slots, &self.state.heap.cells);
                        value
                    }};
                }
                macro_rules! with {
                    ($args:expr, $work:expr) => {
                        call!(frame.with_arguments(function, $args, $work))
                    };
                }
                macro_rules! compute {
                    ($to:expr, $a:expr, $b:expr, $operator:expr, $on_bits:expr) => {
                        reg!($to) = match reg!($a).with_bits(reg!($b), $on_bits) {
                            Some(value) => value,
                            None => call!(self.operate($operator, reg!($a), reg!($b))),
                        }
                    };
                }
                match coming[0] {
                    Op::Move { to, from } => reg!(to) = reg!(from),
                    Op::Load { to, value } => reg!(to) = value,
                    Op::Leave { to, value, target } => {
                        reg!(to) = value;
                        jump!(target);
                    }
                    Op::Field(access) => _ = read!(access),
                    Op::FieldIsNone(access) => then!(read!(access), Op::IfNone, is_none),
                    Op::FieldIsEqual(access) => then!(read!(access), Op::IfEqual, are_equal),
                    Op::FieldIsTrue(access) => then!(read!(access), Op::IfTrue, is_true),
                    Op::Slot { to, slot } => reg!(to) = noted!(slot),
                    Op::IfSlotIs { slot, b, wanted, target } => {
                        if sure!(are_equal(noted!(slot), reg!(b))) == wanted {
                            jump!(target);
                        }
                    }
                    Op::Referrers(access) => {
                        only_if!(slots[own_slot::ADRIFT].index() == 0);
                        read!(access);
                    }
                    Op::Kept(access @ Access { to, of, head, slot, .. }) => {
                        only_if!(reg!(of).head() == head);
                        if slots[reg!(of).offset() + usize::from(slot)] != Val::VACANT && self.supposed == 0 {
                            read!(access);
                        } else {
                            reg!(to) = call!(self.derived(reg!(of), slot.into()));
                        }
                    }
                    Op::Fixed(access) => _ = fetch!(access, |at| slots[at]),
                    Op::FixedIsTrue(access) => then!(fetch!(access, |at| slots[at]), Op::IfTrue, is_true),
                    Op::Figure(access) => _ = fetch!(access, |at| cells[at]),
                    Op::Formula(access) => {
                        only_if!(self.observer.is_none());
                        let settled = |code: Val| code.is(Tag::List).then(|| cells[code.offset()]);
                        fetch!(access, |at| sure!(settled(cells[at])));
                    }
                    Op::Index { to, of, key } => {
                        reg!(to) = cells[reg!(of).offset() + sure!(position(reg!(of), reg!(key)))]
                    }
                    Op::Length { to, of } => {
                        only_if!(reg!(of).is(Tag::List));
                        reg!(to) = Val::count(reg!(of).index());
                    }
                    Op::Operate { operator, to, a, b } => {
                        reg!(to) = call!(self.operate(operator, reg!(a), reg!(b)))
                    }
                    Op::Add { operator, to, a, b } => compute!(to, a, b, operator, i64::checked_add),
                    Op::Subtract { to, a, b } => compute!(to, a, b, Operator::Subtract, i64::checked_sub),
                    Op::Multiply { to, a, b } => {
                        compute!(to, a, b, Operator::Multiply, |a, b| (a >> 4).checked_mul(b))
                    }
                    Op::Min { to, a, b } => compute!(to, a, b, Operator::Min, |a, b| Some(a.min(b))),
                    Op::Max { to, a, b } => compute!(to, a, b, Operator::Max, |a, b| Some(a.max(b))),
                    Op::Jump { target } => jump!(target),
                    Op::Repeat { target } => repeat!(target, {}),
                    Op::IfTrue(test) => test!(test, is_true),
                    Op::IfNone(test) => test!(test, is_none),
                    Op::IfEqual(test) | Op::IfMatches(test) => test!(test, are_equal),
                    Op::IfNamed { a, b, wanted, target, .. } => {
                        test!(Test { a, b, wanted, target }, are_same_entry)
                    }
                    Op::IfLess(test) => test!(test, in_order(Ordering::is_lt)),
                    Op::IfAtMost(test) => test!(test, in_order(Ordering::is_le)),
                    Op::IfMore(test) => test!(test, in_order(Ordering::is_gt)),
                    Op::IfAtLeast(test) => test!(test, in_order(Ordering::is_ge)),
                    Op::Walk { cursor, of, target, .. } => {
                        only_if!(reg!(of).is(Tag::List));
                        reg!(cursor) = reg!(of);
                        jump!(target);
                    }
                    Op::Next { item, cursor, target, .. } => {
                        let left = reg!(cursor);
                        only_if!(left.is(Tag::List));
                        if left.index() != 0 {
                            repeat!(target, (reg!(item), reg!(cursor)) = (cells[left.offset()], left.rest()));
                        }
                    }
                    Op::Mark { mark } => reg!(mark) = Val::count(cells.len()),
                    Op::Release { mark } => only_if!(reg!(mark) == Val::count(cells.len())),
                    Op::Begin { start } => reg!(start) = Val::count(self.gathered.len()),
                    Op::Gather { from } => push!(self.gathered, reg!(from)),
                    Op::Watch { start } => reg!(start) = Val::count(self.glimpsed.len()),
                    Op::Veil { by_item, .. } => {
                        only_if!(self.glimpsed.is_empty() && !by_item);
                        if let [_, Op::Unwatch { .. }, ..] = coming {
                            coming = &coming[1..];
                        }
                    }
                    Op::Unwatch { .. } => only_if!(self.glimpsed.is_empty()),
                    Op::Get { to, of, word } => {
                        reg!(to) = call!(self.member(reg!(of), Val::word(word as usize)))
                    }
                    Op::End { how, to, start } => {
                        reg!(to) = call!(self.end_gathering(how, reg!(start).position()))
                    }
                    Op::IfIn(Test { a, b, wanted, target }) => {
                        if call!(self.contains(reg!(b), reg!(a))) == wanted {
                            jump!(target);
                        }
                    }
                    Op::Store { of, head, slot, from, done } => {
                        if reg!(of).head() == head {
                            call!(self.set_field(reg!(of), slot.into(), reg!(from)));
                            jump!(done);
                        }
                    }
                    Op::Call { to, function: id, args: Args::Few(_, registers) } => {
                        let args = registers.map(|register| reg!(register.into()));
                        reg!(to) = call!(self.call(id as usize, &args));
                    }
                    Op::Call { to, function: callee, args } => {
                        reg!(to) = with!(args, |args| self.call(callee as usize, args));
                    }
                    Op::Method { or, to, word, args } => {
                        reg!(to) = with!(args, |args| self.method(Val::word(word as usize), args, or));
                    }
                    Op::Native { native, to, args } => {
                        self.fuel -= NATIVE_COST;
                        reg!(to) = with!(args, |args| self.native(native, args));
                    }
                    Op::Deed { deed: Deed::SoundLog, to, .. } if !self.is_heard && !self.is_reading => {
                        (reg!(to), self.fuel) = (Val::NONE, self.fuel - 2 * NATIVE_COST);
                    }
                    Op::Deed { deed, to, args } => {
                        self.fuel -= 2 * NATIVE_COST;
                        reg!(to) = with!(args, |args| match self.host.filter(|_| !self.is_reading) {
                            Some(host) => host.perform(self, deed, args),
                            None => self.fail(Cause::ReadOnly),
                        });
                    }
                    Op::Put { .. } | Op::Suppose { .. } | Op::EndSuppose => break 'usual,
                    Op::Return { from } => {
                        self.depth -= 1;
                        self.fuel += coming.len() as i64 - 1;
                        if cells.len() != mark && !reg!(from).is_in_heap() {
                            self.state.heap.release(mark);
                        }
                        return Ok(reg!(from));
                    }
                }
                coming = &coming[1..];
                continue 'code;
            }
            let Ok(next) = self.obey(&coming[0], function.ops.len() + 1 - coming.len(), frame.as_mut())
            else {
                break;
            };
            (slots, cells, coming) = (&self.state.slots, &self.state.heap.cells, &function.ops[next..]);
        }
        Err(self.unwind(function, function.ops.len() - coming.len(), frame.as_ref()))
    }
}

#[inline(always)]
fn is_true(value: Val, _: Val) -> Option<bool> {
    value.is(Tag::Flag).then_some(value == Val::TRUE)
}

#[inline(always)]
fn is_none(value: Val, _: Val) -> Option<bool> {
    (!value.is(Tag::Secret)).then_some(value == Val::NONE)
}

/// A field that may be `()` is tested with no branch, since the processor could not foresee it.
#[inline(always)]
fn are_equal(a: Val, b: Val) -> Option<bool> {
    if b == Val::NONE {
        return is_none(a, b);
    }
    std::hint::select_unpredictable(a == Val::NONE, b, a).is_plainly_like(b).then_some(a == b)
}

#[inline(always)]
fn are_same_entry(a: Val, b: Val) -> Option<bool> {
    (a.head() == b.head()).then_some(a == b)
}

#[inline(always)]
fn in_order(holds: fn(Ordering) -> bool) -> impl Fn(Val, Val) -> Option<bool> {
    move |a, b| a.are_ints(b).then(|| holds(a.bits().cmp(&b.bits())))
}

/// Where `key` is in a list or a `by` field.
#[inline(always)]
fn position(of: Val, key: Val) -> Option<usize> {
    if of.is(Tag::By) && key.is(Tag::Entry) && of.sort() == key.sort() {
        return Some(key.index());
    }
    key.as_int().map(|at| at as usize).filter(|at| of.is(Tag::List) && *at < of.index())
}
