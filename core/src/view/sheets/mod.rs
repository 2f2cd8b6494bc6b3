//! What goes on paper, in words. How it looks is left to whoever prints it.

mod changes;
mod grids;
mod items;
mod manual;
mod say;
mod summary;

use std::sync::Arc;

use serde::Serialize;

use super::View;
use super::map::Chart;
use super::pages::Page;
use crate::compile::rules::sheets::{Layout, Plan};
use crate::compile::rules::{Ruleset, id_at};
use crate::game::game::Game;
use crate::read::limits;
use crate::text::finding::Finding;
use crate::text::{Lang, Word};
use engine::model::{Map, Value};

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
    /// The sheets that the rules declare or, if they declare none, a plain one for each of their parts.
    ///
    /// # Errors
    /// If a formula on a sheet is at fault.
    pub fn sheets(self: &Arc<Self>, lang: Lang) -> Result<Vec<Sheet>, Vec<Finding>> {
        let plans = &self.sheets;
        let sheets =
            self.fill_sheets(if plans.declared.is_empty() { &plans.plain } else { &plans.declared }, lang)?;
        self.with_manual(sheets, 0, lang)
    }

    /// Sheets show a game as it is before its set-up.
    fn fill_sheets(self: &Arc<Self>, plans: &Map<Plan>, lang: Lang) -> Result<Vec<Sheet>, Vec<Finding>> {
        let game = Game::new(self, self.players.0, 0).map_err(|fault| vec![fault])?;
        let view = game.view(Some(0), lang);
        let (mut sheets, mut printed) = (Vec::new(), 0);
        for (id, plan) in plans {
            let sheet = view.sheet(id, plan);
            printed += sheet.items.iter().map(|item| item.copies).sum::<usize>();
            if let Some(at) = plan.at.filter(|_| printed > limits::PRINTED_ITEMS) {
                let fault = Finding::new(say::too_much_to_print(limits::PRINTED_ITEMS));
                return Err(vec![view.probe.blame(fault, at)]);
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
    fn sheet(&self, id: &str, plan: &Plan) -> Sheet {
        let items = match plan.layout {
            Layout::Summary => self.turn_summary(),
            Layout::Cards | Layout::Panels | Layout::Table => self.items(id, plan),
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
