//! Accepted transcripts: for each file of scenarios, a text file beside it that later runs must match.

use std::fs;
use std::path::{Path, PathBuf};

use spacepaper_core::support::{printable, read_file};
use spacepaper_core::{Finding, Location, Text, Trial};

use crate::say;

const LARGEST: usize = 64 << 20;

fn path_for(trial: &Trial) -> Option<PathBuf> {
    // A bundled file has a name but no place on disk.
    Some(Path::new(&trial.file))
        .filter(|file| file.is_file() && !trial.inherited)
        .map(|file| file.with_extension("transcript.txt"))
}

fn section(trial: &Trial) -> String {
    format!("# {}\n{}\n\n", trial.id, trial.transcript)
}

/// Writes the transcripts of each file whose scenarios all pass, and gives the paths.
pub fn accept(trials: &[Trial]) -> Result<Vec<PathBuf>, Text> {
    let mut written = Vec::new();
    for trials in
        trials.chunk_by(|a, b| a.file == b.file).filter(|trials| !trials.iter().any(Trial::has_failed))
    {
        if let Some(path) = path_for(&trials[0]) {
            fs::write(&path, trials.iter().map(section).collect::<String>())
                .map_err(|error| say::cannot_create(path.display(), error))?;
            written.push(path);
        }
    }
    Ok(written)
}

/// The first line at which a trial departs from its accepted transcript, if it has one.
pub fn departure(trial: &Trial) -> Option<Finding> {
    let path = path_for(trial).filter(|path| path.exists())?;
    let accepted = match read_file(&path, LARGEST) {
        Ok(accepted) => accepted,
        Err(unreadable) => return Some(unreadable),
    };
    let (now, lines) = (section(trial), accepted.lines().collect::<Vec<_>>());
    let start = lines.iter().position(|line| Some(line.trim_end()) == now.lines().next())?;
    let (index, line) = (start..)
        .zip(now.lines())
        .find(|(index, line)| lines.get(*index).unwrap_or(&"").trim_end() != as_read(line).trim_end())?;
    let quote = printable(lines.get(index).unwrap_or(&""));
    let mut at = Location::whole(&path.display().to_string());
    (at.line, at.column, at.quote) = (index + 1, 1, quote);
    Some(Finding::at(at, say::transcript_differs(line.trim())))
}

/// Reading a file makes a plain space of a no-break one.
fn as_read(line: &str) -> String {
    line.replace(['\u{a0}', '\u{202f}'], " ")
}
