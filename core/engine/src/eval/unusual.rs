//! What an instruction does in any case that the loop in `run.rs` leaves aside.

use std::cmp::Ordering;

use super::{Machine, Outcome};
use crate::model::code::{Access, Op, Reg, Test};
use crate::model::{Tag, Val};

impl Machine<'_> {
    /// `next` is the position of the one that follows; it gives that of the one to do next.
    #[inline(never)]
    pub(super) fn obey(&mut self, op: &Op, next: usize, frame: &mut [Val]) -> Outcome<usize> {
        let reg = |register: Reg| frame[usize::from(register)];
        let (to, value) = match *op {
            Op::Field(access)
            | Op::FieldIsNone(access)
            | Op::FieldIsEqual(access)
            | Op::FieldIsTrue(access)
            | Op::Referrers(access)
            | Op::Fixed(access)
            | Op::FixedIsTrue(access)
            | Op::Kept(access)
            | Op::Figure(access) => (access.to, self.member(reg(access.of), name(access.word))),
            Op::Formula(Access { to, of, head, slot, word }) => match reg(of).head() == head {
                true => (to, self.entry_code(slot.into(), false, &[reg(of)])),
                false => (to, self.member(reg(of), name(word))),
            },
            Op::Slot { to, slot } => (to, Ok(self.read(slot as usize))),
            Op::Index { to, of, key } => (to, self.item(reg(of), reg(key))),
            Op::Length { to, of } => (to, self.listed(reg(of)).map(|list| Val::count(list.index()))),
            Op::Veil { value, start, by_item } => {
                (value, self.veiled(reg(value), reg(start).position(), by_item))
            }
            _ => return self.steer(op, next, frame),
        };
        frame[usize::from(to)] = value?;
        Ok(next)
    }

    /// The same for those that give no value.
    #[inline(always)]
    fn steer(&mut self, op: &Op, next: usize, frame: &mut [Val]) -> Outcome<usize> {
        macro_rules! reg {
            ($reg:expr) => {
                frame[usize::from($reg)]
            };
        }
        let jump = |holds: bool, test: Test| if holds == test.wanted { test.target } else { 0 };
        macro_rules! order {
            ($test:expr, $holds:expr) => {
                jump(self.are_in_order(reg!($test.a), reg!($test.b), $holds)?, $test)
            };
        }
        let skipped = match *op {
            Op::IfTrue(test) => jump(self.flag(reg!(test.a))?, test),
            Op::IfNone(test) => jump(self.is_nothing(reg!(test.a)), test),
            Op::IfEqual(test) => jump(self.equal(reg!(test.a), reg!(test.b))?, test),
            Op::IfMatches(test) => jump(self.matches(reg!(test.a), reg!(test.b))?, test),
            Op::IfNamed { a, b, wanted, word, target } => {
                jump(self.equal(reg!(a), name(word))?, Test { a, b, wanted, target })
            }
            Op::IfSlotIs { slot, b, wanted, target } => {
                let value = self.read(slot as usize);
                jump(self.equal(value, reg!(b))?, Test { a: b, b, wanted, target })
            }
            Op::IfLess(test) => order!(test, Ordering::is_lt),
            Op::IfAtMost(test) => order!(test, Ordering::is_le),
            Op::IfMore(test) => order!(test, Ordering::is_gt),
            Op::IfAtLeast(test) => order!(test, Ordering::is_ge),
            Op::Put { into, key, from, own, done } => {
                let is_own = own != into && reg!(own) == reg!(into);
                let changed = self.put(reg!(into), reg!(key), reg!(from), is_own)?;
                changed.inspect(|changed| (reg!(into), reg!(own)) = (*changed, *changed)).map_or(done, |_| 0)
            }
            Op::Walk { are_options, cursor, range, of, target } => {
                let of = match are_options {
                    true => self.with_repeats(reg!(of))?.packed(&mut self.state.heap),
                    false => self.open(reg!(of)),
                };
                (reg!(cursor), reg!(range)) = (self.start_walk(of)?, of);
                target
            }
            Op::Next { item, cursor, range, target } => {
                let here = reg!(cursor);
                (reg!(item), reg!(cursor)) = match here.is(Tag::List) {
                    true => (self.cell(here, 0), here.rest()),
                    false => (here, self.after(here, reg!(range))),
                };
                return self.spend(next - target as usize).map(|()| target as usize);
            }
            Op::Repeat { target } => return self.spend(next - target as usize).map(|()| target as usize),
            _ => return self.keep_books(op, frame).map(|()| next),
        };
        self.fuel += i64::from(skipped);
        Ok(next + skipped as usize)
    }

    /// The same for those that never jump.
    #[inline(always)]
    fn keep_books(&mut self, op: &Op, frame: &[Val]) -> Outcome {
        let reg = |register: Reg| frame[usize::from(register)];
        match *op {
            Op::Gather { from } => self.gathered.push(reg(from)),
            Op::Suppose { thing, fields } => self.suppose(reg(thing), reg(fields))?,
            Op::Release { mark } => self.state.heap.release(reg(mark).position()),
            Op::EndSuppose => self.end_supposition(),
            // A formula veils nothing, so all of it rests on whatever it looks at.
            Op::Unwatch { start } if !self.is_reading => self.glimpsed.truncate(reg(start).position()),
            _ => {}
        }
        Ok(())
    }
}

#[inline(always)]
fn name(word: u32) -> Val {
    Val::word(word as usize)
}
