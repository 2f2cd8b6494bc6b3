//! `map`.

use std::path::Path;

use serde_json::json;
use spacepaper_core::{Game, Ruleset, Save, Text, View};
use spacepaper_lab::Seat;

use super::Context;
use crate::console::{Console, Done, FAINT, Failure, PLAIN};
use crate::{drawing, paper, say, store};

pub(super) fn map(context: &Context, position: Option<&str>, svg: Option<&Path>) -> Done {
    let is_rules = |name: &&str| {
        let ending = Path::new(name).extension().map(|end| end.to_ascii_lowercase());
        !Path::new(name).is_file() && ending.as_ref().is_none_or(|end| end != "save")
            || ending.is_some_and(|end| end == "yaml" || end == "yml")
    };
    let Save { game, seats, .. } = match (position.filter(is_rules), position) {
        (Some(rules), _) => {
            let rules = context.load(rules)?;
            let game = Game::new(&rules, *rules.players().start(), 0)?;
            return show(context.console, game.rules(), &game.view(Some(0), context.console.lang), svg);
        }
        (None, _) if !context.settings.is_empty() => return Err(Failure::Usage(say::save_has_its_rules())),
        (None, Some(file)) => Save::open(Path::new(file))?,
        (None, None) => Save::open(&store::latest().ok_or_else(say::nothing_to_resume)?)?,
    };
    // As on a shared screen, it shows only what all the people know.
    let people: Vec<usize> =
        (0..game.players()).filter(|seat| seats.get(*seat) == Some(&Seat::Person.saved())).collect();
    let view = game.view(Some(people.first().copied().unwrap_or(0)), context.console.lang).watched_by(people);
    show(context.console, game.rules(), &view, svg)
}

/// Draws the board in the terminal, or in a file.
pub fn show(console: Console, rules: &Ruleset, view: &View, svg: Option<&Path>) -> Done {
    let chart = view.chart().ok_or_else(|| say::no_board(rules.title()))?;
    if let Some(path) = svg {
        // In a picture, the words of a fault would be too small to notice.
        view.faults().into_iter().next().map_or(Ok(()), Err)?;
        store::write_page(path, &paper::picture(&chart, &view.moment()))?;
        return if console.json {
            console.document(&json!({"file": path.display().to_string()}))
        } else {
            console.line(PLAIN, say::accepted(path.display()))
        };
    }
    if console.json {
        let spot = |it: &spacepaper_core::Spot| json!({"id": it.id, "mark": it.mark, "label": it.label, "owner": it.owner.map(|seat| seat + 1)});
        return console.document(&json!({"places": chart.spots.iter().map(spot).collect::<Vec<_>>()}));
    }
    drawing::draw(&chart, console.width()).iter().try_for_each(|line| console.raw(line))?;
    if !chart.wrapping.is_empty() {
        let lanes =
            chart.wrapping.iter().map(|ends| ends.map(|end| chart.spots[end].name.as_str()).join(" ↔ "));
        console.line(FAINT, say::wrapping(Text::join(lanes, ", ")))?;
    }
    if chart.legend.is_empty() { Ok(()) } else { console.line(FAINT, &chart.legend) }
}
