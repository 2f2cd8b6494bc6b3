//! A save is self-contained YAML: the rules, every answer, and the last checkpoint by name.
//! `docs/saves.md` describes the format.

mod load;
pub mod reload;
mod say;
mod values;
mod write;

use std::path::Path;

use crate::finding::Finding;
use crate::limits;
use crate::play::game::Game;
use crate::read::decode::read_file;

/// The format that this version writes, and the newest that it reads.
const FORMAT: u64 = 1;
/// The last line, by which a file that was cut short is known.
const END: &str = "end: true";

/// A game, and who was playing it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Save {
    /// The game, at the question that it was waiting on.
    pub game: Game,
    /// Who sat in each seat, in the words of the program that wrote the save.
    pub seats: Vec<String>,
}

impl Save {
    /// Opens a save file.
    ///
    /// # Errors
    /// If it cannot be read, is cut short, is in a newer format or has been damaged.
    pub fn open(path: &Path) -> Result<Save, Vec<Finding>> {
        let text = read_file(path, limits::SAVE_BYTES).map_err(|finding| vec![finding])?;
        Save::parse(&path.display().to_string(), &text)
    }

    /// Reads the text of a save, which messages will call `name`.
    ///
    /// # Errors
    /// If it is cut short, is in a newer format or has been damaged.
    pub fn parse(name: &str, text: &str) -> Result<Save, Vec<Finding>> {
        load::load(name, text)
    }

    /// The text of a save of `game`.
    pub fn text(game: &Game, seats: &[String]) -> String {
        write::write(game, seats)
    }
}
