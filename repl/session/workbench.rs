//! The designer's words: `reload`, `eval`, `set` and `record`.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::json;
use spacepaper_core::support::parse_number;
use spacepaper_core::support::to_yaml;
use spacepaper_core::{Difference, Finding, Ruleset, Source, Sources, Text};

use super::verbs::path_of;
use super::{Session, say};
use crate::bundled::bundle;
use crate::console::{Done, PLAIN};

/// How many differences a table is told of.
const CHANGES_TOLD: usize = 8;

impl Session {
    /// Reads the rules again, and carries on from the same position.
    pub(super) fn reload(&mut self, other: &str) -> Done {
        let (old, logged) = (self.play.game.rules().clone(), self.view().log_end());
        let new = Ruleset::load(self.sources_for(other)?)?;
        let differences = old.diff(&new);
        if differences.is_empty() && other.is_empty() {
            return self.console.line(PLAIN, say::rules_unchanged());
        }
        let game = &self.play.game;
        let game = game.rewound(self.play.input_start()).unwrap_or_else(|_| game.clone()).reloaded(&new)?;
        self.play.change_rules(game).iter().for_each(|notice| self.console.aside(notice));
        if !self.is_hosting() {
            self.play.teach(self.console.lang)?;
        }
        let lost = logged.saturating_sub(self.view().log_end());
        if lost > 0 {
            self.console.aside(&say::log_lines_lost(lost));
        }
        self.console.findings(new.warnings());
        self.console.line(PLAIN, say::reloaded())?;
        let lang = self.console.lang;
        for difference in differences.iter().filter(|it| !it.is_told_by(&differences, lang)) {
            self.console.line(PLAIN, format!("  {}", difference.with_cell().get(lang)))?;
        }
        self.tell_table(say::host_reloaded(in_brief(&differences)));
        let end = self.view().log_end();
        self.told.0 = end;
        self.confided.iter_mut().for_each(|told| *told = told.saturating_sub(lost).min(end));
        self.proceed()
    }

    /// The files of the rules in play as they are now, or those of `other` rules, with the game's settings.
    fn sources_for(&self, other: &str) -> Result<Sources, Finding> {
        let own = self.play.game.rules().sources();
        if other.is_empty() {
            let has_moved = |fault: Finding| {
                if fault.at.is_none() { Finding::new(say::rules_have_moved(fault.message)) } else { fault }
            };
            return bundle().gather_again(own).map_err(has_moved);
        }
        let mut sources = bundle().gather(&path_of(other).to_string_lossy())?;
        own.settings().iter().for_each(|setting| sources.set(setting));
        Ok(sources)
    }

    /// Prints a value or, if the code changes the game, runs it as an edit.
    pub(super) fn eval(&mut self, code: &str) -> Done {
        let (value, is_edit) = (self.view().eval(code), self.view().is_edit(code));
        match value {
            // Code that meets a secret stops there, perhaps short of its change.
            Ok(value) if !is_edit || value != "?" => self.console.line(PLAIN, value),
            Err(fault) if !is_edit => Err(unplaced_if_typed(fault).into()),
            _ => self.edit(code),
        }
    }

    /// `set p1.gold 50`, with or without `=`. A bare word is an id, and `7/2` a fraction, as in YAML.
    pub(super) fn set(&mut self, words: &str) -> Done {
        let (field, value) =
            words.split_once('=').or_else(|| words.split_once(' ')).ok_or_else(say::set_usage)?;
        let (field, value) = (&self.in_ids(field.trim()), value.trim());
        if field.starts_with("params.") {
            return Err(say::params_are_rules().into());
        }
        let is_own = !field.contains('.')
            || self.view().eval(field).is_err() && self.view().eval(&format!("player.{field}")).is_ok();
        let is_id =
            value.chars().all(|c| c.is_alphanumeric() || c == '_') && self.view().eval(value).is_err();
        let value = match parse_number(value) {
            Some(number) if !number.is_integer() => {
                format!("fraction({}, {})", number.numer(), number.denom())
            }
            _ if is_id => format!("\"{}\"", self.play.game.rules().id_of(value)),
            _ => value.into(),
        };
        self.edit(&format!("{}{field} = {value}", if is_own { "player." } else { "" }))
    }

    /// A dotted path as it is if it leads somewhere, and otherwise with each name turned into its id.
    fn in_ids(&self, path: &str) -> String {
        if [path, &format!("player.{path}")].iter().any(|code| self.view().eval(code).is_ok()) {
            return path.to_owned();
        }
        path.split('.').map(|name| self.play.game.rules().id_of(name)).collect::<Vec<_>>().join(".")
    }

    fn edit(&mut self, code: &str) -> Done {
        let start = self.play.input_start();
        let player = if code.contains("player") {
            format!("let player = {}; ", Source::Seat(self.reader))
        } else {
            String::new()
        };
        let mut edited = self.play.game.clone();
        edited.edit(&format!("{player}{code}")).map_err(unplaced_if_typed)?;
        if edited.question().is_some() {
            edited.step(&self.play.bots).map_err(unplaced_if_typed)?;
        }
        if self.is_hosting() {
            self.play.keep_sealed_answers(&edited);
        }
        self.play.game = edited;
        let edit = self.play.game.answers().iter().rposition(|answer| answer.source == Source::Edit);
        self.play.history.note_input(start.min(edit.unwrap_or(start)), None);
        self.play.paces.iter_mut().for_each(|pace| pace.rehearsal = None);
        self.tell_table(say::host_edited());
        self.console.line(PLAIN, say::edited())?;
        self.proceed()
    }

    /// Writes the game so far as a scenario: among the ruleset's own if it is a folder, or else in a
    /// file here that extends the rules.
    pub(super) fn record(&self, name: &str) -> Done {
        let id = name.replace(['-', ' '], "_").to_lowercase();
        if !id.starts_with(|c: char| c.is_ascii_lowercase())
            || !id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        {
            return Err(say::record_usage().into());
        }
        let (parts, scenarios) = (
            bundle().parts_of(self.play.game.rules().sources()),
            json!({&id: self.play.game.to_scenario()?}),
        );
        let (folder, document) = match &parts[..] {
            [own] if Path::new(own).is_dir() && !bundle().ids().any(|known| known == own) => {
                (Path::new(own).join("scenarios"), scenarios)
            }
            _ => (".".into(), json!({"extends": parts, "scenarios": scenarios})),
        };
        let path = folder.join(format!("{id}.yaml"));
        let written = fs::create_dir_all(folder)
            .and_then(|()| fs::File::create_new(&path)?.write_all(to_yaml(&document).as_bytes()));
        written.map_err(|error| crate::say::not_created(&path, &error))?;
        self.console.line(PLAIN, say::recorded(path.display()))
    }
}

/// The first few, on one line.
fn in_brief(differences: &[Difference]) -> Text {
    Text::with(|lang| {
        let told = differences.iter().filter(|it| !it.is_told_by(differences, lang));
        let mut lines: Vec<String> = told.map(|it| it.text.get(lang).to_owned()).collect();
        if lines.len() > CHANGES_TOLD {
            let more = lines.split_off(CHANGES_TOLD).len();
            lines.push(say::and_more(more).get(lang).to_owned());
        }
        lines.join(" · ")
    })
}

/// Typed code has no file to point at.
fn unplaced_if_typed(fault: Finding) -> Finding {
    if fault.is_in_typed_code() { Finding::new(fault.message) } else { fault }
}
