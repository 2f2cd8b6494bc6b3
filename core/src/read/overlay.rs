//! The one merge rule: maps merge by id, all else is replaced, `!remove` and `!replace` say the rest.

use std::collections::{HashMap, HashSet};

use super::clashes::Removal;
use super::languages::{self, Translations};
use super::node::{Data, Node, Patch, Span};
use super::reader::{Reader, is_id, section};
use super::renames::{self, Rename};
use super::rulebook::{self, Chapter};
use super::say;
use super::sources::{Layer, Sources};
use super::stack::LIBRARY;
use crate::text::spelling::suggest;
use engine::model::{Map, Name};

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
    /// Where a variant took out each path.
    pub removals: HashMap<String, Span>,
    pub renames: Vec<Rename>,
    pub chapters: Vec<Chapter>,
}

/// A layer's files, read.
struct Contents {
    rules: Node,
    translations: Vec<Translations>,
    chapters: Vec<Chapter>,
}

pub fn merge(sources: &Sources, reader: &mut Reader) -> Merged {
    let mut overlay = Overlay {
        sources,
        reader,
        scripts: Vec::new(),
        path: Vec::new(),
        removals: Vec::new(),
        rewritten: HashSet::new(),
        is_settled: false,
    };
    let mut tree = Node::empty_map();
    let (mut own, mut renames, mut book) = (Vec::new(), Vec::<Rename>::new(), Vec::new());
    for (index, layer) in sources.layers.iter().enumerate() {
        let Contents { rules: mut patch, translations, chapters } = overlay.read_layer(layer, index);
        renames.iter().for_each(|rename| rename.follow(&mut patch));
        _ = (patch.take("extends"), patch.take(LIBRARY));
        let wanted = patch.take("take");
        if let Some(wanted) = &wanted {
            tree = overlay.take(&tree, wanted, index);
            book.clear();
            renames.clear();
        }
        if super::spreadsheet::fill(&tree, &mut patch, &layer.spreadsheets, overlay.reader) {
            renames.iter().for_each(|rename| rename.follow(&mut patch));
            overlay.reader.layers.resize(overlay.reader.files.len(), index);
        }
        rulebook::patch(&mut book, chapters);
        for rename in renames::gather(&tree, &mut patch, overlay.reader) {
            rename.follow(&mut tree);
            renames.push(rename);
        }
        if sources.board_of.is_some_and(|owner| !sources.relies_on(owner, index)) {
            patch.take("board");
        }
        if let Some(changes) = patch.take("changes") {
            overlay.join(&mut patch, nest("scenarios.changes", changes));
        }
        let scenarios = patch.take("scenarios");
        overlay.check_params(&tree, &patch);
        super::slips::warn(&tree, &patch, overlay.reader);
        super::leavings::sweep(&mut tree, &patch);
        let identity = ["name", "about"].map(|key| Some((key.into(), patch.take(key)?)));
        overlay.apply(&mut tree, patch);
        // They are no part of the merged rules, but are translated like the rest.
        if let Data::Map(sections) = &mut tree.data {
            sections.extend(identity.into_iter().flatten());
        }
        languages::translate(&mut tree, &translations, sources.language.as_deref(), overlay.reader);
        own.push(Own {
            is_sequel: wanted.is_some(),
            name: tree.take("name"),
            about: tree.take("about"),
            scenarios,
        });
    }
    for setting in &sources.settings {
        overlay.set(&mut tree, setting, &renames);
    }
    for removal in overlay.removals.iter().filter(|it| it.path.matches('.').count() == 1) {
        if find(&tree, &removal.path).is_err() {
            super::leavings::sweep_prose(&mut tree, &mut book, removal, overlay.reader);
        }
    }
    let removals = overlay.removals.into_iter().map(|removal| (removal.path, removal.at)).collect();
    Merged { tree, scripts: overlay.scripts, own, removals, renames, chapters: book }
}

pub(super) struct Overlay<'a> {
    pub sources: &'a Sources,
    pub reader: &'a mut Reader,
    scripts: Vec<Script>,
    /// The keys that lead to what is being patched.
    pub path: Vec<Name>,
    pub removals: Vec<Removal>,
    /// The keys that a `!replace` wrote again, and so did not create.
    pub rewritten: HashSet<Span>,
    /// Whether any clash here is part of one that has been dealt with.
    pub is_settled: bool,
}

impl Overlay<'_> {
    fn read_layer(&mut self, source: &Layer, layer: usize) -> Contents {
        let first = self.reader.files.len();
        let (mut tree, mut translations, mut chapters) = (Node::empty_map(), Vec::new(), Vec::new());
        for file in &source.files {
            let code = file.language(source);
            if file.is_markdown() {
                let at = self.reader.add(file.clone());
                let found = rulebook::chapters(&file.text, at, layer);
                match code.map(|code| languages::slot_of(&code, self.sources.language.as_deref())) {
                    Some(lang) => rulebook::translate(&mut chapters, &found, lang, at, self.reader),
                    None => chapters = found,
                }
            } else if let Some(code) = code {
                translations
                    .extend(self.reader.parse(file.clone()).map(|texts| Translations { code, texts }));
            } else if file.is_script() {
                let at = self.reader.add(file.clone());
                self.scripts.push(Script { text: file.text.clone(), at, layer });
            } else if let Some(mut part) = self.reader.parse(file.clone()) {
                if let Some(script) = part.take("script") {
                    let text = self.reader.code(&script).to_owned();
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
        self.reader.layers.resize(self.reader.files.len(), layer);
        Contents { rules: tree, translations, chapters }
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
        for (key, value) in patch {
            self.path.push(key.clone());
            self.apply_one(map, &key, value);
            self.path.pop();
        }
    }

    fn apply_one(&mut self, map: &mut Map<Node>, key: &Name, mut value: Node) {
        let was_removed = self.restore(map, key, &value);
        if value.patch != Patch::Merge && !map.contains_key(key) {
            if !was_removed {
                self.reader.error(value.key_at, suggest(say::nothing_to_patch(key), key, map.keys()));
            }
            return;
        }
        if value.patch == Patch::Remove {
            map.shift_remove_full(key).into_iter().for_each(|(at, _, old)| self.displace(old, at, &value));
            return;
        }
        // A section has no place among the others, and what names no neighbour is a value like any other.
        let is_item = self.path.len() > 1;
        let anchors = ["before", "after"].map(|side| {
            let places = value.get(side)?.as_str().is_some_and(|name| is_id(name) || map.contains_key(name));
            (is_item && places).then(|| value.take(side).map(|anchor| (side, anchor)))?
        });
        self.put(map, key, value);
        anchors.into_iter().flatten().for_each(|(side, anchor)| self.place(map, key, side, &anchor));
    }

    /// A param has no declared type, so its first value sets one.
    fn check_params(&mut self, tree: &Node, patch: &Node) {
        let sort = |node: &Node| match node.as_str() {
            Some(text) if crate::read::node::parse_number(text).is_some() => Some(say::expected_number()),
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
        let (is_map, was_settled) = (value.as_map().is_some(), self.is_settled);
        match map.get_full_mut(key) {
            Some((.., old)) if is_map && old.as_map().is_some() && value.patch == Patch::Merge => {
                self.is_settled |= self.warn_if_both_create(old, &value);
                self.apply(old, value);
                self.is_settled = was_settled;
                return;
            }
            Some((.., old)) if value.is_null() && old.as_map().is_some() => {
                return self.reader.error(value.key_at, say::empty_patch(key));
            }
            Some((position, _, old)) => {
                self.displace(std::mem::take(old), position, &value);
                self.is_settled = true;
            }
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
        self.is_settled = was_settled;
    }

    fn place(&mut self, map: &mut Map<Node>, key: &Name, side: &str, anchor: &Node) {
        let name = self.reader.word(anchor);
        let Some(value) = map.shift_remove(key) else { return };
        let position = map.get_index_of(name).map_or_else(
            || {
                self.reader.error(anchor.at, suggest(say::no_such_neighbour(side, name), name, map.keys()));
                map.len()
            },
            |index| index + usize::from(side == "after"),
        );
        map.shift_insert(position, key.clone(), value);
    }

    /// Keeps only the named sections and scripts of the layers below.
    fn take(&mut self, tree: &Node, wanted: &Node, layer: usize) -> Node {
        self.removals.clear();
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
        let is_variant = |other: &usize| !self.sources.layers[*other].bases.is_empty();
        for other in (0..layer).filter(is_variant).filter(|other| !self.sources.extends(layer, *other)) {
            self.reader.warn(wanted.key_at, say::variant_dropped(&self.sources.layers[other].name));
        }
        let files = &self.reader.files;
        self.scripts
            .retain(|script| script.layer == layer || scripts.contains(&files[script.at.file].base_name()));
        kept
    }

    fn set(&mut self, tree: &mut Node, setting: &str, renames: &[Rename]) {
        let Some((path, value)) = super::settings::read(setting, self.reader) else { return };
        let (depth, mut patch) = (path.split('.').count(), nest(path, value.clone()));
        renames.iter().for_each(|rename| rename.follow(&mut patch));
        let keys = std::iter::successors(patch.as_map().and_then(|it| it.first()), |(_, node)| {
            node.as_map()?.first()
        });
        let path = &keys.take(depth).map(|(key, _)| &**key).collect::<Vec<_>>().join(".")[..];
        // A new key is fine wherever the rules check it later, but a new param would only be unread.
        let known = path
            .rsplit_once('.')
            .filter(|(parent, _)| *parent != "params")
            .map_or(path, |(parent, _)| parent);
        let starts_a_section = known != path && !known.contains('.') && tree.get(known).is_none();
        match find(tree, known).map(drop).or_else(|unknown| starts_a_section.then_some(()).ok_or(unknown)) {
            Ok(()) => {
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
pub fn find<'a>(tree: &'a Node, path: &str) -> Result<&'a Node, crate::text::Text> {
    path.split('.').try_fold(tree, |node, key| {
        node.get(key).ok_or_else(|| suggest(say::no_such_path(path), key, node.keys()))
    })
}

pub(super) fn nest(path: &str, leaf: Node) -> Node {
    path.rsplit('.').fold(leaf, |node, key| {
        let at = node.key_at;
        Node::new(Data::Map([(key.into(), node)].into_iter().collect()), at)
    })
}
