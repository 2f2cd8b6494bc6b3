//! Finds the files that `game+variant+./folder` stands for, following `extends`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::decode::{decode, read_file};
use super::reader::Reader;
use super::say;
use super::sources::{File, Layer, Sources};
use crate::finding::{Finding, Location};
use crate::limits;
use crate::text::spelling::suggest;

const TESTS: &str = "scenarios";

/// Rulesets that are found by id instead of by path.
#[derive(Clone, Debug, Default)]
pub struct Bundle {
    rulesets: BTreeMap<String, Vec<(PathBuf, &'static [u8])>>,
}

impl Bundle {
    /// Adds a file, whose `path` is `ID.yaml` or starts with the folder `ID`. Editor backups and
    /// other files that hold no rules are left out.
    pub fn add(&mut self, path: &Path, bytes: &'static [u8]) {
        let id = path.iter().next().and_then(|first| Path::new(first).file_stem());
        if let Some(id) = id.filter(|_| holds_rules(path)) {
            self.rulesets.entry(id.to_string_lossy().into()).or_default().push((path.to_owned(), bytes));
        }
    }

    /// The ids, in alphabetical order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.rulesets.keys().map(String::as_str)
    }

    /// Gathers the files of `rules`: ids, folders or YAML files, joined by `+`.
    pub fn gather(&self, rules: &str) -> Result<Sources, Finding> {
        let mut stack = Stack { bundle: self, layers: Vec::new(), origins: Vec::new(), open: Vec::new() };
        let parts = if Path::new(rules).exists() { vec![rules] } else { rules.split('+').collect() };
        for part in parts {
            stack.add(part.trim(), Path::new(""), None)?;
        }
        Ok(Sources { name: rules.to_owned(), layers: stack.layers, ..Sources::default() })
    }
}

fn holds_rules(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with(['.', '#', '~']) && [".yaml", ".yml", ".rhai"].iter().any(|end| name.ends_with(end))
}

fn is_main(file: &File) -> bool {
    matches!(file.base_name().to_lowercase().as_str(), "game.yaml" | "game.yml")
}

#[derive(Clone, PartialEq)]
enum Origin {
    Bundled(String),
    Disk(PathBuf),
}

struct Stack<'a> {
    bundle: &'a Bundle,
    layers: Vec<Layer>,
    origins: Vec<Origin>,
    /// The layers whose bases are being gathered.
    open: Vec<Origin>,
}

impl Stack<'_> {
    fn add(&mut self, name: &str, folder: &Path, asked_at: Option<Location>) -> Result<usize, Finding> {
        let refuse = |message| Finding { at: asked_at.clone(), ..Finding::new(message) };
        let path = folder.join(name);
        let origin = match path.canonicalize() {
            _ if self.bundle.rulesets.contains_key(name) => Origin::Bundled(name.to_owned()),
            Ok(path) if !name.is_empty() => Origin::Disk(path),
            _ => return Err(refuse(suggest(say::no_such_rules(name), name, self.bundle.ids()))),
        };
        if let Some(index) = self.origins.iter().position(|loaded| *loaded == origin) {
            return Ok(index);
        }
        if self.open.contains(&origin) {
            return Err(refuse(say::extends_itself(name)));
        }
        if self.open.len() + self.layers.len() >= limits::LAYERS {
            return Err(refuse(say::too_many_layers(limits::LAYERS)));
        }
        let mut layer = match &origin {
            Origin::Bundled(id) => self.bundled(id),
            Origin::Disk(_) => from_disk(&path)?,
        };
        layer.files.sort_by_key(|file| (!is_main(file), file.name.clone()));
        layer.tests.sort_by(|a, b| a.name.cmp(&b.name));

        self.open.push(origin.clone());
        let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(folder) };
        for (base, at) in bases_named_in(&layer.files[0])? {
            layer.bases.push(self.add(&base, folder, Some(at))?);
        }
        self.open.pop();
        self.origins.push(origin);
        self.layers.push(layer);
        Ok(self.layers.len() - 1)
    }

    fn bundled(&self, id: &str) -> Layer {
        let mut layer = Layer { name: id.to_owned(), ..Layer::default() };
        for (path, bytes) in &self.bundle.rulesets[id] {
            let file = File { name: path.to_string_lossy().replace('\\', "/"), text: decode(bytes) };
            let is_test = path.parent().is_some_and(|folder| folder.ends_with(TESTS));
            if is_test { layer.tests.push(file) } else { layer.files.push(file) }
        }
        layer
    }
}

fn from_disk(path: &Path) -> Result<Layer, Finding> {
    let mut layer = Layer { name: path.display().to_string(), ..Layer::default() };
    if !path.is_dir() {
        layer.files.push(file_at(path)?);
        return Ok(layer);
    }
    layer.files = files_in(path, path)?;
    if !layer.files.iter().any(is_main) {
        return Err(Finding::at(Location::whole(&layer.name), say::no_main_file()));
    }
    if path.join(TESTS).is_dir() {
        layer.tests = files_in(&path.join(TESTS), path)?;
    }
    Ok(layer)
}

fn file_at(path: &Path) -> Result<File, Finding> {
    Ok(File { name: path.display().to_string(), text: read_file(path, limits::FILE_BYTES)? })
}

fn files_in(folder: &Path, ruleset: &Path) -> Result<Vec<File>, Finding> {
    let refuse = |path: &Path, message| Finding::at(Location::whole(&path.display().to_string()), message);
    let unreadable = |error| refuse(folder, say::unreadable(error));
    let inside = ruleset.canonicalize().map_err(unreadable)?;
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if !holds_rules(&path) {
            continue;
        }
        // A save embeds these files, so a link must not bring in one from elsewhere.
        if path.canonicalize().is_ok_and(|target| !target.starts_with(&inside)) {
            return Err(refuse(&path, say::link_leads_outside()));
        }
        files.push(file_at(&path)?);
    }
    Ok(files)
}

fn bases_named_in(main: &File) -> Result<Vec<(String, Location)>, Finding> {
    let mut reader = Reader::default();
    let Some(tree) = reader.parse(main.clone()) else { return Err(reader.findings.remove(0)) };
    if tree.get("format").and(tree.get("checkpoint")).is_some() {
        return Err(Finding::at(Location::whole(&main.name), say::is_a_save()));
    }
    let names = tree.get("extends").map(|extends| extends.as_list().unwrap_or(std::slice::from_ref(extends)));
    let mut bases = Vec::new();
    for node in names.unwrap_or_default() {
        let at = reader.locate(node.at);
        let name = node.as_str().ok_or_else(|| Finding::at(at.clone(), say::expected_word()))?;
        bases.push((name.to_owned(), at));
    }
    Ok(bases)
}
