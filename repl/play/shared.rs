//! A game that several threads look at and change. Nobody sees a change until it is saved.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use spacepaper_core::{Autoplay, Finding, Text};
use tokio::sync::watch;

use super::{Pace, Play};
use crate::console::{Console, Failure};

/// How long quick bots may play before an answer is acknowledged, and how long any do before they are seen to.
const WITH_AN_ANSWER: Duration = Duration::from_millis(20);
const ON_THEIR_OWN: Duration = Duration::from_millis(250);
const BEFORE_SAVING_AGAIN: Duration = Duration::from_secs(5);
/// Notices past these are dropped, so that a terminal that nobody reads cannot stop the game.
const NOTICES_KEPT: usize = 64;

pub struct Shared {
    now: watch::Sender<Arc<Play>>,
    /// Held from the start of a change until it is seen.
    changing: Mutex<()>,
    wake_bots: SyncSender<()>,
    notices: SyncSender<Failure>,
}

/// A change that could not be written, and so has not happened.
pub struct Unsaved(pub Text);

impl From<Unsaved> for Failure {
    fn from(Unsaved(cause): Unsaved) -> Self {
        cause.into()
    }
}

impl Shared {
    /// Saves the game, and sets its bots going. Faults and notices go to `console`.
    pub fn start(play: Play, console: Console) -> Result<Arc<Shared>, Failure> {
        let ((wake_bots, woken), (notices, noticed)) = (sync_channel(1), sync_channel(NOTICES_KEPT));
        let shared = Arc::new(Shared {
            now: watch::Sender::new(play.into()),
            changing: Mutex::new(()),
            wake_bots,
            notices,
        });
        std::thread::spawn(move || noticed.iter().for_each(|notice| console.explain(&notice)));
        shared.change(|_| Ok::<_, Failure>(true))?;
        let own = shared.clone();
        std::thread::spawn(move || woken.iter().for_each(|()| own.let_bots_play(console)));
        Ok(shared)
    }

    pub fn now(&self) -> Arc<Play> {
        self.now.borrow().clone()
    }

    pub fn follow(&self) -> watch::Receiver<Arc<Play>> {
        self.now.subscribe()
    }

    pub fn tell_host(&self, notice: impl Into<Failure>) {
        _ = self.notices.try_send(notice.into());
    }

    /// Has `work` change a copy, and say whether it did. The game then plays on as far as it quickly can.
    pub fn change<E: From<Unsaved>>(&self, work: impl FnOnce(&mut Play) -> Result<bool, E>) -> Result<(), E> {
        let _turn = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        let mut play = Play::clone(&self.now());
        if !work(&mut play)? {
            return Ok(());
        }
        let mut quick = play.bots.clone();
        quick.planners.clear();
        if play.is_untaught {
            quick.bots.fill(None);
        }
        self.play_on(&mut play, &quick, WITH_AN_ANSWER);
        play.renew_rehearsals();
        play.save().map_err(Unsaved)?.into_iter().for_each(|notice| self.tell_host(notice));
        self.now.send_replace(play.into());
        _ = self.wake_bots.try_send(());
        Ok(())
    }

    /// Tells whether anything happened.
    fn play_on(&self, play: &mut Play, bots: &Autoplay, most: Duration) -> bool {
        let (start, mut has_moved) = (Instant::now(), false);
        while !play.halted && start.elapsed() < most {
            match play.advance(bots) {
                Ok(true) => {}
                Ok(false) => break,
                // The edit has been taken back, so the game can go on.
                Err(fault) if fault.is_in_typed_code() => self.tell_host(Finding::new(fault.message)),
                Err(fault) => {
                    play.halted = true;
                    play.paces.iter_mut().for_each(Pace::cancel);
                    self.tell_host(fault);
                }
            }
            has_moved = true;
        }
        has_moved
    }

    /// Bots think on a copy, which is dropped if someone changes the game meanwhile. That wakes them again.
    fn let_bots_play(&self, console: Console) {
        let before = self.now();
        let mut play = Play::clone(&before);
        if !before.halted
            && let Err(failure) = play.teach(console.lang)
        {
            play.halted = true;
            self.tell_host(failure);
        }
        let (has_learnt, bots) =
            ((play.is_untaught, play.halted) != (before.is_untaught, before.halted), play.bots.clone());
        if !self.play_on(&mut play, &bots, ON_THEIR_OWN) && !has_learnt {
            return;
        }
        let saved = self.change(|now| {
            *now = play;
            Ok::<_, Failure>(Arc::ptr_eq(&self.now(), &before))
        });
        if let Err(failure) = saved {
            self.tell_host(failure);
            std::thread::sleep(BEFORE_SAVING_AGAIN);
            _ = self.wake_bots.try_send(());
        }
    }
}
