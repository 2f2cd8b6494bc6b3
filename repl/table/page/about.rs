//! What a click on something brings up.

use minijinja::{Value, context};
use serde::Deserialize;
use spacepaper_core::{Lang, Page, View};

use super::holdings::Holding;
use crate::table::Guest;
use crate::table::scene::Scene;

#[derive(Deserialize)]
pub struct Subject {
    what: Sort,
    /// A path, an action, or a stat with its thing and its argument.
    #[serde(default)]
    of: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Sort {
    Path,
    Why,
    WhyNot,
    Rules,
    Log,
}

pub fn about(scene: &Scene, guest: Guest, lang: Lang, Subject { what, of }: &Subject) -> Option<String> {
    let (view, rules, words) =
        (scene.view(guest, lang), scene.play.game.rules(), of.split(' ').take(3).collect::<Vec<_>>());
    let values = match what {
        Sort::Path if of.contains('.') => {
            let card = scene.faces(lang).printed(of);
            context! { title => view.entry_page(of)?.title, pages => card.is_none().then(|| [view.entry_page(of)]), card }
        }
        Sort::Path => {
            let (title, details) = view.details(of)?;
            let details = details.into_iter().filter(|it| !it.is_blank || it.is_stat || it.is_figure);
            let (stats, fields): (Vec<_>, Vec<_>) = details.partition(|it| it.is_stat);
            let drawn = |all: Vec<_>| {
                all.into_iter().map(|it| Holding::of(it, &view, scene.faces(lang))).collect::<Vec<_>>()
            };
            context! { title, thing => of, fields => drawn(fields), stats => drawn(stats) }
        }
        Sort::Why => explanation(without_files(view.why(&words).ok()?)),
        Sort::WhyNot => explanation(view.action_help(of)?),
        Sort::Rules => rulebook(&view, rules.title().get(lang), rules.credits().get(lang)),
        Sort::Log => {
            context! { log => super::log(scene, guest, view.log_tail(usize::MAX)), round => rules.name("phases.round").get(lang) }
        }
    };
    Some(super::render("about.html", &context! { lang => lang.to_string(), ..values }))
}

fn explanation(page: Page) -> Value {
    context! { title => page.title, pages => [page] }
}

/// The host's files and lines are of no use to a guest.
fn without_files(mut page: Page) -> Page {
    page.rows.iter_mut().for_each(|row| drop(row.pop()));
    page
}

fn rulebook(view: &View, title: &str, credits: &str) -> Value {
    let chapters = view
        .chapters()
        .into_iter()
        .map(|it| context! { level => it.level, title => it.title, text => it.markdown });
    context! { title, credits, chapters => chapters.collect::<Value>(), summary => view.rules_in_brief() }
}
