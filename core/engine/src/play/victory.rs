//! Decides whether the game is over, and who won.

use crate::eval::{Cause, Machine, Outcome};
use crate::model::tables::{PLAYER, SETUP};
use crate::model::{THE_GAME, Val, own_slot};
use crate::state::Verdict;

struct Claim {
    victory: usize,
    player: Val,
    /// A bit for each seat.
    winners: u32,
}

impl Machine<'_> {
    /// Checks the victories that are due after a step, which may have `ended` a phase.
    #[inline(always)]
    pub(super) fn judge(&mut self, ended: Option<usize>) -> Outcome {
        let is_calm = self.state.field(self.state.thing(THE_GAME), self.model.victory_slot) == Val::FALSE;
        let is_due = ended.is_some_and(|phase| self.model.phases[phase].is_checked);
        if is_calm && !is_due { Ok(()) } else { self.look_closer(ended, is_due) }
    }

    fn look_closer(&mut self, ended: Option<usize>, is_due: bool) -> Outcome {
        let model = self.model;
        let waits = |phase: usize| phase == SETUP || model.phases[phase].simultaneous;
        let is_waiting = self.state.progress.flow.iter().any(|frame| waits(frame.phase));
        let is_any_met = !is_waiting && self.is_any_victory_met()?;
        let is_deserted = self.turn_order()?.index() == 0;
        if is_any_met || is_deserted || is_due { self.decide(ended, is_any_met, is_deserted) } else { Ok(()) }
    }

    #[inline(never)]
    fn decide(&mut self, ended: Option<usize>, is_any_met: bool, is_deserted: bool) -> Outcome {
        let (model, mut claims) = (self.model, Vec::new());
        for (index, victory) in model.endgame.victories.iter().enumerate() {
            if ended.is_some_and(|phase| victory.check.contains(&phase))
                || is_any_met && victory.check.is_empty()
            {
                self.gather_claims(index, &mut claims)?;
            }
        }
        // With nobody left, no victory has anything more to wait for.
        if is_deserted && claims.is_empty() {
            (0..model.endgame.victories.len())
                .try_for_each(|index| self.gather_claims(index, &mut claims))?;
        }
        if !claims.is_empty() {
            self.state.progress.result = Some(self.settle(claims)?);
        } else if is_deserted {
            self.state.progress.result =
                Some(Verdict { victory: None, winners: Vec::new(), sides: 1, tie: None });
        }
        Ok(())
    }

    /// Most steps bear on no victory, so one result stands for all those that are tested after each. It is
    /// false only while someone is still playing.
    #[inline]
    fn is_any_victory_met(&mut self) -> Outcome<bool> {
        let met = self.kept(self.state.thing(THE_GAME).offset() + self.model.victory_slot, |machine| {
            let players = machine.contenders()?;
            for victory in machine.model.endgame.victories.iter().filter(|victory| victory.check.is_empty()) {
                let is_personal = machine.model.functions[victory.when].needs > 0;
                for at in 0..if is_personal { players.index() } else { 1 } {
                    if machine.holds(victory.when, &[machine.state.heap.cell(players, at)])? {
                        return Ok(Val::TRUE);
                    }
                }
            }
            Ok(if machine.turn_order()?.index() == 0 { Val::NONE } else { Val::FALSE })
        });
        met.map(|met| met == Val::TRUE)
    }

    #[inline(always)]
    fn contenders(&mut self) -> Outcome<Val> {
        let players = self.turn_order()?;
        Ok(if players.index() == 0 { self.read(own_slot::EVERY + PLAYER) } else { players })
    }

    fn gather_claims(&mut self, index: usize, claims: &mut Vec<Claim>) -> Outcome {
        let (victory, players) = (&self.model.endgame.victories[index], self.contenders()?);
        for at in 0..players.index() {
            let player = self.state.heap.cell(players, at);
            if self.holds(victory.when, &[player])? {
                let winners = match victory.winners {
                    Some(winners) => self.expecting(winners, &[player], Self::audience)?,
                    None => self.audience(player)?,
                };
                claims.push(Claim { victory: index, player, winners: winners.0 });
            }
        }
        Ok(())
    }

    /// A win beats a draw; then the ruleset's `ties` part the claims, and those left share.
    fn settle(&mut self, mut claims: Vec<Claim>) -> Outcome<Verdict> {
        if claims.iter().any(|claim| claim.winners != 0) {
            claims.retain(|claim| claim.winners != 0);
        }
        let mut tie = None;
        for (index, measure) in self.model.endgame.ties.iter().enumerate() {
            let amounts = claims.iter().map(|claim| self.expecting(*measure, &[claim.player], Self::number));
            let amounts = amounts.collect::<Outcome<Vec<_>>>()?;
            let best = amounts.iter().max();
            tie = if amounts.iter().min() < best { Some(index) } else { tie };
            let mut is_best = amounts.iter().map(|amount| Some(amount) == best);
            claims.retain(|_| is_best.next() == Some(true));
        }
        let (victory, winners) = (claims[0].victory, claims.iter().fold(0, |all, claim| all | claim.winners));
        claims.sort_unstable_by_key(|claim| claim.winners);
        claims.dedup_by_key(|claim| claim.winners);
        let winners = (0..self.state.seats().len()).filter(|seat| winners >> seat & 1 != 0).collect();
        Ok(Verdict { victory: Some(victory), winners, sides: claims.len(), tie })
    }

    /// Checks the ruleset's `invariants` for every player.
    pub fn audit(&mut self) -> Outcome {
        for (index, invariant) in self.model.endgame.invariants.iter().enumerate() {
            for player in self.state.seats() {
                let player = self.state.thing(player);
                if !self.holds(*invariant, &[player])? {
                    let stop = self.fail(Cause::Broken(index, player));
                    return self.blaming(*invariant, stop);
                }
            }
        }
        Ok(())
    }
}
