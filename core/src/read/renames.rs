//! `was`: what an entry, a field, a param or an action used to be called, so that what was written for that follows.

use engine::model::Name;
use engine::model::names::OWN_WORDS;

use super::node::{Data, Node};
use super::reader::{Reader, section};
use super::say;

const WAS: &str = "was";
/// Their values are words for people.
pub const WORDED: [&str; 7] = ["name", "text", "hint", "ask", "refusal", "en", "fr"];

#[derive(Clone, Debug)]
pub struct Rename {
    /// The keys that lead to it: `params`, `actions`, a catalogue, or the `fields` of a kind or a catalogue.
    pub within: Vec<Name>,
    pub old: Name,
    pub new: Name,
    /// Whether nothing else goes by the old id, so that wherever that is written, this is meant.
    pub is_sole: bool,
}

impl Rename {
    pub fn is_in(&self, within: &[&str]) -> bool {
        self.within.iter().map(|key| &**key).eq(within.iter().copied())
    }

    pub fn is_of_field(&self) -> bool {
        self.within.len() > 1
    }

    pub fn is_of_param(&self) -> bool {
        self.is_in(&["params"])
    }

    /// Whether a key that is the old id stands for it, at this place in some rules.
    fn has_key_at(&self, path: &[&str]) -> bool {
        match path {
            _ if self.is_in(path) => true,
            [catalogue, _] if self.is_in(&["catalogues", catalogue, "fields"]) => true,
            ["names"] => self.is_sole,
            ["actions", _, "cost"] => self.is_sole && !self.is_of_param(),
            _ => self.is_sole && !self.is_of_param() && !self.is_of_field() && path.len() > 1,
        }
    }

    /// Brings rules that use the old id up to date, but for their code.
    pub fn follow(&self, rules: &mut Node) {
        self.visit(rules, &[]);
    }

    fn visit(&self, node: &mut Node, path: &[&str]) {
        match &mut node.data {
            Data::Scalar { text, .. } if self.is_sole && !self.is_of_param() && **text == *self.old => {
                *text = self.new.to_string();
            }
            Data::List(items) => items.iter_mut().for_each(|item| self.visit(item, path)),
            Data::Map(map) => {
                let is_here = self.has_key_at(path) && !map.contains_key(&self.new);
                for (key, mut value) in std::mem::take(map) {
                    if !WORDED.contains(&&*key) && path != ["names"] {
                        self.visit(&mut value, &[path, &[&key]].concat());
                    }
                    map.insert(self.in_id(&key, '.').filter(|_| is_here).unwrap_or(key), value);
                }
            }
            _ => {}
        }
    }

    /// The new form of an id that is the old one, or starts with it and `mark`.
    pub fn in_id(&self, id: &str, mark: char) -> Option<Name> {
        let rest = id.strip_prefix(&*self.old).filter(|rest| rest.is_empty() || rest.starts_with(mark))?;
        Some(format!("{}{rest}", self.new).into())
    }
}

fn at<'n>(tree: &'n Node, path: &[Name]) -> &'n Node {
    path.iter().fold(tree, |node, key| section(node, key))
}

/// Each map of things that can be renamed.
fn holders(trees: [&Node; 2]) -> Vec<Vec<Name>> {
    let ids = |key| trees.into_iter().flat_map(move |tree| section(tree, key).keys());
    let fields =
        ["kinds", "catalogues"].into_iter().flat_map(|key| ids(key).map(move |id| vec![key, id, "fields"]));
    let sections = ["params", "actions", "bots"].into_iter().chain(ids("catalogues")).map(|id| vec![id]);
    sections.chain(fields).map(|path| path.into_iter().map(Name::from).collect()).collect()
}

fn is_taken(id: &str, own: &[Name], trees: [&Node; 2]) -> bool {
    let is_in = |path: &Vec<Name>| path != own && trees.iter().any(|tree| at(tree, path).get(id).is_some());
    let others =
        ["stats", "moments", "questions", "messages", "tables", "kinds", "catalogues", "phases", "setup"];
    let kinds = trees.into_iter().flat_map(|tree| section(tree, "kinds").keys());
    let others = others
        .map(|key| vec![key.into()])
        .into_iter()
        .chain(kinds.map(|kind| vec!["kinds".into(), kind.into(), "derived".into()]));
    OWN_WORDS.contains(&id) || holders(trees).into_iter().chain(others).any(|path| is_in(&path))
}

/// Takes each `was` out of a layer, which is about to be applied to `tree`.
pub fn gather(tree: &Node, patch: &mut Node, read: &mut Reader) -> Vec<Rename> {
    let mut renames = Vec::new();
    for within in holders([tree, patch]) {
        let is_a_field =
            |it: &Node| section(section(section(it, "catalogues"), &within[0]), "fields").get(WAS).is_some();
        if is_a_field(tree) || is_a_field(patch) {
            continue;
        }
        let items = within.iter().try_fold(&mut *patch, |node, key| node.get_mut(key));
        let Some(Node { data: Data::Map(items), .. }) = items else { continue };
        let olds: Vec<_> =
            items.iter_mut().filter_map(|(id, item)| Some((id.clone(), item.take(WAS)?))).collect();
        for (new, was) in olds {
            for old in read.ids(&was) {
                if items.contains_key(&old) {
                    read.error(was.at, say::still_exists(&old));
                }
                renames.push(Rename { within: within.clone(), old, new: new.clone(), is_sole: false });
            }
            // A param is only its value, which a variant that renames it need not repeat.
            if &*within[0] == "params" {
                match items[&new].take("value") {
                    Some(value) => items[&new] = Node { key_at: items[&new].key_at, ..value },
                    None if items[&new].keys().count() == 0 => drop(items.shift_remove(&new)),
                    None => {}
                }
            }
        }
    }
    renames.iter_mut().for_each(|it| it.is_sole = !is_taken(&it.old, &it.within, [tree, patch]));
    renames
}
