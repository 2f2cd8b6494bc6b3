//! Turns in which everyone chooses unseen. The choices are then shown, and carried out in order.

use super::flow::Moved;
use super::{Event, Privacy, Referee, Scope};
use crate::eval::{Machine, Outcome};
use crate::model::tables::Phase;
use crate::model::{THE_GAME, Val};
use crate::state::{Audience, Stage};

impl Referee<'_> {
    /// The game stands in the queue for the moment of choosing. Those who are ready for it go behind it.
    #[inline(never)]
    pub(super) fn prepare_sealed(&self, machine: &mut Machine, phase: &Phase, player: Val) -> Outcome<Moved> {
        if player.index() == THE_GAME {
            machine.count_step()?;
            machine.flow().top().stage = Stage::Actions;
            self.play_sealed(machine, phase)?;
            machine.end_of_turn(phase);
            return Ok(Moved::ToStepEnd);
        }
        let plays = !machine.state.is_out(player) && machine.holds_or(true, phase.when, &[player])?;
        let moved = machine.script(phase.first.filter(|_| plays), player)?;
        machine.end_of_turn(phase);
        if plays {
            machine.flow().join(player.index());
        }
        Ok(moved)
    }

    fn play_sealed(&self, machine: &mut Machine, phase: &Phase) -> Outcome {
        let mut choices = Vec::new();
        for player in &machine.queue()[1..] {
            let mut scope = Scope::from_slice(&[machine.state.thing(*player)]);
            if !machine.state.is_out(scope[0]) {
                let action =
                    self.choose_action(machine, &mut scope, &phase.actions, false, Privacy::Sealed)?;
                choices.push((action, scope));
            }
        }
        for (action, scope) in &choices {
            self.show(machine, *action, scope)?;
        }
        for (action, scope) in choices.into_iter().filter_map(|(action, scope)| Some((action?, scope))) {
            if machine.is_still_possible(action, &scope)? {
                machine.carry_out(action, &scope)?;
            } else {
                self.log(machine, Event::Foiled(action), &scope, Audience::EVERYONE)?;
            }
        }
        Ok(())
    }

    /// A card that was chosen blind stays face down.
    fn show(&self, machine: &mut Machine, action: Option<usize>, scope: &Scope) -> Outcome {
        let own = machine.audience(scope[0])?;
        for choice in &scope[1..] {
            if machine.state.known_to(*choice).includes(own) {
                machine.reveal(*choice, Audience::EVERYONE)?;
            }
        }
        self.log(machine, Event::Chosen(action), scope, Audience::EVERYONE)
    }
}

impl Machine<'_> {
    /// An earlier player may have taken what was chosen.
    fn is_still_possible(&mut self, action: usize, scope: &[Val]) -> Outcome<bool> {
        let start = self.glimpses();
        let mut is_possible = !self.state.is_out(scope[0]) && self.is_available(action, scope[0])?;
        for chosen in 1..scope.len() {
            is_possible = is_possible && {
                let options = self.parameter_options(action, &scope[..chosen])?;
                let options = self.list_of(options);
                self.contains(options, scope[chosen])?
            };
        }
        self.settle_glimpses(start);
        Ok(is_possible)
    }
}
