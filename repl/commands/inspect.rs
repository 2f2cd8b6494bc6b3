//! `list`, `rules` and `diff`.

use serde_json::{Value as Json, json};
use spacepaper_core::support::{Word, printable, to_yaml};
use spacepaper_core::{Difference, Ruleset, Text};

use super::{Context, IN_PLAY};
use crate::bundled::bundle;
use crate::console::{Done, PLAIN};
use crate::say;

pub fn list(context: &Context) -> Done {
    let (bundle, console) = (bundle(), context.console);
    let mut rulesets = Vec::new();
    for id in bundle.ids() {
        rulesets.push((id, Ruleset::load(bundle.gather(id)?)?));
    }
    rulesets.sort_by_key(|(_, rules)| !rules.extends().is_empty());
    if console.json {
        let entry = |(id, rules): &(&str, std::sync::Arc<Ruleset>)| {
            let extends = Some(rules.extends().join("+")).filter(|bases| !bases.is_empty());
            let (name, about) = (rules.title().get(console.lang), rules.about().get(console.lang));
            let caveat = rules.caveat().map(|caveat| caveat.word(console.lang));
            json!({"id": id, "extends": extends, "players": [rules.players().start(), rules.players().end()], "name": name, "about": about, "reconstructed": caveat})
        };
        return console.document(&rulesets.iter().map(entry).collect());
    }
    let rows = rulesets.iter().map(|(id, rules)| {
        let caveat = rules.caveat().map(|_| say::a_reconstruction());
        let about = Text::join([rules.about().clone()].into_iter().chain(caveat), " ");
        vec![(*id).to_owned(), rules.extends().join("+"), rules.player_counts(), about.word(console.lang)]
    });
    let header =
        [say::id(), say::extends(), say::players(), say::about()].map(|title| title.word(console.lang));
    console.table(&header, &rows.collect::<Vec<_>>())
}

pub fn rules(context: &Context, name: &str, path: Option<&str>) -> Done {
    let (value, console) = (context.load(name)?.value(path)?, context.console);
    match &value {
        _ if console.json => console.document(&value),
        // The whole of them would scroll the game away.
        Json::Object(sections) if name == IN_PLAY && path.is_none() => {
            console.line(PLAIN, say::sections(sections.keys().cloned().collect::<Vec<_>>().join(", ")))
        }
        Json::String(text) => console.raw(printable(text).trim_end()),
        _ => console.raw(printable(&to_yaml(&value)).trim_end()),
    }
}

pub fn csv(context: &Context, name: &str, catalogue: &str) -> Done {
    context.console.raw(printable(&context.load(name)?.csv(catalogue)?).trim_end_matches('\n'))
}

pub fn diff(context: &Context, before: &str, after: &str) -> Done {
    // `--set` changes the second side, so that a ruleset can be set beside itself.
    let (before, console) = (context.earlier(before)?, context.console);
    let differences = before.diff(&*context.load(after)?);
    if console.json {
        let entry = |it: &Difference| json!({"path": it.path, "before": it.before, "after": it.after, "text": it.text.get(console.lang), "at": it.at.as_ref().map(ToString::to_string)});
        return console.document(&json!({"differences": differences.iter().map(entry).collect::<Vec<_>>()}));
    }
    let mut news = differences.iter().filter(|it| !it.is_told_by(&differences, console.lang));
    news.try_for_each(|difference| console.line(PLAIN, difference.with_cell()))?;
    if differences.is_empty() { console.line(PLAIN, say::no_difference()) } else { Ok(()) }
}
