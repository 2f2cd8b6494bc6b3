//! The file that one game keeps itself in.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use spacepaper_core::support::io_cause;
use spacepaper_core::{Save, Text};

use super::staging::{self, Access};
use super::{home, is_ours};
use crate::say;

pub const SAVES: [&str; 2] = ["format:", "\u{feff}format:"];

pub struct Slot {
    path: PathBuf,
    hold: Hold,
    /// What this game last saw there.
    content: Vec<u8>,
}

/// What the game does on finding another's save in its file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    /// It has no file yet: `path` is only the pattern for a new name.
    None,
    /// The user has just named the file, so the other save is moved aside.
    Claimed,
    /// The other game has written there since, so this one moves.
    Kept,
}

fn file_stem(game: &str) -> String {
    let name: String =
        game.chars().map(|c| if c.is_alphanumeric() || c == '+' { c } else { '-' }).take(60).collect();
    name.trim_matches('-').to_owned()
}

/// `NAME-1.save`, `NAME-2.save`…
fn numbered(path: &Path) -> impl Fn(u32) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    move |number| path.with_file_name(format!("{stem}-{number}.save"))
}

impl Slot {
    /// A new file in the home folder, named when it is first written.
    pub fn fresh(game: &str) -> Slot {
        let path = home().join("saves").join(file_stem(game)).with_extension("save");
        Slot { path, hold: Hold::None, content: Vec::new() }
    }

    /// The file that a game is about to be resumed from.
    pub fn resumed(path: &Path) -> Slot {
        let mut content = Vec::new();
        // One that is too large, or no file at all, is refused when it is opened.
        if path.metadata().is_ok_and(|file| file.is_file() && file.len() <= Save::LARGEST as u64) {
            content = fs::read(path).unwrap_or_default();
        }
        Slot { path: path.to_owned(), hold: Hold::Kept, content }
    }

    /// The file that the user has named. It may hold a save, but nothing else.
    pub fn claim(path: &Path) -> Result<Slot, Text> {
        let mut slot = Slot { path: path.to_owned(), hold: Hold::Claimed, content: Vec::new() };
        slot.claim_again().map(|()| slot)
    }

    /// The same for a file that this game has written before, and may now write over.
    pub fn claim_again(&mut self) -> Result<(), Text> {
        self.hold = Hold::Claimed;
        if is_ours(&self.path, &SAVES) { Ok(()) } else { Err(say::would_overwrite(self.path.display())) }
    }

    /// Keeps a simulated game that failed, unless the very same is already there.
    pub fn keep_failure(rules: &str, seed: u64, save: &str) -> Result<PathBuf, Text> {
        let path = home().join("failures").join(format!("{}-seed-{seed}.save", file_stem(rules)));
        _ = path.parent().map(fs::create_dir_all);
        let mut slot = Slot { path, hold: Hold::Kept, content: save.into() };
        slot.write(save).map(|_| slot.path)
    }

    pub fn path(&self) -> Option<&Path> {
        (self.hold != Hold::None).then_some(&self.path)
    }

    pub fn is_at(&self, other: &Path) -> bool {
        self.path().is_some_and(|own| own == other || same_file::is_same_file(own, other).unwrap_or(false))
    }

    /// Saves the game, and says so if it or another has had to move.
    pub fn write(&mut self, text: &str) -> Result<Option<Text>, Text> {
        let failed = |path: &Path, cause| say::save_failed(path.display(), cause);
        Save::check_size(text).map_err(|cause| failed(&self.path, cause))?;
        staging::sweep(&self.path);
        let notice = self.put(text).map_err(|error| failed(&self.path, io_cause(&error)))?;
        (self.hold, self.content) = (Hold::Kept, text.into());
        Ok(notice)
    }

    fn put(&mut self, text: &str) -> io::Result<Option<Text>> {
        if self.hold == Hold::None {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            return self.move_out(text).map(|_| None);
        }
        let (path, mut notice) = (staging::target_of(&self.path), None);
        // Each turn of the loop means that another game got there first.
        loop {
            let mut file = match File::open(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    match staging::settle(&mut Some(staging::staged(&path, text, Access::Private)?), &path) {
                        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.exists() => {
                            continue;
                        }
                        result => return result.map(|()| notice),
                    }
                }
                file => file?,
            };
            if !staging::lock_at(&file, &path)? {
                continue;
            }
            let mut found = Vec::new();
            file.read_to_end(&mut found)?;
            let is_own = found == self.content || found.is_empty();
            match (is_own, file.metadata()?.permissions().readonly()) {
                _ if found == text.as_bytes() && is_own => return Ok(notice),
                (true, false) => return staging::replace(&path, text, Access::Private).map(|()| notice),
                _ if self.hold == Hold::Claimed => {
                    let aside = staging::move_aside(&path, numbered(&path))?;
                    notice = Some(say::old_save_kept(self.path.display(), aside.display()));
                }
                (true, true) => {
                    return self
                        .move_out(text)
                        .map(|old| Some(say::save_is_read_only(old, self.path.display())));
                }
                (false, _) => {
                    return self.move_out(text).map(|old| Some(say::save_moved(old, self.path.display())));
                }
            }
        }
    }

    /// Goes on under a new name, and gives the old one.
    fn move_out(&mut self, text: &str) -> io::Result<String> {
        let mut staged = Some(staging::staged(&self.path, text, Access::Private)?);
        let new = staging::first_free(numbered(&self.path), |free| staging::settle(&mut staged, free))?;
        Ok(std::mem::replace(&mut self.path, new).display().to_string())
    }
}
