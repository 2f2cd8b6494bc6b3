//! Which entries take effect in a game, its forks and its views.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use engine::eval::Observer;
use engine::model::packing::entry_id;
use engine::model::{EntryId, Val};

/// Each entry, with whether its effect applied or its script ran, or a formula of it was only worked out.
#[derive(Default)]
pub struct Witness(Mutex<HashSet<(EntryId, bool)>>);

impl Witness {
    pub fn testimony(&self) -> HashSet<(EntryId, bool)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Observer for Witness {
    fn witness(&self, entry: Val, has_acted: bool) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert((entry_id(entry), has_acted));
    }
}
