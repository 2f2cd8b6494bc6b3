//! Offers a player actions, asks for their parameters and carries one out.

use smallvec::SmallVec;

use super::{Ask, Event, Referee};
use crate::eval::{Machine, Options, Outcome};
use crate::model::names::word;
use crate::model::packing::Span;
use crate::model::tables::{Action, Topic};
use crate::model::{Tag, Val};
use crate::state::Audience;

/// The player, then the parameters chosen so far.
pub type Scope = SmallVec<[Val; 8]>;

/// An action with one parameter, and the options for it that the menu has just worked out.
type AtHand = Option<(usize, Val)>;

#[inline(always)]
fn alone(player: Val) -> Scope {
    Scope::from_buf_and_len([player; 8], 1)
}

impl Referee<'_> {
    /// Has `player` take one of `actions`, and tells which; `None` if they pass or have none to take.
    pub(super) fn offer(
        &self,
        machine: &mut Machine,
        player: Val,
        actions: &[usize],
        is_window: bool,
    ) -> Outcome<Option<usize>> {
        let (mut menu, mut must_act) = (SmallVec::<[Val; 8]>::new(), false);
        let mut at_hand = None;
        for action in actions {
            if machine.can_take(*action, player, &mut at_hand)? {
                must_act = must_act
                    || machine.holds_or(false, machine.model.actions[*action].compulsory, &[player])?;
                menu.push(Val::action(*action));
            }
        }
        if menu.is_empty() {
            return Ok(None);
        } else if !must_act {
            menu.push(word::PASS);
        }
        let (seat, mark) = (machine.state.seat_of(player.index()), machine.state.heap.top());
        let options = Options::List(machine.state.heap.list(&menu));
        let ask = Ask { seat, topic: Topic::Menu { is_window }, options, scope: &[player], is_secret: false };
        let choice = self.ask(machine, &ask)?;
        let taken = choice.is(Tag::Action).then(|| choice.offset());
        taken.map_or(Ok(()), |action| self.carry_out(machine, action, player, at_hand))?;
        machine.state.heap.release(mark);
        Ok(taken)
    }

    fn carry_out(&self, machine: &mut Machine, index: usize, player: Val, at_hand: AtHand) -> Outcome {
        let (action, seat) = (&machine.model.actions[index], machine.state.seat_of(player.index()));
        let mut scope = alone(player);
        for position in 0..action.parameters.len() {
            let topic = Topic::Parameter { action: index, index: position };
            let options = match at_hand {
                Some((own, list)) if own == index => machine.options(list)?,
                _ => machine.parameter_options(index, &scope)?,
            };
            scope.push(self.ask(machine, &Ask { seat, topic, options, scope: &scope, is_secret: false })?);
        }
        if action.limit.is_some() {
            machine.state.progress.uses.push((index, player.index()));
        }
        let logged = self.logged.get();
        machine.execute(action.script, &scope)?;
        if self.logged.get() == logged {
            self.log(machine, Event::Action(index), &scope, Audience::EVERYONE)
        } else {
            Ok(())
        }
    }
}

impl Machine<'_> {
    #[inline]
    pub fn is_available(&mut self, index: usize, player: Val) -> Outcome<bool> {
        self.can_take(index, player, &mut None)
    }

    #[inline(always)]
    fn can_take(&mut self, index: usize, player: Val, at_hand: &mut AtHand) -> Outcome<bool> {
        let action = &self.model.actions[index];
        if self.is_used_up(index, player)? {
            return Ok(false);
        }
        let can_complete = |machine: &mut Self| machine.can_complete(action, &mut alone(player));
        match action.kept {
            Some(slot) => self
                .kept(player.offset() + slot, |it| can_complete(it).map(Val::flag))
                .map(|it| it == Val::TRUE),
            None if action.parameters.is_empty() => self.all_hold(&action.requires[0], &[player]),
            None if let ([from], []) = (&action.parameters[..], &action.requires[1][..]) => {
                if !self.all_hold(&action.requires[0], &[player])? {
                    return Ok(false);
                }
                self.expecting(*from, &[player], |machine, options| {
                    *at_hand = Some((index, options));
                    machine.candidates(options).map(|options| options.count() > 0)
                })
            }
            None => can_complete(self),
        }
    }

    #[inline]
    pub fn is_used_up(&mut self, action: usize, player: Val) -> Outcome<bool> {
        let Some(limit) = self.model.actions[action].limit else { return Ok(false) };
        let (limit, uses) =
            (self.expecting(limit, &[player], Self::numeric)?, self.state.progress.uses.len());
        self.spend(uses / 4)?;
        Ok(self.order(limit, Val::count(self.state.progress.times_used(action, player.index()))).is_le())
    }

    /// Whether an action on a menu is a reason to prompt a person.
    pub fn is_loud(&mut self, action: usize, player: Val) -> Outcome<bool> {
        let action = &self.model.actions[action];
        Ok(self.holds_or(false, action.compulsory, &[player])?
            || !self.holds_or(false, action.quiet, &[player])?)
    }

    #[inline(always)]
    fn all_hold(&mut self, conditions: &[usize], scope: &[Val]) -> Outcome<bool> {
        for condition in conditions {
            if !self.holds(*condition, scope)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the parameters in `scope` meet the conditions that the last of them settles, and the rest can
    /// be chosen.
    fn can_complete(&mut self, action: &Action, scope: &mut Scope) -> Outcome<bool> {
        if !self.all_hold(&action.requires[scope.len() - 1], scope)? {
            return Ok(false);
        }
        let Some(next) = action.parameters.get(scope.len() - 1) else { return Ok(true) };
        let options = self.expecting(*next, scope, Self::candidates)?;
        for at in 0..options.count() {
            let option = options.get(&mut self.state.heap, at);
            if self.allows(action, scope, option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// As options, though one may come twice.
    #[inline]
    fn candidates(&mut self, value: Val) -> Outcome<Options> {
        if value.is(Tag::List) { Ok(Options::List(value)) } else { self.options(value) }
    }

    #[inline]
    fn allows(&mut self, action: &Action, scope: &mut Scope, option: Val) -> Outcome<bool> {
        self.spend(4)?;
        scope.push(option);
        let allowed = self.nested(|machine| machine.can_complete(action, scope));
        scope.pop();
        allowed
    }

    /// The options for the parameter that follows those in `scope`.
    pub fn parameter_options(&mut self, index: usize, scope: &[Val]) -> Outcome<Options> {
        let (action, chosen) = (&self.model.actions[index], scope.len() - 1);
        if scope.len() == action.parameters.len() && action.requires[scope.len()].is_empty() {
            return self.expecting(action.parameters[chosen], scope, Self::options);
        }
        let allowed = |machine: &mut Self| machine.allowed(action, &mut Scope::from_slice(scope));
        let allowed = self.remembered(action.source + 2 * chosen, scope, allowed)?;
        self.candidates(allowed)
    }

    /// Numbers that follow each other stay a range.
    fn allowed(&mut self, action: &Action, scope: &mut Scope) -> Outcome<Val> {
        let candidates = self.expecting(action.parameters[scope.len() - 1], scope, Self::options)?;
        let mut allowed = SmallVec::<[Val; 16]>::new();
        for at in 0..candidates.count() {
            let option = candidates.get(&mut self.state.heap, at);
            if self.allows(action, scope, option)? {
                allowed.push(option);
            }
        }
        let heap = &mut self.state.heap;
        let ends = [allowed.first(), allowed.last()].map(|end| heap.whole(*end?));
        Ok(match (candidates, ends) {
            (Options::Range { .. }, [Some(start), Some(end)])
                if (end - start + 1) as usize == allowed.len() =>
            {
                Span { start, end, step: 1, has_end: true }.pack(heap)
            }
            _ => heap.list(&allowed),
        })
    }
}
