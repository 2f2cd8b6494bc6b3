//! A file of translations, keyed by path. The rules come out as if each text had been written in both languages.

use engine::model::{Name, stream_of};

use super::node::{Data, Node};
use super::reader::Reader;
use super::say;
use super::texts::in_plain_words;
use crate::text::Lang;
use crate::text::spelling::suggest;

pub const FOLDER: &str = "languages";

pub struct Translations {
    pub code: String,
    pub texts: Node,
}

/// The translation of a line that a script logs, which goes by its own words.
pub struct Phrase {
    pub original: Name,
    /// `None` in a language that is not in use.
    pub lang: Option<Lang>,
    pub text: Node,
}

/// Follows a path after `@`, and tells whether the original has changed since it was translated.
pub fn digest(original: &str) -> String {
    format!("{:04x}", stream_of(original.split_whitespace()) >> 8 & 0xffff)
}

/// The engine speaks two languages. Any other takes the place of English, while it is the one in use.
pub fn slot_of(code: &str, in_use: Option<&str>) -> Option<Lang> {
    match code {
        "fr" => Some(Lang::Fr),
        _ => (code == in_use.unwrap_or("en")).then_some(Lang::En),
    }
}

pub fn translate(tree: &mut Node, files: &[Translations], in_use: Option<&str>, read: &mut Reader) {
    let mut wanted = Vec::new();
    for Translations { code, texts } in files {
        let lang = slot_of(code, in_use);
        for (key, text) in read.pairs(texts) {
            let (path, known) = key.split_once('@').map_or((&**key, None), |(path, it)| (path, Some(it)));
            if text.as_str().is_none() {
                read.error(text.key_at, say::expected_translation());
            } else if key.contains(|c: char| !c.is_ascii_alphanumeric() && !"_.-@".contains(c)) {
                read.phrases.push(Phrase { original: key.clone(), lang, text: text.clone() });
            } else if let Some(original) = original_at(tree, path, code, text, read) {
                if known.is_some_and(|known| known != digest(&original)) {
                    read.warn(text.key_at, say::stale_translation(&original, digest(&original)));
                }
                wanted.extend(lang.map(|lang| (path, lang, text)));
            }
        }
    }
    for (path, lang, text) in wanted {
        find(tree, path).into_iter().for_each(|node| put(node, lang, text));
    }
}

fn original_at(tree: &mut Node, path: &str, code: &str, text: &Node, read: &mut Reader) -> Option<String> {
    name_by_id(tree, path, text);
    let node = find(tree, path).map_err(|message| read.warn(text.key_at, message)).ok()?;
    let original = node.get(if code == "en" { "fr" } else { "en" }).or(node.get("en")).or(node.get("fr"));
    let original = original.unwrap_or(node).as_str().map(str::to_owned);
    original.or_else(|| {
        read.warn(text.key_at, say::not_a_text(path));
        None
    })
}

/// What has no name of its own goes by its id, and that can be translated too.
fn name_by_id(tree: &mut Node, path: &str, text: &Node) {
    let keys: Vec<&str> = path.split('.').collect();
    let (id, holder) = match keys[..] {
        ["names", id] => (id, "names"),
        [.., id, "name"] if keys.len() > 2 => (id, &path[..path.len() - ".name".len()]),
        _ => return,
    };
    if holder == "names"
        && let Data::Map(sections) = &mut tree.data
    {
        sections.entry(holder.into()).or_insert_with(Node::empty_map);
    }
    let Ok(item) = find(tree, holder) else { return };
    let at = if holder == "names" { text.key_at } else { item.key_at };
    if keys.iter().rev().nth(2) == Some(&"fields") && item.as_str().is_some() {
        item.data = Data::Map([("type".into(), item.clone())].into_iter().collect());
    }
    if let Data::Map(map) = &mut item.data {
        let words = Data::Scalar { text: in_plain_words(id).get(Lang::En).into(), quoted: true };
        map.entry(keys[keys.len() - 1].into()).or_insert_with(|| Node::new(words, at));
    }
}

/// The items of a list count from 1.
fn find<'t>(tree: &'t mut Node, path: &str) -> Result<&'t mut Node, crate::text::Text> {
    path.split('.').try_fold(tree, |node, key| {
        if node.as_map().is_some() && node.get(key).is_none() {
            return Err(suggest(say::translates_nothing(path), key, node.keys()));
        }
        let inner = match &mut node.data {
            Data::Map(map) => map.get_mut(key),
            Data::List(items) => key.parse::<usize>().ok().and_then(|at| items.get_mut(at.checked_sub(1)?)),
            _ => None,
        };
        inner.ok_or_else(|| say::translates_nothing(path))
    })
}

pub fn put(node: &mut Node, lang: Lang, text: &Node) {
    if node.as_map().is_none() {
        let other = if lang == Lang::En { "fr" } else { "en" };
        node.data = Data::Map([(other.into(), node.clone())].into_iter().collect());
    }
    if let Data::Map(forms) = &mut node.data {
        forms.insert(lang.to_string().into(), text.clone());
    }
}
