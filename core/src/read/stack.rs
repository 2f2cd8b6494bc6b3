//! Finds the files that `game+variant+./folder` stands for, following `extends`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::decode::{decode, read_file};
use super::folder::{Folder, picture_type};
use super::node::Node;
use super::reader::Reader;
use super::sources::{File, Layer, Sources};
use super::spreadsheet::{self, files::is_spreadsheet};
use super::{languages, rulebook, say, strays};
use crate::read::limits;
use crate::text::finding::{Finding, Location};
use crate::text::spelling::suggest;

pub const TESTS: &str = "scenarios";
pub const ENDINGS: [&str; 3] = ["yaml", "yml", "rhai"];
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
        let name = path.to_string_lossy();
        let is_named_by_rules = is_spreadsheet(&name) || picture_type(&name).is_some();
        if let Some(id) = id.filter(|_| holds_rules(path) || is_rulebook(path) || is_named_by_rules) {
            self.rulesets.entry(id.to_string_lossy().into()).or_default().push((path.to_owned(), bytes));
        }
    }

    /// The ids, in alphabetical order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.rulesets.keys().map(String::as_str).filter(|id| *id != LIBRARY)
    }

    /// Gathers the files of `rules`: ids, folders or YAML files, joined by `+`.
    pub fn gather(&self, rules: &str) -> Result<Sources, Finding> {
        self.gather_in(rules, Path::new(""))
    }

    /// Reads the files that `sources` came from as they are now, whatever the current folder, with the same
    /// settings.
    pub fn gather_again(&self, sources: &Sources) -> Result<Sources, Finding> {
        let again = self.gather_in(&sources.name, origin_of(sources))?;
        Ok(Sources { settings: sources.settings.clone(), language: sources.language.clone(), ..again })
    }

    /// The ids and paths that `sources` were asked for by, as they would be typed in the current folder.
    pub fn parts_of(&self, sources: &Sources) -> Vec<String> {
        let folder = origin_of(sources);
        let here =
            |part: &str| if self.has(part) { part.into() } else { folder.join(part).display().to_string() };
        parts(&sources.name, folder).into_iter().map(here).collect()
    }

    /// Where the pictures of `sources` may be: the top layer's folder first, and the library last. A save could name any
    /// folder, so one counts only while it holds the very rules of that save.
    pub(crate) fn folders_of<'b>(&'b self, sources: &'b Sources) -> Vec<Folder<'b>> {
        let folder = |layer: &'b Layer| {
            if self.has(&layer.name) {
                return Some(self.folder(&layer.name));
            }
            let within = |name: &str| sources.folder.as_ref().map(|folder| folder.join(name));
            let is_as_saved = |main: &File| {
                within(&main.name).and_then(|path| file_at(&path).ok()).is_some_and(|it| it.text == main.text)
            };
            let is_trusted = !sources.is_stored
                || layer
                    .files
                    .first()
                    .is_some_and(|main| main.name.starts_with(&layer.name) && is_as_saved(main));
            Some(Folder::of(&within(&layer.name)?)).filter(|_| is_trusted)
        };
        sources.layers.iter().rev().filter_map(folder).chain([self.folder(LIBRARY)]).collect()
    }

    fn folder<'b>(&'b self, id: &'b str) -> Folder<'b> {
        Folder::Bundled(id, self.rulesets.get(id).map_or(&[], Vec::as_slice))
    }

    fn has(&self, id: &str) -> bool {
        self.ids().any(|known| known == id)
    }

    fn gather_in(&self, rules: &str, folder: &Path) -> Result<Sources, Finding> {
        let mut stack = Stack {
            bundle: self,
            layers: Vec::new(),
            origins: Vec::new(),
            open: Vec::new(),
            strays: Vec::new(),
        };
        for part in parts(rules, folder) {
            stack.add(part, folder, None)?;
        }
        let has_paths = stack.origins.iter().any(|origin| matches!(origin, Origin::Disk(_)));
        let folder = has_paths.then(|| Path::new(".").join(folder).canonicalize().ok()).flatten();
        Ok(Sources {
            name: rules.into(),
            layers: stack.layers,
            strays: stack.strays,
            folder,
            ..Sources::default()
        })
    }
}

/// Empty if it is the current folder, so that files keep their short names.
fn origin_of(sources: &Sources) -> &Path {
    let here = Path::new(".").canonicalize().ok();
    sources.folder.as_deref().filter(|folder| here.as_deref() != Some(folder)).unwrap_or(Path::new(""))
}

fn parts<'a>(rules: &'a str, folder: &Path) -> Vec<&'a str> {
    if folder.join(rules).exists() { vec![rules] } else { rules.split('+').map(str::trim).collect() }
}

pub fn holds_rules(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with(['.', '#', '~']) && name.rsplit_once('.').is_some_and(|(_, end)| ENDINGS.contains(&end))
}

/// In its own language or in another.
fn is_rulebook(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_translation = path.parent().is_some_and(|folder| folder.ends_with(languages::FOLDER));
    let is_code = |stem: &str| (2..=5).contains(&stem.len()) && stem.starts_with(char::is_alphabetic);
    name == rulebook::FILE || is_translation && name.strip_suffix(".md").is_some_and(is_code)
}

pub fn is_main_name(name: &str) -> bool {
    matches!(name.to_lowercase().as_str(), "game.yaml" | "game.yml")
}

fn is_main(file: &File) -> bool {
    is_main_name(file.base_name())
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
    strays: Vec<Finding>,
}

impl Stack<'_> {
    fn add(&mut self, name: &str, folder: &Path, asked_at: Option<Location>) -> Result<usize, Finding> {
        let refuse = |message| Finding { at: asked_at.clone(), ..Finding::new(message) };
        let path = folder.join(name);
        let origin = match path.canonicalize() {
            _ if self.bundle.has(name) => Origin::Bundled(name.to_owned()),
            Ok(path) if !name.is_empty() => Origin::Disk(path),
            _ => {
                let sought = if asked_at.is_none() { path.display().to_string() } else { name.to_owned() };
                return Err(refuse(suggest(say::no_such_rules(sought), name, self.bundle.ids())));
            }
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
            Origin::Bundled(id) => self.bundled(id)?,
            Origin::Disk(_) => from_disk(&path)?,
        };
        let mut files = std::mem::take(&mut layer.files);
        files.sort_by_cached_key(|file| (file.language(&layer).is_some(), !is_main(file), file.name.clone()));
        layer.files = files;
        layer.tests.sort_by(|a, b| a.name.cmp(&b.name));
        let own =
            if origin == Origin::Bundled(name.into()) { self.bundle.folder(name) } else { Folder::of(&path) };
        layer.spreadsheets = spreadsheet::files::gather(&layer.files, &own)?;
        self.note_strays(&origin, &path, &layer);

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

    fn note_strays(&mut self, origin: &Origin, path: &Path, layer: &Layer) {
        match origin {
            Origin::Disk(_) if path.is_dir() => self.strays.extend(strays::in_folder(path, layer)),
            Origin::Disk(_) => self.strays.extend(strays::beside(path)),
            // What a bundled ruleset extends is never looked for on disk, and a folder may extend its namesake.
            Origin::Bundled(_) if matches!(self.open.last(), Some(Origin::Bundled(_))) => {}
            Origin::Bundled(id) => {
                let is_read = |path: PathBuf| self.open.contains(&Origin::Disk(path));
                if strays::is_ruleset(path) && !path.canonicalize().is_ok_and(is_read) {
                    let at = Location::whole(&path.display().to_string());
                    self.strays.push(Finding::warning(at, say::shares_bundled_id(id)));
                }
            }
        }
    }

    fn library_script(&self, name: &str, at: Location) -> Result<File, Finding> {
        let files = self.bundled(LIBRARY)?.files;
        let stem = |file: &File| file.base_name().trim_end_matches(".rhai").to_owned();
        let unknown = || Finding::at(at, suggest(say::not_in_library(name), name, files.iter().map(stem)));
        files.iter().find(|file| stem(file) == name).cloned().ok_or_else(unknown)
    }

    fn bundled(&self, id: &str) -> Result<Layer, Finding> {
        let mut layer = Layer { name: id.to_owned(), ..Layer::default() };
        let files = self.bundle.rulesets.get(id).into_iter().flatten();
        for (path, bytes) in files.filter(|(path, _)| holds_rules(path) || is_rulebook(path)) {
            let name = path.to_string_lossy().replace('\\', "/");
            let file = File::new(&name, decode(&name, bytes)?);
            let is_test = path.parent().is_some_and(|folder| folder.ends_with(TESTS));
            if is_test { layer.tests.push(file) } else { layer.files.push(file) }
        }
        Ok(layer)
    }
}

fn from_disk(path: &Path) -> Result<Layer, Finding> {
    let mut layer = Layer { name: path.display().to_string(), ..Layer::default() };
    if !path.is_dir() {
        if is_spreadsheet(&layer.name) {
            return Err(Finding::at(Location::whole(&layer.name), spreadsheet::say::is_not_rules()));
        }
        layer.files.push(file_at(path)?);
        return Ok(layer);
    }
    layer.files = files_in(path, path)?;
    if !layer.files.iter().any(is_main) {
        return Err(Finding::at(Location::whole(&layer.name), say::no_main_file()));
    }
    if path.join(languages::FOLDER).is_dir() {
        layer.files.extend(files_in(&path.join(languages::FOLDER), path)?);
    }
    if path.join(TESTS).is_dir() {
        layer.tests = files_in(&path.join(TESTS), path)?;
    }
    Ok(layer)
}

fn file_at(path: &Path) -> Result<File, Finding> {
    Ok(File::new(path.display().to_string(), read_file(path, limits::FILE_BYTES)?))
}

fn files_in(folder: &Path, ruleset: &Path) -> Result<Vec<File>, Finding> {
    let refuse = |path: &Path, message| Finding::at(Location::whole(&path.display().to_string()), message);
    let unreadable = |error| refuse(folder, say::unreadable(crate::text::io_cause(&error)));
    let inside = ruleset.canonicalize().map_err(unreadable)?;
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if !holds_rules(&path) && (!is_rulebook(&path) || folder.ends_with(TESTS)) {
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
