//! Finds the files that `game+variant+./folder` stands for, following `extends`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::decode::{decode, read_file};
use super::node::Node;
use super::reader::Reader;
use super::say;
use super::sources::{File, Layer, Sources};
use crate::finding::{Finding, Location};
use crate::limits;
use crate::text::spelling::suggest;

const TESTS: &str = "scenarios";
/// The folder of scripts that games share, and the key that asks for them.
pub const LIBRARY: &str = "library";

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
        self.rulesets.keys().map(String::as_str).filter(|id| *id != LIBRARY)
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
            _ if self.bundle.ids().any(|id| id == name) => Origin::Bundled(name.to_owned()),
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
        let [bases, scripts] = named_in(&layer.files[0])?;
        for (base, at) in bases {
            layer.bases.push(self.add(&base, folder, Some(at))?);
        }
        self.open.pop();
        for (script, at) in scripts {
            let file = self.library_script(&script, at)?;
            // Read twice, it would undo a variant's replacement of one of its functions.
            if !self.layers.iter().chain([&layer]).any(|layer| layer.files.contains(&file)) {
                layer.files.push(file);
            }
        }
        self.origins.push(origin);
        self.layers.push(layer);
        Ok(self.layers.len() - 1)
    }

    fn library_script(&self, name: &str, at: Location) -> Result<File, Finding> {
        let files = self.bundled(LIBRARY).files;
        let stem = |file: &File| file.base_name().trim_end_matches(".rhai").to_owned();
        let unknown = || Finding::at(at, suggest(say::not_in_library(name), name, files.iter().map(stem)));
        files.iter().find(|file| stem(file) == name).cloned().ok_or_else(unknown)
    }

    fn bundled(&self, id: &str) -> Layer {
        let mut layer = Layer { name: id.to_owned(), ..Layer::default() };
        for (path, bytes) in self.bundle.rulesets.get(id).into_iter().flatten() {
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
    let unreadable = |error| refuse(folder, say::unreadable(crate::text::io_cause(&error)));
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

/// What a ruleset extends, and the scripts that it wants from the library.
fn named_in(main: &File) -> Result<[Vec<(String, Location)>; 2], Finding> {
    let mut reader = Reader::default();
    let Some(tree) = reader.parse(main.clone()) else { return Err(reader.findings.remove(0)) };
    if tree.get("format").and(tree.get("checkpoint")).is_some() {
        return Err(Finding::at(Location::whole(&main.name), say::is_a_save()));
    }
    let names = |key| {
        let nodes = tree.get(key).map(|names| names.as_list().unwrap_or(std::slice::from_ref(names)));
        let name = |node: &Node| {
            let at = reader.locate(node.at);
            Ok((node.as_str().ok_or_else(|| Finding::at(at.clone(), say::expected_word()))?.to_owned(), at))
        };
        nodes.unwrap_or_default().iter().map(name).collect::<Result<_, Finding>>()
    };
    Ok([names("extends")?, names(LIBRARY)?])
}
