//! `new`.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value as Json, json};
use spacepaper_core::{Lang, Ruleset, Text, run_scenarios};

use super::Context;
use crate::bundled::bundle;
use crate::cli::Starter;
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

/// The rules, the words in `lang` and the scenarios of a starter.
fn starter_files(starter: Starter, lang: Lang) -> [&'static str; 3] {
    macro_rules! files {
        ($folder:literal) => {
            [
                include_str!(concat!("templates/starters/", $folder, "/game.yaml")),
                match lang {
                    Lang::Fr => include_str!(concat!("templates/starters/", $folder, "/fr.yaml")),
                    _ => include_str!(concat!("templates/starters/", $folder, "/en.yaml")),
                },
                include_str!(concat!("templates/starters/", $folder, "/scenarios.yaml")),
            ]
        };
    }
    match starter {
        Starter::Draft => files!("draft"),
        Starter::Tricks => files!("tricks"),
        Starter::DeckBuilder => files!("deck-builder"),
        Starter::Auction => files!("auction"),
    }
}

/// A new ruleset's folder, and the files written there.
pub struct Folder<'a> {
    pub path: &'a Path,
    files: Vec<String>,
}

impl<'a> Folder<'a> {
    /// This is what fails if the name is taken, so nothing is ever overwritten.
    pub fn create(path: &'a Path) -> Result<Self, Text> {
        let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::create_dir(path));
        made.map(|()| Folder { path, files: Vec::new() }).map_err(|error| say::not_created(path, &error))
    }

    pub fn write(&mut self, file: &str, contents: impl AsRef<[u8]>) -> Result<(), Text> {
        let path = self.path.join(file);
        self.files.push(file.to_owned());
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, contents));
        written.map_err(|error| say::not_created(&path, &error))
    }

    /// Gives the rules, which it has had to load.
    pub fn point_editors_at_schema(&mut self) -> Done<Arc<Ruleset>> {
        let rules = Ruleset::load(bundle().gather(&self.as_rules())?)?;
        self.write("schema.json", format!("{:#}\n", rules.schema()))?;
        self.write(".vscode/settings.json", include_str!("templates/settings.json"))?;
        Ok(rules)
    }

    /// A bundled id would win over a folder of the same name.
    fn as_rules(&self) -> String {
        Path::new(".").join(self.path).display().to_string()
    }

    pub fn as_typed(&self) -> String {
        crate::store::as_typed(Path::new(&self.as_rules()))
    }

    pub fn to_json(&self) -> Json {
        json!({"rules": self.as_rules(), "files": self.files})
    }
}

pub fn new(context: &Context, folder: &Path, extends: Option<&str>, starter: Option<Starter>) -> Done {
    let name = json!(folder.file_name().unwrap_or_default().to_string_lossy()).to_string();
    let (rules, words, scenarios) = match (extends, starter) {
        (Some(extends), _) => {
            variant(context, extends, folder).map(|(rules, scenarios)| (rules, None, scenarios))?
        }
        (None, Some(starter)) => {
            let [rules, words, scenarios] = starter_files(starter, context.console.lang);
            (rules.into(), Some(words), scenarios.into())
        }
        (None, None) => {
            (template!(context, "game.yaml").into(), None, template!(context, "game_scenarios.yaml").into())
        }
    };
    let mut folder = Folder::create(folder)?;
    folder.write("game.yaml", rules.replacen("NAME", &name, 1))?;
    words.map(|words| folder.write("words.yaml", words)).transpose()?;
    folder.write(SCENARIOS, scenarios)?;
    folder.point_editors_at_schema()?;
    if context.console.json {
        return context.console.document(&folder.to_json());
    }
    context.console.line(
        PLAIN,
        say::created(
            folder.path.join("game.yaml").display(),
            folder.path.join(SCENARIOS).display(),
            folder.as_typed(),
        ),
    )
}

/// A variant that raises one of the base's numbers by one: the first that upsets none of its scenarios.
fn variant(context: &Context, extends: &str, folder: &Path) -> Done<(String, String)> {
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
    Ok((rules, scenarios))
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
