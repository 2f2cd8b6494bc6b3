//! A number for each id of the rules. It depends only on the id, so that what is learnt under some rules
//! carries over to a variant of them.

use std::hash::{BuildHasher, Hash};

use engine::model::{Map, Tag, Val};
use rustc_hash::FxBuildHasher;

use super::Ruleset;

pub struct Ids {
    words: Vec<usize>,
    /// For each catalogue, its entries and its fields.
    pub entries: Vec<Vec<usize>>,
    pub figures: Vec<Vec<usize>>,
    pub actions: Vec<usize>,
    pub parameters: Vec<Vec<usize>>,
    pub questions: Vec<usize>,
    pub phases: Vec<usize>,
    pub places: Vec<usize>,
    pub kinds: Vec<usize>,
}

fn number(id: impl Hash) -> usize {
    FxBuildHasher.hash_one(id) as usize
}

fn numbers<T>(map: &Map<T>) -> Vec<usize> {
    map.keys().map(number).collect()
}

impl Ruleset {
    pub(crate) fn ids(&self) -> &Ids {
        self.ids.get_or_init(|| Ids::of(self))
    }
}

impl Ids {
    fn of(rules: &Ruleset) -> Self {
        Ids {
            words: rules.model.names.all().map(number).collect(),
            entries: rules.catalogues.values().map(|catalogue| numbers(&catalogue.entries)).collect(),
            figures: rules.catalogues.values().map(|catalogue| numbers(&catalogue.fields)).collect(),
            actions: numbers(&rules.actions),
            parameters: rules.actions.values().map(|action| numbers(&action.parameters)).collect(),
            questions: numbers(&rules.questions),
            phases: numbers(&rules.phases),
            places: numbers(&rules.board.places),
            kinds: numbers(&rules.kinds),
        }
    }

    /// Of a value that holds no other, and is no thing.
    #[inline]
    pub fn number(&self, value: Val) -> usize {
        match value.tag() {
            Tag::Word => self.words[value.offset()],
            Tag::Entry => self.entries[value.sort()][value.index()],
            Tag::Action => self.actions[value.offset()],
            _ => value.bits() as usize,
        }
    }
}
