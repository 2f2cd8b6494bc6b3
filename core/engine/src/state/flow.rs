//! The phases that are under way, and whose turn it is in each.

use crate::model::{THE_GAME, ThingId};

/// The outermost phase comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flow {
    frames: Vec<Frame>,
    /// Each frame's queue, from back to front, so that whoever is playing lies at the end.
    queues: Vec<ThingId>,
}

/// A phase under way. Its queue is whose turn it is, then who is still to come. The game stands in where no
/// player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub phase: usize,
    pub stage: Stage,
    /// Whether the player has acted in this turn, rather than passed.
    pub acted: bool,
    queued: usize,
}

/// What a phase does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Start,
    First,
    Actions,
    Child(usize),
}

impl std::ops::Deref for Flow {
    type Target = [Frame];

    #[inline(always)]
    fn deref(&self) -> &[Frame] {
        &self.frames
    }
}

impl Flow {
    #[inline(always)]
    pub fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a phase is under way")
    }

    #[inline(always)]
    pub fn enter(&mut self, phase: usize) {
        self.frames.push(Frame { phase, stage: Stage::Start, acted: false, queued: 0 });
    }

    /// Gives the phase that it leaves.
    #[inline(always)]
    pub(crate) fn leave(&mut self) -> usize {
        let frame = self.frames.pop().expect("a phase is under way");
        self.queues.truncate(self.queues.len() - frame.queued);
        frame.phase
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.frames.clear();
        self.queues.clear();
    }

    /// The innermost phase, and whose turn it is there.
    #[inline(always)]
    pub fn current(&self) -> Option<(&Frame, Option<ThingId>)> {
        self.frames.last().map(|frame| (frame, self.queues.last().copied().filter(|_| frame.queued > 0)))
    }

    /// Whose turn it is in the phase around the innermost.
    #[inline(always)]
    pub(crate) fn outer_player(&self) -> ThingId {
        match &self.frames[..] {
            [.., outer, inner] if outer.queued > 0 => self.queues[self.queues.len() - inner.queued - 1],
            _ => THE_GAME,
        }
    }

    fn span(&self, depth: usize) -> std::ops::Range<usize> {
        let start = self.frames[..depth].iter().map(|frame| frame.queued).sum();
        start..start + self.frames[depth].queued
    }

    /// That of the frame at this position.
    pub fn queue(&self, depth: usize) -> impl Iterator<Item = ThingId> {
        self.queues[self.span(depth)].iter().rev().copied()
    }

    pub(crate) fn set_queue(&mut self, depth: usize, players: &[ThingId]) {
        self.queues.splice(self.span(depth), players.iter().rev().copied());
        self.frames[depth].queued = players.len();
    }

    /// The same for the innermost.
    #[inline(always)]
    pub fn line_up(&mut self, players: impl DoubleEndedIterator<Item = ThingId> + ExactSizeIterator) {
        let before = std::mem::replace(&mut self.top().queued, players.len());
        self.queues.truncate(self.queues.len() - before);
        players.rev().for_each(|player| self.queues.push(player));
    }

    /// Puts a player at the back of the innermost queue.
    pub(crate) fn join(&mut self, player: ThingId) {
        let ahead = self.top().queued;
        self.top().queued += 1;
        self.queues.insert(self.queues.len() - ahead, player);
    }

    /// Ends the turn in the innermost phase. One who has acted may go round again.
    #[inline(always)]
    pub(crate) fn next_turn(&mut self, goes_round: bool) {
        let (player, frame) = (self.queues.pop(), self.top());
        (frame.queued, frame.stage) = (frame.queued - 1, Stage::First);
        if std::mem::take(&mut frame.acted) && goes_round {
            player.into_iter().for_each(|player| self.join(player));
        }
    }
}
