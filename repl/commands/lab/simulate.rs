//! `simulate` and `report`.

use std::path::{Path, PathBuf};

use spacepaper_core::support::Word;
use spacepaper_core::{Ruleset, Survey, Text};
use spacepaper_lab::{Expense, Played, Report, RowWriter, Rows, Tally};

use super::{present, reserve_page, unless_stopped, verdict, watch};
use crate::bundled::bundle;
use crate::cli::Simulate;
use crate::commands::Context;
use crate::console::{Console, Done, Failure, STRONG};
use crate::store::{self, Slot};
use crate::{interrupt, say};

/// More failures than these are only counted: they are nearly always the same fault.
const FAILURES_SAVED: usize = 5;
const LINES_PROFILED: usize = 15;
/// Characters of a line that are enough to know it by.
const QUOTED: usize = 28;

pub fn simulate(context: &Context, options: &Simulate) -> Done {
    let survey =
        if options.html.is_some() || options.out.is_some() { Survey::Curves } else { Survey::Choices };
    let (console, mut runs) =
        (context.console, [context.simulation(&options.rules, options.games, &options.run, survey)?]);
    let rules = runs[0].start.rules().clone();
    watch(&mut runs[0], rules.novelties(), &options.questions.watch).map_err(Failure::Usage)?;
    reserve_page(options.html.as_deref())?;
    let unwritable = |error| say::not_created(options.out.as_deref().unwrap_or(Path::new("")), &error);
    let mut rows = None;
    if let Some(path) = &options.out {
        let (file, notice) = store::rows::claim(path)?;
        notice.inspect(|notice| console.aside(notice));
        rows = Some(RowWriter::for_run(file, path, &runs[0]).map_err(unwritable)?);
    }
    let (cast, run) = (context.cast(&mut runs, std::slice::from_ref(&rules), &options.run)?, &runs[0]);
    let (part, parts) = options.shard.unwrap_or((1, 1));
    let [first, end] =
        [part - 1, part].map(|at| (u128::from(run.games) * u128::from(at) / u128::from(parts)) as u64);
    let (mut tally, mut failures) = (Tally::default(), Vec::new());
    context.with_workers(&options.run, Some(end - first), |workers| {
        run.run(workers, first..end, |mut played| {
            played.row.lineup = (tally.games == 0).then(|| cast.lineups[0].clone().into());
            tally.add(&played.row);
            rows.as_mut().map_or(Ok(()), |rows| rows.write(&played.row)).map_err(unwritable)?;
            failures.extend(
                Some(played).filter(|played| played.mishap.is_some() && failures.len() < FAILURES_SAVED),
            );
            Ok(())
        })
    })?;
    rows.map_or(Ok(()), RowWriter::finish).map_err(unwritable)?;
    let (mut document, mut expenses) = (tally.to_json(), Vec::new());
    if options.profile && failures.is_empty() && !interrupt::has_come() {
        expenses = run.profile()?;
        expenses.truncate(LINES_PROFILED);
        document["profile"] = serde_json::json!(expenses);
    }
    let panel = context.panel(&runs, &options.questions, &options.run, |runs, cast, panel| {
        let tally = context.with_workers(&options.run, Some(end - first), |workers| {
            Ok(runs[0].tally(workers, first..end))
        })?;
        panel.add(&runs[0].seats, &cast.introduce(Report::of(&tally, Some(&rules), console.lang)));
        Ok(())
    })?;
    let report = cast.introduce(Report::of(&tally, Some(&rules), console.lang)).with_panel(panel.as_ref());
    present(console, &report, document, options.html.as_deref())?;
    list_expenses(console, &expenses)?;
    failures.into_iter().for_each(|played| keep_failure(console, &options.rules, played));
    unless_stopped(verdict(console, &[tally], end - first))
}

fn list_expenses(console: Console, expenses: &[Expense]) -> Done {
    if console.json || expenses.is_empty() {
        return Ok(());
    }
    let row = |it: &Expense| {
        let quote = it.quote.chars().take(QUOTED).collect();
        vec![
            Text::percent(it.share).word(console.lang),
            format!("{:.0}", it.uses),
            format!("{}:{}", it.file, it.line),
            quote,
        ]
    };
    console.raw("")?;
    console.line(STRONG, say::dearest_rules())?;
    let header =
        [say::time(), say::uses_a_game(), say::place(), say::rule()].map(|title| title.word(console.lang));
    console.table(&header, &expenses.iter().map(row).collect::<Vec<_>>())
}

fn keep_failure(console: Console, rules: &str, played: Played) {
    let Some((mut fault, save)) = played.mishap.map(|mishap| *mishap) else { return };
    fault.message = say::mishap(&fault.message, played.row.seed);
    console.findings(&[fault]);
    match Slot::keep_failure(rules, played.row.seed, &save) {
        Ok(path) => console.verbatim_aside(&format!("  spacepaper replay {}", store::as_typed(&path))),
        Err(cause) => console.aside(&cause),
    }
}

pub fn report(console: Console, files: &[PathBuf], html: Option<&Path>) -> Done {
    reserve_page(html)?;
    if files.iter().any(|file| store::is_save(file)) {
        return super::playtests::report(console, files, html);
    }
    let Rows { tally, lineup, cut, notes, .. } = Rows::read(files)?;
    let mut document = tally.to_json();
    if !cut.is_empty() {
        document["cut"] = cut.iter().map(|file| file.display().to_string()).collect();
    }
    // Only for their names, so a report needs no more than its rows.
    let rules = bundle().gather(&tally.rules).ok().and_then(|sources| Ruleset::load(sources).ok());
    let report = Report::of(&tally, rules.as_deref(), console.lang).with_players(lineup.as_slice(), None);
    present(console, &report, document, html)?;
    notes.iter().for_each(|note| console.aside(note));
    if tally.games < tally.planned {
        console.aside(&say::rows_missing(tally.games, tally.planned));
    }
    verdict(console, &[tally], 0)
}
