//! The rulesets that are built into the program.

use include_dir::{Dir, include_dir};
use spacepaper_core::Bundle;

/// What is played when no rules are named.
pub const DEFAULT_GAME: &str = "spacepaper";

static FOLDERS: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/rules"), include_dir!("$CARGO_MANIFEST_DIR/variants")];

/// The bundled games and variants.
pub fn bundle() -> Bundle {
    let mut bundle = Bundle::default();
    let mut folders: Vec<&Dir> = FOLDERS.iter().collect();
    while let Some(folder) = folders.pop() {
        folder.files().for_each(|file| bundle.add(file.path(), file.contents()));
        folders.extend(folder.dirs());
    }
    bundle
}
