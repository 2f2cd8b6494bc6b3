//! `PATH=VALUE`: one value patched from outside the files.

use serde_json::Value as Json;

use super::node::{Data, Node, Patch};
use super::overlay::nest;
use super::reader::Reader;
use super::say;
use super::sources::File;
use super::yaml::write::to_line;

pub fn read<'a>(setting: &'a str, reader: &mut Reader) -> Option<(&'a str, Node)> {
    let (path, value) = setting.split_once('=').unwrap_or((setting, ""));
    let path = path.trim();
    let mut line = reader.parse(File::new("--set", format!("{path}: {value}")))?;
    let value = line.take(path).filter(|value| !value.is_null() || value.patch == Patch::Remove);
    if value.is_none() {
        reader.error(line.at, say::bad_setting());
    }
    Some((path, value?))
}

pub fn write(path: &str, value: &Node) -> String {
    format!("{path}={}", to_line(&value.to_patch()))
}

/// The patch that does what all these settings do, in the form that the YAML writer takes.
pub fn as_patch<S: AsRef<str>>(settings: &[S]) -> Json {
    let mut patch = Node::empty_map();
    for setting in settings {
        if let Some((path, value)) = read(setting.as_ref(), &mut Reader::default()) {
            compose(&mut patch, nest(path, value));
        }
    }
    patch.to_patch()
}

/// The same as a map from each path to its value, as a scenario's `set` is.
pub fn by_path(settings: &[String]) -> Json {
    let mut values = Node::empty_map();
    for (path, value) in settings.iter().filter_map(|setting| read(setting, &mut Reader::default())) {
        compose(
            &mut values,
            Node { data: Data::Map([(path.into(), value)].into_iter().collect()), ..Node::default() },
        );
    }
    values.to_patch()
}

fn compose(first: &mut Node, second: Node) {
    let (is_whole, was_removed) = (first.patch == Patch::Replace, first.patch == Patch::Remove);
    match (&mut first.data, second) {
        (Data::Map(map), Node { data: Data::Map(inner), patch: Patch::Merge, .. }) => {
            for (key, value) in inner {
                match map.get_mut(&key) {
                    Some(_) if is_whole && value.patch == Patch::Remove => drop(map.shift_remove(&key)),
                    Some(earlier) => compose(earlier, value),
                    None => drop(map.insert(key, value)),
                }
            }
        }
        (_, second) if was_removed => *first = Node { patch: Patch::Replace, ..second },
        (_, second) => *first = second,
    }
}
