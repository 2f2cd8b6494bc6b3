//! Announces a moment to the entries that react to it.

use smallvec::SmallVec;

use super::Referee;
use crate::eval::{Cause, Machine, Outcome};
use crate::model::names::Section;
use crate::model::tables::{PLACE, Reaction};
use crate::model::{THE_GAME, Tag, Val};

impl Referee<'_> {
    /// `args` start with the moment's id. Gives its outcome as the reactions left it (`true` if it names
    /// none), or, once one cancels it, `()` (`false` if it names none).
    #[inline(never)]
    pub(super) fn announce(&self, machine: &mut Machine, args: &[Val]) -> Outcome<Val> {
        let (model, id, args) = (machine.model, args[0], &args[1..]);
        let index = machine.index_in(Section::Moments, id)?;
        let moment = &model.moments[index];
        self.table.witness(machine, index, args.first().copied());
        machine.count_arguments(id, moment.args, args.len())?;
        let mut scope = SmallVec::<[Val; 8]>::from_slice(args);
        scope.extend_from_slice(&[Val::NONE; 2]);
        for reaction in &moment.reactions {
            scope[args.len() + 1] = reaction.entries.first().copied().unwrap_or(Val::NONE);
            for holder in machine.reactors(reaction, args.first().copied())? {
                scope[args.len()] = holder;
                if !machine.holds_or(true, reaction.when, &scope)? {
                    continue;
                }
                match (self.react(machine, reaction, &scope)?, moment.outcome) {
                    (None, _) => {}
                    (Some(Val::NONE), outcome) => return Ok(outcome.map_or(Val::FALSE, |_| Val::NONE)),
                    (Some(changed), Some(outcome)) => scope[outcome] = changed,
                    (Some(_), None) => {
                        let stop = machine.fail(Cause::NoOutcome);
                        return machine.blaming(reaction.script, stop);
                    }
                }
            }
        }
        Ok(moment.outcome.map_or(Val::TRUE, |outcome| scope[outcome]))
    }

    fn react(&self, machine: &mut Machine, reaction: &Reaction, scope: &[Val]) -> Outcome<Option<Val>> {
        machine.witness(scope[scope.len() - 1], true);
        self.verdicts.borrow_mut().push(None);
        let result = machine.execute(reaction.script, scope);
        let verdict = self.verdicts.borrow_mut().pop().flatten();
        result.map(|_| verdict)
    }

    /// Changes the outcome of the moment being reacted to; `()` cancels it.
    pub(super) fn decide(&self, machine: &mut Machine, verdict: Val) -> Outcome {
        machine.state.heap.pin();
        let verdict = if machine.is_nothing(verdict) { Val::NONE } else { verdict };
        let decided = self.verdicts.borrow_mut().last_mut().map(|latest| *latest = Some(verdict));
        decided.map_or_else(|| machine.fail(Cause::OutsideReaction), Ok)
    }
}

impl Machine<'_> {
    fn reactors(&mut self, reaction: &Reaction, subject: Option<Val>) -> Outcome<SmallVec<[Val; 4]>> {
        let game = self.state.thing(THE_GAME);
        let is_thing = |subject: &Val| self.state.truth(*subject).is(Tag::Thing) && !reaction.anyone;
        let mut holders = match subject.filter(is_thing) {
            _ if reaction.entries.is_empty() => return Ok(SmallVec::from_slice(&[game])),
            Some(subject) => {
                let subject = self.open(subject);
                self.holders(subject)
            }
            None => {
                let (players, kinds) = (self.turn_order()?, &self.model.kinds);
                let holding = (PLACE..kinds.len()).filter(|kind| !kinds[*kind].held.is_empty());
                let others = holding.flat_map(|kind| self.state.every(kind));
                self.state.heap.cells(players).iter().chain(others).copied().chain([game]).collect()
            }
        };
        self.spend(4 * holders.len())?;
        holders.retain(|holder| self.holds_any(*holder, &reaction.entries));
        Ok(holders)
    }
}
