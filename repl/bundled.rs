//! The rulesets that are built into the program.

use std::path::Path;

use include_dir::{Dir, include_dir};
use spacepaper_core::Bundle;

/// What is played when no rules are named.
pub const DEFAULT_GAME: &str = "spacepaper";

static FOLDERS: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/rules"), include_dir!("$CARGO_MANIFEST_DIR/variants")];

/// Every file by its path, which starts with its ruleset's id and has `/` on any system.
pub(crate) fn files() -> Vec<(String, &'static [u8])> {
    let (mut folders, mut files): (Vec<&Dir>, Vec<_>) = (FOLDERS.iter().collect(), Vec::new());
    while let Some(folder) = folders.pop() {
        let kept = folder.files().filter(|file| !is_a_leftover(file.path()));
        files.extend(kept.map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents())));
        folders.extend(folder.dirs());
    }
    files.sort();
    files
}

/// `include_dir!` embeds an editor's backups too.
fn is_a_leftover(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#', '~'])
        || ![".yaml", ".rhai", ".md", ".csv", ".svg"].iter().any(|end| name.ends_with(end))
}

/// The bundled games and variants.
pub fn bundle() -> Bundle {
    let mut bundle = Bundle::default();
    files().into_iter().for_each(|(path, bytes)| bundle.add(Path::new(&path), bytes));
    bundle
}
