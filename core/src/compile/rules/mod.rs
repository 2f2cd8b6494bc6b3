//! The checked, immutable form of a ruleset. Each file holds one section's types and reads them.

pub mod actions;
pub mod board;
pub mod bots;
pub mod builder;
pub mod cards;
pub mod catalogues;
pub mod costs;
pub mod dice;
pub mod diff;
pub mod formula;
pub mod grid;
pub mod ids;
pub mod kinds;
mod likeness;
pub mod manual;
pub mod moments;
mod names;
pub mod phases;
pub mod program;
pub mod say;
mod schema;
pub mod sheets;
mod soundness;
mod spreadsheets;
pub mod stats;
pub mod types;
pub mod victories;
pub mod views;
pub mod wording;

use std::ops::RangeInclusive;

use engine::model::names::Section;

use crate::compile::syntax::say::no_such_entry;
use crate::compile::syntax::tree::Expr;
use crate::read::node::{Node, Span};
use crate::read::overlay::find;
use crate::read::reader::locate;
use crate::read::sources::{File, Sources};
use crate::read::texts::Gap;
use crate::text::Text;
use crate::text::finding::{Finding, Location};
use crate::text::spelling::{on_one_line, suggest};
use engine::model::{EntryId, Map, Model, Value};

/// A game's rules, merged and checked. Only rules without errors get this far.
#[derive(Default)]
pub struct Ruleset {
    pub(crate) sources: Sources,
    pub(crate) files: Vec<File>,
    pub(crate) tree: Node,
    pub(crate) warnings: Vec<Finding>,
    /// The `scenarios` key of each layer that has one.
    pub(crate) scenarios: Vec<(usize, Node)>,
    /// The layer of the game that is played: the last sequel, or else the first layer.
    pub(crate) foundation: usize,
    pub(crate) title: Text,
    pub(crate) about: Text,
    /// That of the game, under any house rules.
    pub(crate) game_title: Text,
    pub(crate) credits: Text,
    pub(crate) licence: Text,
    pub(crate) reconstructed: Text,
    pub(crate) players: (usize, usize),
    /// Whether there is no game yet.
    pub(crate) is_only_cards: bool,
    pub(crate) params: Map<Value>,
    pub(crate) catalogues: Map<catalogues::Catalogue>,
    pub(crate) kinds: Map<kinds::Kind>,
    pub(crate) tables: Map<dice::Table>,
    pub(crate) board: board::Board,
    pub(crate) stats: Map<stats::Stat>,
    pub(crate) moments: Map<moments::Moment>,
    pub(crate) phases: Map<phases::Phase>,
    pub(crate) actions: Map<actions::Action>,
    pub(crate) endgame: victories::Endgame,
    pub(crate) messages: Map<wording::Message>,
    pub(crate) questions: Map<wording::QuestionText>,
    pub(crate) views: views::Views,
    pub(crate) sheets: sheets::Plans,
    pub(crate) manual: manual::Manual,
    pub(crate) renames: Vec<crate::read::renames::Rename>,
    pub(crate) names: Map<Text>,
    /// Where the English of each text is.
    pub(crate) texts: Vec<Span>,
    /// The words of each line that is written where it is logged.
    pub(crate) phrases: Vec<(Span, String)>,
    pub(crate) gaps: Vec<(Span, Gap)>,
    pub(crate) bots: Map<bots::Style>,
    pub(crate) search: bots::Search,
    pub(crate) invariants: Map<formula::Formula>,
    pub(crate) program: program::Program,
    pub(crate) model: Model,
    /// The layer of each file. Those of `--set` have none.
    pub(crate) layers: Vec<usize>,
    pub(crate) ids: std::sync::OnceLock<ids::Ids>,
}

impl Ruleset {
    /// The text that these rules were loaded from.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// Findings that did not stop the rules from loading.
    pub fn warnings(&self) -> &[Finding] {
        &self.warnings
    }

    /// The name of the game, or of the variants stacked on it.
    pub fn title(&self) -> &Text {
        &self.title
    }

    /// The same, after the name of the game if these are house rules.
    pub fn full_title(&self) -> Text {
        Text::with(|lang| {
            let (game, own) = (self.game_title.get(lang), self.title.get(lang));
            if self.is_house_rule() && !own.contains(game) {
                say::changed(game, own).get(lang).into()
            } else {
                own.into()
            }
        })
    }

    /// A sentence or two on the game or variant.
    pub fn about(&self) -> &Text {
        &self.about
    }

    /// Who designed the game, and under what terms.
    pub fn credits(&self) -> &Text {
        &self.credits
    }

    /// Its terms in full, as printed sheets give them.
    pub fn licence(&self) -> &Text {
        &self.licence
    }

    /// A warning that these are not the published rules, if any part of them is a reconstruction.
    pub fn caveat(&self) -> Option<Text> {
        let entries = self.catalogues.values().flat_map(|catalogue| catalogue.entries.values());
        let count = entries.filter(|entry| entry.reconstructed).count();
        let parts =
            [Some(self.reconstructed.clone()), (count > 0).then(|| say::reconstructed_entries(count))];
        let parts: Vec<Text> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
        (!parts.is_empty()).then(|| say::not_as_published(Text::join(parts, " ")))
    }

    /// What the topmost variant extends; nothing for a game.
    pub fn extends(&self) -> Vec<&str> {
        let layers = &self.sources.layers;
        layers.last().into_iter().flat_map(|top| &top.bases).map(|base| layers[*base].name.as_str()).collect()
    }

    /// Whether these are house rules on a game, and not a game or a sequel of their own.
    pub fn is_house_rule(&self) -> bool {
        self.sources.tops().any(|layer| layer != self.foundation)
    }

    /// Whether there is a game to play, and not only its cards.
    pub fn is_playable(&self) -> bool {
        !self.is_only_cards
    }

    /// How many can play.
    pub fn players(&self) -> RangeInclusive<usize> {
        self.players.0..=self.players.1
    }

    /// The same in writing: `2`, or `2–5`.
    #[doc(hidden)]
    pub fn player_counts(&self) -> String {
        let (least, most) = self.players;
        if least == most { least.to_string() } else { format!("{least}–{most}") }
    }

    /// The ids of the bots written in the rules. The first is the default.
    pub fn bots(&self) -> impl Iterator<Item = &str> {
        self.bots.keys().map(|id| &**id)
    }

    /// How many games the `search` bot imagines for each answer, unless it is told.
    #[doc(hidden)]
    pub fn search_iterations(&self) -> usize {
        self.search.iterations
    }

    /// Whether `search` plays for the score, and not for the win.
    #[doc(hidden)]
    pub fn is_searched_for_score(&self) -> bool {
        self.search.is_for_score
    }

    /// The ids of the victories.
    pub fn victories(&self) -> impl Iterator<Item = &str> {
        self.endgame.victories.keys().map(|id| &**id)
    }

    /// The ids of what win rates are reported by.
    pub fn groups(&self) -> impl Iterator<Item = &str> {
        self.endgame.groups.keys().map(|id| &**id)
    }

    /// The ids of what is plotted round by round.
    pub fn curves(&self) -> impl Iterator<Item = &str> {
        self.endgame.curves.keys().map(|id| &**id)
    }

    /// The id of every question that a player can be asked, but for the menu of actions.
    pub fn questions(&self) -> impl Iterator<Item = &str> {
        let parameters = self.actions.values().flat_map(|action| action.parameters.values());
        parameters.map(|parameter| &parameter.question).chain(self.questions.keys()).map(|id| &**id)
    }

    /// The merged rules, or the part of them at a dotted `path`.
    ///
    /// # Errors
    /// If nothing is at that path.
    pub fn value(&self, path: Option<&str>) -> Result<serde_json::Value, Finding> {
        let Some(path) = path else { return Ok(self.tree.to_json()) };
        let by_names = path.split('.').try_fold(&self.tree, |node, key| {
            [key].into_iter().chain(self.ids_called(key)).find_map(|id| node.get(id))
        });
        by_names.map_or_else(|| find(&self.tree, path), Ok).map(Node::to_json).map_err(Finding::new)
    }

    /// Each outcome of a dice table, or each total of dice such as `2d6` or `4d6kh3`, with its exact odds.
    ///
    /// # Errors
    /// If `table` names neither.
    pub fn odds(&self, table: &str) -> Result<Vec<dice::Odds>, Finding> {
        let name = table.strip_prefix("tables.").unwrap_or(table);
        if let Some(table) =
            [name].into_iter().chain(self.ids_called(name)).find_map(|id| self.tables.get(id))
        {
            return Ok(table.odds(self));
        }
        let unknown = || suggest(say::no_such_table(table), table, self.tables.keys());
        let dice =
            self.dice(table).map_err(|_| Finding::new(self.dice_refusal(table).unwrap_or_else(unknown)))?;
        Ok(dice::Table::of_totals(dice).odds(self))
    }

    /// The id that an item of a section has now, if it has been renamed.
    pub(crate) fn now_called<'a>(&'a self, within: &[&str], id: &'a str) -> &'a str {
        let follow = |id: &'a str, it: &'a crate::read::renames::Rename| {
            if *it.old == *id && it.is_in(within) { &*it.new } else { id }
        };
        self.renames.iter().fold(id, follow)
    }

    /// A line of answers, with each old id in it brought up to date.
    pub(crate) fn in_new_words(&self, line: &str) -> String {
        let mut words: Vec<&str> = line.split_whitespace().collect();
        for rename in self.renames.iter().filter(|it| it.is_sole) {
            words.iter_mut().filter(|word| ***word == *rename.old).for_each(|word| *word = &rename.new);
        }
        words.join(" ")
    }

    pub(crate) fn locate(&self, at: Span) -> Location {
        locate(&self.files, at)
    }

    /// Whether `at` is in a variant or a setting that comes after the rules at `other`.
    pub(crate) fn is_later(&self, at: Span, other: Span) -> bool {
        let layer = |at: Span| self.layers.get(at.file).copied().unwrap_or(usize::MAX);
        layer(at) > layer(other)
    }

    /// The value written at a position, for quoting in a message.
    pub(crate) fn quote(&self, at: Span) -> String {
        on_one_line(self.tree.scalar_at(at).unwrap_or_default())
    }

    /// Every expression of every formula, script and function.
    pub(crate) fn code(&self) -> impl Iterator<Item = &Expr> {
        self.program.routines.iter().flat_map(|routine| routine.body.root.all())
    }

    /// How many arguments the item with an id takes, if it is of a section whose items take any.
    pub(crate) fn arity_of(&self, section: Section, id: &str) -> Result<Option<usize>, Text> {
        fn among<T>(
            map: &Map<T>,
            section: &str,
            id: &str,
            arity: fn(&T) -> Option<usize>,
        ) -> Result<Option<usize>, Text> {
            map.get(id).map(arity).ok_or_else(|| suggest(no_such_entry(id, section), id, map.keys()))
        }
        match section {
            Section::Actions => among(&self.actions, "actions", id, |_| None),
            Section::Catalogue(of) => {
                among(&self.catalogues[of].entries, id_at(&self.catalogues, of), id, |_| None)
            }
            Section::Kinds => among(&self.kinds, "kinds", id, |_| None),
            Section::Messages => among(&self.messages, "messages", id, |message| Some(message.args.len())),
            Section::Moments => among(&self.moments, "moments", id, |moment| Some(moment.args.len())),
            Section::Params => among(&self.params, "params", id, |_| None),
            Section::Phases => among(&self.phases, "phases", id, |_| None),
            Section::Questions => {
                among(&self.questions, "questions", id, |question| Some(question.args.len()))
            }
            Section::Tables => {
                among(&self.tables, "tables", id, |_| None).map_err(|it| self.dice_refusal(id).unwrap_or(it))
            }
            Section::Things => among(&self.board.places, "board.places", id, |_| None),
        }
    }

    pub(crate) fn entry(&self, id: EntryId) -> &catalogues::Entry {
        &self.catalogues[id.catalogue].entries[id.index]
    }
}

/// The id under which the `index`-th item of `map` was declared.
pub fn id_at<T>(map: &Map<T>, index: usize) -> &engine::model::Name {
    map.get_index(index).expect("indices come from this map").0
}
