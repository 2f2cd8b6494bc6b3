//! Cuts a rulebook's Markdown into chapters, and patches those of a base by their headings.

use super::node::{Data, Node, Span};
use super::reader::Reader;
use super::say;
use crate::text::Lang;
use crate::text::spelling::fold;

pub const FILE: &str = "rulebook.md";

/// A heading of any level, and what follows it up to the next. Both are texts, as the YAML has them.
#[derive(Clone)]
pub struct Chapter {
    pub level: usize,
    pub title: Node,
    pub body: Node,
    pub layer: usize,
}

/// The chapters of the file that starts `at`.
pub fn chapters(markdown: &str, at: Span, layer: usize) -> Vec<Chapter> {
    let text =
        |text: &str, line| Node::new(Data::Scalar { text: text.into(), quoted: true }, Span { line, ..at });
    let (mut all, mut is_code) =
        (vec![Chapter { level: 1, title: text("", 1), body: text("", 1), layer }], false);
    for (line, number) in markdown.lines().zip(1..) {
        is_code ^= line.starts_with("```");
        let title = line.trim_start_matches('#');
        let level = line.len() - title.len();
        if !is_code && (1..=6).contains(&level) && title.starts_with([' ', '\t']) {
            all.push(Chapter { level, title: text(title.trim(), number), body: text("", number + 1), layer });
        } else if let Some(Chapter { body: Node { data: Data::Scalar { text, .. }, .. }, .. }) =
            all.last_mut()
        {
            text.extend([line, "\n"]);
        }
    }
    all.retain(|chapter| !is_blank(&chapter.title) || !is_blank(&chapter.body));
    all
}

fn forms(text: &Node) -> impl Iterator<Item = &str> {
    text.as_map().into_iter().flat_map(|forms| forms.values()).chain([text]).filter_map(Node::as_str)
}

fn is_blank(text: &Node) -> bool {
    forms(text).all(|form| form.trim().is_empty())
}

/// A translation has the same chapters, in the same order.
pub fn translate(
    own: &mut [Chapter],
    translated: &[Chapter],
    lang: Option<Lang>,
    at: Span,
    read: &mut Reader,
) {
    let levels = |chapters: &[Chapter]| chapters.iter().map(|it| it.level).collect::<Vec<_>>();
    if levels(own) != levels(translated) {
        return read.warn(at, say::other_chapters(own.len(), translated.len()));
    }
    let Some(lang) = lang else { return };
    for (chapter, translation) in own.iter_mut().zip(translated) {
        super::languages::put(&mut chapter.title, lang, &translation.title);
        super::languages::put(&mut chapter.body, lang, &translation.body);
    }
}

/// A known heading replaces that chapter or, with nothing under it, removes it. A new one comes after the last that
/// the variant wrote, or else at the end.
pub fn patch(book: &mut Vec<Chapter>, own: Vec<Chapter>) {
    let mut next = book.len();
    let has_sections: Vec<bool> =
        (0..own.len()).map(|at| own.get(at + 1).is_some_and(|it| it.level > own[at].level)).collect();
    for (chapter, has_sections) in own.into_iter().zip(has_sections) {
        let is_it = |old: &Chapter| {
            old.layer != chapter.layer
                && forms(&old.title).any(|old| forms(&chapter.title).any(|new| fold(old) == fold(new)))
        };
        next = match book.iter().position(is_it) {
            Some(at) if is_blank(&chapter.body) && has_sections => at + 1,
            Some(at) if is_blank(&chapter.body) => {
                book.remove(at);
                at
            }
            Some(at) => {
                book[at] = Chapter { level: book[at].level, ..chapter };
                at + 1
            }
            None => {
                let at = next + book[next..].iter().take_while(|old| old.level > chapter.level).count();
                book.insert(at, chapter);
                at + 1
            }
        };
    }
}
