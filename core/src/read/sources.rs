//! The text of a ruleset, whole: what a save carries.

use std::path::PathBuf;
use std::sync::Arc;

use super::spreadsheet::Grid;
use crate::text::finding::Finding;

/// One file of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct File {
    /// As shown in messages: the layer's name, then the path inside it.
    pub name: String,
    pub text: String,
    /// What a sheet of a spreadsheet has in place of a text.
    pub grid: Option<Arc<Grid>>,
}

impl File {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        File { name: name.into(), text: text.into(), grid: None }
    }

    pub fn is_script(&self) -> bool {
        self.name.to_ascii_lowercase().ends_with(".rhai")
    }

    pub fn is_markdown(&self) -> bool {
        self.name.to_ascii_lowercase().ends_with(".md")
    }

    /// The code of its language, if it is a translation of this layer.
    pub fn language(&self, layer: &Layer) -> Option<String> {
        let within = self.name.strip_prefix(&layer.name)?.trim_start_matches(['/', '\\']);
        let name = within.strip_prefix(super::languages::FOLDER)?.strip_prefix(['/', '\\'])?;
        Some(name.rsplit_once('.')?.0.to_lowercase())
    }

    pub fn base_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }
}

/// A game or a variant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layer {
    pub name: String,
    /// The earlier layers that it extends.
    pub bases: Vec<usize>,
    pub files: Vec<File>,
    /// Each sheet that those ask for.
    pub spreadsheets: Vec<File>,
    /// What is in its `scenarios` folder. A save leaves these out.
    pub tests: Vec<File>,
}

/// The files of a game and its variants, bases first, with any single values set on top.
#[derive(Clone, Debug, Default, Eq)]
pub struct Sources {
    /// What was asked for, such as `game+variant`.
    pub(crate) name: String,
    pub(crate) layers: Vec<Layer>,
    pub(crate) settings: Vec<String>,
    /// The folder that the paths in `name` start from, if it has any.
    pub(crate) folder: Option<PathBuf>,
    /// Warnings of what was not read.
    pub(crate) strays: Vec<Finding>,
    /// A language of the rules' own, which takes the place of English.
    pub(crate) language: Option<String>,
    /// Whether they come from a save.
    pub(crate) is_stored: bool,
    /// The layer whose board is played on, where a scenario needs its own.
    pub(crate) board_of: Option<usize>,
}

/// Where they were read from makes no difference.
impl PartialEq for Sources {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.layers, &self.settings, self.board_of)
            == (&other.name, &other.layers, &other.settings, other.board_of)
    }
}

impl Sources {
    /// A whole game in one YAML text.
    pub fn from_yaml(name: &str, yaml: &str) -> Self {
        let files = vec![File::new(format!("{name}.yaml"), yaml)];
        let layer = Layer { name: name.to_owned(), files, ..Layer::default() };
        Sources { name: name.to_owned(), layers: vec![layer], ..Sources::default() }
    }

    /// Patches one value, given as `PATH=VALUE`.
    pub fn set(&mut self, setting: &str) {
        self.settings.push(setting.to_owned());
    }

    /// Reads the rules' texts from `languages/CODE.yaml` in place of their English.
    pub fn speak(&mut self, code: &str) {
        self.language = Some(code.to_lowercase());
    }

    /// What was asked for, such as `game+variant`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The settings, as they were given.
    pub fn settings(&self) -> &[String] {
        &self.settings
    }

    /// The name of the topmost game or variant: a bundled id, or the path that it was read from.
    pub fn top(&self) -> &str {
        let is_rules = |layer: &&Layer| layer.files.iter().any(|file| !file.is_script());
        self.layers.iter().rfind(is_rules).map_or("", |layer| &layer.name)
    }

    /// Whether `layer` builds on `base`, directly or not.
    pub(crate) fn extends(&self, layer: usize, base: usize) -> bool {
        let mut reached = vec![layer];
        for index in (0..=layer).rev() {
            if reached.contains(&index) {
                reached.extend(&self.layers[index].bases);
            }
        }
        reached.contains(&base)
    }

    /// Whether `layer` is written for the rules of `base`. One that names no base patches all before it.
    pub(crate) fn relies_on(&self, layer: usize, base: usize) -> bool {
        self.extends(layer, base) || base < layer && (base == 0 || self.layers[layer].bases.is_empty())
    }

    /// Whether these are two variants that know nothing of each other.
    pub(crate) fn are_rivals(&self, earlier: usize, later: usize) -> bool {
        0 < earlier && earlier < later && !self.extends(later, earlier)
    }

    /// The layers that no other extends.
    pub(crate) fn tops(&self) -> impl Iterator<Item = usize> {
        (0..self.layers.len()).filter(|index| !self.layers.iter().any(|layer| layer.bases.contains(index)))
    }
}
