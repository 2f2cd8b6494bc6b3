//! Reads names and texts in both languages, and notes what lacks one.

use super::node::{Node, Span};
use super::reader::Reader;
use super::say;
use crate::text::{Lang, Text};
use engine::model::Name;

/// What keeps a text from being shown in both languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gap {
    /// It gives only the other language.
    Lacks(Lang),
    /// A variant changed the English, and kept its base's French.
    Stale,
    /// It is one string of several words. A single word is often the same in both.
    Plain,
    /// Its id stands for its name.
    Nameless(Name),
}

impl Gap {
    /// Whether its author began on a translation. Rules in one language have only the other gaps.
    pub fn is_half_done(&self) -> bool {
        matches!(self, Gap::Lacks(_) | Gap::Stale)
    }

    pub fn message(&self) -> Text {
        match self {
            Gap::Lacks(Lang::En) => say::no_english(),
            Gap::Lacks(Lang::Fr) => say::no_french(),
            Gap::Stale => say::stale_french(),
            Gap::Plain => say::one_language(),
            Gap::Nameless(id) => say::nameless(id),
        }
    }
}

/// Blanks and figures are left out, since they are the same in both languages.
fn words_in(node: &Node) -> usize {
    let text = node.as_str().unwrap_or_default();
    let mut depth = 0;
    let is_outside_blanks = |c: &char| {
        depth += i32::from(*c == '{') - i32::from(*c == '}');
        depth == 0
    };
    let plain: String = text.chars().filter(is_outside_blanks).collect();
    plain.split_whitespace().filter(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1).count()
}

pub fn in_plain_words(id: &str) -> Text {
    Text::same(id.replace('_', " "))
}

impl Reader {
    /// The English and French forms of one string or of `{en: …, fr: …}`; either stands in for the other.
    pub fn translations<'n>(&mut self, node: &'n Node) -> [&'n Node; 2] {
        let (forms, gap) = match (node.get("en"), node.get("fr")) {
            (Some(en), Some(fr)) => ([en, fr], self.is_later(en.at, fr.at).then_some(Gap::Stale)),
            (Some(en), None) => ([en, en], (words_in(en) > 0).then_some(Gap::Lacks(Lang::Fr))),
            (None, Some(fr)) => ([fr, fr], (words_in(fr) > 0).then_some(Gap::Lacks(Lang::En))),
            (None, None) => ([node, node], (words_in(node) > 1).then_some(Gap::Plain)),
        };
        forms.iter().for_each(|form| self.check_words(form));
        self.texts.extend((words_in(forms[0]) > 0).then_some(forms[0].at));
        self.gaps.extend(gap.map(|gap| (forms[0].at, gap)));
        forms
    }

    pub fn text(&mut self, node: &Node) -> Text {
        if node.get("en").or(node.get("fr")).is_some() {
            self.keys(node, &["en", "fr"]);
        }
        let [en, fr] = self.translations(node).map(|node| self.word(node).trim_end());
        Text::with(|lang| if lang == Lang::En { en } else { fr }.to_owned())
    }

    /// The `name` of a definition, or else what `names` calls its id, or else that id in plain words.
    pub fn name(&mut self, node: &Node, id: &str) -> Text {
        match node.get("name") {
            Some(name) => self.text(name),
            None => self.name_of(id, node.key_at),
        }
    }

    pub fn name_of(&mut self, id: &str, at: Span) -> Text {
        self.names.get(id).cloned().unwrap_or_else(|| {
            self.gaps.push((at, Gap::Nameless(id.into())));
            in_plain_words(id)
        })
    }

    /// Reads what players never see, or a proper name. It needs no translation, unless one was begun.
    pub fn untranslated<T>(&mut self, is_exempt: bool, read: impl FnOnce(&mut Self) -> T) -> T {
        let (before, texts) = (self.gaps.len(), self.texts.len());
        let result = read(self);
        self.texts.truncate(if is_exempt { texts } else { usize::MAX });
        let new = self.gaps.split_off(before);
        self.gaps.extend(new.into_iter().filter(|(_, gap)| !is_exempt || gap.is_half_done()));
        result
    }
}
