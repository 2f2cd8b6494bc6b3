//! The rulebook, which comes before the sheets, and the glossary, which comes after.

use std::sync::Arc;

use super::{Item, Sheet};
use crate::compile::rules::Ruleset;
use crate::compile::rules::sheets::Layout;
use crate::game::game::Game;
use crate::text::finding::Finding;
use crate::text::spelling::fold;
use crate::text::{Lang, Word};
use crate::view::say;

impl Ruleset {
    /// The rulebook and the glossary, if there are any.
    pub(super) fn manual_sheets(self: &Arc<Self>, lang: Lang) -> Result<[Option<Sheet>; 2], Vec<Finding>> {
        let game = Game::seating(self, self.players.0, 0);
        let view = game.view(Some(0), lang);
        let item = |id, title, line, depth| Item {
            id,
            title,
            lines: vec![line],
            depth,
            copies: 1,
            ..Item::default()
        };
        let chapters = view
            .chapters()
            .into_iter()
            .map(|it| item(format!("rulebook.{}", fold(&it.title)), it.title, it.markdown, it.level));
        let terms = self.manual.glossary.iter().enumerate();
        let terms = terms.map(|(at, (id, it))| {
            item(format!("glossary.{id}"), view.term_name(at).word(lang), view.fill(&it.text, &[]), 1)
        });
        let mut terms: Vec<Item> = terms.collect();
        terms.sort_by_cached_key(|term| fold(&term.title));
        let sheet = |id: &str, layout, title: crate::text::Text, items: Vec<Item>| {
            (!items.is_empty()).then(|| Sheet {
                id: id.into(),
                layout,
                title: title.word(lang),
                items,
                ..Sheet::default()
            })
        };
        let rulebook = sheet("rulebook", Layout::Rulebook, say::rulebook(), chapters.collect());
        let glossary = sheet("glossary", Layout::Summary, say::glossary(), terms);
        match view.faults() {
            faults if faults.is_empty() => Ok([rulebook, glossary]),
            faults => Err(faults),
        }
    }
}
