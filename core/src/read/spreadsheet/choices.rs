//! The entry that a cell means, by its id or its name.

use std::collections::HashMap;

use engine::model::Name;

use super::say;
use crate::read::node::Node;
use crate::read::reader::section;
use crate::text::Text;
use crate::text::spelling::{fold, suggest};

/// The entries of a catalogue, the places, or a one-of list.
#[derive(Default)]
pub struct Choices {
    ids: Vec<Name>,
    /// By an id, by a name in lower case, and by either of them folded.
    spellings: [HashMap<String, Vec<Name>>; 3],
}

/// A text's one string, or that of each language.
pub fn forms(text: &Node) -> impl Iterator<Item = &str> {
    [text, section(text, "en"), section(text, "fr")].into_iter().filter_map(Node::as_str)
}

impl Choices {
    /// Adds a map of entries or of names, or a list of ids.
    pub fn add_all(&mut self, entries: &Node) {
        for id in entries.as_list().into_iter().flatten().filter_map(Node::as_str) {
            self.add(&id.into(), []);
        }
        for (id, entry) in entries.as_map().into_iter().flatten() {
            self.add(id, forms(entry.get("name").unwrap_or(entry)));
        }
    }

    pub fn add<'a>(&mut self, id: &Name, names: impl IntoIterator<Item = &'a str>) {
        self.ids.extend((!self.spellings[0].contains_key(&**id)).then(|| id.clone()));
        let named = names.into_iter().flat_map(|name| [(1, name.to_lowercase()), (2, fold(name))]);
        for (rank, spelling) in
            [(0, id.to_string()), (2, fold(id))].into_iter().chain(named).filter(|it| !it.1.is_empty())
        {
            let ids = self.spellings[rank].entry(spelling).or_default();
            ids.extend((!ids.contains(id)).then(|| id.clone()));
        }
    }

    pub fn ids(&self) -> &[Name] {
        &self.ids
    }

    /// The one entry that has this very name.
    pub fn named(&self, name: &str) -> Option<&Name> {
        self.spellings[1].get(&name.to_lowercase()).filter(|ids| ids.len() == 1)?.first()
    }

    pub fn matching(&self, text: &str) -> &[Name] {
        let text = crate::text::spelling::on_one_line(text);
        let sought = [
            (0, text.clone()),
            (1, text.to_lowercase()),
            (2, fold(&text)),
            (0, super::naming::id_for(&text)),
        ];
        sought
            .iter()
            .find_map(|(rank, spelling)| self.spellings[*rank].get(spelling))
            .map_or(&[], Vec::as_slice)
    }

    pub fn find(&self, text: &str) -> Result<&Name, Text> {
        match self.matching(text) {
            [only] => Ok(only),
            [] => Err(suggest(crate::read::say::unknown_name(text), text, &self.ids)),
            several => Err(say::several_named(text, Text::join(several, ", "))),
        }
    }
}
