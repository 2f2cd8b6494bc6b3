//! Faults that show only in the whole: places that cannot be reached, names that clash, and too many sorts.

use std::collections::HashMap;

use super::actions::PASS;
use super::builder::Builder;
use super::{id_at, say};
use crate::read::node::Node;
use crate::read::reader::section;
use crate::text::spelling::fold;
use crate::text::{Lang, Text};

impl Builder {
    /// Places with no lane at all are a board of slots, and need no route.
    pub fn check_board(&mut self, board: &Node) {
        let places = &self.rules.board.places;
        let Some(start) = (0..places.len()).max_by_key(|place| places[*place].neighbours.len()) else {
            return;
        };
        if places.len() > crate::read::limits::ITEMS || places[start].neighbours.is_empty() {
            return;
        }
        let mut is_reached = vec![false; places.len()];
        self.rules.board.graph().search(&[start], Default::default(), |place, _, _| is_reached[place] = true);
        for (id, node) in section(board, "places").as_map().into_iter().flatten() {
            if places.get_index_of(id).is_some_and(|place| !is_reached[place]) {
                self.read.error(node.key_at, say::unreachable(id, id_at(places, start)));
            }
        }
    }

    /// A typed name would fit two options of one menu.
    pub fn check_action_names(&mut self, actions: &Node) {
        let spellings = |id: &str, name: &Text| [id, name.get(Lang::En), name.get(Lang::Fr)].map(fold);
        let pass = (PASS, spellings(PASS, &say::pass()));
        let all = self.rules.actions.iter().map(|(id, action)| (&**id, spellings(id, &action.name)));
        let all: Vec<_> = all.collect();
        for phase in self.rules.phases.values() {
            let mut taken: HashMap<&str, &str> = pass.1.iter().map(|word| (word.as_str(), PASS)).collect();
            for (id, words) in phase.actions.iter().map(|action| &all[*action]) {
                let words = words.iter().filter(|word| !word.is_empty());
                let mut rivals = words.filter_map(|word| taken.insert(word, id).filter(|other| other != id));
                if let Some(other) = rivals.next() {
                    self.read.warn(section(actions, id).key_at, say::same_name(id, other));
                }
            }
        }
    }

    pub fn check_counts(&mut self, tree: &Node) {
        for (key, count) in [("kinds", self.rules.kinds.len()), ("catalogues", self.rules.catalogues.len())] {
            if count > crate::read::limits::SORTS {
                self.read
                    .error(tree.get(key).unwrap_or(tree).key_at, say::too_many(crate::read::limits::SORTS));
            }
        }
    }
}
