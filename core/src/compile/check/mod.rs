//! Checks all code before any game: its names, its types, and what it would do to no effect.

mod facts;
mod idle;
mod names;
mod namesakes;
mod reach;
mod say;
mod slips;
mod sorts;
mod stats;
mod types;
mod unseen;
mod waste;

pub use self::facts::{Facts, is_within_a_variable};
pub use self::names::calls;
use super::rules::Ruleset;
use super::rules::program::Routine;
use super::syntax::tree::Position;
use crate::read::reader::Reader;
use crate::read::sources::Sources;
use crate::text::Text;

/// `is_complete` says that all the code parsed, so that a name which is missing is truly missing.
pub fn check(rules: &mut Ruleset, sources: &Sources, is_complete: bool, read: &mut Reader) -> Facts {
    let mut routines = std::mem::take(&mut rules.program.routines);
    let mut facts = Facts::gather(&routines, rules);
    types::infer(&mut routines, rules, &facts);
    facts.find_deeds(&routines);
    rules.program.routines = routines;
    let known = names::Known::of(rules, is_complete);
    for (_, routine) in rules.program.routines.iter().enumerate().filter(|(id, _)| facts.is_current[*id]) {
        let mut report = Report { routine, read };
        known.check(&mut report);
        slips::check(rules, &mut report);
        waste::check(&facts, &mut report);
    }
    stats::check(rules, read);
    namesakes::check(rules, read);
    if is_complete {
        idle::check(rules, sources, &facts, read);
    }
    if !read.failed() && !rules.is_only_cards {
        reach::check(rules, read);
        unseen::check(rules, &facts, read);
    }
    facts
}

/// Notes findings in one routine.
struct Report<'a, 'r> {
    routine: &'a Routine,
    read: &'r mut Reader,
}

impl Report<'_, '_> {
    /// The rules in a save must open, whatever newer checks think of their code.
    fn error(&mut self, at: Position, message: Text) {
        if self.read.is_lenient {
            self.warn(at, message);
        } else if !self.read.is_full() || !self.read.failed() {
            self.read.error(self.routine.locate(at, &self.read.files), message);
        }
    }

    fn warn(&mut self, at: Position, message: Text) {
        if !self.read.is_full() {
            self.read.warn(self.routine.locate(at, &self.read.files), message);
        }
    }
}
