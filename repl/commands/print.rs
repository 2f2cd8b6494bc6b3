//! `print`.

use serde_json::json;

use super::Context;
use crate::cli::Print;
use crate::console::{Done, Failure, PLAIN};
use crate::paper::Booklet;
use crate::{say, store};

pub fn print(context: &Context, options: &Print) -> Done {
    if options.out.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf")) {
        return Err(Failure::Usage(say::not_a_pdf()));
    }
    let (console, rules) = (context.console, context.load(&options.rules)?);
    let sheets =
        if options.changes { rules.changed_sheets(console.lang) } else { rules.sheets(console.lang) }?;
    let booklet = Booklet::new(&rules, &sheets, options.paper, console.lang);
    store::write_page(&options.out, &booklet.html())?;
    booklet.crowded().for_each(|card| console.aside(&say::crowded_card(card)));
    if console.json {
        return console.document(&json!({"file": options.out.display().to_string(), "sheets": sheets}));
    }
    console.line(PLAIN, say::printed(options.out.display(), options.paper.name()))
}
