//! The part of a save that is about those who play: what they have chosen ahead, their margin and their links.

use serde_json::{Value as Json, json};

use super::restore::{COUNT, answer_of};
use super::{Intent, Links, Save, say, write};
use crate::game::margin::{Margin, Note, Remark};
use crate::read::node::Node;
use crate::read::reader::{Reader, section};
use crate::text::{Lang, Text, printable};

/// Each key is left out if it has nothing to say.
pub fn write(margin: &Margin, intents: &[Intent], links: Option<&Links>) -> Json {
    let intent = |it: &Intent| {
        let mut intent =
            json!({"seat": it.seat + 1, "round": it.round, "words": it.words, "open": it.is_open});
        if it.is_sealed {
            intent["sealed"] = json!(true);
        }
        intent
    };
    let remark = |it: &Remark| json!({"round": it.round, "after": it.after, "en": it.text.get(Lang::En), "fr": it.text.get(Lang::Fr)});
    let note = |it: &Note| {
        let then: Json = it.then.iter().map(write::answer).collect();
        json!({"seat": it.seat + 1, "round": it.round, "text": it.text, "reloads": it.reloads, "answers": it.answers, "then": then})
    };
    let parts = [
        ("intents", intents.iter().map(intent).collect()),
        ("names", json!(margin.names)),
        ("remarks", margin.remarks.iter().map(remark).collect()),
        ("notes", margin.notes.iter().map(note).collect()),
        ("links", json!(links)),
    ];
    parts.into_iter().filter(|(_, part)| !part.is_null() && *part != json!([])).collect()
}

pub fn read(save: &mut Save, tree: &Node, read: &mut Reader) {
    let game = &mut save.game;
    let [intents, remarks, notes] = ["intents", "remarks", "notes"].map(|key| read.list(section(tree, key)));
    let (players, answers) = (game.players(), game.answers.len());
    save.intents = intents.iter().map(|node| intent(node, players, read)).collect();
    save.links = tree.get("links").map(|node| links(node, players, read));
    game.margin = Margin {
        names: Vec::new(),
        remarks: remarks.iter().map(|node| remark(node, read)).collect(),
        notes: notes.iter().map(|node| note(node, players, answers, read)).collect(),
    }
    .into();
    if let Err(cause) = game.name_players(&words(section(tree, "names"), read)) {
        read.error(section(tree, "names").at, cause);
    }
}

fn words(list: &Node, read: &mut Reader) -> Vec<String> {
    read.list(list).iter().map(|word| read.word(word).to_owned()).collect()
}

fn seat_and_round(node: &Node, players: usize, read: &mut Reader) -> (usize, i64) {
    let [seat, round] = ["seat", "round"].map(|key| read.need(node, key));
    (read.count(seat, 1, players) - 1, read.count(round, 0, COUNT) as i64)
}

fn intent(node: &Node, players: usize, read: &mut Reader) -> Intent {
    let ((seat, round), list) = (seat_and_round(node, players, read), read.need(node, "words"));
    let (words, [is_open, is_sealed]) =
        (words(list, read), ["open", "sealed"].map(|key| read.flag(section(node, key))));
    if words.is_empty() {
        read.error(node.at, say::damaged());
    }
    Intent { seat, round, words, is_open, is_sealed }
}

fn remark(node: &Node, read: &mut Reader) -> Remark {
    let [round, after] = ["round", "after"].map(|key| read.count(section(node, key), 0, COUNT));
    Remark {
        round: round as i64,
        after,
        text: Text::with(|lang| read.word(section(node, &lang.to_string())).into()),
    }
}

fn note(node: &Node, players: usize, answers: usize, read: &mut Reader) -> Note {
    let (seat, round) = seat_and_round(node, players, read);
    Note {
        seat,
        round,
        text: printable(read.word(section(node, "text"))),
        reloads: read.count(section(node, "reloads"), 0, COUNT),
        answers: read.count(section(node, "answers"), 0, answers),
        then: read.list(section(node, "then")).iter().filter_map(|it| answer_of(it, players, read)).collect(),
    }
}

/// A link that is easy to guess, or that two people share, would give a seat away.
fn links(node: &Node, players: usize, read: &mut Reader) -> Links {
    let [port, seats, spectator] = ["port", "seats", "spectator"].map(|key| read.need(node, key));
    let links = Links {
        port: read.count(port, 0, u16::MAX.into()) as u16,
        seats: words(seats, read),
        spectator: read.word(spectator).into(),
    };
    let is_key = |key: &&String| key.len() == 32 && key.bytes().all(|digit| digit.is_ascii_hexdigit());
    let keys: std::collections::BTreeSet<_> =
        links.seats.iter().chain([&links.spectator]).filter(is_key).collect();
    if links.seats.len() != players || keys.len() != players + 1 {
        read.error(node.at, say::damaged());
    }
    links
}
