//! Faults that show only in the whole: places that cannot be reached, names that clash, and stats that need themselves.

use std::collections::HashMap;

use super::actions::PASS;
use super::board::Terrain;
use super::builder::Builder;
use super::formula::{Body, Formula};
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
        let routes = self.rules.board.routes(&[start], &Terrain::default());
        for (id, node) in
            section(board, "places").as_map().into_iter().flatten().filter(|_| routes.reached.len() > 1)
        {
            if places.get_index_of(id).is_some_and(|place| routes.cost(place).is_none()) {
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

    /// Finds stats of one thing that read each other in a circle. Any other circle stops when it is met.
    pub fn check_stats(&mut self) {
        let reads: Vec<Vec<usize>> =
            (0..self.rules.stats.len()).map(|stat| self.stats_read_by(stat)).collect();
        let mut done = vec![false; reads.len()];
        for stat in 0..reads.len() {
            if let Some(circle) = circle_from(&reads, &mut vec![stat], &mut done) {
                let names = Text::join(circle.iter().map(|stat| id_at(&self.rules.stats, *stat)), " → ");
                // The last file to touch these stats is the likeliest to have closed the circle.
                let stats = circle.iter().map(|stat| &self.rules.stats[*stat]);
                let written =
                    stats.flat_map(|stat| stat.effects.iter().map(|effect| effect.at).chain([stat.base.at]));
                self.read
                    .error(written.max_by_key(|at| at.file).unwrap_or_default(), say::stat_circle(names));
            }
        }
    }

    fn stats_read_by(&self, index: usize) -> Vec<usize> {
        let (stats, stat) = (&self.rules.stats, &self.rules.stats[index]);
        let subject = format!("{}.", id_at(&self.rules.kinds, stat.of));
        let effects = stat.effects.iter().flat_map(|effect| effect.when.iter().chain([&effect.amount]));
        let code = |formula: &Formula| {
            if let Body::Code { snippet, .. } = formula.body {
                Some(&self.snippets[snippet].text)
            } else {
                None
            }
        };
        let texts =
            [&stat.base].into_iter().chain(&stat.min).chain(&stat.max).chain(effects).filter_map(code);
        let chains =
            texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.'));
        // With other arguments, a stat may rightly read itself.
        let read = chains.filter_map(|chain| stats.get_index_of(chain.strip_prefix(&subject)?));
        read.filter(|other| stats[*other].of == stat.of && stats[*other].args.is_empty()).collect()
    }
}

fn circle_from(reads: &[Vec<usize>], trail: &mut Vec<usize>, done: &mut [bool]) -> Option<Vec<usize>> {
    let here = *trail.last()?;
    if let Some(start) = trail[..trail.len() - 1].iter().position(|stat| *stat == here) {
        return Some(trail[start..].to_vec());
    }
    if std::mem::replace(&mut done[here], true) || trail.len() > crate::limits::CALL_DEPTH {
        return None;
    }
    reads[here].iter().find_map(|next| {
        trail.push(*next);
        let circle = circle_from(reads, trail, done);
        trail.pop();
        circle
    })
}
