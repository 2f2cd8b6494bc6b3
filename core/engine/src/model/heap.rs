//! Where lists and other long values lie. A value never changes once it is made, so any number of holders
//! share its cells, and a part of a list is no copy.

use num_rational::Rational64;

use super::val::{Head, Tag, Val};

#[derive(Clone, Debug)]
pub struct Heap {
    pub(crate) cells: Vec<Val>,
    /// Cells below this may be held by the state, and are never released.
    floor: usize,
}

impl Default for Heap {
    fn default() -> Self {
        // The empty list lies here, and must not find room to grow into.
        Heap { cells: vec![Val::NONE], floor: 1 }
    }
}

impl Heap {
    #[inline(always)]
    pub fn top(&self) -> usize {
        self.cells.len()
    }

    /// Frees what was made since the top was at `mark`, unless it has been pinned.
    #[inline(always)]
    pub fn release(&mut self, mark: usize) {
        self.cells.truncate(mark.max(self.floor));
    }

    #[inline(always)]
    pub fn pin(&mut self) {
        self.floor = self.top();
    }

    #[inline(always)]
    pub fn cells(&self, run: Val) -> &[Val] {
        &self.cells[run.offset()..run.offset() + run.index()]
    }

    /// One cell of a run, or one figure of an entry.
    #[inline(always)]
    pub fn cell(&self, run: Val, index: usize) -> Val {
        self.cells[run.offset() + index]
    }

    /// For whoever is making a value, and has given it to nobody yet.
    #[inline(always)]
    pub fn fill(&mut self, run: Val, index: usize, value: Val) {
        self.cells[run.offset() + index] = value;
    }

    /// The cells from `start` to the top, as one value.
    #[inline(always)]
    pub fn close(&self, head: Head, start: usize) -> Val {
        Val::new(head, (self.top() - start).min(Val::LONGEST), start)
    }

    #[inline(always)]
    pub fn run(&mut self, head: Head, cells: &[Val]) -> Val {
        let start = self.top();
        match cells {
            [a] => self.cells.push(*a),
            [a, b] => self.cells.extend([*a, *b]),
            [a, b, c] => self.cells.extend([*a, *b, *c]),
            _ => self.cells.extend_from_slice(cells),
        }
        self.close(head, start)
    }

    #[inline(always)]
    pub fn list(&mut self, items: &[Val]) -> Val {
        if items.is_empty() { Val::EMPTY } else { self.run(Tag::List as Head, items) }
    }

    #[inline]
    pub fn append(&mut self, run: Val) {
        self.cells.extend_from_within(run.offset()..run.offset() + run.index());
    }

    #[inline]
    pub fn copy(&mut self, run: Val) -> Val {
        let start = self.top();
        self.append(run);
        self.close(run.head(), start)
    }

    /// `run` with `item` at its end. A copy leaves room after it, so that growing takes constant time.
    pub fn pushed(&mut self, mut run: Val, item: Val) -> Val {
        let end = run.offset() + run.index();
        match self.cells.get_mut(end) {
            None => self.cells.push(item),
            Some(room) if *room == Val::VACANT => *room = item,
            Some(_) => {
                run = self.copy(run);
                self.cells.push(item);
                self.cells.resize(self.top() + run.index() / 2, Val::VACANT);
            }
        }
        Val::new(run.head(), run.index() + 1, run.offset())
    }

    /// `list` less its item at `index`.
    pub fn less(&mut self, list: Val, index: usize) -> Val {
        let (before, after) = (list.slice(0, index), list.slice(index + 1, list.index() - index - 1));
        self.joined(before, after)
    }

    pub fn joined(&mut self, first: Val, second: Val) -> Val {
        if first.index() == 0 || second.index() == 0 {
            return if first.index() == 0 { second } else { first };
        }
        if first.index() > 8 * second.index() {
            return (0..second.index()).fold(first, |run, index| self.pushed(run, self.cell(second, index)));
        }
        let start = self.top();
        self.append(first);
        self.append(second);
        self.close(first.head(), start)
    }

    #[inline]
    pub fn integer(&mut self, number: i64) -> Val {
        Val::int(number).unwrap_or_else(|| self.big(number, 1))
    }

    /// `number` must be in lowest terms.
    #[inline]
    pub fn ratio(&mut self, number: Rational64) -> Val {
        let (numerator, denominator) = number.into_raw();
        let small =
            if denominator == 1 { Val::int(numerator) } else { Val::fraction(numerator, denominator) };
        small.unwrap_or_else(|| self.big(numerator, denominator))
    }

    #[cold]
    fn big(&mut self, numerator: i64, denominator: i64) -> Val {
        let halves = [numerator >> 32, numerator & 0xffff_ffff, denominator >> 32, denominator & 0xffff_ffff];
        self.run(Tag::Big as Head, &halves.map(Val::small))
    }

    #[inline(always)]
    pub fn number(&self, value: Val) -> Option<Rational64> {
        if let Some(number) = value.as_int() {
            Some(Rational64::new_raw(number, 1))
        } else if value.is(Tag::Fraction) {
            Some(Rational64::new_raw(value.bits() >> 32, value.serial() as i64))
        } else {
            value.is(Tag::Big).then(|| self.big_number(value))
        }
    }

    #[cold]
    fn big_number(&self, value: Val) -> Rational64 {
        let whole = |at: usize| self.cell(value, at).bits() >> 4 << 32 | self.cell(value, at + 1).bits() >> 4;
        Rational64::new_raw(whole(0), whole(2))
    }

    #[inline(always)]
    pub fn whole(&self, value: Val) -> Option<i64> {
        self.number(value).filter(|number| *number.denom() == 1).map(|number| *number.numer())
    }

    /// Whether two values are the very same, wherever they lie. Both must be of bounded depth.
    #[inline(always)]
    pub fn are_identical(&self, a: Val, b: Val) -> bool {
        a == b
            || a.is_in_heap() && (a.head(), a.index()) == (b.head(), b.index()) && self.have_same_cells(a, b)
    }

    fn have_same_cells(&self, a: Val, b: Val) -> bool {
        self.cells(a).iter().zip(self.cells(b)).all(|(a, b)| self.are_identical(*a, *b))
    }
}
