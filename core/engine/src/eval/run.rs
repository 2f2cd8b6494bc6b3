//! The loop over instructions. It has the common case of each, and leaves the rest to methods.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::{Cause, Machine, Outcome, Stop};
use crate::model::code::{Access, Args, FRAME_SIZES, Op, Operator, Reg, Test};
use crate::model::limits::{self, Limit};
use crate::model::{Function, FunctionId, Tag, Val, own_slot};

/// What a call of a built-in function counts as, beside the items that it goes through.
const NATIVE_COST: usize = 16;
const CALL_COST: i64 = 4;

/// The registers of one call. Where their number is fixed, they lie on the stack and need no bounds check.
trait Frame: AsRef<[Val]> {
    fn of(function: &Function) -> Self;
    fn at(&mut self, register: Reg) -> &mut Val;
}

impl<const SIZE: usize> Frame for [Val; SIZE] {
    #[inline(always)]
    fn of(function: &Function) -> Self {
        *function.frame.first_chunk().expect("the frame is of this size")
    }

    #[inline(always)]
    fn at(&mut self, register: Reg) -> &mut Val {
        &mut self[usize::from(register) % SIZE]
    }
}

impl Frame for Vec<Val> {
    fn of(function: &Function) -> Self {
        function.frame.clone()
    }

    fn at(&mut self, register: Reg) -> &mut Val {
        &mut self[usize::from(register)]
    }
}

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn call(&mut self, id: FunctionId, args: &[Val]) -> Outcome<Val> {
        let function = &self.model.functions[id];
        if function.is_costly && self.is_worth_keeping(id) {
            self.recall(id, function, args)
        } else {
            self.run(function, args)
        }
    }

    /// Runs code that need not be part of the model.
    #[inline(always)]
    pub fn run(&mut self, function: &Function, args: &[Val]) -> Outcome<Val> {
        const SMALL: usize = FRAME_SIZES[0];
        const LARGE: usize = FRAME_SIZES[1];
        match function.frame.len() {
            SMALL => self.follow::<[Val; SMALL]>(function, args),
            LARGE => self.follow::<[Val; LARGE]>(function, args),
            _ => self.follow::<Vec<Val>>(function, args),
        }
    }

    #[cold]
    fn check_entry(&mut self, function: &Function) -> Outcome {
        let checked = if self.depth > limits::DEPTH { self.exceed(Limit::Depth) } else { self.review() };
        checked.map_err(|_| self.locate(function.at))
    }

    #[cold]
    fn unwind(&mut self, function: &Function, op: usize, frame: &[Val]) -> Stop {
        if let Some(fault) = self.fault.as_mut().filter(|it| matches!(it.cause, Cause::Limit(Limit::Depth))) {
            fault.trail.push((function.at.function, function.uses.iter().map(|used| frame[*used]).collect()));
        }
        self.locate(function.sites[op])
    }

    #[inline(never)]
    #[allow(clippy::too_many_lines, reason = "one arm for each instruction, in one loop")]
    fn follow<F: Frame>(&mut self, function: &Function, args: &[Val]) -> Outcome<Val> {
        let mut frame = F::of(function);
        for (register, arg) in args[..function.needs].iter().enumerate() {
            *frame.at(register as Reg) = *arg;
        }
        let mut coming = function.ops.iter();
        self.depth += 1;
        self.fuel -= coming.len() as i64 + CALL_COST;
        if self.depth > limits::DEPTH || self.fuel < 0 {
            self.check_entry(function)?;
        }
        let mark = self.state.heap.top();
        macro_rules! reg {
            ($reg:expr) => {
                *frame.at($reg)
            };
        }
        // A call pays for all its instructions, and gets back what it skips.
        macro_rules! jump {
            ($skipped:expr) => {{
                self.fuel += i64::from($skipped);
                coming = coming.as_slice()[$skipped as usize..].iter();
            }};
        }
        loop {
            macro_rules! or_stop {
                ($outcome:expr) => {
                    match $outcome {
                        Ok(value) => value,
                        Err(_) => break,
                    }
                };
            }
            // `quick` gives the result in the common case, and `slow` in any other.
            macro_rules! either {
                ($quick:expr, $slow:expr) => {
                    match $quick {
                        Some(value) => value,
                        None => or_stop!($slow),
                    }
                };
            }
            macro_rules! access {
                ($access:expr, |$of:ident, $slot:ident| $quick:expr) => {{
                    let Access { to, of, head, slot, word } = $access;
                    let ($of, $slot) = (reg!(of), usize::from(slot));
                    let quick = if $of.head() == head { $quick } else { None };
                    reg!(to) = either!(quick, self.member($of, Val::word(word as usize)));
                }};
            }
            macro_rules! field {
                ($access:expr) => {
                    access!($access, |of, slot| Some(self.read(of.offset() + slot)))
                };
            }
            macro_rules! compute {
                ($to:expr, $a:expr, $b:expr, $operator:expr, $on_bits:expr) => {{
                    let (a, b) = (reg!($a), reg!($b));
                    reg!($to) = either!(a.with_bits(b, $on_bits), self.operate($operator, a, b));
                }};
            }
            macro_rules! test {
                ($test:expr, |$a:ident, $b:ident| $holds:expr) => {{
                    let Test { a, b, wanted, target } = $test;
                    let ($a, $b) = (reg!(a), reg!(b));
                    if $holds == wanted {
                        jump!(target);
                    }
                }};
            }
            macro_rules! order {
                ($test:expr, $holds:expr) => {
                    test!($test, |a, b| {
                        either!(
                            a.are_ints(b).then(|| $holds(a.bits().cmp(&b.bits()))),
                            self.are_in_order(a, b, $holds)
                        )
                    })
                };
            }
            macro_rules! repeat {
                ($target:expr) => {{
                    let again = function.ops[$target as usize..].iter();
                    or_stop!(self.spend(again.len() - coming.len()));
                    coming = again;
                }};
            }
            macro_rules! with {
                ($args:expr, |$values:ident| $work:expr) => {
                    or_stop!(with_arguments(function, &mut frame, $args, |$values| $work))
                };
            }
            let Some(op) = coming.next() else { unreachable!("all code ends with a return") };
            match *op {
                Op::Move { to, from } => reg!(to) = reg!(from),
                Op::Load { to, value } => reg!(to) = value,
                Op::Field(access) => field!(access),
                Op::Referrers(access) => access!(access, |of, slot| {
                    (self.state.slots[own_slot::ADRIFT].index() == 0).then(|| self.read(of.offset() + slot))
                }),
                Op::Fixed(access) => access!(access, |of, slot| Some(self.state.field(of, slot))),
                Op::Kept(access) => access!(access, |of, slot| Some(or_stop!(self.derived(of, slot)))),
                Op::Figure(access) => access!(access, |of, slot| Some(self.cell(of, slot))),
                Op::FieldIsNone(access) => {
                    field!(access);
                    let Some(&Op::IfNone(test)) = coming.next() else { unreachable!("its test follows") };
                    test!(test, |a, _b| self.is_nothing(a));
                }
                Op::FieldIsEqual(access) => {
                    field!(access);
                    let Some(&Op::IfEqual(test)) = coming.next() else { unreachable!("its test follows") };
                    test!(test, |a, b| or_stop!(self.equal(a, b)));
                }
                Op::FieldIsTrue(access) => {
                    field!(access);
                    let Some(&Op::IfTrue(test)) = coming.next() else { unreachable!("its test follows") };
                    test!(test, |a, _b| or_stop!(self.flag(a)));
                }
                Op::Formula(access) => {
                    access!(access, |of, figure| Some(or_stop!(self.entry_code(figure, false, &[of]))))
                }
                Op::Get { to, of, word } => {
                    reg!(to) = or_stop!(self.member(reg!(of), Val::word(word as usize)))
                }
                Op::Index { to, of, key } => {
                    let (of, key) = (reg!(of), reg!(key));
                    reg!(to) = either!(position(of, key).map(|at| self.cell(of, at)), self.item(of, key));
                }
                Op::Length { to, of } => {
                    let list = reg!(of);
                    let list = either!(list.is(Tag::List).then_some(list), self.listed(list));
                    reg!(to) = Val::count(list.index());
                }
                Op::Store { of, head, slot, from, done } => {
                    if reg!(of).head() == head {
                        or_stop!(self.set_field(reg!(of), slot.into(), reg!(from)));
                        jump!(done);
                    }
                }
                Op::Put { into, key, from, own, done } => {
                    let subject = reg!(into);
                    let is_own = own != into && reg!(own) == subject;
                    match or_stop!(self.put(subject, reg!(key), reg!(from), is_own)) {
                        Some(changed) => (reg!(into), reg!(own)) = (changed, changed),
                        None => jump!(done),
                    }
                }
                Op::Add { operator, to, a, b } => compute!(to, a, b, operator, i64::checked_add),
                Op::Subtract { to, a, b } => compute!(to, a, b, Operator::Subtract, i64::checked_sub),
                Op::Multiply { to, a, b } => {
                    compute!(to, a, b, Operator::Multiply, |a, b| (a >> 4).checked_mul(b))
                }
                Op::Min { to, a, b } => compute!(to, a, b, Operator::Min, |a, b| Some(a.min(b))),
                Op::Max { to, a, b } => compute!(to, a, b, Operator::Max, |a, b| Some(a.max(b))),

                Op::Operate { operator, to, a, b } => {
                    reg!(to) = or_stop!(self.operate(operator, reg!(a), reg!(b)))
                }
                Op::Jump { target } => jump!(target),
                Op::Repeat { target } => repeat!(target),
                Op::IfTrue(test) => test!(test, |a, _b| or_stop!(self.flag(a))),
                Op::IfNone(test) => test!(test, |a, _b| self.is_nothing(a)),
                Op::IfEqual(test) => test!(test, |a, b| or_stop!(self.equal(a, b))),
                Op::IfMatches(test) => test!(test, |a, b| or_stop!(self.matches(a, b))),
                Op::IfNamed { a, b, wanted, word, target } => test!(Test { a, b, wanted, target }, |a, b| {
                    either!((a.head() == b.head()).then_some(a == b), self.equal(a, Val::word(word as usize)))
                }),
                Op::IfLess(test) => order!(test, Ordering::is_lt),
                Op::IfAtMost(test) => order!(test, Ordering::is_le),
                Op::IfMore(test) => order!(test, Ordering::is_gt),
                Op::IfAtLeast(test) => order!(test, Ordering::is_ge),
                Op::IfIn(test) => test!(test, |item, list| or_stop!(self.contains(list, item))),
                Op::Walk { cursor, range, of, target } => {
                    let of = self.open(reg!(of));
                    reg!(cursor) = either!(of.is(Tag::List).then_some(of), self.start_walk(of));
                    reg!(range) = of;
                    jump!(target);
                }
                Op::Next { item, cursor, range, target } => {
                    let here = reg!(cursor);
                    if !here.is(Tag::List) {
                        (reg!(item), reg!(cursor)) = (here, self.after(here, reg!(range)));
                        repeat!(target);
                    } else if here.index() != 0 {
                        (reg!(item), reg!(cursor)) = (self.cell(here, 0), here.rest());
                        repeat!(target);
                    }
                }
                Op::Begin { start } => reg!(start) = Val::count(self.gathered.len()),
                Op::Gather { from } => self.gathered.push(reg!(from)),
                Op::End { how, to, start } => {
                    reg!(to) = or_stop!(self.end_gathering(how, (reg!(start).bits() >> 4) as usize));
                }
                Op::Call { to, function: callee, args } => {
                    reg!(to) = with!(args, |args| self.call(callee as usize, args));
                }
                Op::Method { or, to, word, args } => {
                    reg!(to) = with!(args, |args| self.method(Val::word(word as usize), args, or));
                }
                Op::Native { native, to, args } => {
                    self.fuel -= NATIVE_COST as i64;
                    reg!(to) = with!(args, |args| self.native(native, args));
                }
                Op::Deed { deed, to, args } => {
                    self.fuel -= 2 * NATIVE_COST as i64;
                    reg!(to) = with!(args, |args| match self.host.filter(|_| !self.is_reading) {
                        Some(host) => host.perform(self, deed, args),
                        None => self.fail(Cause::ReadOnly),
                    });
                }
                Op::Suppose { thing, fields } => or_stop!(self.suppose(reg!(thing), reg!(fields))),
                Op::EndSuppose => self.end_supposition(),
                Op::Watch { start } => reg!(start) = Val::count(self.glimpses()),
                Op::Veil { value, start, by_item } => {
                    let start = (reg!(start).bits() >> 4) as usize;
                    if self.glimpses() > start {
                        reg!(value) = or_stop!(self.veil(reg!(value), start));
                    }
                    if by_item && self.state.truth(reg!(value)).is(Tag::List) {
                        self.open(reg!(value));
                        reg!(value) = or_stop!(self.spread(reg!(value)));
                    }
                }
                // A formula veils nothing, so all of it rests on whatever it looks at.
                Op::Unwatch { .. } if self.is_reading => {}
                Op::Unwatch { start } => self.glimpsed.truncate((reg!(start).bits() >> 4) as usize),
                Op::Return { from } => {
                    self.depth -= 1;
                    self.fuel += coming.len() as i64;
                    if !reg!(from).is_in_heap() {
                        self.state.heap.release(mark);
                    }
                    return Ok(reg!(from));
                }
            }
        }
        Err(self.unwind(function, function.ops.len() - coming.len() - 1, frame.as_ref()))
    }
}

/// Where `key` is in a list or a `by` field, in the common case.
#[inline(always)]
fn position(of: Val, key: Val) -> Option<usize> {
    if of.is(Tag::By) && key.is(Tag::Entry) && of.sort() == key.sort() {
        return Some(key.index());
    }
    key.as_int().map(|at| at as usize).filter(|at| of.is(Tag::List) && *at < of.index())
}

#[inline(always)]
fn with_arguments<T>(
    function: &Function,
    frame: &mut impl Frame,
    args: Args,
    work: impl FnOnce(&[Val]) -> T,
) -> T {
    let registers = &function.operands[args.start as usize..][..args.count.into()];
    let (few, many): ([Val; 4], SmallVec<[Val; 8]>);
    let values = match *registers {
        [a] => std::slice::from_ref(&*frame.at(a)),
        [a, b] | [a, b, _] | [a, b, _, _] => {
            let (c, d) = (*registers.get(2).unwrap_or(&b), registers[registers.len() - 1]);
            few = [*frame.at(a), *frame.at(b), *frame.at(c), *frame.at(d)];
            &few[..registers.len()]
        }
        _ => {
            many = registers.iter().map(|register| *frame.at(*register)).collect();
            &many[..]
        }
    };
    work(values)
}
