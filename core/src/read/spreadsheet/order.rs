//! What follows `!from`.

use crate::read::node::Node;
use crate::read::reader::{Reader, section};

pub struct Order<'n> {
    pub files: &'n [Node],
    pub sheets: &'n [Node],
    /// By the key of an entry: its heading or its column's letter, or nothing if it has no column.
    pub columns: &'n Node,
}

impl<'n> Order<'n> {
    pub fn read(node: &'n Node, read: &mut Reader) -> Self {
        let mut files = node;
        if node.as_map().is_some() {
            read.keys(node, &["file", "sheet", "columns"]);
            files = read.need(node, "file");
        }
        if node.is_null() || files.as_list().is_some_and(<[Node]>::is_empty) {
            read.error(node.at, super::say::no_file_named());
        }
        Order {
            files: read.list(files),
            sheets: read.list(section(node, "sheet")),
            columns: section(node, "columns"),
        }
    }
}
