//! Turns in which everyone chooses unseen. The choices are then shown, and carried out in order.

use super::{Event, Privacy, Referee, Scope};
use crate::eval::{Machine, Outcome};
use crate::model::tables::Phase;
use crate::model::{ThingId, Val};
use crate::state::Audience;

impl Referee<'_> {
    pub(super) fn play_sealed(&self, machine: &mut Machine, phase: &Phase, players: &[ThingId]) -> Outcome {
        let mut choices = Vec::new();
        for player in players {
            let player = machine.state.thing(*player);
            choices
                .push((player, self.choose_action(machine, player, &phase.actions, false, Privacy::Sealed)?));
        }
        for (player, choice) in &choices {
            match choice {
                Some((action, scope)) => self.show(machine, *action, scope)?,
                None => self.log(machine, Event::Chosen(None), &[*player], Audience::EVERYONE)?,
            }
        }
        for (action, scope) in choices.into_iter().filter_map(|(_, choice)| choice) {
            if machine.is_still_possible(action, &scope)? {
                machine.carry_out(action, &scope)?;
            } else {
                self.log(machine, Event::Foiled(action), &scope, Audience::EVERYONE)?;
            }
        }
        Ok(())
    }

    /// A card that was chosen blind stays face down.
    fn show(&self, machine: &mut Machine, action: usize, scope: &Scope) -> Outcome {
        let own = machine.audience(scope[0])?;
        for choice in &scope[1..] {
            if machine.state.known_to(*choice).includes(own) {
                machine.reveal(*choice, Audience::EVERYONE)?;
            }
        }
        self.log(machine, Event::Chosen(Some(action)), scope, Audience::EVERYONE)
    }
}

impl Machine<'_> {
    /// An earlier player may have taken what was chosen.
    fn is_still_possible(&mut self, action: usize, scope: &[Val]) -> Outcome<bool> {
        let start = self.glimpses();
        let mut is_possible = !self.state.is_out(scope[0].index()) && self.is_available(action, scope[0])?;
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
