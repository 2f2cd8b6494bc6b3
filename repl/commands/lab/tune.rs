//! `tune`.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::{Value as Json, json};
use spacepaper_core::support::{Word, as_patch, to_yaml};
use spacepaper_core::{Sources, Survey, Text};
use spacepaper_lab::{Goal, Trial, Tuned, Tuning};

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
    let mut tuning = Tuning::new(run, options.vary.clone(), options.goal.clone(), options.trials);
    let extremes = tuning.extremes()?;
    let cast = context.cast(std::slice::from_mut(&mut tuning.run), &extremes, &options.run)?;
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
    let goal = |(at, goal): (usize, &Goal)| {
        let ((met, (low, high)), clear) = (tuned.verdicts[at], tuned.clear_misses[at]);
        json!({"goal": goal.written(), "met": met, "clearly_missed": clear, "low": low, "high": high})
    };
    let trial = |trial: &Trial| {
        let values = trial.values.iter().map(|value| parsed(value));
        let found: Json = trial.verdicts.iter().map(|it| json!(it.found)).collect();
        json!({"values": values.collect::<Json>(), "found": found, "miss": trial.miss()})
    };
    let mut document = json!({
        "values": values.map(|(path, value)| (path, parsed(value))).collect::<Json>(),
        "goals": tuning.goals.iter().enumerate().map(goal).collect::<Json>(),
        "no_difference": idle_paths(&tuning, &tuned).collect::<Json>(),
        "trials": tuned.trials,
        "tried": tuned.tried.iter().map(trial).collect::<Json>(),
        "file": options.out.display().to_string(),
        "confirmation": tuned.tally.to_json(),
    });
    cast.open(console, tuning.run.start.rules(), &mut document)?;
    unless_stopped(if console.json {
        print_document(console, document)
    } else {
        report(console, &tuning, &tuned, &options.out)
    })
}

fn idle_paths<'a>(tuning: &'a Tuning, tuned: &Tuned) -> impl Iterator<Item = &'a str> {
    tuning
        .dials
        .iter()
        .zip(&tuned.idle_dials)
        .filter(|(_, is_idle)| **is_idle)
        .map(|(dial, _)| dial.path.as_str())
}

fn found((low, high): (f64, f64)) -> Text {
    Text::figures(if low == high { format!("{low:.1}") } else { format!("{low:.1} – {high:.1}") })
}

/// Each setting with its figures, and a bar for how far it is from the goals.
fn plot(console: Console, tuning: &Tuning, tried: &[Trial]) -> Done {
    let worst = tried.iter().map(Trial::miss).filter(|miss| miss.is_finite()).fold(1e-9, f64::max);
    let row = |trial: &Trial| {
        let figures = (0..tuning.goals.len())
            .map(|goal| trial.verdicts.get(goal).map(|it| found(it.found)).unwrap_or_default());
        let bar = match trial.miss() {
            0.0 => say::met(),
            miss if miss.is_finite() => Text::same(crate::drawing::bar(miss / worst)),
            _ => say::games_fail(),
        };
        trial.values.iter().cloned().chain(figures.chain([bar]).map(|cell| cell.word(console.lang))).collect()
    };
    let paths = tuning.dials.iter().map(|dial| dial.path.trim_start_matches("params."));
    let header = paths
        .chain(tuning.goals.iter().map(Goal::written))
        .map(String::from)
        .chain([say::how_far_off().word(console.lang)]);
    console.line(STRONG, say::settings_tried())?;
    console.table(&header.collect::<Vec<_>>(), &tried.iter().map(row).collect::<Vec<_>>())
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
    plot(console, tuning, &tuned.tried)?;
    idle_paths(tuning, tuned).try_for_each(|path| console.line(PLAIN, say::makes_no_difference(path)))?;
    console.line(STRONG, say::best_of(tuned.trials))?;
    let values =
        tuning.dials.iter().zip(&tuned.values).map(|(dial, value)| vec![dial.path.clone(), value.clone()]);
    console.table(&[], &values.collect::<Vec<_>>())?;
    if tuned.tally.games == 0 {
        console.line(STRONG, say::unconfirmed())?;
        return console.line(PLAIN, say::accepted(file.display()));
    }
    console.line(STRONG, say::on_fresh_games(tuned.tally.games))?;
    let goals = tuning.goals.iter().zip(&tuned.verdicts).zip(&tuned.clear_misses).map(
        |((goal, (met, range)), is_clear)| {
            let verdict = if *met {
                say::met()
            } else if *is_clear {
                say::missed()
            } else {
                say::missed_by_luck()
            };
            vec![goal.written().to_owned(), found(*range).word(console.lang), verdict.word(console.lang)]
        },
    );
    console.table(&[], &goals.collect::<Vec<_>>())?;
    console.line(PLAIN, say::accepted(file.display()))
}
