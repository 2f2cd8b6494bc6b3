//! `new --from`.

use std::fs;
use std::path::Path;

use serde_json::json;
use spacepaper_core::Text;
use spacepaper_core::support::{Guess, Word};

use super::create::Folder;
use super::{Context, print};
use crate::cli::Paper;
use crate::console::{Done, PLAIN, STRONG};
use crate::paper::Format;
use crate::say;

pub fn new(context: &Context, folder: &Path, spreadsheet: &Path) -> Done {
    let (console, name) =
        (context.console, |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned());
    let guess = Guess::checked(spreadsheet, &name(folder), console.lang)?;
    let (mut folder, file) = (Folder::create(folder)?, name(spreadsheet));
    folder.write("game.yaml", &guess.rules)?;
    // Rules read nothing outside their folder.
    for file in [&file].into_iter().chain(&guess.pictures).map(|file| file.replace('\\', "/")) {
        let original = spreadsheet.with_file_name(&file);
        folder.write(&file, fs::read(&original).map_err(|error| say::not_created(&original, &error))?)?;
    }
    let (rules, page) = (folder.point_editors_at_schema()?, folder.path.join(print::USUAL_FILE));
    console.findings(rules.warnings());
    let format = Format { paper: Paper::default(), bleed: 0.0, has_backs: false };
    print::write(context, &rules, &rules.sheets(console.lang)?, format, Some(&page))?;
    let in_words = |columns: &[[Text; 2]]| {
        columns.iter().map(|it| it.iter().map(|it| it.word(console.lang)).collect()).collect::<Vec<Vec<_>>>()
    };
    if console.json {
        let mut document = folder.to_json();
        document["guesses"] =
            guess.decks.iter().map(|(id, columns)| (id, json!(in_words(columns)))).collect();
        return console.document(&document);
    }
    for (id, columns) in &guess.decks {
        console.line(STRONG, say::guessed(id))?;
        console.table(&[], &in_words(columns))?;
    }
    guess.notes.iter().try_for_each(|note| console.line(PLAIN, note))?;
    let [copy, rules] = [&*file, "game.yaml"].map(|file| folder.path.join(file));
    console.line(PLAIN, say::deck_created(copy.display(), rules.display(), page.display(), folder.as_typed()))
}
