//! What one step may spend. Rhai's own count restarts with every call, so this one spans them.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::say;
use crate::limits;
use crate::play::machine::Outcome;

const OPERATIONS_PER_GLANCE: u64 = 1024;
/// A longer gap between glances at the clock means that the process was suspended.
const LONGEST_GAP: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Budget {
    operations: Cell<u64>,
    glanced: Cell<Option<Instant>>,
    elapsed: Cell<Duration>,
    stack_base: Cell<usize>,
}

fn stack_position() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(&marker).addr()
}

impl Budget {
    pub fn renew(&self) {
        self.operations.set(0);
        self.glanced.set(None);
        self.elapsed.set(Duration::ZERO);
        self.stack_base.set(stack_position());
    }

    pub fn spent(&self) -> u64 {
        self.operations.get()
    }

    /// How much is gone, where 1 is all.
    pub fn share_spent(&self) -> f64 {
        let of_time = self.elapsed.get().div_duration_f64(limits::TIME_PER_STEP);
        of_time.max(self.spent() as f64 / limits::OPERATIONS_PER_STEP as f64)
    }

    #[inline]
    pub fn spend(&self, operations: u64) -> Outcome {
        let before = self.operations.replace(self.operations.get() + operations);
        let is_too_deep = self.stack_base.get().abs_diff(stack_position()) > limits::STACK_BYTES;
        if is_too_deep || before / OPERATIONS_PER_GLANCE != self.operations.get() / OPERATIONS_PER_GLANCE {
            return self.review(is_too_deep, before);
        }
        Ok(())
    }

    #[cold]
    fn review(&self, is_too_deep: bool, before: u64) -> Outcome {
        if is_too_deep {
            return Err(say::too_deep().into());
        }
        let now = Instant::now();
        let gap = self.glanced.replace(Some(now)).map_or(Duration::ZERO, |then| now - then);
        self.elapsed.update(|elapsed| elapsed + gap.min(LONGEST_GAP));
        if before > limits::OPERATIONS_PER_STEP || self.elapsed.get() > limits::TIME_PER_STEP {
            return Err(say::too_long().into());
        }
        Ok(())
    }
}
