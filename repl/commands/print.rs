//! `print`.

use std::path::Path;

use serde_json::json;

use super::Context;
use crate::cli::Print;
use crate::console::{Done, Failure, PLAIN};
use crate::paper::Booklet;
use crate::{say, store};

const USUAL_FILE: &str = "sheets.html";

pub fn print(context: &Context, options: &Print) -> Done {
    let file = options.out.as_deref().or((!context.console.json).then_some(Path::new(USUAL_FILE)));
    if file.and_then(Path::extension).is_some_and(|end| end.eq_ignore_ascii_case("pdf")) {
        return Err(Failure::Usage(say::not_a_pdf()));
    }
    let (console, rules) = (context.console, context.load(&options.rules)?);
    let sheets =
        if options.changes { rules.changed_sheets(console.lang) } else { rules.sheets(console.lang) }?;
    let booklet = Booklet::new(&rules, &sheets, options.paper, console.lang);
    file.map(|file| store::write_page(file, &booklet.html())).transpose()?;
    booklet.crowded().for_each(|card| console.aside(&say::crowded_card(card)));
    match file.map(|file| file.display().to_string()) {
        Some(file) if !console.json => console.line(PLAIN, say::printed(file, options.paper.name())),
        file => console.document(&json!({"file": file, "sheets": sheets})),
    }
}
