//! `compare`.

use spacepaper_core::{Lang, Survey};
use spacepaper_lab::{Comparison, Figure, Report, Simulation};

use super::{present, reserve_page, unless_stopped, verdict, watch};
use crate::cli::Compare;
use crate::commands::Context;
use crate::console::{Done, Failure};
use crate::say;

fn report<'a>(comparison: &'a Comparison, runs: &'a [Simulation], lang: Lang) -> Report<'a> {
    Report::comparing(comparison, [runs[0].start.rules(), runs[1].start.rules()], lang)
}

pub fn compare(context: &Context, options: &Compare) -> Done {
    reserve_page(options.html.as_deref())?;
    let (console, questions) = (context.console, &options.questions);
    let side =
        |context: &Context, rules| context.simulation(rules, options.games, &options.run, Survey::Curves);
    let mut runs = [side(&Context { settings: &[], ..*context }, &options.a)?, side(context, &options.b)?];
    if runs[0].seats.len() != runs[1].seats.len() {
        return Err(Failure::Usage(say::other_player_counts()));
    }
    let rules = runs.each_ref().map(|run| run.start.rules().clone());
    // A name need only be known to one side.
    let [a, b] = [0, 1]
        .map(|side| watch(&mut runs[side], rules[side].changes_from(&rules[1 - side]), &questions.watch));
    a.or(b).map_err(Failure::Usage)?;
    let figures: Result<Vec<_>, _> =
        options.on.iter().map(|figure| Figure::parse(figure, &runs[1])).collect();
    let figures = figures.map_err(Failure::Usage)?;
    let play = |runs: &[Simulation]| {
        context.with_workers(&options.run, Some(options.games), |workers| {
            Ok(Comparison::on(&runs[0], &runs[1], &figures, workers))
        })
    };
    let cast = context.cast(&mut runs, &rules, &options.run)?;
    let comparison = play(&runs)?;
    let panel = context.panel(&runs, questions, &options.run, |runs, cast, panel| {
        panel.add(&runs[1].seats, &cast.introduce(report(&play(runs)?, runs, console.lang)));
        Ok(())
    })?;
    let report = cast.introduce(report(&comparison, &runs, console.lang)).with_panel(panel.as_ref());
    present(console, &report, comparison.to_json(), options.html.as_deref())?;
    let verdict = verdict(console, &comparison.tallies, options.games);
    unless_stopped(verdict.inspect_err(|_| console.aside(&say::simulate_shows_failures())))
}
