//! Long work on every core, under a progress bar that is drawn only on a terminal. Ctrl-C stops it.

use indicatif::{ProgressBar, ProgressStyle};
use spacepaper_core::{Lang, Text};
use spacepaper_lab::{School, Workers};

use crate::console::Done;
use crate::interrupt::INTERRUPTED;
use crate::{say, store};

/// The steps of a training's bar.
const STEPS: u64 = 100_000;

fn bar(layout: &str, length: Option<u64>, message: &Text, lang: Lang) -> ProgressBar {
    let style = ProgressStyle::with_template(layout).unwrap_or_else(|_| ProgressStyle::default_bar());
    length
        .map_or_else(ProgressBar::no_length, ProgressBar::new)
        .with_style(style)
        .with_message(message.get(lang).to_owned())
}

/// `jobs` is 0 for one a core.
pub fn playing<T>(
    jobs: usize,
    games: Option<u64>,
    lang: Lang,
    work: impl FnOnce(&Workers) -> Done<T>,
) -> Done<T> {
    let layout = if games.is_some() { "{msg} {wide_bar} {pos}/{len} {eta}" } else { "{msg} {pos} {elapsed}" };
    let bar = bar(layout, games, &say::playing(), lang);
    let is_shown = !bar.is_hidden();
    let result = work(&Workers::new(jobs, &INTERRUPTED, || _ = is_shown.then(|| bar.inc(1)))?);
    bar.finish_and_clear();
    result
}

/// The bar shows only if there is training to do, and starts again for each player.
pub fn training<T>(jobs: usize, lang: Lang, work: impl FnOnce(&School, &Workers) -> T) -> Done<T> {
    let bar = bar("{msg} {wide_bar} {percent}% {elapsed}", Some(STEPS), &say::training(), lang);
    let advance = |share: f32| bar.set_position((bar.position() + (share * STEPS as f32) as u64) % STEPS);
    let result = work(
        &School::new(Some(store::home().join("learned")), advance),
        &Workers::new(jobs, &INTERRUPTED, || {})?,
    );
    bar.finish_and_clear();
    Ok(result)
}
