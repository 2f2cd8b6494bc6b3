//! The commands that play many games.

pub mod simulate;
pub mod tune;

use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value as Json;
use spacepaper_core::{Survey, Text};
use spacepaper_lab::{Comparison, Draft, Estimate, Report, Seat, Simulation, Tally, Workers};

use super::{Context, with_patience};
use crate::cli::{Compare, Exploit, Run};
use crate::console::{Console, Done, Failure, NOTICE, PLAIN, STRONG};
use crate::interrupt::{self, INTERRUPTED};
use crate::say;
use crate::store::{self, Slot};

impl Context<'_> {
    fn simulation(&self, rules: &str, games: u64, run: &Run, survey: Survey) -> Done<Simulation> {
        let (start, seats) = self.table(Some(rules), run.from.as_deref(), run.players.as_deref(), None)?;
        if seats.contains(&Seat::Person) {
            return Err(Failure::Usage(say::bots_only()));
        }
        let draft = Draft::new(start.rules(), &run.deal, &run.pick).map_err(Failure::Usage)?;
        let mut simulation = Simulation::new(start, with_patience(seats, run.patience), games, run.seed);
        simulation.rotate = !run.no_rotation && run.from.is_none();
        (simulation.draft, simulation.audit, simulation.survey) = (draft, run.invariants, survey);
        simulation.check_draft().map_err(Failure::Usage)?;
        Ok(simulation)
    }

    /// Does `work` under a progress bar, which is drawn only on a terminal. Ctrl-C stops the workers.
    fn with_workers<T>(
        &self,
        run: &Run,
        games: Option<u64>,
        work: impl FnOnce(&Workers) -> Done<T>,
    ) -> Done<T> {
        interrupt::catch(self.in_play.is_some());
        let layout =
            if games.is_some() { "{msg} {wide_bar} {pos}/{len} {eta}" } else { "{msg} {pos} {elapsed}" };
        let style = ProgressStyle::with_template(layout).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = games.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style);
        bar.set_message(say::playing().get(self.console.lang).to_owned());
        let is_shown = !bar.is_hidden();
        let tick = || _ = is_shown.then(|| bar.inc(1));
        let result = work(&Workers::new(run.jobs.map_or(0, usize::from), &INTERRUPTED, tick)?);
        bar.finish_and_clear();
        result
    }
}

/// Fails now, rather than after the games, if a page could not be written there.
fn reserve_page(html: Option<&Path>) -> Done {
    html.map_or(Ok(()), |path| store::check_replaceable(path, &store::PAGES).map_err(Failure::from))
}

/// Prints the document of a run, marked if a signal has stopped it.
fn print_document(console: Console, mut document: Json) -> Done {
    if interrupt::has_come() {
        document["interrupted"] = true.into();
    }
    console.document(&document)
}

/// What a command gives once it has said all that it has.
fn unless_stopped(result: Done) -> Done {
    if interrupt::has_come() && !matches!(result, Err(Failure::Output(_))) {
        Err(Failure::Stopped)
    } else {
        result
    }
}

fn present(console: Console, report: &Report, document: Json, html: Option<&Path>) -> Done {
    for warning in report.warnings() {
        console.line(NOTICE, warning)?;
    }
    if console.json {
        print_document(console, document)?;
    } else {
        report.summary().iter().try_for_each(|line| console.line(PLAIN, line))?;
        for table in report.tables() {
            console.raw("")?;
            console.page(&table)?;
        }
        console.raw("")?;
        console.page(&report.findings())?;
    }
    let Some(path) = html else { return Ok(()) };
    store::write_page(path, &report.html())?;
    console.aside(&say::accepted(path.display()));
    Ok(())
}

fn verdict(console: Console, tallies: &[Tally], wanted: u64) -> Done {
    if let Some(tally) = tallies.first().filter(|tally| tally.games < wanted) {
        console.aside(&say::stopped_early(tally.games, wanted));
    }
    if tallies.iter().all(|tally| tally.finished() == tally.games) { Ok(()) } else { Err(Failure::Reported) }
}

pub fn compare(context: &Context, options: &Compare) -> Done {
    reserve_page(options.html.as_deref())?;
    let side =
        |context: &Context, rules| context.simulation(rules, options.games, &options.run, Survey::Curves);
    let (a, b) = (side(&Context { settings: &[], ..*context }, &options.a)?, side(context, &options.b)?);
    if a.seats.len() != b.seats.len() {
        return Err(Failure::Usage(say::other_player_counts()));
    }
    let comparison = context
        .with_workers(&options.run, Some(options.games), |workers| Ok(Comparison::run(&a, &b, workers)))?;
    let console = context.console;
    present(
        console,
        &Report::comparing(&comparison, [a.start.rules(), b.start.rules()], console.lang),
        comparison.to_json(),
        options.html.as_deref(),
    )?;
    let verdict = verdict(console, &comparison.tallies, options.games);
    unless_stopped(verdict.inspect_err(|_| console.aside(&say::simulate_shows_failures())))
}

fn percent(rate: Estimate) -> Text {
    say::percent_within(Text::percent(rate.value), tenths(100.0 * rate.low), tenths(100.0 * rate.high))
}

fn tenths(figure: f64) -> Text {
    Text::figures(format!("{figure:.1}"))
}

pub fn exploit(context: &Context, options: &Exploit) -> Done {
    let (console, run) =
        (context.console, context.simulation(&options.rules, options.games, &options.run, Survey::Nothing)?);
    let mut slot = match &options.save {
        Some(path) => Slot::claim(path)?,
        None => Slot::fresh(&format!("{}-exploit", options.rules)),
    };
    let found = context
        .with_workers(&options.run, None, |workers| Ok(spacepaper_lab::Exploit::find(&run, workers)?))?;
    let example = found.example.as_ref().filter(|_| found.beats_the_bots);
    example.map(|(_, save)| slot.write(save)).transpose()?.flatten().inspect(|notice| console.aside(notice));
    let example = example.zip(slot.path()).map(|((seat, _), path)| (seat + 1, path));
    example.inspect(|(_, path)| store::note_as_latest(path));
    unless_stopped(describe(console, &found, example))
}

fn describe(console: Console, found: &spacepaper_lab::Exploit, example: Option<(usize, &Path)>) -> Done {
    if console.json {
        let mut document = found.to_json(console.lang);
        document["example"] = example
            .map(|(seat, file)| serde_json::json!({"file": file.display().to_string(), "seat": seat}))
            .into();
        return print_document(console, document);
    }
    let is_confirmed = found.games > 0;
    // Its one line would only say what to do where no habit applies.
    if is_confirmed && !found.beats_the_bots && found.strategy.len() == 1 {
        return console.line(STRONG, say::no_habit());
    }
    console.line(
        STRONG,
        match (found.beats_the_bots, is_confirmed) {
            (true, _) => say::exploit_found(),
            (false, true) => say::no_exploit(),
            (false, false) => say::unconfirmed(),
        },
    )?;
    found
        .strategy
        .iter()
        .try_for_each(|habit| console.line(PLAIN, format!("  {}", habit.get(console.lang))))?;
    if is_confirmed {
        let rounds = tenths(found.rounds);
        console.line(
            PLAIN,
            say::exploit_rate(found.games, percent(found.rate), rounds, percent(found.usual_rate)),
        )?;
    }
    if let Some([own, usual]) = found.scores.map(|scores| scores.map(|score| tenths(score.value))) {
        console.line(PLAIN, say::exploit_score(own, usual))?;
    }
    let Some((seat, file)) = example else { return Ok(()) };
    console.line(PLAIN, say::exploit_example(seat))?;
    console
        .raw(&spacepaper_core::support::printable(&format!("  spacepaper replay {}", store::as_typed(file))))
}
