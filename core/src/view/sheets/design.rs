//! A card's picture, colour and back.

use super::{Back, Look, say};
use crate::compile::rules::cards::Side;
use crate::compile::rules::wording::Template;
use crate::read::folder::picture_type;
use crate::text::finding::Finding;
use crate::text::{Lang, colour};
use crate::view::View;
use crate::view::effects::NOTHING;
use engine::model::Value;

impl View<'_> {
    pub(super) fn look(&self, side: &Side, item: &Value) -> Look {
        let colour = side.colour.as_ref().and_then(|template| {
            let written = self.untranslated(template, item)?;
            let unknown = || Finding::new(say::not_a_colour(&written, self.word(item)));
            self.noting(|probe| colour(&written).ok_or_else(|| probe.blame(unknown(), template.at)))
        });
        // Where a card has no picture yet, only the folder and the ending are left of its path.
        let is_whole = |path: &String| {
            !path.rsplit('/').next().is_some_and(|name| name.is_empty() || name.starts_with(['.', '–']))
        };
        Look {
            picture: side.picture.as_ref().and_then(|it| self.untranslated(it, item)).filter(is_whole),
            colour,
        }
    }

    /// One that is only a picture's path shows that picture.
    pub(super) fn back(&self, side: &Side, item: &Value, deck: String) -> Option<Back> {
        let look = self.look(side, item);
        match &side.title {
            Some(title) => {
                Some(match self.untranslated(title, item).filter(|path| picture_type(path).is_some()) {
                    Some(path) => Back { title: String::new(), look: Look { picture: Some(path), ..look } },
                    None => Back { title: self.fill(title, std::slice::from_ref(item)), look },
                })
            }
            None => (look != Look::default()).then_some(Back { title: deck, look }),
        }
    }

    /// A file or a colour has one name in every language.
    fn untranslated(&self, template: &Template, item: &Value) -> Option<String> {
        let words = self.noting(|_| self.fill_in(Lang::En, template, std::slice::from_ref(item), 0))?;
        Some(words.trim().to_owned()).filter(|words| !words.is_empty() && words != NOTHING)
    }
}
