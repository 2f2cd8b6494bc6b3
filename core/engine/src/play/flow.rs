//! Walks through the phases, one step at a time.

use super::Referee;
use crate::eval::{Cause, Machine, Outcome};
use crate::model::limits::{self, Limit};
use crate::model::tables::{Phase, ROUND, SETUP, Turn, slot};
use crate::model::{FunctionId, THE_GAME, Val, own_slot};
use crate::state::{Flow, Players, Stage, State};

const MOVE_COST: usize = 8;

/// What one move of the flow came to.
pub(super) enum Moved {
    /// Only bookkeeping: the step goes on.
    Along,
    /// A script or an action ran, or a player is about to act.
    ToStepEnd,
    OutOf(usize),
}

/// How far to play at one go. Only a single step can be taken back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    StepEnd,
    RoundEnd,
    GameEnd,
}

impl Referee<'_> {
    /// Stops early if the game is over, or the state is to be tidied.
    pub fn play(&self, machine: &mut Machine, until: Until) -> Outcome {
        if machine.state.progress.steps == 0 {
            machine.state.progress.steps = 1;
            if machine.flow().is_empty() && machine.state.round() == 0 {
                machine.flow().enter(SETUP);
            }
        }
        loop {
            let steps = machine.state.progress.steps;
            self.step(machine)?;
            let state = &mut *machine.state;
            let is_there = match until {
                Until::StepEnd => true,
                Until::RoundEnd => state.progress.ended == Some(ROUND),
                Until::GameEnd => false,
            };
            // Between scripts and actions, little can have piled up.
            let has_run = state.progress.steps != steps;
            if is_there || state.progress.result.is_some() || has_run && state.is_untidy() {
                return Ok(());
            } else if has_run || machine.has_worked() {
                machine.state.drop_journal();
                machine.renew();
            }
        }
    }

    /// Runs one script or action, or ends one phase, then looks for a winner.
    #[inline(always)]
    fn step(&self, machine: &mut Machine) -> Outcome {
        let (changes, progress) = (machine.state.changes(), &mut machine.state.progress);
        (progress.ended, progress.earlier_decisions) = (None, progress.decisions);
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
        let Some((frame, id)) = machine.state.progress.flow.current() else { return machine.begin_round() };
        let phase = &machine.model.phases[frame.phase];
        let (mut stage, Some(id)) = (frame.stage, id) else {
            return if frame.stage == Stage::Start { machine.start(phase) } else { machine.finish(phase) };
        };
        let player = machine.state.thing(id);
        let is_out = machine.state.is_out(player);
        if phase.turn == Turn::Sealed {
            if machine.queue().contains(&THE_GAME) {
                return self.prepare_sealed(machine, phase, player);
            }
            stage = if stage == Stage::First { Stage::Child(0) } else { stage };
        } else if stage == Stage::First {
            if is_out || !machine.holds_or(true, phase.when, &[player])? {
                machine.end_of_turn(phase);
                return Ok(Moved::Along);
            }
            machine.reset(&phase.turn_resets)?;
            if phase.first.is_some() || !phase.actions.is_empty() {
                machine.flow().top().stage = Stage::Actions;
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
            machine.flow().top().stage = Stage::Child(next + 1);
            machine.flow().enter(*child);
            return machine.start(&machine.model.phases[*child]);
        }
        machine.flow().top().stage = Stage::Child(next);
        let moved = machine.script(phase.then.filter(|_| !is_out), player)?;
        machine.end_of_turn(phase);
        Ok(moved)
    }

    #[inline(always)]
    fn act(&self, machine: &mut Machine, phase: &Phase, player: Val) -> Outcome<Moved> {
        machine.count_step()?;
        let action = self.offer(machine, player, &phase.actions, false)?;
        let again =
            action.is_some_and(|action| phase.turn == Turn::UntilPass || machine.model.actions[action].free);
        let frame = machine.flow().top();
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
    pub(super) fn count_step(&mut self) -> Outcome {
        let progress = &mut self.state.progress;
        progress.steps += 1;
        match progress.steps_left() >= 0 {
            true => Ok(()),
            false if progress.steps > limits::STEPS_PER_GAME + 1 => self.exceed(Limit::StepsPerGame),
            false => self.exceed(Limit::StepsPerRound),
        }
    }

    #[inline(always)]
    pub(super) fn flow(&mut self) -> &mut Flow {
        &mut self.state.progress.flow
    }

    /// That of the innermost phase.
    pub(super) fn queue(&self) -> Players {
        self.state.progress.flow.queue(self.state.progress.flow.len() - 1).collect()
    }

    #[inline(always)]
    pub(super) fn script(&mut self, script: Option<FunctionId>, player: Val) -> Outcome<Moved> {
        let Some(script) = script else { return Ok(Moved::Along) };
        self.count_step()?;
        let mark = self.state.heap.top();
        self.execute(script, &[player])?;
        self.state.heap.release(mark);
        Ok(Moved::ToStepEnd)
    }

    /// A round with no step counts as one, so that no game goes on for ever.
    #[inline(always)]
    fn begin_round(&mut self) -> Outcome<Moved> {
        if self.state.progress.steps == self.state.progress.round_began {
            self.count_step()?;
        }
        self.start_at(self.state.round().saturating_add(1), ROUND).map(|()| Moved::Along)
    }

    /// Goes straight to the start of a phase.
    #[inline(always)]
    pub(super) fn start_at(&mut self, round: i64, phase: usize) -> Outcome {
        let round = self.state.heap.integer(round);
        self.state.write(self.state.thing(THE_GAME).offset() + slot::ROUND, round);
        let progress = &mut self.state.progress;
        progress.round_began = progress.steps;
        progress.uses.clear();
        progress.flow.clear();
        self.descend_to(phase)?;
        self.flow().enter(phase);
        Ok(())
    }

    /// Enters all the phases around one.
    #[inline(always)]
    fn descend_to(&mut self, phase: usize) -> Outcome {
        self.model.phases[phase].parent.map_or(Ok(()), |parent| self.enter_at(parent, phase))
    }

    fn enter_at(&mut self, phase: usize, child: usize) -> Outcome {
        self.descend_to(phase)?;
        self.flow().enter(phase);
        let phase = &self.model.phases[phase];
        self.line_up(phase)?;
        let position = phase.children.iter().position(|own| *own == child).unwrap_or_default();
        self.flow().top().stage = Stage::Child(position + 1);
        Ok(())
    }

    #[inline(always)]
    fn outer_player(&self) -> Val {
        self.state.thing(self.state.progress.flow.outer_player())
    }

    fn start(&mut self, phase: &Phase) -> Outcome<Moved> {
        if let Some(condition) = phase.repeat_while
            && !self.holds(condition, &[self.outer_player()])?
        {
            return Ok(Moved::OutOf(self.flow().leave()));
        }
        self.reset(&phase.resets)?;
        self.line_up(phase)?;
        if phase.turn == Turn::Sealed {
            self.flow().join(THE_GAME);
        }
        let lasts = |action: usize| self.model.actions[action].is_limit_per_round;
        self.state.progress.uses.retain(|(action, _)| lasts(*action) || !phase.actions.contains(action));
        Ok(Moved::Along)
    }

    #[inline(always)]
    fn reset(&mut self, fields: &[(usize, usize)]) -> Outcome {
        fields.iter().try_for_each(|(kind, slot)| self.reset_field(*kind, *slot))
    }

    #[inline(never)]
    fn reset_field(&mut self, kind: usize, slot: usize) -> Outcome {
        let (things, kind) = (self.state.slots[own_slot::EVERY + kind], &self.model.kinds[kind]);
        self.spend(things.index())?;
        for at in 0..things.index() {
            let thing = self.state.heap.cell(things, at);
            if !self.state.heap.are_identical(self.state.field(thing, slot), kind.blank[slot]) {
                self.change(kind, thing, slot, kind.blank[slot])?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn line_up(&mut self, phase: &Phase) -> Outcome {
        if let Some(order) = phase.order {
            let players = self.expecting(order, &[self.outer_player()], Self::players)?;
            self.flow().line_up(players.into_iter());
        } else if phase.each_player {
            let players = self.turn_order()?;
            let State { progress, heap, .. } = &mut *self.state;
            progress.flow.line_up(heap.cells(players).iter().map(|player| player.index()));
        } else {
            let outer = self.flow().outer_player();
            self.flow().line_up(std::iter::once(outer));
        }
        self.flow().top().stage = Stage::First;
        Ok(())
    }

    /// The position of the innermost phase whose players take turns, and its queue.
    fn turns(&mut self) -> Outcome<(usize, Players)> {
        let (flow, phases) = (&self.state.progress.flow, &self.model.phases);
        let takes_turns = |phase: &Phase| phase.each_player && phase.turn != Turn::Sealed;
        let depths = (0..flow.len()).rev().filter(|depth| takes_turns(&phases[flow[*depth].phase]));
        let mut queues = depths.map(|depth| (depth, flow.queue(depth).collect::<Players>()));
        queues.find(|(_, queue)| !queue.is_empty()).map_or_else(|| self.fail(Cause::NoTurn), Ok)
    }

    pub(super) fn turns_left(&mut self) -> Outcome<Val> {
        let (_, queue) = self.turns()?;
        let players = queue[1..].iter().map(|player| self.state.thing(*player));
        let players: Vec<Val> = players.filter(|player| !self.state.is_out(*player)).collect();
        self.spend(queue.len()).map(|()| self.state.heap.list(&players))
    }

    pub(super) fn reorder(&mut self, players: Val) -> Outcome {
        let (mut players, (depth, queue)) = (self.players(players)?, self.turns()?);
        players.insert(0, queue[0]);
        self.flow().set_queue(depth, &players);
        self.spend(players.len() + queue.len())
    }

    /// Lets the player whose turn it is take no further action in it.
    #[inline]
    pub(super) fn end_turn(&mut self) -> Outcome {
        match self.flow().last().map(|frame| frame.stage) {
            None | Some(Stage::Start) => return self.fail(Cause::NoTurn),
            Some(Stage::Actions) => self.flow().top().stage = Stage::Child(0),
            Some(_) => {}
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn end_of_turn(&mut self, phase: &Phase) {
        self.flow().next_turn(phase.turn == Turn::Alternate);
    }

    /// Each repetition of a phase with no script or action of its own counts as a step, likewise.
    #[inline(always)]
    fn finish(&mut self, phase: &Phase) -> Outcome<Moved> {
        if phase.repeat_while.is_none() {
            return Ok(Moved::OutOf(self.flow().leave()));
        } else if phase.first.or(phase.then).is_none() && phase.actions.is_empty() {
            self.count_step()?;
        }
        self.flow().top().stage = Stage::Start;
        Ok(Moved::Along)
    }
}
