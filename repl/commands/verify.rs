//! `check` and `test`.

use serde::Serialize;
use serde_json::json;
use spacepaper_core::{Finding, Lang, Level, Text, Trial, run_scenarios};

use super::{Context, IN_PLAY, transcripts};
use crate::bundled::bundle;
use crate::console::{Console, Done, Failure, NOTICE, PLAIN, STRONG};
use crate::say;

#[derive(Serialize)]
struct Reported<'a> {
    level: &'static str,
    file: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<String>,
    message: &'a str,
}

fn reported(finding: &Finding, lang: Lang) -> Reported<'_> {
    let exact = finding.at.as_ref().filter(|at| at.line > 0);
    Reported {
        level: if finding.level == Level::Error { "error" } else { "warning" },
        file: finding.at.as_ref().map(|at| at.file.as_str()),
        line: exact.map(|at| at.line),
        column: exact.map(|at| at.column).filter(|column| *column > 0),
        sheet: exact.and_then(|at| at.sheet()),
        cell: exact.and_then(|at| at.cell()),
        message: finding.message.get(lang),
    }
}

pub fn check(context: &Context, rules: &str, all_translations: bool) -> Done {
    let console = context.console;
    let loaded =
        context.sources(rules).map_err(|finding| vec![finding]).and_then(|sources| context.patched(sources));
    let findings = loaded.map_or_else(
        |findings| findings,
        |rules| {
            [
                rules.warnings(),
                &super::print::warnings(&rules, console.lang),
                &rules.missing_translations(all_translations),
            ]
            .concat()
        },
    );
    let errors = findings.iter().filter(|finding| finding.level == Level::Error).count();
    if console.json {
        let findings: Vec<_> = findings.iter().map(|finding| reported(finding, console.lang)).collect();
        console.document(&json!({"findings": findings}))?;
    } else {
        findings.iter().try_for_each(|finding| console.raw(&format!("{}\n", console.rendered(finding))))?;
        console.line(STRONG, say::checked(errors, findings.len() - errors))?;
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
}

pub fn test(context: &Context, rules: &str, show: Option<&str>, update: bool, coverage: bool) -> Done {
    let console = context.console;
    // A save carries no scenarios, so the REPL goes back to the files.
    let rules = match context.in_play.filter(|_| rules == IN_PLAY) {
        Some(in_play) => context.loaded(bundle().gather_again(in_play.sources())?)?,
        None => context.load(rules)?,
    };
    let mut trials = run_scenarios(&rules, console.lang)?;
    // Accepted transcripts are in English, so that they hold whoever runs them.
    let english = if console.lang == Lang::En { trials.clone() } else { run_scenarios(&rules, Lang::En)? };
    if update {
        transcripts::accept(&english)?.iter().for_each(|path| console.aside(&say::accepted(path.display())));
    }
    for (trial, english) in trials.iter_mut().zip(&english) {
        trial.failure = trial.failure.take().or_else(|| transcripts::departure(english));
    }
    let uncovered = coverage.then(|| rules.uncovered(&trials));
    if console.json {
        console.document(&document(&trials, uncovered, console.lang))?;
    } else {
        report(console, &trials, show, uncovered)?;
    }
    let all_left_out = !trials.is_empty() && trials.iter().all(|trial| trial.left_out);
    if all_left_out || trials.iter().any(Trial::has_failed) { Err(Failure::Reported) } else { Ok(()) }
}

/// How many passed, failed, were changed on purpose, and were left out.
fn counts(trials: &[Trial]) -> [usize; 4] {
    let count = |test: fn(&Trial) -> bool| trials.iter().filter(|trial| test(trial)).count();
    let [passed, failed, left_out] =
        [|it: &Trial| it.failure.is_none(), Trial::has_failed, |it: &Trial| it.left_out].map(count);
    [passed, failed, trials.len() - passed - failed - left_out, left_out]
}

fn document(trials: &[Trial], uncovered: Option<Vec<String>>, lang: Lang) -> serde_json::Value {
    let entry = |trial: &Trial| {
        let failure = trial.failure.as_ref().map(|failure| reported(failure, lang));
        json!({"id": trial.id, "file": trial.file, "inherited": trial.inherited, "declared": trial.declared, "left_out": trial.left_out, "failure": failure})
    };
    let [passed, failed, changed, left_out] = counts(trials);
    let scenarios: Vec<_> = trials.iter().map(entry).collect();
    json!({"passed": passed, "failed": failed, "changed": changed, "left_out": left_out, "uncovered": uncovered, "scenarios": scenarios})
}

fn report(console: Console, trials: &[Trial], show: Option<&str>, uncovered: Option<Vec<String>>) -> Done {
    let is_shown = |trial: &&Trial| match show {
        Some(part) if trial.id.contains(part) => !part.is_empty() || !trial.inherited,
        _ => trial.failure.is_some() && !trial.inherited && !trial.left_out,
    };
    for trial in trials.iter().filter(is_shown) {
        console.line(STRONG, format!("# {}", trial.id))?;
        console.line(PLAIN, &trial.transcript)?;
        console.raw(
            &trial.failure.as_ref().map(|failure| console.rendered(failure) + "\n").unwrap_or_default(),
        )?;
    }
    let is_changed = |trial: &Trial| trial.inherited && !trial.left_out;
    list(console, say::changed_on_purpose(), trials.iter().filter(|it| is_changed(it) && it.declared))?;
    list(console, say::changed_undeclared(), trials.iter().filter(|it| is_changed(it) && !it.declared))?;
    list(console, say::left_out(), trials.iter().filter(|trial| trial.left_out))?;
    let on_old_board = trials.iter().filter(|trial| trial.kept_its_board && !trial.left_out).count();
    if on_old_board > 0 {
        console.line(PLAIN, say::on_old_board(on_old_board))?;
    }
    let with_own_players = trials.iter().filter(|trial| trial.kept_its_players).count();
    if with_own_players > 0 {
        console.line(PLAIN, say::with_own_players(with_own_players))?;
    }
    if let Some(paths) = uncovered {
        console.line(
            PLAIN,
            if paths.is_empty() { say::all_covered() } else { say::uncovered(paths.join(", ")) },
        )?;
    }
    let [passed, failed, changed, left_out] = counts(trials);
    if left_out == trials.len() {
        console.line(NOTICE, say::nothing_tested())?;
    }
    let counts = say::tested(passed, failed);
    let counts = if changed == 0 { counts } else { say::tested_with_changes(counts, changed) };
    console.line(STRONG, if left_out == 0 { counts } else { say::tested_without(counts, left_out) })
}

/// Those of `trials` that did not go as written, each with why.
fn list<'a>(console: Console, heading: Text, trials: impl Iterator<Item = &'a Trial>) -> Done {
    let line = |trial: &Trial| {
        Some(format!("  {}: {}", trial.id, trial.failure.as_ref()?.message.get(console.lang)))
    };
    let lines: Vec<_> = trials.filter_map(line).collect();
    if !lines.is_empty() {
        console.line(STRONG, heading)?;
    }
    lines.iter().try_for_each(|line| console.line(PLAIN, line))
}
