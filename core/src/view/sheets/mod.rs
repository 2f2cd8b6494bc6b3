//! What goes on paper, in words. How it looks is left to whoever prints it.

mod changes;
mod design;
mod grids;
mod items;
mod manual;
pub mod pictures;
mod say;
mod summary;

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;

use super::View;
use super::map::Chart;
use super::pages::Page;
use crate::compile::rules::cards::USUAL_SIZE;
use crate::compile::rules::sheets::{Layout, Plan};
use crate::compile::rules::{Ruleset, id_at};
use crate::game::game::Game;
use crate::read::limits;
use crate::text::finding::Finding;
use crate::text::{Lang, Word};
use engine::model::{EntryId, Map, Value};

/// One part of the printed game.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// Its id under `sheets`.
    pub id: String,
    /// How it is laid out.
    pub layout: Layout,
    /// Its heading.
    pub title: String,
    /// Text under the heading.
    pub notes: Vec<String>,
    /// Whether it starts a page.
    pub new_page: bool,
    /// Its cards, panels or rows.
    pub items: Vec<Item>,
    /// The board, if that is what it shows.
    #[serde(skip)]
    pub chart: Option<Chart>,
    /// The width and the height of its cards, in millimetres.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<[f64; 2]>,
    /// What it shows in Rhai, for want of words.
    #[serde(skip)]
    pub warnings: Vec<Finding>,
}

/// A card, a panel, a row or a step of the summary.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// The dotted path of what it shows.
    pub id: String,
    /// The heading that it comes under, in a summary.
    pub group: String,
    /// How many phases it is within, in a summary.
    pub depth: usize,
    /// Its name.
    pub title: String,
    /// A figure or two beside the name.
    pub corner: String,
    /// What it does.
    pub lines: Vec<String>,
    /// What it did before, among the changes of a variant.
    pub before: Vec<String>,
    /// Its figures.
    pub facts: Vec<Fact>,
    /// Figures by key, by roll or by level.
    pub tables: Vec<Page>,
    /// How many are printed.
    pub copies: usize,
    /// Whether it stands in for a published one.
    pub reconstructed: bool,
    /// A card's picture and colour.
    #[serde(flatten)]
    pub look: Look,
    /// What is on its back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back: Option<Back>,
    /// The name of the field that its corner shows.
    #[serde(skip)]
    corner_name: String,
}

/// The picture and the colour of one side of a card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Look {
    /// A path within the ruleset's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// Its red, green and blue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<[u8; 3]>,
}

/// The back of a card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Back {
    /// Its words.
    pub title: String,
    /// Its picture and colour.
    #[serde(flatten)]
    pub look: Look,
}

/// A named value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fact {
    /// The name of its field or column.
    pub name: String,
    /// Which part of that field it is, if the field is spread over several.
    pub key: String,
    /// The value in words; empty where players are to write.
    pub value: String,
}

impl Ruleset {
    /// The sheets that the rules declare, with cards for whatever else players hold or, if they declare none, a plain
    /// one for each of their parts.
    ///
    /// # Errors
    /// If a formula on a sheet is at fault.
    pub fn sheets(self: &Arc<Self>, lang: Lang) -> Result<Vec<Sheet>, Vec<Finding>> {
        let mut sheets = self.pieces(lang)?;
        sheets.iter_mut().for_each(|sheet| sheet.items.retain(|item| item.copies > 0));
        sheets.retain(|sheet| !sheet.items.is_empty() || sheet.chart.is_some());
        let [rulebook, glossary] = self.manual_sheets(lang)?;
        Ok(rulebook.into_iter().chain(sheets).chain(glossary).collect())
    }

    /// A card with no copies is still among these.
    fn pieces(self: &Arc<Self>, lang: Lang) -> Result<Vec<Sheet>, Vec<Finding>> {
        let plans = &self.sheets;
        if plans.declared.is_empty() {
            return self.fill_sheets(&plans.plain, lang, |_| true);
        }
        let mut sheets = self.fill_sheets(&plans.declared, lang, |_| true)?;
        let shown: HashSet<&str> =
            sheets.iter().flat_map(|sheet| &sheet.items).map(|item| &*item.id).collect();
        let catalogues: HashSet<&str> = shown.iter().filter_map(|id| id.split('.').next()).collect();
        // Sheets that show part of a catalogue mean to, but cannot have meant to leave out what came after them.
        let is_missing = |entry: EntryId| {
            let is_new = plans
                .declared
                .values()
                .flat_map(|it| it.at)
                .all(|at| self.is_later(self.entry(entry).at, at));
            !catalogues.contains(&**id_at(&self.catalogues, entry.catalogue))
                || is_new && !shown.contains(&*self.path_of(entry))
        };
        let held = self.fill_sheets(&plans.held, lang, is_missing)?;
        sheets.extend(held);
        Ok(sheets)
    }

    fn path_of(&self, entry: EntryId) -> String {
        format!(
            "{}.{}",
            id_at(&self.catalogues, entry.catalogue),
            id_at(&self.catalogues[entry.catalogue].entries, entry.index)
        )
    }

    /// Sheets show a game as it is before its set-up.
    fn fill_sheets(
        self: &Arc<Self>,
        plans: &Map<Plan>,
        lang: Lang,
        is_wanted: impl Fn(EntryId) -> bool,
    ) -> Result<Vec<Sheet>, Vec<Finding>> {
        let game = Game::seating(self, self.players.0, 0);
        let view = View { is_for_paper: true, ..game.view(Some(0), lang) };
        let (mut sheets, mut printed) = (Vec::new(), 0);
        for (id, plan) in plans {
            let sheet = view.sheet(id, plan, &is_wanted);
            printed += sheet.items.iter().map(|item| item.copies).sum::<usize>();
            if printed > limits::PRINTED_ITEMS {
                let fault = Finding::new(say::too_much_to_print(limits::PRINTED_ITEMS));
                return Err(vec![plan.at.map_or(fault.clone(), |at| view.probe.blame(fault, at))]);
            }
            sheets.extend((!sheet.items.is_empty() || sheet.chart.is_some()).then_some(sheet));
        }
        let mut faults = view.faults();
        faults.sort_by(|a, b| a.at.cmp(&b.at));
        faults.dedup_by(|a, b| a.at == b.at);
        if faults.is_empty() { Ok(sheets) } else { Err(faults) }
    }
}

impl View<'_> {
    fn sheet(&self, id: &str, plan: &Plan, is_wanted: &dyn Fn(EntryId) -> bool) -> Sheet {
        let mut warnings = Vec::new();
        let items = match plan.layout {
            Layout::Summary => self.turn_summary(),
            Layout::Cards | Layout::Panels | Layout::Table => self.items(id, plan, is_wanted, &mut warnings),
            Layout::Dice => plan.tables.iter().map(|table| self.dice_item(*table)).collect(),
            Layout::Params => {
                self.rules().params.iter().map(|(id, value)| self.param_item(id, value)).collect()
            }
            Layout::Board | Layout::Changes | Layout::Rulebook => Vec::new(),
        };
        Sheet {
            id: id.to_owned(),
            layout: plan.layout,
            new_page: plan.new_page,
            title: plan.name.word(self.lang),
            notes: plan.notes.iter().map(|note| self.fill(note, &[])).collect(),
            chart: (plan.layout == Layout::Board).then(|| self.chart_in(&plan.map)).flatten(),
            size: (plan.layout == Layout::Cards).then(|| plan.design.size.unwrap_or(USUAL_SIZE)),
            warnings,
            items,
        }
    }

    /// An item with the name of what is at a path.
    fn item_at(&self, id: String) -> Item {
        Item { title: self.rules().name(&id).word(self.lang), id, copies: 1, ..Item::default() }
    }

    fn dice_item(&self, table: usize) -> Item {
        let id = id_at(&self.rules().tables, table);
        Item { tables: vec![self.dice_page(table, String::new())], ..self.item_at(format!("tables.{id}")) }
    }

    fn param_item(&self, id: &str, value: &Value) -> Item {
        Item { lines: vec![self.word(value)], ..self.item_at(format!("params.{id}")) }
    }
}
