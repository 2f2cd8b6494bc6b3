//! Walks through the phases, one step at a time.

use super::machine::{Machine, Outcome};
use super::say;
use super::state::THE_GAME;
use super::things::Players;
use crate::limits;
use crate::rules::formula::Formula;
use crate::rules::phases::{Phase, ROUND, SETUP, Turn};
use crate::rules::{id_at, kinds};
use crate::value::{ThingId, Value};

/// A phase under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub phase: usize,
    /// Whose turn it is, then who is still to come. The game stands in where no player does.
    pub queue: Players,
    pub stage: Stage,
    /// Whether the player has acted in this turn, rather than passed.
    pub acted: bool,
}

/// What a phase does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Start,
    First,
    Actions,
    Child(usize),
}

impl Frame {
    fn new(phase: usize) -> Self {
        Frame { phase, queue: Players::new(), stage: Stage::Start, acted: false }
    }

    pub fn player(&self) -> ThingId {
        self.queue.first().copied().unwrap_or(THE_GAME)
    }
}

/// What one move of the flow came to.
enum Moved {
    /// Only bookkeeping: the step goes on.
    Along,
    /// A script or an action ran, or a player is about to act.
    ToStepEnd,
    OutOf(usize),
}

impl Machine {
    /// Runs one script or action, or ends one phase, then looks for a winner.
    pub fn step(&self) -> Outcome {
        let tick = self.memo.tick.get();
        self.state.borrow_mut().ended = None;
        loop {
            self.count_step()?;
            match self.advance()? {
                Moved::Along => {}
                Moved::ToStepEnd if self.memo.tick.get() == tick => return Ok(()),
                Moved::ToStepEnd => return self.judge(None),
                Moved::OutOf(phase) => {
                    self.state.borrow_mut().ended = Some(phase);
                    if phase == ROUND {
                        self.note_round()?;
                    }
                    return self.judge(Some(phase));
                }
            }
        }
    }

    fn count_step(&self) -> Outcome {
        let mut state = self.state.borrow_mut();
        state.steps += 1;
        if state.steps_left() >= 0 {
            return Ok(());
        }
        let path: Vec<_> =
            state.flow.iter().map(|frame| id_at(&self.rules.phases, frame.phase).clone()).collect();
        let (round, path) = (state.world.round(), path.join(" > "));
        Err(if state.steps > limits::STEPS_PER_GAME {
            say::endless(limits::STEPS_PER_GAME, round, path)
        } else {
            say::endless_round(limits::STEPS_PER_ROUND, round, path)
        }
        .into())
    }

    fn top<T>(&self, change: impl FnOnce(&mut Frame) -> T) -> T {
        change(self.state.borrow_mut().flow.last_mut().expect("a phase is under way"))
    }

    fn advance(&self) -> Outcome<Moved> {
        let top = self.state.borrow().flow.last().map(|frame| (frame.phase, frame.stage, frame.player()));
        let Some((index, stage, player)) = top else { return self.begin_round() };
        let (phase, scope) = (&self.rules.phases[index], [Value::Thing(player)]);
        let is_out = self.world().is_out(player);
        match stage {
            Stage::Start => self.start(phase),
            _ if self.top(|frame| frame.queue.is_empty()) => Ok(self.finish(phase)),
            Stage::First if is_out || !self.holds_or(true, phase.when.as_ref(), &scope)? => {
                self.end_of_turn(phase);
                Ok(Moved::Along)
            }
            Stage::First => {
                self.top(|frame| frame.stage = Stage::Actions);
                let moved = self.script(phase.first.as_ref(), &scope)?;
                Ok(if phase.actions.is_empty() { moved } else { Moved::ToStepEnd })
            }
            Stage::Actions if is_out || phase.actions.is_empty() => {
                self.top(|frame| frame.stage = Stage::Child(0));
                Ok(Moved::Along)
            }
            Stage::Actions => self.act(phase, player),
            Stage::Child(next) if next < phase.children.len() && !is_out => {
                self.top(|frame| frame.stage = Stage::Child(next + 1));
                self.state.borrow_mut().flow.push(Frame::new(phase.children[next]));
                Ok(Moved::Along)
            }
            Stage::Child(_) => {
                let moved = self.script(phase.then.as_ref().filter(|_| !is_out), &scope)?;
                self.end_of_turn(phase);
                Ok(moved)
            }
        }
    }

    fn script(&self, script: Option<&Formula>, scope: &[Value]) -> Outcome<Moved> {
        script.map_or(Ok(Moved::Along), |script| self.run(script, scope).map(|_| Moved::ToStepEnd))
    }

    fn begin_round(&self) -> Outcome<Moved> {
        if self.state.borrow().steps == 1 && self.world().round() == 0 {
            self.state.borrow_mut().flow.push(Frame::new(SETUP));
            return Ok(Moved::Along);
        }
        let round = self.world().round().saturating_add(1);
        self.start_at(round, ROUND).map(|()| Moved::Along)
    }

    /// Goes straight to the start of a phase.
    pub fn start_at(&self, round: i64, phase: usize) -> Outcome {
        self.write(THE_GAME, kinds::ROUND, Value::Int(round))?;
        let mut state = self.state.borrow_mut();
        state.round_began = state.steps;
        state.uses.clear();
        state.flow.clear();
        drop(state);
        self.descend_to(phase)
    }

    fn descend_to(&self, phase: usize) -> Outcome {
        if let Some(parent) = self.rules.phases[phase].parent {
            self.descend_to(parent)?;
            let parent = &self.rules.phases[parent];
            self.line_up(parent)?;
            let position = parent.children.iter().position(|child| *child == phase).unwrap_or_default();
            self.top(|frame| frame.stage = Stage::Child(position + 1));
        }
        self.state.borrow_mut().flow.push(Frame::new(phase));
        Ok(())
    }

    fn outer_player(&self) -> ThingId {
        self.state.borrow().flow.iter().rev().nth(1).map_or(THE_GAME, Frame::player)
    }

    fn start(&self, phase: &Phase) -> Outcome<Moved> {
        if !self.holds_or(true, phase.repeat_while.as_ref(), &[Value::Thing(self.outer_player())])? {
            return Ok(self.leave());
        }
        self.line_up(phase)?;
        let lasts =
            |action: usize| self.rules.actions[action].limit.as_ref().is_some_and(|limit| limit.per_round);
        self.state.borrow_mut().uses.retain(|(action, _)| lasts(*action) || !phase.actions.contains(action));
        Ok(Moved::Along)
    }

    fn line_up(&self, phase: &Phase) -> Outcome {
        let outer = self.outer_player();
        let queue = match &phase.order {
            Some(order) => self.expecting(order, &[Value::Thing(outer)], Self::players)?,
            None if phase.each_player => self.turn_order(),
            None => smallvec::smallvec![outer],
        };
        self.top(|frame| (frame.queue, frame.stage) = (queue, Stage::First));
        Ok(())
    }

    fn act(&self, phase: &Phase, player: ThingId) -> Outcome<Moved> {
        let action = self.offer(player, &phase.actions, false)?;
        let again =
            action.is_some_and(|action| phase.turn == Turn::UntilPass || self.rules.actions[action].free);
        self.top(|frame| {
            // `end_turn()` has already moved the stage on, and counts as the turn's action.
            frame.acted = action.is_some() && (!again || frame.stage != Stage::Actions);
            if !again {
                frame.stage = Stage::Child(0);
            }
        });
        Ok(Moved::ToStepEnd)
    }

    /// Lets the player whose turn it is take no further action in it.
    pub fn end_turn(&self) -> Outcome {
        self.may_act()?;
        let mut state = self.state.borrow_mut();
        let frame =
            state.flow.last_mut().filter(|frame| frame.stage != Stage::Start).ok_or_else(say::no_turn)?;
        if frame.stage == Stage::Actions {
            frame.stage = Stage::Child(0);
        }
        Ok(())
    }

    fn end_of_turn(&self, phase: &Phase) {
        self.top(|frame| {
            let player = frame.queue.remove(0);
            if std::mem::take(&mut frame.acted) && phase.turn == Turn::Alternate {
                frame.queue.push(player);
            }
            frame.stage = Stage::First;
        });
    }

    fn finish(&self, phase: &Phase) -> Moved {
        if phase.repeat_while.is_none() {
            return self.leave();
        }
        self.top(|frame| frame.stage = Stage::Start);
        Moved::Along
    }

    fn leave(&self) -> Moved {
        Moved::OutOf(self.state.borrow_mut().flow.pop().expect("a phase is under way").phase)
    }
}
