//! Decides whether the game is over, and who won.

use super::machine::{Machine, Outcome};
use super::memo::{Key, Source};
use super::say;
use super::things::Players;
use crate::finding::Finding;
use crate::rules::id_at;
use crate::rules::phases::SETUP;
use crate::rules::victories::EVERYONE_OUT;
use crate::value::{Name, ThingId, Value};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The victory's id, or `everyone_out` if nobody is left and no victory is met.
    pub victory: Name,
    /// The seats that won, from 0; none in a draw or a defeat.
    pub winners: Vec<usize>,
    /// How many players or teams share the win.
    pub sides: usize,
}

struct Claim {
    victory: usize,
    player: ThingId,
    winners: Vec<usize>,
}

impl Machine {
    /// Checks the victories that are due after a step, which may have `ended` a phase.
    pub fn judge(&self, ended: Option<usize>) -> Outcome {
        let waits = |phase: usize| phase == SETUP || self.rules.phases[phase].simultaneous;
        let waiting = self.state.borrow().flow.iter().any(|frame| waits(frame.phase));
        let is_any_met = !waiting && self.is_any_victory_met()?;
        let is_deserted = self.world().seats().iter().all(|player| self.world().is_out(*player));
        let mut claims = Vec::new();
        for (index, victory) in self.rules.endgame.victories.values().enumerate() {
            let is_due = ended.is_some_and(|phase| victory.check.contains(&phase));
            if is_due || is_any_met && victory.check.is_empty() {
                self.gather_claims(index, &mut claims)?;
            }
        }
        // With nobody left, no victory has anything more to wait for.
        if is_deserted && claims.is_empty() {
            (0..self.rules.endgame.victories.len())
                .try_for_each(|index| self.gather_claims(index, &mut claims))?;
        }
        if !claims.is_empty() {
            self.state.borrow_mut().ending = Some(self.settle(claims)?);
        } else if is_deserted {
            self.state.borrow_mut().ending =
                Some(Ending { victory: EVERYONE_OUT.into(), winners: Vec::new(), sides: 1 });
        }
        Ok(())
    }

    /// Most steps bear on no victory, so one result stands for all those that are tested after each.
    fn is_any_victory_met(&self) -> Outcome<bool> {
        let met = self.memoised(Key::new(Source::Victories, [].iter()), || {
            let players = self.contenders();
            for victory in self.rules.endgame.victories.values().filter(|victory| victory.check.is_empty()) {
                for player in &players {
                    if self.holds(&victory.when, &[Value::Thing(*player)])? {
                        return Ok(Value::Flag(true));
                    }
                }
            }
            Ok(Value::Flag(false))
        });
        self.flag(&met?)
    }

    fn contenders(&self) -> Players {
        Some(self.turn_order())
            .filter(|players| !players.is_empty())
            .unwrap_or_else(|| self.world().seats().into())
    }

    fn gather_claims(&self, index: usize, claims: &mut Vec<Claim>) -> Outcome {
        let victory = &self.rules.endgame.victories[index];
        for player in self.contenders() {
            let scope = [Value::Thing(player)];
            if self.holds(&victory.when, &scope)? {
                let named = victory
                    .winners
                    .as_ref()
                    .or(self.rules.endgame.winners.as_ref())
                    .map(|winners| self.expecting(winners, &scope, Self::players));
                let winners = named.unwrap_or(Ok(smallvec::smallvec![player]))?;
                let seats = (0..self.world().seats().len())
                    .filter(|seat| winners.contains(&self.world().seats()[*seat]));
                claims.push(Claim { victory: index, player, winners: seats.collect() });
            }
        }
        Ok(())
    }

    /// A win beats a draw; then the ruleset's `ties` part the claims, and those left share.
    fn settle(&self, mut claims: Vec<Claim>) -> Outcome<Ending> {
        if claims.iter().any(|claim| !claim.winners.is_empty()) {
            claims.retain(|claim| !claim.winners.is_empty());
        }
        for measure in self.rules.endgame.ties.values() {
            let amounts = claims.iter().map(|claim| self.amount(measure, &[Value::Thing(claim.player)]));
            let amounts = amounts.collect::<Outcome<Vec<_>>>()?;
            let mut is_best = amounts.iter().map(|amount| Some(amount) == amounts.iter().max());
            claims.retain(|_| is_best.next() == Some(true));
        }
        let victory = id_at(&self.rules.endgame.victories, claims[0].victory).clone();
        let sides: std::collections::BTreeSet<_> = claims.into_iter().map(|claim| claim.winners).collect();
        let winners: std::collections::BTreeSet<_> = sides.iter().flatten().copied().collect();
        Ok(Ending { victory, winners: winners.into_iter().collect(), sides: sides.len() })
    }

    /// Each line of a player's score sheet, hidden if it depends on a secret that the viewer lacks.
    pub fn score_lines(&self, player: ThingId) -> Outcome<Vec<Value>> {
        let points = |machine: &Self, value: &Value| match value {
            Value::Hidden => Ok(Value::Hidden),
            other => machine.number(other).map(Value::number),
        };
        let lines = self.rules.endgame.score.iter();
        lines.map(|line| self.expecting(&line.points, &[Value::Thing(player)], points)).collect()
    }

    /// The sum of the lines that the viewer knows.
    pub fn score(&self, player: ThingId) -> Outcome<Value> {
        let mut lines = self.score_lines(player)?;
        lines.retain(|points| *points != Value::Hidden);
        self.sum(&lines)
    }

    /// Checks the ruleset's `invariants` for every player.
    pub fn audit(&self) -> Outcome {
        let seats = self.world().seats().to_vec();
        for (id, invariant) in &self.rules.invariants {
            for player in seats.iter().map(|player| Value::Thing(*player)) {
                if !self.holds(invariant, std::slice::from_ref(&player))? {
                    let message = say::broken_invariant(id, self.describe(&player));
                    return Err(Finding::at(self.rules.locate(invariant.at), message).into());
                }
            }
        }
        Ok(())
    }
}
