//! The file that a run writes its rows in.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use spacepaper_core::Text;

use super::staging;
use crate::say;

/// How a file of rows starts, in either form.
const ROWS: [&str; 2] = ["{\"run\":", "run,rules,"];

/// Opens `path`, empty and locked, and says where the rows that were there have gone.
pub fn claim(path: &Path) -> Result<(File, Option<Text>), Text> {
    super::check_replaceable(path, &ROWS)?;
    let (file, aside) = vacated(&staging::target_of(path)).map_err(|error| say::not_created(path, &error))?;
    Ok((file, aside.map(|aside| say::old_rows_kept(path.display(), aside.display()))))
}

fn vacated(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
    let mut aside = None;
    loop {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        // A run that has only just begun has no row yet, but holds the lock.
        let is_in_use = matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock));
        if !is_in_use && file.metadata()?.len() == 0 {
            return Ok((file, aside));
        }
        // The number goes last, so that a pattern such as `part-*.csv` does not take both.
        aside = Some(staging::move_aside(path, |number| path.with_added_extension(number.to_string()))?);
    }
}
