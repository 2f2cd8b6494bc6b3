//! `check` and `test`.

use serde::Serialize;
use serde_json::json;
use spacepaper_core::{Finding, Lang, Level, Trial, run_scenarios};

use super::{Context, IN_PLAY};
use crate::console::{Done, Failure, PLAIN, STRONG};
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

pub fn check(context: &Context, rules: &str) -> Done {
    let console = context.console;
    let loaded =
        context.sources(rules).map_err(|finding| vec![finding]).and_then(|sources| context.patched(sources));
    let findings = loaded.map_or_else(|findings| findings, |rules| rules.warnings().to_vec());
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

pub fn test(context: &Context, rules: &str, show: Option<&str>) -> Done {
    let console = context.console;
    // A save carries no scenarios, so the REPL goes back to the files.
    let rules =
        context.in_play.filter(|_| rules == IN_PLAY).map_or(rules, |in_play| in_play.sources().name());
    let trials = run_scenarios(&*context.load(rules)?, console.lang)?;
    let failed = trials.iter().filter(|trial| trial.failure.is_some()).count();
    if console.json {
        let entry = |trial: &Trial| {
            let failure = trial.failure.as_ref().map(|failure| reported(failure, console.lang));
            json!({"id": trial.id, "file": trial.file, "failure": failure})
        };
        let scenarios: Vec<_> = trials.iter().map(entry).collect();
        console
            .document(&json!({"passed": trials.len() - failed, "failed": failed, "scenarios": scenarios}))?;
    } else {
        for trial in trials
            .iter()
            .filter(|trial| trial.failure.is_some() || show.is_some_and(|part| trial.id.contains(part)))
        {
            console.line(STRONG, format!("# {}", trial.id))?;
            console.line(PLAIN, &trial.transcript)?;
            console.raw(
                &trial.failure.as_ref().map(|failure| console.rendered(failure) + "\n").unwrap_or_default(),
            )?;
        }
        console.line(STRONG, say::tested(trials.len() - failed, failed))?;
    }
    if failed == 0 { Ok(()) } else { Err(Failure::Reported) }
}
