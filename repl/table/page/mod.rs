//! The page, laid out here in named parts. Its script only puts them in place and sends back clicks.

mod about;
mod board;
mod holdings;
mod parts;
mod question;

use std::sync::LazyLock;

use minijinja::{Environment, State, Value, context};
use spacepaper_core::support::Word;
use spacepaper_core::{Lang, LogLine, View};
use spacepaper_lab::Seat;

pub use self::about::{Subject, about};
pub use self::board::Boards;
pub use self::holdings::Faces;
pub use self::parts::Parts;
use super::Guest;
use super::scene::{Scene, proposal_id, ticket};
use crate::paper;
use crate::play::{Motion, say};

pub const SHELL: &str = include_str!("templates/shell.html");
/// The page has the rest of the log on request.
const LOG_LINES: usize = 80;

macro_rules! embedded {
    ($folder:literal: $($name:literal),*) => { [$(($name, include_str!(concat!($folder, "/", $name)))),*] };
}

const PARTS: [(&str, &str); 8] = embedded!("templates":
    "bar.html", "seats.html", "tabs.html", "cards.html", "views.html", "question.html", "log.html", "note.html");
const OTHERS: [(&str, &str); 3] = embedded!("templates": "board.html", "pieces.html", "about.html");
const SCRIPTS: [(&str, &str); 5] =
    embedded!("assets": "table.js", "line.js", "parts.js", "choices.js", "zoom.js");

/// A file's type and its text.
pub fn asset(name: &str) -> Option<(&'static str, &'static str)> {
    match name {
        "table.css" => Some(("text/css; charset=utf-8", include_str!("assets/table.css"))),
        "paper.css" => Some(("text/css; charset=utf-8", paper::STYLE)),
        "icon.svg" => Some(("image/svg+xml", include_str!("assets/icon.svg"))),
        _ => SCRIPTS
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, text)| ("text/javascript; charset=utf-8", *text)),
    }
}

fn render(template: &str, values: &Value) -> String {
    static TEMPLATES: LazyLock<Environment> =
        LazyLock::new(|| {
            let mut templates = paper::templates(&[&PARTS[..], &OTHERS].concat());
            templates.add_function("t", |state: &State, english: String, french: String| {
                if state.lookup("lang") == Some("fr".into()) { french } else { english }
            });
            templates
        });
    TEMPLATES.get_template(template).and_then(|template| template.render(values)).expect(paper::TESTED)
}

pub fn parts(scene: &Scene, guest: Guest, lang: Lang) -> Parts {
    let (play, game, view) = (&scene.play, &scene.play.game, scene.view(guest, lang));
    let (asking, shown) =
        (guest.and_then(|seat| play.asking(seat)), holdings::Shown::of(scene, &view, guest, lang));
    let notes = game
        .notes()
        .iter()
        .filter(|note| guest == Some(note.seat) || guest.is_some() && game.ending().is_some());
    let board = view.chart().map(|chart| scene.boards(lang).draw(chart, lang));
    let values = context! {
        lang => lang.to_string(),
        title => game.rules().title().get(lang),
        moment => game.ending().is_none().then(|| view.moment()),
        me => guest,
        is_playing => guest.is_some_and(|seat| play.seats[seat] == Seat::Person),
        is_halted => play.halted,
        awaited => scene.awaited(),
        seats => seats(scene, &view, lang),
        board => board.is_some(),
        views => views(&view),
        score => view.score_sheet().ok().filter(|sheet| !sheet.rows.is_empty()),
        outcome => say::outcome(game, lang).map(|outcome| outcome.word(lang)),
        tie_break => view.tie_break(),
        proposal => play.proposal.as_ref().map(|it| context! {
            id => proposal_id(it), by => it.by, undecided => it.undecided, is_again => it.motion == Motion::Again,
        }),
        turn => guest.map(|seat| question::turn(scene, seat, asking.as_deref(), &shown, lang)),
        log => log(scene, guest, view.log_tail(LOG_LINES)),
        notes => notes.map(|it| context! { seat => it.seat, round => it.round, text => it.text }).collect::<Value>(),
        round => game.rules().name("phases.round").get(lang),
        shown,
    };
    let parts = PARTS.iter().map(|(name, _)| (name.trim_end_matches(".html"), render(name, &values)));
    let parts = parts.chain([
        ("board", board.unwrap_or_default().to_string()),
        ("style", format!("lang={lang}&v={}", scene.faces(lang).version())),
        ("ticket", ticket(play, guest, asking.as_deref())),
    ]);
    Parts::of(parts)
}

fn seats(scene: &Scene, view: &View, lang: Lang) -> Value {
    let game = &scene.play.game;
    let seat = |(seat, player): (usize, &Seat)| {
        context! {
            name => view.player_name(seat),
            bot => (*player != Seat::Person).then(|| say::bot(player, game.rules()).word(lang)),
            status => view.status_of(seat).trim(),
            has_won => game.ending().is_some_and(|ending| ending.winners.contains(&seat)),
        }
    };
    scene.play.seats.iter().enumerate().map(seat).collect()
}

fn views(view: &View) -> Value {
    let page = |id: String| view.page(&id).ok().map(|page| context! { id, subjects => page.subjects, page });
    view.page_ids().into_iter().filter_map(page).collect()
}

fn log(scene: &Scene, guest: Guest, lines: Vec<(usize, LogLine)>) -> Value {
    let moved_at = guest.map_or(usize::MAX, |seat| scene.play.paces[seat].moved_at);
    let first_new = lines.iter().position(|(at, _)| *at >= moved_at).unwrap_or(usize::MAX);
    let line = |(index, (_, line)): (usize, (usize, LogLine))| {
        context! {
            round => line.round, text => line.text, alert => line.alert, aside => line.aside,
            is_new => index >= first_new, is_first_new => index == first_new && moved_at > 0,
        }
    };
    lines.into_iter().enumerate().map(line).collect()
}
