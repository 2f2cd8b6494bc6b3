//! What one person may do only if the others agree.

use spacepaper_core::Finding;

use super::{Play, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    TakeBack,
    Again,
}

/// It lapses when anyone moves.
#[derive(Clone)]
pub struct Proposal {
    pub motion: Motion,
    pub by: usize,
    /// Who has yet to agree.
    pub undecided: Vec<usize>,
}

impl Play {
    /// Carries the motion out at once if it is nobody else's concern.
    pub fn propose(&mut self, by: usize, motion: Motion) -> Result<(), Finding> {
        let mut undecided = self.people();
        undecided.retain(|seat| *seat != by);
        match motion {
            _ if self.proposal.as_ref().is_some_and(|it| it.motion == motion && motion == Motion::Again) => {
                return self.vote(by, true);
            }
            Motion::Again => drop(self.game.again()?),
            Motion::TakeBack => match self.way_back(Some(by))? {
                // Someone who plays alone confirms it, as by `undo anyway`.
                undo if undo.is_telling && undecided.is_empty() => undecided.push(by),
                undo if undo.is_telling || undo.is_intrusive => {}
                _ => undecided.clear(),
            },
        }
        self.proposal = Some(Proposal { motion, by, undecided });
        self.carry_if_agreed()
    }

    pub fn vote(&mut self, seat: usize, agrees: bool) -> Result<(), Finding> {
        let proposal = self.proposal.as_mut().ok_or_else(say::nothing_proposed)?;
        proposal.undecided.retain(|other| *other != seat);
        if agrees {
            return self.carry_if_agreed();
        } else if proposal.by != seat {
            self.paces[proposal.by].notices = vec![say::declines(say::name_of(&self.game, seat))];
        }
        self.proposal = None;
        Ok(())
    }

    fn carry_if_agreed(&mut self) -> Result<(), Finding> {
        match self.proposal.take_if(|it| it.undecided.is_empty()) {
            Some(Proposal { motion: Motion::TakeBack, by, .. }) => {
                self.undo(self.way_back(Some(by))?);
                self.game.remark(say::took_back(say::name_of(&self.game, by)));
            }
            Some(Proposal { motion: Motion::Again, .. }) => self.start_again()?,
            None => {}
        }
        Ok(())
    }

    /// The next game at the same table. Its seed is too long to work out from the dice.
    pub fn start_again(&mut self) -> Result<(), Finding> {
        *self = self.again()?;
        self.game = self.game.reseeded(rand::random());
        self.game.remark(say::new_game());
        Ok(())
    }
}
