//! Reads the sections in the order that they depend on each other.

use super::formula::{Snippet, Written};
use super::{Ruleset, say};
use crate::read::limits;
use crate::read::node::{Data, Node, Span, parse_number};
use crate::read::overlay::{self, Own, Script};
use crate::read::reader::{Reader, is_id, section};
use crate::read::sources::Sources;
use crate::text::Text;
use crate::text::finding::Finding;
use engine::model::{Name, Value};

/// The top-level keys, beside the ids of the ruleset's own catalogues.
pub const SECTIONS: &[&str] = &[
    "name",
    "about",
    "credits",
    "licence",
    "extends",
    "take",
    "library",
    "reconstructed",
    "players",
    "params",
    "catalogues",
    "kinds",
    "tables",
    "board",
    "stats",
    "effects",
    "moments",
    "on",
    "setup",
    "phases",
    "actions",
    "questions",
    "messages",
    "victories",
    "winners",
    "ties",
    "score",
    "groups",
    "curves",
    "search",
    "invariants",
    "status",
    "views",
    "map",
    "sheets",
    "names",
    "glossary",
    "bots",
    "script",
    "scenarios",
    "changes",
];

#[derive(Default)]
pub struct Builder {
    pub read: Reader,
    pub rules: Ruleset,
    pub snippets: Vec<Snippet>,
    /// What the code that is being read is called, should it turn out to be part of a circle.
    pub label: Option<Name>,
}

/// Reads the sections, and gives the scripts that are beside them.
pub fn build(sources: &Sources) -> Result<(Builder, Vec<Script>), Vec<Finding>> {
    let speaks = |code| {
        sources.layers.iter().any(|it| it.files.iter().any(|file| file.language(it).as_ref() == Some(code)))
    };
    if let Some(code) = sources.language.as_ref().filter(|code| !speaks(code)) {
        return Err(vec![Finding::new(crate::read::say::no_such_language(code))]);
    }
    let mut builder = Builder::default();
    builder.snippet::<&str>(Written::Constant(Value::None), Span::default(), &[]);
    builder.read.is_lenient = sources.is_stored;
    let mut merged = overlay::merge(sources, &mut builder.read);
    // What a broken file failed to define would only cause false findings elsewhere.
    if builder.read.unparsed {
        return Err(builder.read.finish());
    }
    builder.identity(sources, merged.own);
    builder.names(&merged.tree);
    if !builder.inherit(&mut merged.tree) {
        return Err(builder.read.finish());
    }
    builder.read.lacks = Some(Vec::new());
    builder.rules.is_only_cards = is_only_cards(&merged.tree);
    builder.sections(&merged.tree);
    builder.held_plans(&merged.tree, &merged.removals);
    builder.manual(&merged.chapters, section(&merged.tree, "glossary"));
    builder.read.report_lacks(&merged.tree, &merged.removals);

    (builder.rules.tree, builder.rules.renames) = (merged.tree, merged.renames);
    Ok((builder, merged.scripts))
}

/// Cards come before their game, and can be printed without one.
fn is_only_cards(tree: &Node) -> bool {
    tree.get("catalogues").is_some()
        && ["setup", "phases", "actions", "victories"].iter().all(|key| tree.get(key).is_none())
}

impl Builder {
    fn identity(&mut self, sources: &Sources, own: Vec<Own>) {
        // A layer of scenarios' helpers has no YAML, and no name.
        let has_yaml = |layer: &usize| sources.layers[*layer].files.iter().any(|file| !file.is_script());
        let tops: Vec<usize> = sources.tops().filter(has_yaml).collect();
        let foundation = own.iter().rposition(|own| own.is_sequel).unwrap_or(0);
        let mut title = |layer: &usize| match own.get(*layer).and_then(|own| own.name.as_ref()) {
            Some(name) => self.read.untranslated(true, |read| read.text(name)),
            None => Text::same(sources.layers.get(*layer).map_or("", |layer| &layer.name)),
        };
        (self.rules.game_title, self.rules.title) =
            (title(&foundation), Text::join(tops.iter().map(&mut title), " + "));
        let abouts =
            tops.iter().filter_map(|layer| own[*layer].about.as_ref()).map(|about| self.read.text(about));
        (self.rules.about, self.rules.foundation) = (Text::join(abouts, " "), foundation);
        let scenarios = own.into_iter().enumerate().filter_map(|(layer, own)| Some((layer, own.scenarios?)));
        self.rules.scenarios = scenarios.collect();
        self.rules.scenarios.iter().for_each(|(_, node)| check_scripts(node, &mut self.read));
    }

    fn sections(&mut self, tree: &Node) {
        self.name_catalogues(tree);
        let catalogues: Vec<String> = self.rules.catalogues.keys().map(ToString::to_string).collect();
        let allowed: Vec<&str> =
            SECTIONS.iter().copied().chain(catalogues.iter().map(String::as_str)).collect();
        self.read.keys(tree, &allowed);
        self.rules.credits = self.read.text(section(tree, "credits"));
        self.rules.licence = self.read.text(section(tree, "licence"));
        self.rules.reconstructed = self.read.text(section(tree, "reconstructed"));
        self.players(tree);
        self.params(section(tree, "params"));

        self.name_kinds(section(tree, "kinds"));
        self.board(section(tree, "board"));
        self.kinds(section(tree, "kinds"));
        self.place_fields(section(tree, "board"));
        self.tables(section(tree, "tables"));
        section(tree, "params")
            .as_map()
            .into_iter()
            .flatten()
            .for_each(|(_, param)| self.check_dice_in(param));
        self.stats(section(tree, "stats"));
        self.moments(section(tree, "moments"));
        self.effects(section(tree, "effects"), None);
        self.reactions(section(tree, "on"), None);
        self.catalogues(tree);

        self.phases(tree);
        self.actions(section(tree, "actions"));
        self.endgame(tree);
        self.messages(section(tree, "messages"));
        self.questions(section(tree, "questions"));
        self.views(tree);
        self.sheets(section(tree, "sheets"));
        self.bots(section(tree, "bots"));
        self.search(section(tree, "search"));
        self.check_board(section(tree, "board"));
        self.check_counts(tree);
        self.check_action_names(section(tree, "actions"));
        self.rules.invariants = self.formulas(section(tree, "invariants"), &["player"]);
    }

    fn players(&mut self, tree: &Node) {
        let node = self.required_section(tree, "players");
        self.rules.players = match node.as_list() {
            Some([least, most]) => {
                let least = self.read.count(least, 1, limits::PLAYERS);
                (least, self.read.count(most, least, limits::PLAYERS))
            }
            _ if node.as_str().is_some_and(|text| text.parse::<i64>().is_ok()) => {
                let count = self.read.count(node, 1, limits::PLAYERS);
                (count, count)
            }
            _ => {
                self.read.refuse(node, say::expected_players());
                (1, 1)
            }
        };
    }

    pub fn required_section<'n>(&mut self, tree: &'n Node, key: &str) -> &'n Node {
        if tree.get(key).is_none() && !self.rules.is_only_cards {
            self.read.error(tree.at, crate::read::say::missing_key(key));
        }
        section(tree, key)
    }

    fn params(&mut self, params: &Node) {
        for (id, node) in self.read.entries(params) {
            let value = self.param(node);
            self.rules.params.insert(id.clone(), value);
        }
    }

    fn param(&mut self, node: &Node) -> Value {
        match (&node.data, node.as_str().and_then(constant)) {
            (_, Some(value)) => value,
            (Data::List(items), _) if items.len() <= limits::ITEMS => {
                Value::list(items.iter().map(|item| self.param(item)))
            }
            (Data::Scalar { text, .. }, _) if is_param_word(text) => Value::Word(text.as_str().into()),
            _ => {
                self.read.refuse(node, say::expected_param());
                Value::None
            }
        }
    }
}

/// Scenarios are read only when they are played, by which time it is not known how YAML laid them out.
fn check_scripts(node: &Node, read: &mut Reader) {
    node.as_list().into_iter().flatten().for_each(|step| check_scripts(step, read));
    for (key, value) in node.as_map().into_iter().flatten() {
        match &**key {
            "arrange" | "do" if value.as_str().is_some() => _ = read.code(value),
            _ => check_scripts(value, read),
        }
    }
}

/// An id or dice. `yes` and its kin are left out, since their author means a flag.
fn is_param_word(text: &str) -> bool {
    if is_id(text) {
        !matches!(text, "yes" | "no" | "on" | "off" | "oui" | "non")
    } else {
        super::dice::is_like_dice(text)
    }
}

/// A number or a flag.
pub fn constant(text: &str) -> Option<Value> {
    parse_number(text).map(Value::number).or_else(|| text.parse().ok().map(Value::Flag))
}
