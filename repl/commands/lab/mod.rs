//! The commands that play many games.

pub mod compare;
pub mod exploit;
mod playtests;
pub mod simulate;
pub mod tune;

use std::path::Path;
use std::sync::Arc;

use serde_json::Value as Json;
use spacepaper_core::support::suggest;
use spacepaper_core::{Ruleset, Survey, Text};
use spacepaper_lab::{Draft, Lineup, Panel, Reason, Report, Seat, Simulation, Tally, Workers};

use super::{Context, with_patience};
use crate::cli::{Questions, Run};
use crate::console::{Console, Done, Failure, NOTICE, PLAIN};
use crate::{interrupt, say, store, workers};

impl Context<'_> {
    /// Its players are only stand-ins, unless they were named.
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
        interrupt::catch(self.in_play.is_some());
        Ok(simulation)
    }

    /// Seats the players that suit all these rules, unless some were named, and gets them ready. Of two runs
    /// among learned players, it tells whether they have the very same.
    fn cast(&self, runs: &mut [Simulation], rules: &[Arc<Ruleset>], options: &Run) -> Done<Cast> {
        let is_named =
            options.players.as_ref().is_some_and(|players| players.trim().parse::<usize>().is_err());
        let reason = if is_named {
            Reason::Named
        } else {
            Reason::of(&rules.iter().map(Arc::as_ref).collect::<Vec<_>>())
        };
        runs.iter_mut().filter(|_| !is_named).for_each(|run| run.seats.fill(reason.seat(run.start.rules())));
        self.prepare(runs, &reason, options)
    }

    fn prepare(&self, runs: &mut [Simulation], reason: &Reason, options: &Run) -> Done<Cast> {
        let has_learners =
            runs[0].seats.iter().any(|seat| seat.learner().is_some()) && runs[0].start.rules().has_choices();
        let shares_players =
            workers::training(options.jobs(), self.console.lang, |school, workers| match runs {
                [a, b] => school.prepare_both(a, b, workers),
                _ => runs.iter_mut().map(|run| school.prepare(run, workers)).count() == 0,
            })?;
        let lineups =
            |workers: &Workers| Ok(runs.iter().map(|run| Lineup::of(run, reason.clone(), workers)).collect());
        let lineups = self.with_workers(options, None, lineups)?;
        Ok(Cast { lineups, shares_players: (has_learners && runs.len() == 2).then_some(shares_players) })
    }

    /// Plays the same runs with each kind of player, unless the panel is not wanted.
    fn panel(
        &self,
        runs: &[Simulation],
        questions: &Questions,
        options: &Run,
        mut play: impl FnMut(&[Simulation], &Cast, &mut Panel) -> Done,
    ) -> Done<Option<Panel>> {
        // The last run has the new rules. A bot that the first lacks is left out.
        let tables =
            runs.last().map(|run| Panel::tables(run.start.rules(), run.seats.len())).unwrap_or_default();
        let is_known =
            |seat: &Seat| runs.iter().all(|run| Seat::parse(&seat.to_string(), run.start.rules()).is_ok());
        let (mut panel, mut runs) = (Panel::default(), runs.to_vec());
        for seats in tables
            .iter()
            .filter(|seats| questions.panel && !interrupt::has_come() && seats.iter().all(is_known))
        {
            runs.iter_mut().for_each(|run| run.seats.clone_from(seats));
            let cast = self.prepare(&mut runs, &Reason::Named, options)?;
            play(&runs, &cast, &mut panel)?;
        }
        Ok(questions.panel.then_some(panel))
    }

    fn with_workers<T>(
        &self,
        run: &Run,
        games: Option<u64>,
        work: impl FnOnce(&Workers) -> Done<T>,
    ) -> Done<T> {
        workers::playing(run.jobs(), games, self.console.lang, work)
    }
}

/// The players of a command's runs.
struct Cast {
    lineups: Vec<Lineup>,
    shares_players: Option<bool>,
}

impl Cast {
    fn introduce<'a>(&'a self, report: Report<'a>) -> Report<'a> {
        report.with_players(&self.lineups, self.shares_players)
    }

    /// For a command that has no report of its own: says who played, or else adds that to its document.
    fn open(&self, console: Console, rules: &Ruleset, document: &mut Json) -> Done {
        let tally = Tally::default();
        let report = self.introduce(Report::of(&tally, Some(rules), console.lang));
        report.annotate(document);
        let lines = [report.opening(), report.doubts()].concat();
        lines.iter().filter(|_| !console.json).try_for_each(|line| console.line(PLAIN, line))
    }
}

/// Has a run count the uses of what is `new` in it, and of what `--watch` names.
fn watch(run: &mut Simulation, new: Vec<String>, names: &[String]) -> Result<(), Text> {
    let (rules, options) = (run.start.rules().clone(), run.start.rules().options());
    let options: Vec<String> = options.into_iter().filter(|path| !path.starts_with("bots.")).collect();
    let named = |name: &String| {
        let (id, last) = (rules.id_of(name.trim()), |path: &String| {
            path.rsplit('.').next().unwrap_or_default().to_owned()
        });
        let paths: Vec<String> =
            options.iter().filter(|path| *path == id || last(path) == id).cloned().collect();
        if paths.is_empty() {
            Err(suggest(say::nothing_to_watch(name), name, options.iter().map(last)))
        } else {
            Ok(paths)
        }
    };
    let named: Vec<_> = names.iter().map(named).collect();
    let wanted = [new, named.iter().flatten().flatten().cloned().collect()].concat();
    run.watched = options.iter().filter(|path| wanted.contains(path)).cloned().collect();
    named.into_iter().try_for_each(|paths| paths.map(drop))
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

fn present(console: Console, report: &Report, mut document: Json, html: Option<&Path>) -> Done {
    report.annotate(&mut document);
    report.opening().iter().filter(|_| !console.json).try_for_each(|line| console.line(PLAIN, line))?;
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
        for page in [report.findings()].into_iter().chain(report.appendices()) {
            console.raw("")?;
            console.page(&page)?;
        }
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
