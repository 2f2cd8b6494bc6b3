//! Where games are kept on disk. No write ever leaves half a save, or replaces another game's.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use spacepaper_core::Text;
use spacepaper_core::support::io_cause;
use tempfile::NamedTempFile;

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
        .map(PathBuf::from)
        .or_else(standard)
        .unwrap_or_else(|| PathBuf::from(".spacepaper"))
}

pub fn latest() -> Option<PathBuf> {
    fs::read_to_string(home().join(LATEST)).ok().map(PathBuf::from)
}

/// A path as a shell takes it. Double quotes serve on every system.
pub fn as_typed(path: &Path) -> String {
    let path = path.display().to_string();
    if path.contains([' ', '\'', '(', '&']) { format!("\"{path}\"") } else { path }
}

fn staged(beside: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = beside.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any other file is, since saves get passed around; and its name would only confuse an error.
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = tempfile::Builder::new()
        .prefix(".spacepaper-")
        .make_in(folder, create)
        .map_err(|error| error.kind())?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    Ok(file)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Following a link keeps it a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    staged(&path, text)?.persist(path)?;
    Ok(())
}

/// Writes to the first of `NAME-1.save`, `NAME-2.save`… that does not exist.
fn write_beside(path: &Path, text: &str) -> io::Result<PathBuf> {
    let (stem, mut file) = (path.file_stem().unwrap_or_default().to_string_lossy(), staged(path, text)?);
    let mut number = 0;
    loop {
        number += 1;
        let candidate = path.with_file_name(format!("{stem}-{number}.save"));
        match file.persist_noclobber(&candidate) {
            Ok(_) => return Ok(candidate),
            Err(refusal) if refusal.error.kind() == io::ErrorKind::AlreadyExists => file = refusal.file,
            Err(refusal) => return Err(refusal.error),
        }
    }
}

/// The save in the file at `path`, if there is a file and it is not empty. Anything else is refused.
fn occupant(path: &Path) -> Result<Option<String>, Text> {
    match path.metadata() {
        Err(_) => Ok(None),
        Ok(file) if file.is_file() && file.len() == 0 => Ok(None),
        Ok(file) => {
            let text = file.is_file().then(|| fs::read_to_string(path).ok()).flatten();
            text.filter(|text| text.starts_with("format:"))
                .map(Some)
                .ok_or_else(|| say::would_overwrite(path.display()))
        }
    }
}

/// Writes a copy of a game. It may replace an older save, but no other kind of file.
pub fn export(path: &Path, text: &str) -> Result<(), Text> {
    occupant(path)?;
    replace(path, text).map_err(|error| say::save_failed(path.display(), io_cause(&error)))
}

/// Checks that `path` can be written, and holds nothing, or only what starts with one of `own_starts`.
pub fn check_replaceable(path: &Path, own_starts: &[&str]) -> Result<(), Text> {
    let mut start = Vec::new();
    if let Ok(file) = path.metadata() {
        let read = file.is_file().then(|| fs::File::open(path)?.take(SAMPLE).read_to_end(&mut start));
        let is_own = start.is_empty() || own_starts.iter().any(|own| start.starts_with(own.as_bytes()));
        if !(is_own && read.is_some_and(|read| read.is_ok())) {
            return Err(say::not_ours(path.display()));
        }
    }
    staged(path, "").map(drop).map_err(|error| say::not_created(path, &error))
}

/// Writes a page or a picture. It may replace one of ours, but no other file.
pub fn write_page(path: &Path, text: &str) -> Result<(), Text> {
    check_replaceable(path, &PAGES)?;
    replace(path, text).map_err(|error| say::not_created(path, &error))
}

/// Keeps a simulated game that failed. The same rules and seed replace the last such save.
pub fn keep_failure(rules: &str, seed: u64, save: &str) -> Result<PathBuf, Text> {
    let folder = home().join("failures");
    let path = folder.join(format!("{}-seed-{seed}.save", file_stem(rules)));
    let written = fs::create_dir_all(folder).and_then(|()| replace(&path, save));
    written.map_err(|error| say::save_failed(path.display(), io_cause(&error)))?;
    Ok(path)
}

fn file_stem(game: &str) -> String {
    let name: String =
        game.chars().map(|c| if c.is_alphanumeric() || c == '+' { c } else { '-' }).take(60).collect();
    name.trim_matches('-').to_owned()
}

/// The file that one game keeps itself in.
pub struct Slot {
    path: PathBuf,
    /// What this game last saw there; `None` while `path` is only the pattern for a new name.
    content: Option<Vec<u8>>,
}

impl Slot {
    /// A new file in the home folder, named when it is first written.
    pub fn fresh(game: &str) -> Slot {
        Slot { path: home().join("saves").join(file_stem(game)).with_extension("save"), content: None }
    }

    /// The file that a game was resumed from.
    pub fn resumed(path: &Path) -> Slot {
        Slot { path: path.to_owned(), content: Some(fs::read(path).unwrap_or_default()) }
    }

    /// The file that the user named for a new game. Gives the new name of any save that was in it.
    pub fn claim(path: &Path) -> Result<(Slot, Option<PathBuf>), Text> {
        let moved = occupant(path)?.map(|old| write_beside(path, &old)).transpose();
        Ok((Slot::resumed(path), moved.map_err(|error| say::save_failed(path.display(), io_cause(&error)))?))
    }

    pub fn path(&self) -> Option<&Path> {
        self.content.as_ref().map(|_| self.path.as_path())
    }

    /// Saves the game. If another game has taken the file meanwhile, this one moves, and says so.
    pub fn write(&mut self, text: &str) -> Result<Option<Text>, Text> {
        let is_taken =
            self.content.as_ref().is_some_and(|own| fs::read(&self.path).is_ok_and(|found| found != *own));
        if !is_taken && self.content.as_deref() == Some(text.as_bytes()) && self.path.exists() {
            return Ok(None);
        }
        let written = match &self.content {
            Some(_) if !is_taken => replace(&self.path, text).map(|()| self.path.clone()),
            Some(_) => write_beside(&self.path, text),
            None => self
                .path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| write_beside(&self.path, text)),
        };
        let path = written.map_err(|error| say::save_failed(self.path.display(), io_cause(&error)))?;
        let notice = is_taken.then(|| say::save_moved(self.path.display(), path.display()));
        (self.path, self.content) = (path, Some(text.into()));
        // Only a bare `resume` needs this, and it says so if the note is missing.
        _ = self.note_as_latest();
        Ok(notice)
    }

    fn note_as_latest(&self) -> io::Result<()> {
        let path = self.path.canonicalize()?;
        if latest().as_ref() == Some(&path) {
            return Ok(());
        }
        fs::create_dir_all(home())?;
        replace(&home().join(LATEST), &path.to_string_lossy())
    }
}
