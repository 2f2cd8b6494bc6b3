//! `tune`.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::{Value as Json, json};
use spacepaper_core::support::{Word, as_patch, to_yaml};
use spacepaper_core::{Sources, Survey, Text};
use spacepaper_lab::{Tuned, Tuning};

use super::{print_document, unless_stopped};
use crate::bundled::bundle;
use crate::cli::Tune;
use crate::commands::Context;
use crate::console::{Console, Done, Failure, PLAIN, STRONG};
use crate::say;

pub fn tune(context: &Context, options: &Tune) -> Done {
    let (console, run) =
        (context.console, context.simulation(&options.rules, options.games, &options.run, Survey::Choices)?);
    options.goal.iter().try_for_each(|goal| goal.check(run.start.rules())).map_err(Failure::Usage)?;
    if options.out.metadata().is_ok_and(|file| file.len() > 0) {
        return Err(say::cannot_create(options.out.display(), say::name_another_out()).into());
    }
    crate::store::check_replaceable(&options.out, &[])?;
    let tuning = Tuning::new(run, options.vary.clone(), options.goal.clone(), options.trials);
    let tuned = context.with_workers(&options.run, None, |workers| Ok(tuning.run(workers)?))?;

    let sources = tuning.run.start.rules().sources();
    let values =
        tuning.dials.iter().zip(&tuned.values).map(|(dial, value)| (dial.path.as_str(), value.as_str()));
    let settings =
        sources.settings().iter().cloned().chain(values.clone().map(|(path, it)| format!("{path}={it}")));
    let variant = variant(sources, &settings.collect::<Vec<_>>(), &options.out);
    let written =
        fs::File::create(&options.out).and_then(|mut file| file.write_all(to_yaml(&variant).as_bytes()));
    written.map_err(|error| say::not_created(&options.out, &error))?;
    if !console.json {
        return unless_stopped(report(console, &tuning, &tuned, &options.out));
    }
    let goals = tuning.goals.iter().zip(&tuned.verdicts);
    let document = json!({
        "values": values.map(|(path, value)| (path, parsed(value))).collect::<Json>(),
        "goals": goals.map(|(goal, (met, (low, high)))| json!({"goal": goal.written(), "met": met, "low": low, "high": high})).collect::<Json>(),
        "trials": tuned.trials,
        "file": options.out.display().to_string(),
        "confirmation": tuned.tally.to_json(),
    });
    unless_stopped(print_document(console, document))
}

fn parsed(value: &str) -> Json {
    serde_json::from_str(value).unwrap_or_else(|_| json!(value.trim()))
}

fn variant(sources: &Sources, settings: &[String], file: &Path) -> Json {
    // A variant's paths start from its own folder.
    let is_here =
        file.parent().is_none_or(|folder| folder.as_os_str().is_empty() || folder == Path::new("."));
    let base = |name: String| match std::path::absolute(&name) {
        Ok(path) if !is_here && !bundle().ids().any(|id| id == name) => path.display().to_string(),
        _ => name,
    };
    let extends = ("extends".to_owned(), bundle().parts_of(sources).into_iter().map(base).collect());
    let patch = as_patch(settings).as_object().cloned().unwrap_or_default();
    Json::Object([extends].into_iter().chain(patch).collect())
}

fn report(console: Console, tuning: &Tuning, tuned: &Tuned, file: &Path) -> Done {
    console.line(STRONG, say::best_of(tuned.trials))?;
    let values =
        tuning.dials.iter().zip(&tuned.values).map(|(dial, value)| vec![dial.path.clone(), value.clone()]);
    console.table(&[], &values.collect::<Vec<_>>())?;
    if tuned.tally.games == 0 {
        console.line(STRONG, say::unconfirmed())?;
        return console.line(PLAIN, say::accepted(file.display()));
    }
    console.line(STRONG, say::on_fresh_games(tuned.tally.games))?;
    let goals = tuning.goals.iter().zip(&tuned.verdicts).map(|(goal, (met, (low, high)))| {
        let found = if low == high { format!("{low:.1}") } else { format!("{low:.1} – {high:.1}") };
        vec![
            goal.written().to_owned(),
            Text::figures(found).word(console.lang),
            if *met { say::met() } else { say::missed() }.word(console.lang),
        ]
    });
    console.table(&[], &goals.collect::<Vec<_>>())?;
    console.line(PLAIN, say::accepted(file.display()))
}
