//! `source`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value as Json, json};
use spacepaper_core::support::suggest;

use crate::bundled::files;
use crate::console::{Console, Done, PLAIN};
use crate::say;

pub fn source(console: Console, path: Option<&str>, out: Option<&Path>) -> Done {
    // A place in a message, as `pig/game.yaml:12`, can be pasted as it is.
    let path = path.unwrap_or_default().split(':').next().unwrap_or_default().replace('\\', "/");
    let (path, all) = (path.trim_end_matches('/'), files());
    let within = |name: &'_ str| match name.strip_prefix(path)? {
        rest if path.is_empty() || rest.is_empty() => Some(rest.to_owned()),
        rest => rest.strip_prefix('/').map(str::to_owned),
    };
    let found: Vec<_> = all.iter().filter_map(|(name, bytes)| Some((name, within(name)?, *bytes))).collect();
    match (&found[..], out) {
        ([], _) => {
            let folders = all.iter().filter_map(|(name, _)| name.split('/').next());
            let known = all.iter().map(|(name, _)| name.as_str()).chain(folders);
            Err(suggest(say::no_such_source(path), path, known).into())
        }
        (_, Some(out)) => {
            copy(found.iter().map(|(_, rest, bytes)| (rest.as_str(), *bytes)), out)
                .map_err(|error| say::not_created(out, &error))?;
            if console.json {
                return console
                    .document(&json!({"files": found.iter().map(|(name, ..)| name).collect::<Vec<_>>()}));
            }
            console.line(PLAIN, say::copied(found.len(), out.display()))
        }
        _ if console.json => console.document(
            &found.iter().map(|(name, _, bytes)| (*name, String::from_utf8_lossy(bytes))).collect::<Json>(),
        ),
        ([(_, rest, bytes)], _) if rest.is_empty() => console.raw(String::from_utf8_lossy(bytes).trim_end()),
        _ => found.iter().try_for_each(|(name, ..)| console.raw(name)),
    }
}

/// Each file goes by its path within `out`; an empty one stands for `out` itself, which must be new.
fn copy<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>, out: &Path) -> io::Result<()> {
    if out.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    for (name, bytes) in files {
        let path = name.split_terminator('/').fold(out.to_owned(), |path, part| path.join(part));
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::File::create_new(path)?.write_all(bytes)?;
    }
    Ok(())
}
