//! Reads a save's outline and the rules inside it.

use super::restore::{COUNT, restore};
use super::{FORMAT, Save, people, say};
use crate::compile::rules::Ruleset;
use crate::game::bot::Autoplay;
use crate::game::game::Game;
use crate::game::history::Earlier;
use crate::read::limits;
use crate::read::node::Node;
use crate::read::reader::{Reader, section};
use crate::read::sources::{File, Layer, Sources};
use crate::read::spreadsheet::Grid;
use crate::text::Text;
use crate::text::finding::{Finding, Location};

const KEYS: &[&str] = &[
    "format",
    "game",
    "seed",
    "players",
    "seats",
    "answers",
    "checkpoint",
    "things",
    "log",
    "take_backs",
    "intents",
    "names",
    "remarks",
    "notes",
    "links",
    "folder",
    "rules",
    "reloads",
    "end",
];

pub fn load(name: &str, text: &str, language: Option<&str>) -> Result<Save, Vec<Finding>> {
    let refuse = |message| vec![Finding::at(Location::whole(name), message)];
    check_whole(text).map_err(refuse)?;
    let mut read = Reader::default();
    let Some(tree) = outline(name, text, &mut read) else { return Err(read.finish()) };
    read.keys(&tree, KEYS);
    let [name, seed, players, rules] = ["game", "seed", "players", "rules"].map(|key| read.need(&tree, key));
    let reloads = read.list(section(&tree, "reloads")).iter().map(|node| Earlier {
        until: read.count(section(node, "until"), 0, COUNT),
        sources: sources(&mut read, section(node, "game"), section(node, "rules")),
    });
    let (earlier, mut sources) = (reloads.collect(), sources(&mut read, name, rules));
    sources.folder = tree.get("folder").map(|folder| read.word(folder).into());
    let (seed, players) =
        (read.parsed(seed, crate::read::say::expected_integer), read.count(players, 1, limits::PLAYERS));
    let seats = read.list(section(&tree, "seats")).iter().map(|seat| read.word(seat).to_owned()).collect();
    if read.failed() {
        return Err(read.finish());
    }
    language.into_iter().for_each(|code| sources.speak(code));
    let rules = Ruleset::load(sources)?;
    let mut game = Game::new(&rules, players, seed).map_err(|finding| refuse(finding.message))?;
    game.earlier = earlier;
    restore(&mut game, &tree, text, &mut read, false);
    let mut save = Save { game, seats, intents: Vec::new(), links: None };
    people::read(&mut save, &tree, &mut read);
    if read.failed() {
        return Err(read.finish());
    }
    reach_question(&mut save.game);
    Ok(save)
}

/// All but the log and the things' fields. As a tree they would take many times the memory of their text, so
/// [`restore`] reads them one at a time.
pub fn outline(name: &str, text: &str, read: &mut Reader) -> Option<Node> {
    let file = File::new(name, text);
    read.sift(file, limits::SAVE_NESTING, &mut |section, _, mut item| {
        _ = (section == "things").then(|| item.take("fields"));
        (section != "log").then_some(item)
    })
}

/// A save that is cut within a letter is no text either, but the cut is what is wrong with it.
pub fn cut_or(garbled: Finding, bytes: &[u8]) -> Finding {
    let is_cut = check_whole(&String::from_utf8_lossy(bytes)) == Err(say::truncated());
    let at = garbled.at.as_ref().filter(|_| is_cut);
    at.map(|at| Finding::at(Location::whole(&at.file), say::truncated())).unwrap_or(garbled)
}

/// If the step under way no longer runs as it did, the game still opens at the checkpoint before it.
pub fn reach_question(game: &mut Game) {
    let pending = game.answers.split_off(game.settled);
    if game.redo(&pending).is_err() {
        game.editing = false;
        _ = game.run(&Autoplay::default());
    }
}

/// Looks at the first and last lines before parsing, which could fail for either reason.
fn check_whole(text: &str) -> Result<(), Text> {
    let value = |line: &str, key: &str| {
        let (found, value) = line.split('#').next()?.split_once(':')?;
        (found.trim_end() == key).then(|| value.trim().trim_matches(['"', '\'']).to_lowercase())
    };
    let format = text.lines().find_map(|line| value(line, "format"));
    let is_closed = text.lines().any(|line| value(line, "end").is_some_and(|value| value == "true"));
    match format.map(|format| format.parse::<u64>()) {
        Some(Ok(format)) if format > FORMAT => Err(say::newer(format, FORMAT)),
        Some(Ok(FORMAT)) if is_closed => Ok(()),
        Some(_) if !is_closed => Err(say::truncated()),
        None if "format:".starts_with(text.trim()) => Err(say::truncated()),
        _ => Err(say::not_a_save()),
    }
}

fn sources(read: &mut Reader, name: &Node, rules: &Node) -> Sources {
    read.keys(rules, &["set", "layers"]);
    let mut layers = Vec::new();
    // A game that starts from a scenario has a layer of helpers for each of its rules.
    for (index, node) in read.list(section(rules, "layers")).iter().enumerate().take(2 * limits::LAYERS) {
        let bases = read
            .list(section(node, "extends"))
            .iter()
            .map(|base| read.count(base, 0, index.saturating_sub(1)))
            .collect();
        let files = read.pairs(section(node, "files")).into_iter();
        let files = files.map(|(name, text)| File::new(&**name, read.word(text))).collect();
        let spreadsheets =
            read.list(section(node, "spreadsheets")).iter().map(|it| spreadsheet(read, it)).collect();
        layers.push(Layer {
            name: read.word(section(node, "name")).to_owned(),
            bases,
            files,
            spreadsheets,
            tests: Vec::new(),
        });
    }
    let settings =
        read.list(section(rules, "set")).iter().map(|setting| read.word(setting).to_owned()).collect();
    Sources { name: read.word(name).to_owned(), layers, settings, is_stored: true, ..Sources::default() }
}

fn spreadsheet(read: &mut Reader, node: &Node) -> File {
    let [file, catalogue, rows] =
        ["file", "catalogue", "rows"].map(|key| read.need(node, key)).map(|it| read.word(it));
    let rows = Grid::rows_from(rows).unwrap_or_else(|| {
        read.error(node.at, say::damaged());
        Vec::new()
    });
    let grid =
        Grid { catalogue: catalogue.into(), sheet: section(node, "sheet").as_str().map(str::to_owned), rows };
    File { grid: Some(grid.into()), ..File::new(file, "") }
}
