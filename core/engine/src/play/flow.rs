//! Walks through the phases, one step at a time.

use super::Referee;
use crate::eval::{Cause, Machine, Outcome};
use crate::model::limits::{self, Limit};
use crate::model::tables::{Phase, ROUND, SETUP, Turn, slot};
use crate::model::{FunctionId, THE_GAME, Val};
use crate::state::{Frame, Players, Stage, State};

const MOVE_COST: usize = 8;

/// What one move of the flow came to.
enum Moved {
    /// Only bookkeeping: the step goes on.
    Along,
    /// A script or an action ran, or a player is about to act.
    ToStepEnd,
    OutOf(usize),
}

impl Referee<'_> {
    /// Runs one script or action, or ends one phase, then looks for a winner.
    pub fn step(&self, machine: &mut Machine) -> Outcome {
        let (changes, progress) = (machine.state.changes(), &mut machine.state.progress);
        (progress.ended, progress.earlier_decisions) = (None, progress.decisions);
        if progress.steps == 0 {
            progress.steps = 1;
            if progress.flow.is_empty() && machine.state.round() == 0 {
                machine.state.progress.flow.push(Frame::new(SETUP));
            }
        }
        loop {
            machine.spend(MOVE_COST)?;
            match self.advance(machine)? {
                Moved::Along => {}
                Moved::ToStepEnd if machine.state.changes() == changes => return Ok(()),
                Moved::ToStepEnd => return machine.judge(None),
                Moved::OutOf(phase) => {
                    machine.state.progress.ended = Some(phase);
                    return machine.judge(Some(phase));
                }
            }
        }
    }

    #[inline(always)]
    fn advance(&self, machine: &mut Machine) -> Outcome<Moved> {
        let Some(frame) = machine.state.progress.flow.last() else { return machine.begin_round() };
        let phase = &machine.model.phases[frame.phase];
        let (mut stage, Some(&id)) = (frame.stage, frame.queue.first()) else {
            return if frame.stage == Stage::Start { machine.start(phase) } else { machine.finish(phase) };
        };
        let (player, is_out) = (machine.state.thing(id), machine.state.is_out(id));
        if phase.turn == Turn::Sealed && frame.queue.contains(&THE_GAME) {
            return self.prepare_sealed(machine, phase, player);
        } else if stage == Stage::First && phase.turn == Turn::Sealed {
            stage = Stage::Child(0);
        } else if stage == Stage::First {
            if is_out || !machine.holds_or(true, phase.when, &[player])? {
                machine.end_of_turn(phase);
                return Ok(Moved::Along);
            }
            machine.reset(&phase.turn_resets)?;
            if phase.first.is_some() || !phase.actions.is_empty() {
                machine.top().stage = Stage::Actions;
                return machine.script(phase.first, player).map(|_| Moved::ToStepEnd);
            }
            stage = Stage::Actions;
        }
        let next = match stage {
            Stage::Actions if !is_out && !phase.actions.is_empty() => {
                return self.act(machine, phase, player);
            }
            Stage::Child(next) => next,
            Stage::Start => return machine.start(phase),
            _ => 0,
        };
        if let Some(child) = phase.children.get(next).filter(|_| !is_out) {
            machine.top().stage = Stage::Child(next + 1);
            machine.state.progress.flow.push(Frame::new(*child));
            return machine.start(&machine.model.phases[*child]);
        }
        machine.top().stage = Stage::Child(next);
        let moved = machine.script(phase.then.filter(|_| !is_out), player)?;
        machine.end_of_turn(phase);
        Ok(moved)
    }

    /// The game stands in the queue for the moment of choosing. Those who are ready for it go behind it.
    fn prepare_sealed(&self, machine: &mut Machine, phase: &Phase, player: Val) -> Outcome<Moved> {
        if player.index() == THE_GAME {
            let players = machine.top().queue.clone();
            let players: Players =
                players[1..].iter().copied().filter(|it| !machine.state.is_out(*it)).collect();
            machine.count_step()?;
            machine.top().stage = Stage::Actions;
            self.play_sealed(machine, phase, &players)?;
            machine.end_of_turn(phase);
            return Ok(Moved::ToStepEnd);
        }
        let plays = !machine.state.is_out(player.index()) && machine.holds_or(true, phase.when, &[player])?;
        let moved = machine.script(phase.first.filter(|_| plays), player)?;
        machine.end_of_turn(phase);
        machine.top().queue.extend(plays.then_some(player.index()));
        Ok(moved)
    }

    fn act(&self, machine: &mut Machine, phase: &Phase, player: Val) -> Outcome<Moved> {
        machine.count_step()?;
        let action = self.offer(machine, player, &phase.actions, false)?;
        let again =
            action.is_some_and(|action| phase.turn == Turn::UntilPass || machine.model.actions[action].free);
        let frame = machine.top();
        // `end_turn()` has already moved the stage on, and counts as the turn's action.
        frame.acted = action.is_some() && (!again || frame.stage != Stage::Actions);
        if !again {
            frame.stage = Stage::Child(0);
        }
        Ok(Moved::ToStepEnd)
    }
}

impl Machine<'_> {
    #[inline]
    fn count_step(&mut self) -> Outcome {
        let progress = &mut self.state.progress;
        progress.steps += 1;
        match progress.steps_left() >= 0 {
            true => Ok(()),
            false if progress.steps > limits::STEPS_PER_GAME + 1 => self.exceed(Limit::StepsPerGame),
            false => self.exceed(Limit::StepsPerRound),
        }
    }

    #[inline(always)]
    fn top(&mut self) -> &mut Frame {
        self.state.progress.flow.last_mut().expect("a phase is under way")
    }

    #[inline(always)]
    fn script(&mut self, script: Option<FunctionId>, player: Val) -> Outcome<Moved> {
        let Some(script) = script else { return Ok(Moved::Along) };
        self.count_step()?;
        let mark = self.state.heap.top();
        self.execute(script, &[player])?;
        self.state.heap.release(mark);
        Ok(Moved::ToStepEnd)
    }

    /// A round with no step counts as one, so that no game goes on for ever.
    fn begin_round(&mut self) -> Outcome<Moved> {
        if self.state.progress.steps == self.state.progress.round_began {
            self.count_step()?;
        }
        self.start_at(self.state.round().saturating_add(1), ROUND).map(|()| Moved::Along)
    }

    /// Goes straight to the start of a phase.
    pub(super) fn start_at(&mut self, round: i64, phase: usize) -> Outcome {
        let round = self.state.heap.integer(round);
        self.state.write(self.state.thing(THE_GAME).offset() + slot::ROUND, round);
        let progress = &mut self.state.progress;
        progress.round_began = progress.steps;
        progress.uses.clear();
        progress.flow.clear();
        self.descend_to(phase)
    }

    fn descend_to(&mut self, phase: usize) -> Outcome {
        if let Some(parent) = self.model.phases[phase].parent {
            self.descend_to(parent)?;
            let parent = &self.model.phases[parent];
            self.line_up(parent)?;
            self.top().queue.retain(|player| parent.turn != Turn::Sealed || *player != THE_GAME);
            let position = parent.children.iter().position(|child| *child == phase).unwrap_or_default();
            self.top().stage = Stage::Child(position + 1);
        }
        self.state.progress.flow.push(Frame::new(phase));
        Ok(())
    }

    #[inline]
    fn outer_player(&self) -> Val {
        self.state.thing(self.state.progress.flow.iter().rev().nth(1).map_or(THE_GAME, Frame::player))
    }

    fn start(&mut self, phase: &Phase) -> Outcome<Moved> {
        if !self.holds_or(true, phase.repeat_while, &[self.outer_player()])? {
            return Ok(self.leave());
        }
        self.reset(&phase.resets)?;
        self.line_up(phase)?;
        let lasts = |action: usize| self.model.actions[action].is_limit_per_round;
        self.state.progress.uses.retain(|(action, _)| lasts(*action) || !phase.actions.contains(action));
        Ok(Moved::Along)
    }

    #[inline]
    fn reset(&mut self, fields: &[(usize, usize)]) -> Outcome {
        for &(kind, slot) in fields {
            let (things, kind) =
                (self.state.slots[crate::model::own_slot::EVERY + kind], &self.model.kinds[kind]);
            self.spend(things.index())?;
            for at in 0..things.index() {
                let thing = self.state.heap.cell(things, at);
                if !self.state.heap.are_identical(self.state.field(thing, slot), kind.blank[slot]) {
                    self.change(kind, thing, slot, kind.blank[slot])?;
                }
            }
        }
        Ok(())
    }

    fn line_up(&mut self, phase: &Phase) -> Outcome {
        let outer = self.outer_player();
        self.top().queue.clear();
        if let Some(order) = phase.order {
            self.top().queue = self.expecting(order, &[outer], Self::players)?;
        } else if phase.each_player {
            let players = self.turn_order()?;
            let State { progress, heap, .. } = &mut *self.state;
            let queue = &mut progress.flow.last_mut().expect("a phase is under way").queue;
            heap.cells(players).iter().for_each(|player| queue.push(player.index()));
        } else {
            self.top().queue.push(outer.index());
        }
        self.top().queue.extend((phase.turn == Turn::Sealed).then_some(THE_GAME));
        self.top().stage = Stage::First;
        Ok(())
    }

    /// Who is playing, then who is to come, in the innermost phase whose players take turns.
    fn queue(&mut self) -> Outcome<&mut Players> {
        let takes_turns = |frame: &Frame| {
            let phase = &self.model.phases[frame.phase];
            phase.each_player && phase.turn != Turn::Sealed && !frame.queue.is_empty()
        };
        match self.state.progress.flow.iter().rposition(takes_turns) {
            Some(at) => Ok(&mut self.state.progress.flow[at].queue),
            None => self.fail(Cause::NoTurn),
        }
    }

    pub(super) fn turns_left(&mut self) -> Outcome<Val> {
        let queue = self.queue()?.clone();
        let players = queue[1..].iter().filter(|player| !self.state.is_out(**player));
        let players: Vec<Val> = players.map(|player| self.state.thing(*player)).collect();
        self.spend(queue.len()).map(|()| self.state.heap.list(&players))
    }

    pub(super) fn reorder(&mut self, players: Val) -> Outcome {
        let players = self.players(players)?;
        self.spend(players.len())?;
        let queue = self.queue()?;
        queue.truncate(1);
        queue.extend(players);
        Ok(())
    }

    /// Lets the player whose turn it is take no further action in it.
    pub(super) fn end_turn(&mut self) -> Outcome {
        match self.state.progress.flow.last_mut().map(|frame| &mut frame.stage) {
            None | Some(Stage::Start) => return self.fail(Cause::NoTurn),
            Some(stage @ Stage::Actions) => *stage = Stage::Child(0),
            Some(_) => {}
        }
        Ok(())
    }

    #[inline]
    fn end_of_turn(&mut self, phase: &Phase) {
        let frame = self.top();
        let player = frame.player();
        let queue = &mut frame.queue[..];
        (1..queue.len()).for_each(|at| queue[at - 1] = queue[at]);
        frame.queue.pop();
        if std::mem::take(&mut frame.acted) && phase.turn == Turn::Alternate {
            frame.queue.push(player);
        }
        frame.stage = Stage::First;
    }

    /// Each repetition of a phase with no script or action of its own counts as a step, likewise.
    #[inline]
    fn finish(&mut self, phase: &Phase) -> Outcome<Moved> {
        if phase.repeat_while.is_none() {
            return Ok(self.leave());
        } else if phase.first.or(phase.then).is_none() && phase.actions.is_empty() {
            self.count_step()?;
        }
        self.top().stage = Stage::Start;
        Ok(Moved::Along)
    }

    #[inline]
    fn leave(&mut self) -> Moved {
        Moved::OutOf(self.state.progress.flow.pop().expect("a phase is under way").phase)
    }
}
