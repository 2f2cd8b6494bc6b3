//! Ctrl-C, and its like, stop the work under way and not the program.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// The exit code of work that was stopped, as shells give it.
pub const STOPPED: u8 = 130;
/// One stop may come as two signals, to the program and to its group. A later one is meant.
const SAME_STOP: Duration = Duration::from_millis(200);

pub static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn has_come() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn forget() {
    INTERRUPTED.store(false, Ordering::Relaxed);
}

/// Catches Ctrl-C and, unless a prompt will follow, the signal that ends a job whose time is up.
pub fn catch(has_prompt: bool) {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        // A second signal does not wait for the games under way.
        let is_impatient = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT].into_iter().chain((!has_prompt).then_some(SIGTERM)) {
            // Without a handler the signal ends the program, which loses nothing that was written.
            _ = flag::register_conditional_shutdown(signal, STOPPED.into(), is_impatient.clone());
            _ = flag::register(signal, INTERRUPTED.clone());
        }
        std::thread::spawn(move || {
            loop {
                let had_come = has_come();
                std::thread::sleep(SAME_STOP);
                is_impatient.store(had_come && has_come(), Ordering::Relaxed);
            }
        });
    });
}
