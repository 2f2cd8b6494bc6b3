//! The one merge rule: maps merge by id, all else is replaced, `!remove` and `!replace` say the rest.

use std::ops::Range;

use super::node::{Data, Node, Patch, Span};
use super::reader::{Reader, section};
use super::say;
use super::sources::{File, Layer, Sources};
use super::stack::LIBRARY;
use crate::text::spelling::suggest;
use crate::value::{Map, Name};

/// Rhai from a file, or from a `script:` key.
pub struct Script {
    pub text: String,
    pub at: Span,
    pub layer: usize,
}

/// What a layer says of itself, which its variants do not inherit.
pub struct Own {
    /// Whether it takes only parts of its base.
    pub is_sequel: bool,
    pub name: Option<Node>,
    pub about: Option<Node>,
    pub scenarios: Option<Node>,
}

pub struct Merged {
    pub tree: Node,
    pub scripts: Vec<Script>,
    pub own: Vec<Own>,
}

pub fn merge(sources: &Sources, reader: &mut Reader) -> Merged {
    let mut overlay = Overlay { sources, reader, scripts: Vec::new(), files: Vec::new() };
    let mut tree = Node::empty_map();
    let mut own = Vec::new();
    for layer in &sources.layers {
        let mut patch = overlay.read_layer(layer);
        _ = (patch.take("extends"), patch.take(LIBRARY));
        let wanted = patch.take("take");
        if let Some(wanted) = &wanted {
            tree = overlay.take(&tree, wanted);
        }
        if sources.last_board.is_some_and(|last| own.len() > last) {
            patch.take("board");
        }
        if let Some(changes) = patch.take("changes") {
            overlay.join(&mut patch, nest("scenarios.changes", changes));
        }
        own.push(Own {
            is_sequel: wanted.is_some(),
            name: patch.take("name"),
            about: patch.take("about"),
            scenarios: patch.take("scenarios"),
        });
        overlay.check_params(&tree, &patch);
        super::slips::warn(&tree, &patch, overlay.reader);
        super::leavings::sweep(&mut tree, &patch);
        overlay.apply(&mut tree, patch);
    }
    for setting in &sources.settings {
        overlay.set(&mut tree, setting);
    }
    Merged { tree, scripts: overlay.scripts, own }
}

struct Overlay<'a> {
    sources: &'a Sources,
    reader: &'a mut Reader,
    scripts: Vec<Script>,
    /// The reader's files that belong to each layer read so far.
    files: Vec<Range<usize>>,
}

impl Overlay<'_> {
    fn read_layer(&mut self, source: &Layer) -> Node {
        let (first, layer) = (self.reader.files.len(), self.files.len());
        let mut tree = Node::empty_map();
        for file in &source.files {
            if file.is_script() {
                let at = self.reader.add(file.clone());
                self.scripts.push(Script { text: file.text.clone(), at, layer });
            } else if let Some(mut part) = self.reader.parse(file.clone()) {
                if let Some(script) = part.take("script") {
                    let text = self.reader.word(&script).to_owned();
                    self.scripts.push(Script { text, at: script.at, layer });
                }
                for key in ["extends", LIBRARY] {
                    if let Some(misplaced) = part.get(key).filter(|node| node.at.file != first) {
                        self.reader.error(misplaced.key_at, say::belongs_in_main_file(key));
                    }
                }
                self.join(&mut tree, part);
            }
        }
        self.files.push(first..self.reader.files.len());
        tree
    }

    /// Files of one layer share sections, but never set the same value.
    fn join(&mut self, tree: &mut Node, part: Node) {
        let (Data::Map(tree), Data::Map(part)) = (&mut tree.data, part.data) else { return };
        for (key, value) in part {
            match tree.get_mut(&key) {
                None => drop(tree.insert(key, value)),
                Some(first) if first.as_map().is_some() && value.as_map().is_some() => {
                    if value.patch == Patch::Replace {
                        first.patch = Patch::Replace;
                    }
                    self.join(first, value);
                }
                Some(first) => {
                    let message = say::set_twice(key, self.reader.locate(first.key_at));
                    self.reader.error(value.key_at, message);
                }
            }
        }
    }

    fn apply(&mut self, tree: &mut Node, patch: Node) {
        let (Data::Map(map), Data::Map(patch)) = (&mut tree.data, patch.data) else { return };
        for (key, mut value) in patch {
            if value.patch != Patch::Merge && !map.contains_key(&key) {
                self.reader.error(value.key_at, suggest(say::nothing_to_patch(&key), &key, map.keys()));
                continue;
            }
            if value.patch == Patch::Remove {
                map.shift_remove(&key);
                continue;
            }
            let anchors = [(value.take("before"), 0), (value.take("after"), 1)];
            self.put(map, &key, value);
            for (anchor, offset) in anchors {
                if let Some(anchor) = anchor {
                    self.place(map, &key, &anchor, offset);
                }
            }
        }
    }

    /// A param has no declared type, so its first value sets one.
    fn check_params(&mut self, tree: &Node, patch: &Node) {
        let sort = |node: &Node| match node.as_str() {
            Some(text) if crate::value::parse_number(text).is_some() => Some(say::expected_number()),
            Some("true" | "false") => Some(say::expected_flag()),
            Some(_) => Some(say::expected_word()),
            None => node.as_list().map(|_| say::expected_list()),
        };
        for (id, new) in section(patch, "params")
            .as_map()
            .into_iter()
            .flatten()
            .filter(|(_, new)| new.patch == Patch::Merge)
        {
            if let Some(expected) =
                section(tree, "params").get(id).and_then(sort).filter(|old| Some(old) != sort(new).as_ref())
            {
                self.reader.error(new.at, expected);
            }
        }
    }

    fn put(&mut self, map: &mut Map<Node>, key: &Name, value: Node) {
        let is_map = value.as_map().is_some();
        match map.get_mut(key) {
            Some(old) if is_map && old.as_map().is_some() && value.patch == Patch::Merge => {
                return self.apply(old, value);
            }
            Some(old) if value.is_null() && old.as_map().is_some() => {
                return self.reader.error(value.key_at, say::empty_patch(key));
            }
            Some(old) => self.warn_of_clash(key, old, &value),
            None => {}
        }
        if is_map {
            // Applied to an empty map, so that `before` and `after` work inside it too.
            let mut fresh = Node { at: value.at, key_at: value.key_at, ..Node::empty_map() };
            self.apply(&mut fresh, value);
            map.insert(key.clone(), fresh);
        } else {
            map.insert(key.clone(), value);
        }
    }

    fn place(&mut self, map: &mut Map<Node>, key: &Name, anchor: &Node, offset: usize) {
        let name = self.reader.word(anchor);
        let Some(value) = map.shift_remove(key) else { return };
        let position = map.get_index_of(name).map_or_else(
            || {
                self.reader.error(anchor.at, suggest(say::no_such_neighbour(name), name, map.keys()));
                map.len()
            },
            |index| index + offset,
        );
        map.shift_insert(position, key.clone(), value);
    }

    fn warn_of_clash(&mut self, key: &str, old: &Node, new: &Node) {
        let layer_of = |node: &Node| self.files.iter().position(|files| files.contains(&node.key_at.file));
        let (Some(earlier), Some(later)) = (layer_of(old), layer_of(new)) else { return };
        let is_variant = |layer: usize| !self.sources.layers[layer].bases.is_empty();
        if is_variant(earlier) && !self.sources.extends(later, earlier) && old.to_json() != new.to_json() {
            let message = say::variants_clash(key, self.reader.locate(old.key_at));
            self.reader.warn(new.key_at, message);
        }
    }

    /// Keeps only the named sections and scripts of the layers below.
    fn take(&mut self, tree: &Node, wanted: &Node) -> Node {
        let mut kept = Node::empty_map();
        let mut scripts = Vec::new();
        for node in self.reader.list(wanted) {
            let path = self.reader.word(node);
            if path.ends_with(".rhai") {
                let names: Vec<&str> =
                    self.scripts.iter().map(|script| self.reader.files[script.at.file].base_name()).collect();
                if !names.contains(&path) {
                    self.reader.error(node.at, suggest(say::no_such_path(path), path, names));
                }
                scripts.push(path);
            } else {
                for path in spell_out(tree, path) {
                    match find(tree, &path) {
                        Ok(section) => self.apply(&mut kept, nest(&path, section.clone())),
                        Err(message) => self.reader.error(node.at, message),
                    }
                }
            }
        }
        let layer = self.files.len() - 1;
        let is_variant = |other: &usize| !self.sources.layers[*other].bases.is_empty();
        for other in (0..layer).filter(is_variant).filter(|other| !self.sources.extends(layer, *other)) {
            self.reader.warn(wanted.key_at, say::variant_dropped(&self.sources.layers[other].name));
        }
        let files = &self.reader.files;
        self.scripts
            .retain(|script| script.layer == layer || scripts.contains(&files[script.at.file].base_name()));
        kept
    }

    fn set(&mut self, tree: &mut Node, setting: &str) {
        let (path, value) = setting.split_once('=').unwrap_or((setting, ""));
        let path = path.trim();
        let file = File { name: "--set".into(), text: format!("{path}: {value}") };
        let Some(mut line) = self.reader.parse(file) else { return };
        let Some(value) = line.take(path).filter(|value| !value.is_null() || value.patch == Patch::Remove)
        else {
            return self.reader.error(line.at, say::bad_setting());
        };
        // A new key is fine wherever the rules check it later, but a new param would only be unread.
        let known = path
            .rsplit_once('.')
            .filter(|(parent, _)| *parent != "params")
            .map_or(path, |(parent, _)| parent);
        let starts_a_section = known != path && !known.contains('.') && tree.get(known).is_none();
        match find(tree, known).map(drop).or_else(|unknown| starts_a_section.then_some(()).ok_or(unknown)) {
            Ok(()) => {
                let patch = nest(path, value);
                self.check_params(tree, &patch);
                super::leavings::sweep(tree, &patch);
                self.apply(tree, patch);
            }
            Err(message) => self.reader.error(value.key_at, message),
        }
    }
}

/// The paths that one with `*` for a key stands for.
fn spell_out(tree: &Node, path: &str) -> Vec<String> {
    let keys = |(parent, rest)| {
        let keys = find(tree, parent).ok()?.keys();
        Some(keys.flat_map(|key| spell_out(tree, &format!("{parent}.{key}.{rest}"))).collect())
    };
    path.split_once(".*.").and_then(keys).unwrap_or_else(|| vec![path.to_owned()])
}

/// Follows a dotted path.
pub fn find<'a>(tree: &'a Node, path: &str) -> Result<&'a Node, crate::Text> {
    path.split('.').try_fold(tree, |node, key| {
        node.get(key).ok_or_else(|| suggest(say::no_such_path(path), key, node.keys()))
    })
}

fn nest(path: &str, leaf: Node) -> Node {
    path.rsplit('.').fold(leaf, |node, key| {
        let at = node.key_at;
        Node::new(Data::Map([(key.into(), node)].into_iter().collect()), at)
    })
}
