//! What `print` lays out.

use super::builder::Builder;
use super::cards::{self, Design};
use super::catalogues::Shape;
use super::formula::{Formula, Written};
use super::types::Type;
use super::views::MapStyle;
use super::wording::Template;
use super::{id_at, say};
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use crate::text::Text;
use engine::model::{EntryId, Map, Name, Value};

/// How a sheet is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// The phases, actions, standing effects, victories and score.
    #[default]
    Summary,
    /// The board.
    Board,
    /// A card for each item, to cut out.
    Cards,
    /// A box for each item.
    Panels,
    /// A row for each item.
    Table,
    /// Dice tables, with their odds.
    Dice,
    /// Every param.
    Params,
    /// What a variant changes, with what each item was before.
    Changes,
    /// Chapters, each with one line of Markdown.
    Rulebook,
}

const OF_ITEMS: &[&str] =
    &["of", "as", "title", "text", "effects", "lines", "fields", "grids", "columns", "unlimited"];
const LAYOUTS: [(&str, Layout, &[&[&str]]); 7] = [
    ("summary", Layout::Summary, &[]),
    ("board", Layout::Board, &[&["mark", "label", "shade", "legend"]]),
    ("cards", Layout::Cards, &[OF_ITEMS, &cards::KEYS]),
    ("panels", Layout::Panels, &[OF_ITEMS, &["corner"]]),
    ("table", Layout::Table, &[OF_ITEMS]),
    ("dice", Layout::Dice, &[&["tables"]]),
    ("params", Layout::Params, &[]),
];

#[derive(Default)]
pub struct Plans {
    pub declared: Map<Plan>,
    /// What is printed of rules that declare no sheet.
    pub plain: Map<Plan>,
    /// Cards for what players hold, in case no declared sheet shows it.
    pub held: Map<Plan>,
}

/// All but the notes and the board take the item.
#[derive(Default)]
pub struct Plan {
    /// A plain sheet is written nowhere.
    pub at: Option<Span>,
    pub layout: Layout,
    pub name: Text,
    pub notes: Vec<Template>,
    pub new_page: bool,
    pub items: Formula,
    /// Whether entries say what they do.
    pub has_effects: bool,
    pub title: Option<Template>,
    pub corner: Option<Template>,
    /// The field that the corner shows, if it shows only that.
    pub corner_field: Option<Name>,
    pub text: Option<Template>,
    pub lines: Vec<Template>,
    pub fields: Vec<Name>,
    /// Fields that are spread out, with a cell for each key or outcome.
    pub grids: Vec<Name>,
    pub columns: Vec<(Text, Template)>,
    pub copies: Option<Formula>,
    /// The figure that is printed as ∞.
    pub unlimited: Option<Formula>,
    pub tables: Vec<usize>,
    pub map: MapStyle,
    pub design: Design,
}

impl Builder {
    pub fn sheets(&mut self, sheets: &Node) {
        let (refused, declared): (Vec<_>, Vec<_>) =
            self.read.entries(sheets).into_iter().partition(|(_, it)| cards::is_refused(it));
        for (id, node) in refused {
            self.read.position(id, node.key_at, self.rules.catalogues.keys());
        }
        let declared = declared.into_iter().map(|(id, node)| (id.clone(), self.plan(id, node))).collect();
        self.rules.sheets = Plans { declared, plain: self.plain_plans(), held: Map::default() };
    }

    fn plan(&mut self, id: &str, node: &Node) -> Plan {
        let layout = self.read.need(node, "layout");
        let Some(layout) = self.read.one_of(layout, LAYOUTS.map(|(id, ..)| id)) else {
            return Plan::default();
        };
        let (_, layout, keys) = LAYOUTS[layout];
        self.read.keys(node, &[&["layout", "name", "notes", "new_page"][..], &keys.concat()].concat());
        let item =
            [node.get("as").and_then(|name| self.read.ids(name).pop()).unwrap_or_else(|| "entry".into())];
        let items = if keys.contains(&OF_ITEMS) { Some(self.read.need(node, "of")) } else { None };
        let [title, corner, text] =
            ["title", "corner", "text"].map(|key| Some(self.template(node.get(key)?, &item)));
        let columns = self.read.entries(section(node, "columns"));
        Plan {
            at: Some(node.key_at),
            name: match layout.title().filter(|_| node.get("name").is_none()) {
                Some(title) => title,
                None => self.read.name(node, id),
            },
            notes: self.templates::<&str>(section(node, "notes"), &[]),
            items: items.map(|items| self.formula::<&str>(items, &[])).unwrap_or_default(),
            lines: self.templates(section(node, "lines"), &item),
            fields: self.catalogue_fields(section(node, "fields")),
            grids: self.catalogue_fields(section(node, "grids")),
            columns: columns
                .into_iter()
                .map(|(id, column)| self.blank_or_column(id, column, &item))
                .collect(),
            new_page: self.read.flag(section(node, "new_page")),
            has_effects: node.get("effects").is_none_or(|flag| self.read.flag(flag)),
            copies: self.optional(node, "copies", &item),
            unlimited: self.optional::<&str>(node, "unlimited", &[]),
            tables: self.dice_tables(node.get("tables")),
            map: self.map_style(node),
            design: self.design(node, &item),
            layout,
            title,
            corner,
            text,
            corner_field: section(node, "corner")
                .as_str()
                .and_then(|it| Some(it.strip_prefix(&format!("{{{}.", item[0]))?.strip_suffix('}')?.into())),
        }
    }

    fn templates<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Vec<Template> {
        self.read.entries(node).into_iter().map(|(_, line)| self.template(line, names)).collect()
    }

    fn blank_or_column(&mut self, id: &str, node: &Node, item: &[Name]) -> (Text, Template) {
        self.read.keys(node, &["name", "show"]);
        (self.read.name(node, id), node.get("show").map(|show| self.template(show, item)).unwrap_or_default())
    }

    fn catalogue_fields(&mut self, list: &Node) -> Vec<Name> {
        let known: Vec<Name> =
            self.rules.catalogues.values().flat_map(|it| it.fields.keys().cloned()).collect();
        self.read
            .list(list)
            .iter()
            .filter_map(|id| Some(known[self.read.one_of(id, &known)?].clone()))
            .collect()
    }

    /// Those listed, or else all that belong to no entry.
    fn dice_tables(&mut self, list: Option<&Node>) -> Vec<usize> {
        let tables = &self.rules.tables;
        match list {
            Some(list) => {
                self.read.list(list).iter().filter_map(|id| self.read.one_of(id, tables.keys())).collect()
            }
            None => (0..tables.len()).filter(|table| !id_at(tables, *table).contains('.')).collect(),
        }
    }

    fn plain_plans(&mut self) -> Map<Plan> {
        let tables = self.dice_tables(None);
        let own = |(id, layout, _): (&str, Layout, _)| {
            Some((
                Name::from(id),
                Plan { layout, name: layout.title()?, tables: tables.clone(), ..Plan::default() },
            ))
        };
        let own: Vec<_> = LAYOUTS.into_iter().filter_map(own).collect();
        let mut plans: Map<Plan> = own.into_iter().collect();
        for catalogue in 1..self.rules.catalogues.len() {
            let id = id_at(&self.rules.catalogues, catalogue).clone();
            if !id.contains('.') {
                plans.insert(format!("{id}.all").into(), self.whole_catalogue(catalogue));
            }
        }
        plans.sort_by_key(|_, plan| plan.layout == Layout::Board);
        plans
    }

    pub(super) fn whole_catalogue(&mut self, catalogue: usize) -> Plan {
        let entries = (0..self.rules.catalogues[catalogue].entries.len())
            .map(|index| Value::Entry(EntryId { catalogue, index }));
        let items = self.snippet::<&str>(Written::Constant(Value::list(entries)), Span::default(), &[]);
        let (id, is_held) = (id_at(&self.rules.catalogues, catalogue), self.is_held(catalogue));
        let fields = |is_grid: bool| {
            let shown = self.rules.catalogues[catalogue]
                .fields
                .iter()
                .filter(|(id, field)| !(field.name.is_empty() || is_held && &***id == "copies"));
            let shown = shown.filter(|(_, field)| matches!(&field.shape, Shape::Data(of) if matches!(of, Type::Table(_) | Type::By(..)) == is_grid));
            shown.map(|(id, _)| id.clone()).collect::<Vec<_>>()
        };
        let layout = match fields(true).is_empty() {
            _ if is_held => Layout::Cards,
            true => Layout::Table,
            false => Layout::Panels,
        };
        let name = self.read.names.get(id).cloned().unwrap_or_else(|| self.rules.name(id));
        Plan {
            layout,
            name,
            items,
            fields: fields(false),
            grids: fields(true),
            has_effects: true,
            ..Plan::default()
        }
    }
}

impl Layout {
    /// The name of a sheet that needs no items to be listed.
    fn title(self) -> Option<Text> {
        match self {
            Layout::Summary => Some(say::turn_summary()),
            Layout::Board => Some(say::board()),
            Layout::Dice => Some(say::dice_tables()),
            Layout::Params => Some(say::figures()),
            _ => None,
        }
    }
}
