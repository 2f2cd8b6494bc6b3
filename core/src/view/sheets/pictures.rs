//! The pictures and icons that sheets name.

use std::borrow::Cow;
use std::collections::HashMap;

use super::{Item, Sheet, say};
use crate::compile::rules::Ruleset;
use crate::read::folder::{Folder, icon_paths, picture_type};
use crate::read::limits;
use crate::read::node::Node;
use crate::read::overlay::find;
use crate::read::stack::Bundle;
use crate::text::Text;
use crate::text::finding::{Finding, Level};
use crate::text::markup;

/// How each sort of picture starts. A browser goes by this, whatever a file's ending.
const STARTS: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8", b"GIF8", b"RIFF"];

/// A picture's media type and its bytes.
pub type Picture = (&'static str, Cow<'static, [u8]>);

/// The pictures of some sheets, each once.
#[derive(Default)]
pub struct Gallery {
    /// In the order that they are first used.
    pub pictures: Vec<Picture>,
    /// What is missing or refused.
    pub findings: Vec<Finding>,
    /// By a path, or by an icon's name in colons.
    places: HashMap<String, Option<usize>>,
}

impl Gallery {
    /// A picture is sought in the top variant's folder, then in those below it, then in the library.
    pub fn of(rules: &Ruleset, sheets: &[Sheet], bundle: &Bundle) -> Gallery {
        let (mut gallery, folders) = (Gallery::default(), bundle.folders_of(rules.sources()));
        for (sheet, item) in sheets.iter().flat_map(|sheet| sheet.items.iter().map(move |item| (sheet, item)))
        {
            let looks = [&item.look].into_iter().chain(item.back.iter().map(|back| &back.look));
            let pictures = looks.flat_map(|look| look.picture.clone());
            for name in pictures.chain(icons(sheet, item).map(|icon| format!(":{icon}:"))) {
                if let Err((level, message)) = gallery.hang(&name, &folders) {
                    gallery.findings.push(Finding {
                        level,
                        at: place(rules, sheet, item, &name).map(|it| rules.locate(it.at)),
                        message,
                    });
                }
            }
        }
        gallery
    }

    /// The place in `pictures` of the one at a path.
    pub fn picture(&self, path: &str) -> Option<usize> {
        *self.places.get(path)?
    }

    /// The name of each icon that is used, and its place in `pictures` if it has one.
    pub fn icons(&self) -> impl Iterator<Item = (&str, Option<usize>)> {
        self.places.iter().filter_map(|(name, place)| Some((icon_in(name)?, *place)))
    }

    fn hang(&mut self, name: &str, folders: &[Folder]) -> Result<(), (Level, Text)> {
        if self.places.contains_key(name) {
            return Ok(());
        }
        self.places.insert(name.to_owned(), None);
        let icon = icon_in(name);
        let paths = icon.map_or_else(|| vec![name.to_owned()], |icon| icon_paths(icon).into());
        for (folder, path) in folders.iter().flat_map(|folder| paths.iter().map(move |path| (folder, path))) {
            let sort = picture_type(path).ok_or_else(|| (Level::Error, say::not_a_picture(path)))?;
            let Some(bytes) =
                folder.read(path, limits::PICTURE_BYTES).map_err(|cause| (Level::Error, cause))?
            else {
                continue;
            };
            let is_drawing = sort.contains("svg") && bytes.windows(4).any(|it| it == b"<svg");
            if !is_drawing && (sort.contains("svg") || !STARTS.iter().any(|start| bytes.starts_with(start))) {
                return Err((Level::Error, say::not_a_picture(path)));
            }
            if self.pictures.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() + bytes.len()
                > limits::GALLERY_BYTES
            {
                return Err((Level::Error, say::too_many_pictures(limits::GALLERY_BYTES >> 20)));
            }
            self.places.insert(name.to_owned(), Some(self.pictures.len()));
            self.pictures.push((sort, bytes));
            return Ok(());
        }
        Err((Level::Warning, if icon.is_some() { say::no_icon(&paths[0]) } else { say::no_picture(name) }))
    }
}

fn icon_in(name: &str) -> Option<&str> {
    name.strip_prefix(':')?.strip_suffix(':')
}

fn icons<'s>(sheet: &'s Sheet, item: &'s Item) -> impl Iterator<Item = &'s str> {
    let facts = item.facts.iter().flat_map(|fact| [&fact.name, &fact.value]);
    let cells = item.tables.iter().flat_map(|table| table.header.iter().chain(table.rows.iter().flatten()));
    let all = item
        .lines
        .iter()
        .chain(&item.before)
        .chain(facts)
        .chain(cells)
        .chain([&item.corner])
        .chain(item.back.iter().map(|it| &it.title));
    let marked = all.filter(|text| sheet.layout != super::Layout::Rulebook && text.contains(':'));
    marked.flat_map(|text| markup::icons(text))
}

/// The entry's own value that names it, or else the sheet.
fn place<'r>(rules: &'r Ruleset, sheet: &Sheet, item: &Item, name: &str) -> Option<&'r Node> {
    let (entry, own) =
        (find(&rules.tree, &item.id).ok(), rules.tree.get("sheets").and_then(|it| it.get(&sheet.id)));
    let names_it = |value: &&Node| {
        value.mentions(name) || value.as_str().is_some_and(|it| it.len() > 2 && name.contains(it))
    };
    let values = entry.and_then(Node::as_map).into_iter().flat_map(|map| map.values().rev());
    values.into_iter().find(names_it).or(own.map(|it| it.get("picture").unwrap_or(it))).or(entry)
}
