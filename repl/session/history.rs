//! `back`, `undo` and `redo`.

use spacepaper_core::support::fold;

use super::{Session, say};
use crate::console::{Done, PLAIN};

impl Session {
    pub(super) fn back(&mut self) -> Done {
        self.check_host_may_see()?;
        let has_travelled = self.play.back(self.reader)?;
        self.tell_table(say::host_answered(self.name_of(self.reader)));
        if has_travelled || self.is_hosting() {
            return self.arrive();
        }
        self.autosave();
        self.present()
    }

    pub(super) fn undo(&mut self, words: &str) -> Done {
        let insists = match fold(words).as_str() {
            "" => false,
            "anyway" | "quandmeme" => true,
            _ => return Err(say::undo_usage().into()),
        };
        if self.is_rehearsing() || !self.play.is_half_chosen(self.reader) && !self.waiting_lines().is_empty()
        {
            return self.back();
        }
        let undo = self.play.way_back(None)?;
        match (undo.is_telling, insists) {
            (true, false) => return Err(say::undo_past_chance().into()),
            (true, true) => self.console.line(PLAIN, say::take_back_logged())?,
            (false, _) => {}
        }
        self.play.undo(undo);
        self.tell_table(say::host_undid());
        self.arrive()
    }

    pub(super) fn redo(&mut self) -> Done {
        self.play.redo()?;
        self.tell_table(say::host_redid());
        self.arrive()
    }

    /// The log may now be shorter than what has been told.
    fn arrive(&mut self) -> Done {
        let end = self.play.log_end();
        self.confided
            .iter_mut()
            .chain([&mut self.told.0])
            .for_each(|bookmark| *bookmark = end.min(*bookmark));
        self.proceed()
    }
}
