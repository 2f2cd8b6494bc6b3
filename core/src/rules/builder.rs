//! Reads the sections in the order that they depend on each other.

use super::formula::Snippet;
use super::{Ruleset, say};
use crate::finding::Finding;
use crate::limits;
use crate::read::node::{Data, Node};
use crate::read::overlay::{self, Own};
use crate::read::reader::{Reader, is_id, section};
use crate::read::sources::Sources;
use crate::script::{link, lint};
use crate::text::Text;
use crate::value::{Value, parse_number};

/// The top-level keys, beside the ids of the ruleset's own catalogues.
pub const SECTIONS: &[&str] = &[
    "name",
    "about",
    "credits",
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
    /// How many fields and kinds have a bit for the memo so far.
    pub tracked: u32,
}

pub fn build(sources: Sources) -> Result<Ruleset, Vec<Finding>> {
    let mut builder = Builder::default();
    let merged = overlay::merge(&sources, &mut builder.read);
    // What a broken file failed to define would only cause false findings elsewhere.
    if builder.read.unparsed {
        return Err(builder.read.finish());
    }
    builder.identity(&sources, merged.own);
    let tree = builder.inherit_styles(&merged.tree);
    builder.sections(&tree);

    let Builder { mut read, mut rules, snippets, .. } = builder;
    rules.tree = merged.tree;
    let linked = link::link(&merged.scripts, snippets, &mut read);
    lint::check(&linked, &rules, &mut read);
    if read.failed() {
        return Err(read.finish());
    }
    Ok(Ruleset { sources, warnings: read.finish(), files: read.files, program: linked.program, ..rules })
}

impl Builder {
    fn identity(&mut self, sources: &Sources, own: Vec<Own>) {
        let mut titles = Vec::new();
        // A layer of scenarios' helpers has no YAML, and no name.
        for layer in
            sources.tops().filter(|layer| sources.layers[*layer].files.iter().any(|file| !file.is_script()))
        {
            let name = own[layer].name.as_ref().map(|name| self.read.text(name));
            titles.push(name.unwrap_or_else(|| Text::same(&sources.layers[layer].name)));
            self.rules.about =
                own[layer].about.as_ref().map(|about| self.read.text(about)).unwrap_or_default();
        }
        self.rules.title = Text::join(titles, " + ");
        self.rules.foundation = own.iter().rposition(|own| own.is_sequel).unwrap_or(0);
        let scenarios = own.into_iter().enumerate().filter_map(|(layer, own)| Some((layer, own.scenarios?)));
        self.rules.scenarios = scenarios.collect();
    }

    fn sections(&mut self, tree: &Node) {
        self.name_catalogues(tree);
        let catalogues: Vec<String> = self.rules.catalogues.keys().map(ToString::to_string).collect();
        let allowed: Vec<&str> =
            SECTIONS.iter().copied().chain(catalogues.iter().map(String::as_str)).collect();
        self.read.keys(tree, &allowed);
        self.rules.credits = self.read.text(section(tree, "credits"));
        self.rules.reconstructed = self.read.text(section(tree, "reconstructed"));
        self.players(tree);
        self.params(section(tree, "params"));

        self.name_kinds(section(tree, "kinds"));
        self.board(section(tree, "board"));
        self.kinds(section(tree, "kinds"));
        self.place_fields(section(tree, "board"));
        self.tables(section(tree, "tables"));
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
        self.bots(section(tree, "bots"));
        self.search(section(tree, "search"));
        self.check_board(section(tree, "board"));
        self.check_stats();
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
        if tree.get(key).is_none() {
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
            (Data::List(items), _) => Value::list(items.iter().map(|item| self.param(item))),
            (Data::Scalar { text, .. }, _) if is_param_word(text) => Value::Word(text.as_str().into()),
            _ => {
                self.read.refuse(node, say::expected_param());
                Value::None
            }
        }
    }
}

/// An id or dice. `yes` and its kin are left out, since their author means a flag.
fn is_param_word(text: &str) -> bool {
    (is_id(text) && !matches!(text, "yes" | "no" | "on" | "off" | "oui" | "non"))
        || super::dice::Dice::parse(text).is_some()
}

/// A number or a flag.
pub fn constant(text: &str) -> Option<Value> {
    parse_number(text).map(Value::number).or_else(|| text.parse().ok().map(Value::Flag))
}
