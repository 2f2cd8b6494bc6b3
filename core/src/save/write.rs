//! Writes a save. Things and log entries take a line each, in JSON, which is also YAML.

use serde_json::{Value as Json, json};

use super::values::{encode, encode_audience};
use super::{END, FORMAT};
use crate::compile::rules::actions::PASS;
use crate::compile::rules::kinds::PLACE;
use crate::compile::rules::{Ruleset, id_at};
use crate::game::game::Game;
use crate::game::history::Earlier;
use crate::game::record::{Answer, LogEntry, Manner};
use crate::read::sources::{File, Layer, Sources};
use crate::read::yaml::write::{to_line, to_yaml};
use engine::model::Value;
use engine::play::Event;
use engine::state::{Audience, Flow, Secret, Stage, State, Thing};

pub const MANNERS: [(&str, Manner); 3] =
    [("forced ", Manner::Forced), ("quiet ", Manner::Quiet), ("secret ", Manner::Secret)];

/// `rest` has the keys that come between the position and the rules.
pub fn write(game: &Game, seats: &[String], rest: &Json) -> String {
    let earlier =
        |it: &Earlier| json!({"until": it.until, "game": it.sources.name, "rules": sources(&it.sources)});
    let rules = || {
        let reloads: Json = game.earlier.iter().map(earlier).collect();
        to_yaml(&json!({"rules": sources(&game.rules.sources), "reloads": reloads}))
    };
    let rest = if *rest == json!({}) { String::new() } else { to_yaml(rest) };
    [&position(game, seats, false), &rest, game.saved_rules.get_or_init(rules), END, "\n"].concat()
}

/// All but the rules. Fields that hold their default are left out, unless `every_field` is wanted.
pub fn position(game: &Game, seats: &[String], every_field: bool) -> String {
    let state = game.settled_state();
    let writer = Writer { rules: &game.rules, state: &state, every_field };
    let mut text = to_yaml(&json!({
        "format": FORMAT,
        "game": game.rules.sources.name,
        "seed": game.seed,
        "players": game.players(),
        "seats": seats,
        "answers": game.answers.iter().map(answer).collect::<Vec<_>>(),
        "checkpoint": writer.checkpoint(game),
    }));
    text += "things:\n";
    for thing in (0..state.things().len()).map(|thing| state.particulars(&game.rules.model, thing)) {
        text += &format!("  {}: {}\n", json!(*thing.id), to_line(&writer.thing(&thing)));
    }
    text += "log:\n";
    for entry in &game.log[..game.logged] {
        text += &format!("- {}\n", to_line(&writer.log_entry(entry)));
    }
    let take_backs: Vec<_> =
        game.take_backs.iter().map(|note| json!({"round": note.round, "after": note.after})).collect();
    text += &to_yaml(&json!({"take_backs": take_backs}));
    text
}

pub fn answer(answer: &Answer) -> String {
    let manner = MANNERS.iter().find(|(_, manner)| *manner == answer.manner).map_or("", |(word, _)| word);
    format!("{manner}{answer}")
}

fn sources(sources: &Sources) -> Json {
    let layer = |layer: &Layer| {
        let files: Json = layer.files.iter().map(|file| (file.name.as_str(), file.text.as_str())).collect();
        let mut stored = json!({"name": layer.name, "extends": layer.bases, "files": files});
        if !layer.spreadsheets.is_empty() {
            stored["spreadsheets"] = layer.spreadsheets.iter().filter_map(spreadsheet).collect();
        }
        stored
    };
    json!({"set": sources.settings, "layers": sources.layers.iter().map(layer).collect::<Vec<_>>()})
}

fn spreadsheet(file: &File) -> Option<Json> {
    let grid = file.grid.as_ref()?;
    Some(
        json!({"file": file.name, "sheet": grid.sheet, "catalogue": grid.catalogue, "rows": grid.stored_rows()}),
    )
}

struct Writer<'a> {
    rules: &'a Ruleset,
    state: &'a State,
    every_field: bool,
}

impl Writer<'_> {
    fn value(&self, value: &Value) -> Json {
        encode(value, self.rules, self.state)
    }

    fn id(&self, thing: usize) -> &str {
        self.state.id(&self.rules.model, thing)
    }

    fn checkpoint(&self, game: &Game) -> Json {
        let state = &self.state.progress;
        let used = |(action, player): &(usize, usize)| json!({"action": **id_at(&self.rules.actions, *action), "by": self.id(*player)});
        let ending = game.ending().map(|ending| {
            let winners: Vec<_> = ending.winners.iter().map(|seat| seat + 1).collect();
            let tie =
                state.result.as_ref().and_then(|it| it.tie).map(|it| &**id_at(&self.rules.endgame.ties, it));
            json!({"victory": *ending.victory, "winners": winners, "sides": ending.sides, "tie": tie})
        });
        let mut checkpoint = json!({
            "answers": game.settled,
            "editing": game.editing,
            "steps": state.steps,
            "round_began": state.round_began,
            "decisions": state.decisions,
            "streams": state.answered.to_vec(),
            "chances": state.chances.iter().map(|(stream, position)| format!("{stream:x}:{position}")).collect::<Vec<_>>(),
            "flow": (0..state.flow.len()).map(|depth| self.frame(&state.flow, depth)).collect::<Vec<_>>(),
            "used": state.uses.iter().map(used).collect::<Vec<_>>(),
            "secrets": self.state.secrets(&self.rules.model).map(|secret| self.secret(&secret)).collect::<Vec<_>>(),
            "ending": ending,
        });
        if game.keyboard.0 != 0 && !game.state.handles().is_empty() {
            checkpoint["keyboard"] = encode_audience(game.keyboard);
        }
        checkpoint
    }

    fn frame(&self, flow: &Flow, depth: usize) -> Json {
        let (phases, frame) = (&self.rules.phases, flow[depth]);
        let (stage, done) = match frame.stage {
            Stage::Start => ("start", None),
            Stage::First => ("first", None),
            Stage::Actions => ("actions", None),
            Stage::Child(next) => (
                "phases",
                next.checked_sub(1).map(|last| &**id_at(phases, phases[frame.phase].children[last])),
            ),
        };
        let queue: Vec<_> = flow.queue(depth).map(|player| self.id(player)).collect();
        json!({"phase": **id_at(phases, frame.phase), "stage": stage, "after": done, "queue": queue, "acted": frame.acted})
    }

    fn secret(&self, secret: &Secret) -> Json {
        let bag = |bag: &Value| {
            let Value::Bag(thing, slot) = *bag else { return Json::Null };
            let fields = &self.rules.kinds[self.state.thing(thing).sort()].fields;
            json!({"of": self.id(thing), "field": **id_at(fields, slot)})
        };
        let parts = [
            ("value", self.value(&secret.value)),
            ("audience", encode_audience(secret.audience)),
            ("bag", bag(&secret.bag)),
            ("into", bag(&secret.into)),
            ("among", self.value(&secret.among)),
            ("sources", self.value(&secret.sources)),
            ("read", secret.read.map_or(json!(false), |count| json!(count))),
            ("optional", json!(Some(secret.may_be_nothing).filter(|it| *it || secret.value == Value::None))),
        ];
        parts.into_iter().filter(|(_, part)| !part.is_null()).collect()
    }

    fn thing(&self, thing: &Thing) -> Json {
        let fields = self.rules.kinds[thing.kind].fields.iter().zip(&thing.slots);
        let fields = fields.filter(|((_, field), value)| self.every_field || field.default != **value);
        let fields: Json = fields.map(|((id, _), value)| (&**id, self.value(value))).collect();
        if thing.kind <= PLACE {
            return json!({"fields": fields});
        }
        let (kind, named_after) = (&**id_at(&self.rules.kinds, thing.kind), self.value(&thing.named_after));
        json!({"kind": kind, "named_after": named_after, "number": thing.number, "exists": thing.exists, "fields": fields})
    }

    fn log_entry(&self, entry: &LogEntry) -> Json {
        let (key, id) = match entry.event {
            Event::Message(message) => ("text", &**id_at(&self.rules.messages, message)),
            Event::Action(action) => ("action", &**id_at(&self.rules.actions, action)),
            Event::Chosen(action) => {
                ("chosen", action.map_or(PASS, |action| id_at(&self.rules.actions, action)))
            }
            Event::Foiled(action) => ("foiled", &**id_at(&self.rules.actions, action)),
        };
        let args: Vec<_> = entry.args.iter().map(|arg| self.value(arg)).collect();
        let mut line = json!({"round": entry.round, key: id, "args": args});
        if entry.audience != Audience::EVERYONE {
            line["audience"] = encode_audience(entry.audience);
        }
        line
    }
}
