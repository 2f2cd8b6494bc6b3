//! A save is self-contained YAML: the rules, every answer, and the last checkpoint by name.
//! `docs/saves.md` describes the format.

mod load;
mod losses;
mod people;
pub mod reload;
mod restore;
mod say;
mod values;
mod write;

use std::path::Path;

use crate::game::game::Game;
use crate::read::decode::{decode, read_bytes};
use crate::read::limits;
use crate::text::Text;
use crate::text::finding::Finding;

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
    /// What they had chosen ahead of its time.
    pub intents: Vec<Intent>,
    /// What let them in, if it has been played in browsers.
    pub links: Option<Links>,
}

/// The private links to a table. Each key is 32 hexadecimal digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Links {
    /// Where it last listened.
    pub port: u16,
    /// The key of each seat.
    pub seats: Vec<String>,
    /// The key of those who only watch.
    pub spectator: String,
}

/// An action that a player has chosen, or begun to choose, before its phase.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Intent {
    /// The player's seat, from 0.
    pub seat: usize,
    /// The round in which it was chosen.
    pub round: i64,
    /// The action's id, then those of its parameters.
    pub words: Vec<String>,
    /// Whether some parameter is still to be chosen.
    pub is_open: bool,
    /// Whether the words are instead the answers to unseen choices, given while others were still being asked.
    pub is_sealed: bool,
}

impl Save {
    /// The most bytes that a save may hold.
    pub const LARGEST: usize = limits::SAVE_BYTES;

    /// Opens a save file.
    ///
    /// # Errors
    /// If it cannot be read, is cut short, is in a newer format or has been damaged.
    pub fn open(path: &Path) -> Result<Save, Vec<Finding>> {
        Save::open_in(path, None)
    }

    /// The same, with its rules in a language of their own, as by [`Sources::speak`](crate::Sources::speak).
    ///
    /// # Errors
    /// As above, or if the rules lack that language.
    pub fn open_in(path: &Path, language: Option<&str>) -> Result<Save, Vec<Finding>> {
        let name = path.display().to_string();
        let text = read_bytes(path, limits::SAVE_BYTES)
            .and_then(|bytes| decode(&name, &bytes).map_err(|garbled| load::cut_or(garbled, &bytes)));
        load::load(&name, &text.map_err(|finding| vec![finding])?, language)
    }

    /// Reads the text of a save, which messages will call `name`.
    ///
    /// # Errors
    /// If it is cut short, is in a newer format or has been damaged.
    pub fn parse(name: &str, text: &str) -> Result<Save, Vec<Finding>> {
        load::load(name, text, None)
    }

    /// The text of a save of `game`.
    pub fn text(game: &Game, seats: &[String]) -> String {
        Save::text_with(game, seats, &[])
    }

    /// The same, with what the players have chosen ahead of its time.
    pub fn text_with(game: &Game, seats: &[String], intents: &[Intent]) -> String {
        Save::text_at_table(game, seats, intents, None)
    }

    /// The same, with the links of its table.
    #[doc(hidden)]
    pub fn text_at_table(game: &Game, seats: &[String], intents: &[Intent], links: Option<&Links>) -> String {
        let mut extras = people::write(&game.margin, intents, links);
        if let Some(folder) = &game.rules.sources.folder {
            extras["folder"] = folder.to_string_lossy().into();
        }
        write::write(game, seats, &extras)
    }

    /// A text that is the same for the same game under the same rules, on any machine.
    #[doc(hidden)]
    pub fn fingerprint(game: &Game) -> String {
        write::write(game, &[], &serde_json::json!({}))
    }

    /// Checks that a save of this text would open again.
    ///
    /// # Errors
    /// If it is too large.
    pub fn check_size(text: &str) -> Result<(), Text> {
        if text.len() > limits::SAVE_BYTES { Err(say::too_large(limits::SAVE_BYTES >> 20)) } else { Ok(()) }
    }
}
