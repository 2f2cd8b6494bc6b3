//! Files that look like rules or scenarios, and are not read.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::decode::read_file;
use super::say;
use super::sources::Layer;
use super::spreadsheet::{self, files::is_spreadsheet};
use super::stack::{ENDINGS, TESTS, holds_rules, is_main_name};
use crate::read::limits;
use crate::text::Text;
use crate::text::finding::{Finding, Location};

/// What editors and tools add to the name of a copy.
const BACKUPS: [&str; 7] = ["bak", "backup", "old", "orig", "rej", "swp", "tmp"];
/// Keys that notes in plain text are unlikely to start a line with.
const TELLING_KEYS: [&str; 9] =
    ["params", "actions", "kinds", "phases", "victories", "stats", "effects", "catalogues", "scenarios"];
/// How a CSV from `simulate --out` starts.
const ROWS: &str = "run,rules,";
/// How far below the ruleset's own folders rules are looked for, and in how many entries of each.
const DEPTH: usize = 2;
const WIDTH: usize = 500;

fn warning(path: &Path, message: Text) -> Finding {
    Finding::warning(Location::whole(&path.display().to_string()), message)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let found = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten().take(WIDTH);
    let mut paths: Vec<_> = found.map(|entry| folder.join(entry.file_name())).collect();
    paths.retain(|path| !name_of(path).starts_with(['.', '#', '~']));
    paths.sort();
    paths
}

pub fn is_ruleset(folder: &Path) -> bool {
    entries(folder).iter().any(|path| is_main_name(&name_of(path)))
}

/// A variant that lies beside its base is a ruleset of its own.
fn stands_alone(file: &Path) -> bool {
    read_file(file, limits::FILE_BYTES).is_ok_and(|text| text.lines().any(|line| line.starts_with("extends")))
}

/// As `extra.yaml.txt` and `extra.ymal` are.
fn is_misnamed(path: &Path) -> bool {
    let name = name_of(path);
    let is_near =
        |part: &str| part != "xml" && ENDINGS.iter().any(|end| strsim::osa_distance(part, end) <= 1);
    let is_backup = name.ends_with('~') || name.rsplit('.').next().is_some_and(|end| BACKUPS.contains(&end));
    !holds_rules(path) && !is_backup && name.split('.').skip(1).any(|part| part.len() > 2 && is_near(part))
}

/// Rules or scenarios in a text file, or in a file with no ending.
fn is_disguised(path: &Path) -> bool {
    let is_telling = |line: &str| {
        let key = line.split(':').next().unwrap_or_default();
        line.contains(':') && (TELLING_KEYS.contains(&key) || key.trim_start() == "steps")
            || line.contains("steps: [")
            || line.starts_with("fn ") && line.contains('(')
    };
    path.extension().is_none_or(|end| end.eq_ignore_ascii_case("txt"))
        && read_file(path, limits::FILE_BYTES).is_ok_and(|text| text.lines().any(is_telling))
}

fn first_rules_in(folder: &Path, depth: usize) -> Option<PathBuf> {
    if depth == 0 || is_ruleset(folder) {
        return None;
    }
    entries(folder).into_iter().find_map(|path| match path.is_dir() {
        true => first_rules_in(&path, depth - 1),
        false => Some(path).filter(|path| holds_rules(path) && !stands_alone(path)),
    })
}

/// The workbook that a CSV was saved from is no stray, and nor are the lab's rows.
fn unread_spreadsheet(path: &Path, layer: &Layer) -> Option<Finding> {
    let stem = path.file_stem()?;
    let is_read = layer.spreadsheets.iter().any(|file| Path::new(&file.name).file_stem() == Some(stem));
    let mut start = [0; ROWS.len()];
    let is_rows = path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == ROWS.as_bytes();
    let message =
        spreadsheet::say::unread(spreadsheet::id_for(&stem.to_string_lossy()), path.file_name()?.display());
    (!is_read && !is_rows).then(|| warning(path, message))
}

/// Those of a ruleset that is a folder.
pub fn in_folder(ruleset: &Path, layer: &Layer) -> Vec<Finding> {
    let tests = ruleset.join(TESTS);
    let is_tests = |path: &Path| path.canonicalize().ok() == tests.canonicalize().ok();
    let stray = |path: PathBuf| match path.is_dir() {
        true if is_tests(&path) || name_of(&path) == super::languages::FOLDER => None,
        true => first_rules_in(&path, DEPTH).map(|file| warning(&file, say::in_unread_folder(TESTS))),
        false if is_spreadsheet(&name_of(&path)) => unread_spreadsheet(&path, layer),
        false => (is_misnamed(&path) || is_disguised(&path)).then(|| warning(&path, say::misnamed_file())),
    };
    entries(ruleset).into_iter().chain(entries(&tests)).filter_map(stray).collect()
}

/// A folder's `game.yaml` that is named in the folder's place leaves the rest of the folder out.
pub fn beside(file: &Path) -> Option<Finding> {
    let folder = file.parent().filter(|_| is_main_name(&name_of(file)))?;
    let is_left_out = |path: &PathBuf| match path.is_dir() {
        true => name_of(path) == TESTS && first_rules_in(path, DEPTH).is_some(),
        false => holds_rules(path) && !is_main_name(&name_of(path)) && !stands_alone(path),
    };
    let other = entries(folder).into_iter().find(is_left_out)?;
    Some(warning(file, say::rest_of_folder_unread(other.display())))
}
