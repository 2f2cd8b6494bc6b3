//! Where games, rows and pages are kept on disk. No write leaves half a file, or destroys what is not its own.

pub mod rows;
mod slot;
mod staging;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use spacepaper_core::Text;

pub use self::slot::Slot;
use self::staging::Access;
use crate::say;

/// Overrides the folder that holds saves and history.
const HOME: &str = "SPACEPAPER_HOME";
/// Holds the path of the save that was written last.
const LATEST: &str = "latest";
/// Bytes that are enough to tell what sort of file it is.
const SAMPLE: u64 = 64;

/// How the pages and pictures that we write start.
pub const PAGES: [&str; 2] = ["<!DOCTYPE html>\n<!-- spacepaper -->", "<!-- spacepaper -->\n<svg"];

pub fn home() -> PathBuf {
    let standard = || Some(directories::ProjectDirs::from("", "", "spacepaper")?.data_local_dir().to_owned());
    std::env::var_os(HOME)
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from)
        .or_else(standard)
        .unwrap_or_else(|| PathBuf::from(".spacepaper"))
}

pub fn latest() -> Option<PathBuf> {
    fs::read_to_string(home().join(LATEST)).ok().map(PathBuf::from)
}

/// Only a bare `resume` needs this, and it says so if the note is missing.
pub fn note_as_latest(save: &Path) {
    if let Some(path) = save.canonicalize().ok().filter(|path| latest().as_ref() != Some(path)) {
        _ = keep_at_home(LATEST, &path.to_string_lossy());
    }
}

/// A path as a shell takes it. Double quotes serve on every system.
pub fn as_typed(path: &Path) -> String {
    let path = path.display().to_string();
    if path.contains([' ', '\'', '(', '&']) { format!("\"{path}\"") } else { path }
}

/// Whether `path` holds nothing, or only what starts with one of `own_starts`.
fn is_ours(path: &Path, own_starts: &[&str]) -> bool {
    let (Ok(file), mut start) = (path.metadata(), Vec::new()) else { return true };
    let read = file.is_file().then(|| fs::File::open(path)?.take(SAMPLE).read_to_end(&mut start));
    read.is_some_and(|read| read.is_ok())
        && (start.is_empty() || own_starts.iter().any(|own| start.starts_with(own.as_bytes())))
}

/// Whether `path` is named like a save, or starts like one.
pub fn is_save(path: &Path) -> bool {
    let has_text = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("save"))
        || has_text && is_ours(path, &slot::SAVES)
}

/// Writes a note of ours in the home folder, for its owner alone.
pub fn keep_at_home(name: &str, text: &str) -> std::io::Result<()> {
    let path = home().join(name);
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    staging::replace(&path, text, Access::Private)
}

/// Checks that `path` can be written, and holds nothing, or only what starts with one of `own_starts`.
pub fn check_replaceable(path: &Path, own_starts: &[&str]) -> Result<(), Text> {
    if !is_ours(path, own_starts) {
        return Err(say::not_ours(path.display()));
    }
    staging::staged(path, "", Access::Usual).map(drop).map_err(|error| say::not_created(path, &error))
}

/// Writes a page or a picture. It may replace one of ours, but no other file.
pub fn write_page(path: &Path, text: &str) -> Result<(), Text> {
    check_replaceable(path, &PAGES)?;
    staging::replace(path, text, Access::Usual).map_err(|error| say::not_created(path, &error))
}
