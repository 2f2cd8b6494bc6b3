//! `new`.

use std::fs;
use std::path::Path;

use serde_json::{Value as Json, json};
use spacepaper_core::{Lang, Ruleset, Sources, Text, run_scenarios};

use super::Context;
use crate::bundled::bundle;
use crate::console::{Done, PLAIN};
use crate::say;

const SCENARIOS: &str = "scenarios/basics.yaml";

macro_rules! template {
    ($context:ident, $file:literal) => {
        match $context.console.lang {
            Lang::Fr => include_str!(concat!("templates/fr/", $file)),
            _ => include_str!(concat!("templates/en/", $file)),
        }
    };
}

pub fn new(context: &Context, folder: &Path, extends: Option<&str>) -> Done {
    let name = json!(folder.file_name().unwrap_or_default().to_string_lossy()).to_string();
    let (rules, scenarios, base) = match extends {
        Some(extends) => variant(context, extends, folder)?,
        None => {
            let rules = template!(context, "game.yaml");
            (
                rules.into(),
                template!(context, "game_scenarios.yaml").into(),
                Ruleset::load(Sources::from_yaml("game", rules))?,
            )
        }
    };
    let failed = |error: std::io::Error| say::not_created(folder, &error);
    // Making the folder is what fails if the name is taken, so nothing is ever overwritten.
    folder
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::create_dir(folder))
        .map_err(failed)?;
    let files = [
        ("game.yaml", rules.replacen("NAME", &name, 1)),
        (SCENARIOS, scenarios),
        ("schema.json", format!("{:#}\n", base.schema())),
        (".vscode/settings.json", include_str!("templates/settings.json").into()),
    ];
    for (file, text) in &files {
        let path = folder.join(file);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, text))
            .map_err(failed)?;
    }
    // A bundled id wins over a folder of the same name.
    let as_rules = if folder.is_relative() { Path::new(".").join(folder) } else { folder.to_owned() }
        .display()
        .to_string();
    if context.console.json {
        return context.console.document(&json!({"rules": as_rules, "files": files.map(|(file, _)| file)}));
    }
    let typed = crate::store::as_typed(Path::new(&as_rules));
    context.console.line(
        PLAIN,
        say::created(folder.join("game.yaml").display(), folder.join(SCENARIOS).display(), typed),
    )
}

/// A variant that raises one of the base's numbers by one: the first that upsets none of its scenarios.
fn variant(
    context: &Context,
    extends: &str,
    folder: &Path,
) -> Done<(String, String, std::sync::Arc<Ruleset>)> {
    let base = context.load(extends)?;
    let params = base.value(Some("params")).unwrap_or_default();
    let numbers = params
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(|(id, value)| Some((id, value.as_i64()?.checked_add(1)?)));
    let is_harmless = |(id, new): &(&String, i64)| {
        let mut sources = base.sources().clone();
        sources.set(&format!("params.{id}={new}"));
        let trials = Ruleset::load(sources).and_then(|rules| run_scenarios(&rules, context.console.lang));
        trials.is_ok_and(|trials| !trials.iter().any(spacepaper_core::Trial::has_failed))
    };
    let bases = if Path::new(extends).exists() { vec![extends] } else { extends.split('+').collect() };
    let bases: Vec<Json> = bases.into_iter().map(|base| seen_from(folder, base)).collect::<Result<_, _>>()?;
    let bases = if let [only] = &bases[..] { only.to_string() } else { json!(bases).to_string() };
    let mut rules =
        template!(context, "variant.yaml").replacen("BASE", &bases, 1).replace("rules BASE", "rules");
    let mut scenarios = template!(context, "variant_scenarios.yaml").to_owned();
    if let Some((id, new)) = numbers.clone().find(is_harmless) {
        rules = rules.replacen("PARAM: NEW", &format!("{id}: {new}"), 1).replacen(
            " OLD\n",
            &format!(" {}\n", new - 1),
            1,
        );
        scenarios = scenarios.replace("PARAM: NEW", &format!("{id}: {new}"));
    } else {
        rules.truncate(rules.find("params:").unwrap_or(rules.len()));
        scenarios = scenarios.replace("params.PARAM: NEW", "ending: null");
    }
    Ok((rules, scenarios, base))
}

/// How `extends` must name a base from inside the new folder.
fn seen_from(folder: &Path, base: &str) -> Result<Json, Text> {
    if bundle().ids().any(|id| id == base) {
        return Ok(json!(base));
    }
    let absolute =
        |path: &Path| std::path::absolute(path).map_err(|error| say::cannot_create(path.display(), error));
    let (folder, base) = (absolute(folder)?, absolute(Path::new(base))?);
    let shared = folder.iter().zip(&base).take_while(|(a, b)| a == b).count();
    let climbs = folder.iter().skip(shared).map(|_| "..".into());
    let parts: Vec<_> =
        climbs.chain(base.iter().skip(shared).map(std::ffi::OsStr::to_string_lossy)).collect();
    Ok(if folder.iter().any(|part| part == "..") { json!(base) } else { json!(parts.join("/")) })
}
