//! `check` and `test`.

use serde::Serialize;
use serde_json::json;
use spacepaper_core::{Finding, Lang, Level, Trial, run_scenarios};

use super::{Context, IN_PLAY, transcripts};
use crate::console::{Console, Done, Failure, PLAIN, STRONG};
use crate::say;

#[derive(Serialize)]
struct Reported<'a> {
    level: &'static str,
    file: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
    message: &'a str,
}

fn reported(finding: &Finding, lang: Lang) -> Reported<'_> {
    let exact = finding.at.as_ref().filter(|at| at.line > 0);
    Reported {
        level: if finding.level == Level::Error { "error" } else { "warning" },
        file: finding.at.as_ref().map(|at| at.file.as_str()),
        line: exact.map(|at| at.line),
        column: exact.map(|at| at.column),
        message: finding.message.get(lang),
    }
}

pub fn check(context: &Context, rules: &str, all_translations: bool) -> Done {
    let console = context.console;
    let loaded =
        context.sources(rules).map_err(|finding| vec![finding]).and_then(|sources| context.patched(sources));
    let findings = loaded.map_or_else(
        |findings| findings,
        |rules| [rules.warnings(), &rules.missing_translations(all_translations)].concat(),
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
    let rules = context.load(
        context.in_play.filter(|_| rules == IN_PLAY).map_or(rules, |in_play| in_play.sources().name()),
    )?;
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
    if trials.iter().any(Trial::has_failed) { Err(Failure::Reported) } else { Ok(()) }
}

/// How many passed, failed, and were changed on purpose.
fn counts(trials: &[Trial]) -> [usize; 3] {
    let passed = trials.iter().filter(|trial| trial.failure.is_none()).count();
    let failed = trials.iter().filter(|trial| trial.has_failed()).count();
    [passed, failed, trials.len() - passed - failed]
}

fn document(trials: &[Trial], uncovered: Option<Vec<String>>, lang: Lang) -> serde_json::Value {
    let entry = |trial: &Trial| {
        let failure = trial.failure.as_ref().map(|failure| reported(failure, lang));
        json!({"id": trial.id, "file": trial.file, "inherited": trial.inherited, "declared": trial.declared, "failure": failure})
    };
    let [passed, failed, changed] = counts(trials);
    let scenarios: Vec<_> = trials.iter().map(entry).collect();
    json!({"passed": passed, "failed": failed, "changed": changed, "uncovered": uncovered, "scenarios": scenarios})
}

fn report(console: Console, trials: &[Trial], show: Option<&str>, uncovered: Option<Vec<String>>) -> Done {
    let is_shown = |trial: &&Trial| match show {
        Some(part) if trial.id.contains(part) => !part.is_empty() || !trial.inherited,
        _ => trial.failure.is_some() && !trial.inherited,
    };
    for trial in trials.iter().filter(is_shown) {
        console.line(STRONG, format!("# {}", trial.id))?;
        console.line(PLAIN, &trial.transcript)?;
        console.raw(
            &trial.failure.as_ref().map(|failure| console.rendered(failure) + "\n").unwrap_or_default(),
        )?;
    }
    for (declared, heading) in [(true, say::changed_on_purpose()), (false, say::changed_undeclared())] {
        let changed = trials.iter().filter(|trial| trial.inherited && trial.declared == declared);
        let lines: Vec<_> = changed
            .filter_map(|trial| {
                Some(format!("  {}: {}", trial.id, trial.failure.as_ref()?.message.get(console.lang)))
            })
            .collect();
        if !lines.is_empty() {
            console.line(STRONG, heading)?;
            lines.iter().try_for_each(|line| console.line(PLAIN, line))?;
        }
    }
    let on_old_board = trials.iter().filter(|trial| trial.kept_its_board).count();
    if on_old_board > 0 {
        console.line(PLAIN, say::on_old_board(on_old_board))?;
    }
    if let Some(paths) = uncovered {
        console.line(
            PLAIN,
            if paths.is_empty() { say::all_covered() } else { say::uncovered(paths.join(", ")) },
        )?;
    }
    let [passed, failed, changed] = counts(trials);
    console.line(
        STRONG,
        if changed == 0 {
            say::tested(passed, failed)
        } else {
            say::tested_with_changes(say::tested(passed, failed), changed)
        },
    )
}
