//! What the status line, `show` and `map` print. Every text and formula takes the reader as `player`.

use super::builder::Builder;
use super::formula::Formula;
use super::wording::Template;
use crate::read::node::Node;
use crate::read::reader::section;
use crate::text::Text;
use engine::model::Map;

#[derive(Default)]
pub struct Views {
    pub status: Option<Template>,
    pub pages: Map<Page>,
    pub map: MapStyle,
}

pub struct Page {
    pub name: Text,
    pub lines: Vec<Template>,
    pub rows: Option<Formula>,
    /// Each title, and the cell, which also takes the row.
    pub columns: Vec<(Text, Template)>,
}

/// All but the legend also take the place.
#[derive(Default)]
pub struct MapStyle {
    pub mark: Option<Template>,
    pub label: Option<Template>,
    pub owner: Option<Formula>,
    pub shade: Option<Formula>,
    pub legend: Option<Template>,
}

impl Builder {
    pub fn views(&mut self, tree: &Node) {
        let pages = self.read.entries(section(tree, "views"));
        let map = section(tree, "map");
        self.read.keys(map, &["mark", "label", "owner", "shade", "legend"]);
        self.rules.views = Views {
            status: tree.get("status").map(|status| self.template(status, &["player"])),
            pages: pages.into_iter().map(|(id, node)| (id.clone(), self.page(id, node))).collect(),
            map: self.map_style(map),
        };
    }

    pub fn map_style(&mut self, map: &Node) -> MapStyle {
        MapStyle {
            mark: map.get("mark").map(|mark| self.template(mark, &["player", "place"])),
            label: map.get("label").map(|label| self.template(label, &["player", "place"])),
            owner: self.optional(map, "owner", &["player", "place"]),
            shade: self.optional(map, "shade", &["player", "place"]),
            legend: map.get("legend").map(|legend| self.template(legend, &["player"])),
        }
    }

    fn page(&mut self, id: &str, node: &Node) -> Page {
        self.read.keys(node, &["name", "lines", "rows", "as", "columns"]);
        let row = node.get("as").and_then(|name| self.read.ids(name).pop()).unwrap_or_else(|| "row".into());
        self.check_own_name(&row, section(node, "as").at, &["player"]);
        let (lines, columns) =
            (self.read.entries(section(node, "lines")), self.read.entries(section(node, "columns")));
        if !columns.is_empty() {
            self.read.need(node, "rows");
        }
        Page {
            name: self.read.name(node, id),
            lines: lines.into_iter().map(|(_, line)| self.template(line, &["player"])).collect(),
            rows: self.optional(node, "rows", &["player"]),
            columns: columns.into_iter().map(|(id, column)| self.column(id, column, &row)).collect(),
        }
    }

    fn column(&mut self, id: &str, node: &Node, row: &str) -> (Text, Template) {
        self.read.keys(node, &["name", "show"]);
        let show = self.read.need(node, "show");
        (self.read.name(node, id), self.template(show, &["player", row]))
    }
}
