//! Rules for a spreadsheet that has none: a catalogue for each deck, a type for each column, and cards to print.

mod decks;
mod plan;
mod sorts;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use self::plan::Plan;
use super::export::flow;
use super::naming::id_for;
use super::{columns, files, say};
use crate::read::decode::read_bytes;
use crate::read::folder::{Folder, icon_paths, picture_type};
use crate::read::limits;
use crate::read::node::Node;
use crate::read::sources::{File, Sources};
use crate::text::finding::Finding;
use crate::text::{Lang, Text, Word, markup};

/// Tells an id that the engine keeps for itself.
pub type Taken = fn(&str) -> bool;

/// First rules for a spreadsheet.
#[derive(Default)]
pub struct Guess {
    /// The text of `game.yaml`.
    pub rules: String,
    /// Each deck's id, and what was made of each of its columns.
    pub decks: Vec<(String, Vec<[Text; 2]>)>,
    /// What was left out.
    pub notes: Vec<Text>,
    /// The pictures and icons that cells name and that lie beside the spreadsheet, by their paths from there.
    pub pictures: BTreeSet<String>,
}

impl Guess {
    /// The guess, and its rules with the spreadsheet where it now is. `taken` is for a catalogue's id, then a field's.
    pub(crate) fn of(
        path: &Path,
        title: &str,
        lang: Lang,
        taken: [Taken; 2],
    ) -> Result<(Guess, Sources), Vec<Finding>> {
        let (shown, file) =
            (path.display().to_string(), path.file_name().unwrap_or_default().to_string_lossy());
        let grids = read_bytes(path, limits::SPREADSHEET_BYTES)
            .and_then(|bytes| files::sheets_in(&shown, &bytes, &[]))
            .map_err(|it| vec![it])?;
        let sheets: Vec<File> = grids
            .into_iter()
            .map(|grid| File { grid: Some(Arc::new(grid)), ..File::new(&shown, "") })
            .collect();
        let (folder, none) = (Folder::of(path), Node::default());
        let mut guess = Guess { pictures: pictures_in(&sheets, &folder), ..Guess::default() };
        // Any other heading that comes twice is for the plan to settle.
        let mut names = columns::targets("", &none, &none, |_| Vec::new());
        names.retain(columns::Target::is_a_name);
        let (told, mut plans) = (decks::told_names(&sheets, &names), Vec::<Plan>::new());
        for deck in decks::decks(&sheets, &names, &told, &mut guess.notes)? {
            let name = deck
                .sole_name()
                .filter(|_| sheets.len() > 1)
                .unwrap_or(file.rsplit_once('.').map_or(&*file, |it| it.0));
            let id = free_id(name, "cards", |id| taken[0](id) || plans.iter().any(|plan| plan.id == id));
            plans.push(Plan::of(&deck, id, name, &told, taken[1]));
        }
        let section = |part: &dyn Fn(&Plan) -> String| plans.iter().map(part).collect::<String>();
        guess.rules = format!(
            "{}\nname: {}\n\ncatalogues:\n{}\n{}\nsheets:\n  summary: {{layout: summary}}\n{}",
            say::first_line().word(lang),
            flow(&title.into()),
            section(&|plan| plan.declaration(lang)),
            section(&|plan| plan.order(&file)),
            section(&Plan::sheet),
        );
        guess
            .notes
            .extend(plans.iter().filter(|plan| !plan.has_copies).map(|plan| say::one_copy_each(&plan.id)));
        guess.decks = plans.into_iter().map(|plan| (plan.id, plan.told)).collect();
        let mut sources = Sources::from_yaml("game", &guess.rules);
        sources.layers[0].spreadsheets =
            files::gather(&sources.layers[0].files, &folder).map_err(|it| vec![it])?;
        Ok((guess, sources))
    }
}

fn pictures_in(sheets: &[File], folder: &Folder) -> BTreeSet<String> {
    let rows = sheets.iter().flat_map(|file| &file.grid).flat_map(|grid| &grid.rows);
    let texts = rows.flat_map(|row| row.cells.values().map(|cell| cell.text()));
    let paths = |text: &str| {
        let own = picture_type(text).map(|_| text.to_owned());
        own.into_iter().chain(markup::icons(text).flat_map(icon_paths)).collect::<Vec<_>>()
    };
    texts.flat_map(paths).collect::<BTreeSet<_>>().into_iter().filter(|path| folder.has(path)).collect()
}

/// An id for a heading that has Latin letters, with a number after it if it is taken.
fn free_id(name: &str, fallback: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let words = name.trim_start_matches(|c: char| !c.is_alphabetic());
    let id = if words.chars().any(|c| c.is_ascii_alphabetic()) { id_for(words) } else { fallback.into() };
    let numbered = (1..).map(|number| format!("{id}_{number}"));
    [id.clone()].into_iter().chain(numbered).find(|id| !is_taken(id)).unwrap_or_default()
}
