//! Which entries take effect on this thread while someone is watching.

use std::cell::RefCell;
use std::collections::HashSet;

use super::machine::Machine;
use crate::value::EntryId;

/// Those whose effect applied or whose script ran, and those of which a formula was worked out.
type Testimony = (HashSet<EntryId>, HashSet<EntryId>);

thread_local! {
    static SEEN: RefCell<Option<Testimony>> = const { RefCell::new(None) };
}

/// Watches for as long as it lasts.
pub struct Witness(());

impl Default for Witness {
    fn default() -> Self {
        SEEN.set(Some(Testimony::default()));
        Witness(())
    }
}

impl Witness {
    pub fn testimony(self) -> Testimony {
        SEEN.take().unwrap_or_default()
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        SEEN.take();
    }
}

impl Machine {
    /// What is only supposed takes no effect, but its result may be kept and used later.
    #[inline]
    pub(super) fn witness(&self, entry: Option<EntryId>, has_acted: bool) {
        SEEN.with_borrow_mut(|seen| {
            if let Some((acted, worked_out)) = seen {
                if has_acted && !self.memo.is_supposing() { acted } else { worked_out }.extend(entry);
            }
        });
    }
}
