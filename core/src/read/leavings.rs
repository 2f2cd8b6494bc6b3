//! A variant that removes something need not mend every bot that had an opinion of it, nor every passage that
//! explained it.

use super::clashes::Removal;
use super::node::{Data, Node, Patch};
use super::reader::{Reader, section};
use super::rulebook::Chapter;
use super::say;

/// Takes out of the bots of `tree` their weights and ratings for whatever `patch` removes.
pub fn sweep(tree: &mut Node, patch: &Node) {
    let fields = section(section(section(tree, "catalogues"), "bots"), "fields").clone();
    for (catalogue, entries) in patch.as_map().into_iter().flatten() {
        let is_about = |field: &str| match fields.get(field) {
            Some(declared) => {
                let written = declared.get("type").unwrap_or(declared).as_str();
                written.and_then(|written| written.rsplit_once(' ')).is_some_and(|(_, of)| of == &**catalogue)
            }
            None => field == "rates" && ["actions", "questions"].contains(&&**catalogue),
        };
        let removed =
            entries.as_map().into_iter().flatten().filter(|(_, entry)| entry.patch == Patch::Remove);
        for (id, _) in removed {
            let bots = children(tree).filter(|(key, _)| *key == "bots").flat_map(|(_, bots)| children(bots));
            let opinions = bots.flat_map(|(_, bot)| children(bot)).filter(|(field, _)| is_about(field));
            opinions.for_each(|(_, opinion)| forget(opinion, id));
        }
    }
}

/// Takes out the earlier layers' paragraphs and glossary terms that have a blank for what was removed.
pub fn sweep_prose(tree: &mut Node, book: &mut [Chapter], removal: &Removal, read: &mut Reader) {
    let (path, remover) = (removal.path.as_str(), read.layer_of(removal.at));
    for chapter in book.iter_mut().filter(|chapter| Some(chapter.layer) < remover) {
        if blank_out(&mut chapter.body, path) {
            read.warn(removal.at, say::rulebook_tells_of(path, read.locate(chapter.title.at)));
        }
    }
    if let Some(Node { data: Data::Map(terms), .. }) = tree.get_mut("glossary") {
        terms.retain(|_, term| read.layer_of(term.at) >= remover || !blank_out(term, path));
    }
}

/// Empties each paragraph, item or row that names `path`, in every language. The rest keep their line numbers.
fn blank_out(text: &mut Node, path: &str) -> bool {
    let Data::Scalar { text, .. } = &mut text.data else {
        return children(text).filter_map(|(_, form)| blank_out(form, path).then_some(())).count() > 0;
    };
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let opens = |line: &str| {
        let line = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        line.is_empty() || ["- ", "* ", ". ", "|"].iter().any(|mark| line.starts_with(mark))
    };
    let kept: String = (lines.chunk_by(|_, next| !opens(next)).map(<[&str]>::concat))
        .map(|block| if has_blank_for(&block, path) { block.matches('\n').collect() } else { block })
        .collect();
    std::mem::replace(text, kept) != *text
}

fn has_blank_for(text: &str, path: &str) -> bool {
    let is_of_name = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(path).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + path.len()..]);
        let is_whole = !before.ends_with(|c| is_of_name(c) || c == '.') && !after.starts_with(is_of_name);
        is_whole && before.rfind('{') > before.rfind('}')
    })
}

fn children(node: &mut Node) -> impl Iterator<Item = (&str, &mut Node)> {
    let map = if let Data::Map(map) = &mut node.data { Some(map) } else { None };
    map.into_iter().flatten().map(|(key, value)| (&**key, value))
}

fn forget(opinion: &mut Node, id: &str) {
    match &mut opinion.data {
        // A rating may be of one parameter, as in `buy.tool`.
        Data::Map(map) => map.retain(|key, _| key.split('.').next() != Some(id)),
        Data::List(items) => items.retain(|item| item.as_str() != Some(id)),
        _ => {}
    }
}
