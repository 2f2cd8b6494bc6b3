//! Offers a player actions, asks for their parameters and carries one out.

use smallvec::SmallVec;

use super::{Ask, Event, Privacy, Referee};
use crate::eval::{Machine, Options, Outcome};
use crate::model::names::word;
use crate::model::tables::{Action, Search, Test, Topic};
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
        let (mark, mut scope) = (machine.state.heap.top(), alone(player));
        let choice = self.choose_action(machine, &mut scope, actions, is_window, Privacy::Open)?;
        if let Some(action) = choice {
            let (logged, scope) = (self.logged.get(), &scope[..]);
            machine.carry_out(action, scope)?;
            if machine.is_heard && self.logged.get() == logged {
                self.log(machine, Event::Action(action), scope, Audience::EVERYONE)?;
            }
        }
        machine.state.heap.release(mark);
        Ok(choice)
    }

    /// The action that the player in `scope` chooses. Its parameters are added.
    #[inline(always)]
    pub(super) fn choose_action(
        &self,
        machine: &mut Machine,
        scope: &mut Scope,
        actions: &[usize],
        is_window: bool,
        privacy: Privacy,
    ) -> Outcome<Option<usize>> {
        let (player, menu, mut must_act, mut is_telling) = ([scope[0]], machine.gathered.len(), false, false);
        let (mut at_hand, start) = (None, machine.glimpses());
        for index in actions {
            let (action, before) = (&machine.model.actions[*index], machine.glimpses());
            if machine.can_take(*index, action, &player, &mut at_hand)? {
                must_act = must_act || machine.holds_or(false, action.compulsory, &player)?;
                machine.gathered.push(Val::action(*index));
            }
            if machine.glimpses() > before {
                is_telling |= is_window || action.quiet.is_none();
            }
        }
        let known_to = machine.settle_glimpses(start);
        if machine.gathered.len() == menu && known_to == Audience::EVERYONE {
            return Ok(None);
        } else if !must_act {
            machine.gathered.push(word::PASS);
        }
        let (seat, options) = (machine.state.seat_of(player[0].index()), machine.gathered_list(menu));
        let ask = Ask::new(seat, Topic::Menu { is_window }, Options::List(options), &player);
        let choice = self.ask(machine, &Ask { known_to, is_telling, privacy, ..ask })?;
        let Some(index) = choice.is(Tag::Action).then(|| choice.offset()) else { return Ok(None) };
        for position in 0..machine.model.actions[index].parameters.len() {
            let options = match at_hand {
                Some((own, list)) if own == index && known_to == Audience::EVERYONE => {
                    machine.options(player[0], list)?
                }
                _ => machine.parameter_options(index, scope)?,
            };
            let ask = Ask::new(seat, Topic::Parameter { action: index, index: position }, options, scope);
            let ask = ask.resting_on(machine.settle_glimpses(start), privacy);
            let answer = self.ask(machine, &ask)?;
            scope.push(answer);
        }
        Ok(Some(index))
    }
}

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn carry_out(&mut self, index: usize, scope: &[Val]) -> Outcome {
        let (action, start) = (&self.model.actions[index], self.glimpses());
        if action.limit.is_some() {
            self.state.progress.uses.push((index, scope[0].index()));
        }
        if let Some(payment) = action.payment {
            self.execute(payment, scope)?;
        }
        self.execute(action.script, scope)?;
        self.settle_glimpses(start);
        Ok(())
    }

    pub fn is_available(&mut self, index: usize, player: Val) -> Outcome<bool> {
        self.can_take(index, &self.model.actions[index], &[player], &mut None)
    }

    #[inline(always)]
    fn can_take(
        &mut self,
        index: usize,
        action: &Action,
        player: &[Val; 1],
        at_hand: &mut AtHand,
    ) -> Outcome<bool> {
        if action.limit.is_some() && self.is_used_up(index, player[0])? {
            return Ok(false);
        }
        match action.test {
            Test::Always => Ok(true),
            Test::HasOption(from) => Ok(self.all_hold(&action.requires[0], player)?
                && self.expecting(from, player, |machine, options| {
                    *at_hand = Some((index, options));
                    machine.with_repeats(options).map(|options| options.count() > 0)
                })?),
            Test::Kept(slot) => self
                .kept(player[0].offset() + slot, |it| it.search(action, Search::Whole, player))
                .map(|it| it == Val::TRUE),
            Test::Search => self.search(action, Search::Whole, player).map(|it| it == Val::TRUE),
        }
    }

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

    /// The options for the parameter that follows those in `scope`.
    pub fn parameter_options(&mut self, index: usize, scope: &[Val]) -> Outcome<Options> {
        let (action, chosen) = (&self.model.actions[index], scope.len() - 1);
        if scope.len() == action.parameters.len() && action.requires[scope.len()].is_empty() {
            return self.expecting(action.parameters[chosen], scope, |it, list| it.options(scope[0], list));
        }
        let allowed = |it: &mut Self, scope: &mut &[Val]| it.allowed(action, scope);
        let allowed = self.remembered(action.source + 2 * chosen, &mut { scope }, allowed)?;
        self.with_repeats(allowed)
    }

    /// Numbers that follow each other stay a range.
    fn allowed(&mut self, action: &Action, scope: &[Val]) -> Outcome<Val> {
        let (chosen, mut args) = (scope.len() - 1, Scope::new());
        let candidates =
            self.expecting(action.parameters[chosen], scope, |it, list| it.options(scope[0], list))?;
        scope.iter().for_each(|arg| args.push(*arg));
        args.push(candidates.packed(&mut self.state.heap));
        let allowed = self.search(action, Search::All(chosen), &args)?;
        let (Options::Range { .. }, heap) = (candidates, &mut self.state.heap) else { return Ok(allowed) };
        let (items, count) = (heap.cells(allowed), allowed.index());
        Ok(match [items.first(), items.last()].map(|end| heap.whole(*end?)) {
            [Some(first), Some(last)] if (last - first + 1) as usize == count => {
                Options::Range { first, count }.packed(heap)
            }
            _ => allowed,
        })
    }
}
