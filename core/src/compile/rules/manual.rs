//! What explains the game to a player: the rulebook's chapters, and the glossary.

use engine::model::Map;

use super::builder::Builder;
use super::wording::Template;
use crate::read::node::Node;
use crate::read::rulebook;
use crate::text::Text;

#[derive(Default)]
pub struct Manual {
    pub chapters: Vec<Chapter>,
    pub glossary: Map<Term>,
}

pub struct Chapter {
    pub level: usize,
    pub title: Template,
    /// Markdown.
    pub body: Template,
    pub layer: usize,
}

pub struct Term {
    /// Without one, it is called as the stat, field or other thing that has its id.
    pub name: Option<Text>,
    pub text: Template,
}

impl Builder {
    pub fn manual(&mut self, chapters: &[rulebook::Chapter], glossary: &Node) {
        for &rulebook::Chapter { level, ref title, ref body, layer } in chapters {
            let [title, body] = [title, body].map(|text| self.template::<&str>(text, &[]));
            self.rules.manual.chapters.push(Chapter { level, title, body, layer });
        }
        for (id, node) in self.read.entries(glossary) {
            let text = node.get("text").inspect(|_| self.read.keys(node, &["name", "text"])).unwrap_or(node);
            let term = Term {
                name: node.get("name").map(|name| self.read.text(name)),
                text: self.template::<&str>(text, &[]),
            };
            self.rules.manual.glossary.insert(id.clone(), term);
        }
    }
}
