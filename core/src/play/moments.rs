//! Announces a moment to the entries that react to it.

use super::machine::{Machine, Outcome};
use super::say;
use super::state::THE_GAME;
use crate::rules::id_at;
use crate::rules::moments::Reaction;
use crate::value::{ThingId, Value};

impl Machine {
    /// Gives the moment's outcome as the reactions left it (`true` if it names none), or, once one
    /// cancels it, `()` (`false` if it names none).
    pub fn announce(&self, index: usize, args: &[Value]) -> Outcome<Value> {
        self.may_act()?;
        let moment = &self.rules.moments[index];
        if args.len() != moment.args.len() {
            return Err(say::argument_count(
                id_at(&self.rules.moments, index),
                moment.args.len(),
                args.len(),
            )
            .into());
        }
        let mut scope = [args, &[Value::None, Value::None]].concat();
        for reaction in &moment.reactions {
            scope[args.len() + 1] = reaction.source.map_or(Value::None, Value::Entry);
            for holder in self.reactors(reaction, args.first()) {
                scope[args.len()] = Value::Thing(holder);
                if !self.holds_or(true, reaction.when.as_ref(), &scope)? {
                    continue;
                }
                match (self.react(reaction, &scope)?, moment.outcome) {
                    (None, _) => {}
                    (Some(Value::None), outcome) => {
                        return Ok(outcome.map_or(Value::Flag(false), |_| Value::None));
                    }
                    (Some(changed), Some(outcome)) => scope[outcome] = changed,
                    (Some(_), None) => return Err(self.blame(say::no_outcome().into(), reaction.script.at)),
                }
            }
        }
        Ok(moment.outcome.map_or(Value::Flag(true), |outcome| scope.swap_remove(outcome)))
    }

    fn reactors(&self, reaction: &Reaction, subject: Option<&Value>) -> Vec<ThingId> {
        let Some(entry) = reaction.source else { return vec![THE_GAME] };
        let mut holders = match subject {
            Some(Value::Thing(subject)) if !reaction.anyone => self.holders(*subject).to_vec(),
            _ => {
                let others = (crate::rules::kinds::PLACE..self.rules.kinds.len())
                    .flat_map(|kind| self.existing(kind).to_vec());
                self.turn_order().into_iter().chain(others).chain([THE_GAME]).collect()
            }
        };
        holders.retain(|holder| self.level(&[*holder], entry) > 0);
        holders
    }

    fn react(&self, reaction: &Reaction, scope: &[Value]) -> Outcome<Option<Value>> {
        self.witness(reaction.source, true);
        self.dialogue.borrow_mut().verdicts.push(None);
        let result = self.run(&reaction.script, scope);
        let verdict = self.dialogue.borrow_mut().verdicts.pop().flatten();
        result.map(|_| verdict)
    }

    /// Changes the outcome of the moment being reacted to; `()` cancels it.
    pub fn decide(&self, verdict: Value) -> Outcome {
        self.may_act()?;
        *self.dialogue.borrow_mut().verdicts.last_mut().ok_or_else(say::outside_a_reaction)? = Some(verdict);
        Ok(())
    }
}
