//! `print`.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use spacepaper_core::support::picture_type;
use spacepaper_core::{Finding, Lang, Level, Ruleset, Sheet};

use super::Context;
use crate::cli::Print;
use crate::console::{Done, Failure, PLAIN};
use crate::paper::{Booklet, Format, Studio};
use crate::{say, store};

pub const USUAL_FILE: &str = "sheets.html";
const DOCUMENTS: [&str; 5] = ["pdf", "docx", "odt", "ps", "tiff"];

pub fn print(context: &Context, options: &Print) -> Done {
    let file = options.out.as_deref().or((!context.console.json).then_some(Path::new(USUAL_FILE)));
    let is_document = file
        .and_then(Path::extension)
        .is_some_and(|end| DOCUMENTS.iter().any(|it| end.eq_ignore_ascii_case(it)));
    if is_document || file.is_some_and(|file| picture_type(&file.to_string_lossy()).is_some()) {
        return Err(Failure::Usage(say::not_a_pdf()));
    }
    let (console, rules) = (context.console, context.load(&options.rules)?);
    let sheets = match &options.since {
        Some(earlier) => rules.sheets_since(&context.earlier(earlier)?, console.lang),
        None if options.changes => rules.changed_sheets(console.lang),
        None => rules.sheets(console.lang),
    }?;
    write(
        context,
        &rules,
        &sheets,
        Format { paper: options.paper, bleed: options.bleed, has_backs: options.backs },
        file,
    )?;
    let Some(file) = file.filter(|_| !console.json) else {
        return console.document(&json!({"file": file, "sheets": sheets}));
    };
    console.line(PLAIN, say::printed(file.display(), options.paper.name()))?;
    match sheets.iter().flat_map(|sheet| &sheet.items).any(|item| item.back.is_some()) {
        _ if options.backs => console.line(PLAIN, say::on_both_sides()),
        true => console.line(PLAIN, say::has_backs()),
        false => Ok(()),
    }
}

/// Lays the sheets out, and says what stood in the way.
pub fn write(
    context: &Context,
    rules: &Ruleset,
    sheets: &[Sheet],
    format: Format,
    file: Option<&Path>,
) -> Done {
    let (console, studio) = (context.console, Studio::new(rules, sheets, context.console.lang));
    let findings = findings_in(sheets, &studio);
    if findings.iter().any(|finding| finding.level == Level::Error) {
        return Err(findings.into());
    }
    let booklet = Booklet::new(rules, sheets, &studio, format, console.lang)?;
    file.map(|file| store::write_page(file, &booklet.html())).transpose()?;
    console.findings(&findings);
    booklet.crowded().for_each(|card| console.aside(&say::crowded_card(card)));
    Ok(())
}

/// What `print` would find. None of it keeps the game from being played, so all are warnings.
pub fn warnings(rules: &Arc<Ruleset>, lang: Lang) -> Vec<Finding> {
    let mut findings = rules
        .sheets(lang)
        .map_or_else(|faults| faults, |it| findings_in(&it, &Studio::new(rules, &it, lang)));
    findings.iter_mut().for_each(|finding| finding.level = Level::Warning);
    findings
}

fn findings_in(sheets: &[Sheet], studio: &Studio) -> Vec<Finding> {
    let mut findings: Vec<Finding> =
        sheets.iter().flat_map(|it| &it.warnings).chain(&studio.gallery.findings).cloned().collect();
    findings.sort_by(|a, b| a.at.cmp(&b.at));
    findings.dedup();
    findings
}
