//! What differs between two rulesets, in the game's own words.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::stats::OPERATIONS;
use super::{Ruleset, say};
use crate::read::node::Node;
use crate::read::renames::WORDED;
use crate::text::finding::Location;
use crate::text::{Lang, Text};

/// One difference.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The dotted path of the value; a Rhai function is under `script`.
    pub path: String,
    /// The value in the first ruleset, if it has one.
    pub before: Option<Json>,
    /// The value in the second.
    pub after: Option<Json>,
    /// Where the second ruleset has it or, failing that, where the first did.
    pub at: Option<Location>,
    /// The difference in words.
    pub text: Text,
}

/// The sections, and then the keys within others, that hold only words and layout.
const SHOWN: [&str; 10] = [
    "credits",
    "glossary",
    "licence",
    "reconstructed",
    "messages",
    "names",
    "status",
    "views",
    "map",
    "sheets",
];

impl Difference {
    /// Its words, with its cell if it is in a spreadsheet. In YAML, its path leads to it.
    pub fn with_cell(&self) -> Text {
        let cell =
            self.at.as_ref().filter(|at| at.is_in_spreadsheet()).map(|at| Text::same(format!("({at})")));
        Text::join([self.text.clone()].into_iter().chain(cell), " ")
    }

    /// Whether it changes only how something is worded or shown, and nothing in play.
    pub fn is_wording(&self) -> bool {
        let keys: Vec<&str> = self.path.split('.').collect();
        SHOWN.contains(&keys[0]) || keys.iter().skip(2).any(|key| WORDED.contains(key) || *key == "was")
    }

    /// Whether another of `all` already tells a reader of `lang` this: it is that one's translation, or the
    /// name of what that one adds.
    #[doc(hidden)]
    pub fn is_told_by(&self, all: &[Difference], lang: Lang) -> bool {
        let mut others = all.iter().filter(|other| other.path != self.path);
        match self.path.rsplit_once('.') {
            Some((text, "en" | "fr")) => others.any(|other| other.path == format!("{text}.{lang}")),
            Some(("names", id)) if self.before.is_none() => {
                others.any(|other| other.before.is_none() && other.path.rsplit('.').next() == Some(id))
            }
            _ => false,
        }
    }
}

impl Ruleset {
    /// Every value and function that `other` adds, removes or changes.
    pub fn diff(&self, other: &Ruleset) -> Vec<Difference> {
        let mut diff = Diff { sides: [other, self], path: Vec::new(), found: Vec::new() };
        let mut own = self.tree.clone();
        for rename in &other.renames {
            let path = rename.within.join(".");
            if crate::read::overlay::find(&own, &format!("{path}.{}", rename.old)).is_ok() {
                rename.follow(&mut own);
                let (before, after) = (Some((*rename.old).into()), Some((*rename.new).into()));
                let text = say::renamed(format!("{path}.{}", rename.old), &rename.new);
                diff.found.push(Difference {
                    path: format!("{path}.{}.was", rename.new),
                    before,
                    after,
                    at: None,
                    text,
                });
            }
        }
        diff.compare(Some(&self.whole(&own)), Some(&other.whole(&other.tree)));
        diff.found
    }

    fn whole(&self, tree: &Node) -> Json {
        let mut whole = tree.to_json();
        whole["script"] =
            self.program.functions.iter().map(|(name, function)| (&**name, function.text.as_str())).collect();
        whole
    }

    /// What players call the thing at `path`, if the rules name it.
    fn name_at(&self, path: &[String]) -> Option<Text> {
        let named = |section: &str, id: &str| self.own_name(section, id);
        let name = match path {
            [section, id] if section != "effects" => named(section, id),
            [.., effects, id] if effects == "effects" => named("stats", id),
            [section, _, field] => {
                self.catalogues.get(section.as_str())?.fields.get(field.as_str()).map(|field| &field.name)
            }
            [section, _, _, .., key] if self.catalogues.contains_key(section.as_str()) => {
                self.catalogues.keys().find_map(|by| named(by, key))
            }
            _ => None,
        };
        name.or_else(|| self.names.get(path.last()?.as_str())).cloned()
    }
}

struct Diff<'a> {
    /// The later ruleset first, since its names are preferred.
    sides: [&'a Ruleset; 2],
    path: Vec<String>,
    found: Vec<Difference>,
}

impl Diff<'_> {
    fn compare(&mut self, before: Option<&Json>, after: Option<&Json>) {
        let [old, new] = [before, after].map(|side| side.and_then(Json::as_object));
        // A whole section, or an entry's effects, that only one side has is still told item by item.
        let is_container = self.path.len() < 2
            || self.path.last().is_some_and(|key| key == "effects")
            || self.is_at_effect() && old.or(new).is_some_and(|effect| effect.len() == 1);
        if old.is_some() && new.is_some()
            || is_container && old.or(new).is_some() && before.and(after).is_none()
        {
            let mut seen = BTreeSet::new();
            for key in
                [old, new].into_iter().flatten().flat_map(|map| map.keys()).filter(|key| seen.insert(*key))
            {
                self.path.push(key.clone());
                self.compare(old.and_then(|map| map.get(key)), new.and_then(|map| map.get(key)));
                self.path.pop();
            }
            self.compare_order(old, new);
        } else if !before.zip(after).map_or(before == after, |(before, after)| is_same(before, after)) {
            let at = self.sides.iter().find_map(|rules| {
                Some(rules.locate(self.path.iter().try_fold(&rules.tree, |node, key| node.get(key))?.at))
            });
            let text = self.in_words(before, after);
            self.found.push(Difference {
                path: self.path.join("."),
                before: before.cloned(),
                after: after.cloned(),
                at,
                text,
            });
        }
    }

    fn compare_order(
        &mut self,
        old: Option<&serde_json::Map<String, Json>>,
        new: Option<&serde_json::Map<String, Json>>,
    ) {
        let (Some(old), Some(new), Some("phases" | "setup" | "ties")) =
            (old, new, self.path.last().map(String::as_str))
        else {
            return;
        };
        let [before, after] = [(old, new), (new, old)]
            .map(|(own, other)| own.keys().filter(|key| other.contains_key(*key)).cloned().collect::<Json>());
        self.compare(Some(&before), Some(&after));
    }

    /// The fields and effects of a catalogue's new entry.
    fn figures(&self, entry: &Json) -> Text {
        let rules = self.sides[0];
        let Some(catalogue) = rules.catalogues.get(self.path[0].as_str()) else { return Text::default() };
        let fields = catalogue
            .fields
            .iter()
            .filter_map(|(id, field)| Some(Text::join([field.name.clone(), brief(entry.get(&**id)?)], " ")));
        let effects =
            entry["effects"].as_object().into_iter().flatten().filter_map(|(id, it)| self.effect(id, it));
        Text::join(fields.chain(effects), "; ")
    }

    fn is_at_effect(&self) -> bool {
        matches!(&self.path[..], [.., effects, _] if effects == "effects")
    }

    /// A whole effect, as in "income +4 ≤9 if rich".
    fn effect(&self, id: &str, effect: &Json) -> Option<Text> {
        let stat =
            self.sides.iter().find_map(|rules| rules.stats.get(effect["stat"].as_str().unwrap_or(id)))?;
        let amounts = effect.as_object()?.iter().filter_map(|(key, value)| Some(signed(sign(key)?, value)));
        let condition = effect.get("when").map(|when| Text::join([say::when(), brief(when)], " "));
        Some(Text::join([stat.name.clone()].into_iter().chain(amounts).chain(condition), " "))
    }

    /// What players call the thing at the first `end` keys of the path.
    fn name(&self, end: usize) -> Text {
        let named = self.sides.iter().find_map(|rules| rules.name_at(&self.path[..end]));
        named.unwrap_or_else(|| match self.path[end - 1].as_str() {
            "name" => say::name(),
            "text" => say::text(),
            "when" => say::condition(),
            key => Text::same(key.replace('_', " ")),
        })
    }

    /// The engine's own sections keep the key that a designer types.
    fn section_name(&self) -> Text {
        let named = self.sides.iter().find_map(|rules| rules.names.get(self.path[0].as_str()));
        named.cloned().unwrap_or_else(|| Text::same(&self.path[0]))
    }

    fn in_words(&self, before: Option<&Json>, after: Option<&Json>) -> Text {
        let operation = self
            .path
            .last()
            .filter(|_| self.path.iter().any(|key| key == "effects"))
            .and_then(|key| sign(key));
        let shown = |value: &Json| signed(operation.unwrap_or_default(), value);
        let length = self.path.len() - usize::from(operation.is_some());
        let name = |end: usize| self.name(end);
        let detail = Text::join((3..=length).filter(|end| self.path[end - 1] != "effects").map(name), " ");
        let (section, subject) = (&self.section_name(), name(length.clamp(1, 2)));
        let only_one = before.xor(after).filter(|_| self.is_at_effect());
        if let Some(effect) = only_one.and_then(|effect| self.effect(self.path.last()?, effect)) {
            let change =
                if after.is_some() { say::effect_added(effect) } else { say::effect_removed(effect) };
            return say::changed(subject, change);
        }
        match (self.path[0].as_str(), before, after) {
            ("script", Some(_), Some(_)) => say::function_changed(&self.path[1]),
            ("script", None, _) => say::added(section, &self.path[1]),
            (_, None, _)
                if length == 2
                    && operation.is_none()
                    && after.is_some_and(|new| new.is_object() || new.is_null()) =>
            {
                match after.map(|entry| self.figures(entry)).filter(|figures| !figures.is_empty()) {
                    Some(figures) => say::added_with(say::added(section, subject), figures),
                    None => say::added(section, subject),
                }
            }
            ("board", _, None) if length == 3 => say::removed(&self.path[1], &self.path[2]),
            (_, _, None) if length == 2 && operation.is_none() => say::removed(section, subject),
            _ => {
                let [before, after] = [before, after].map(|side| side.map_or(Text::same("–"), shown));
                say::changed(
                    subject,
                    Text::join(
                        [detail, Text::join([before, after], " → ")].iter().filter(|part| !part.is_empty()),
                        " ",
                    ),
                )
            }
        }
    }
}

/// Quotes make no difference, nor does a line break at the end, nor a list around one value.
fn is_same(one: &Json, other: &Json) -> bool {
    match (one, other) {
        (Json::Array(one), Json::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| is_same(a, b))
        }
        (Json::Array(list), only) | (only, Json::Array(list)) => {
            matches!(&list[..], [item] if is_same(item, only))
        }
        (Json::String(one), Json::String(other)) => one.trim_end() == other.trim_end(),
        (Json::String(text), plain @ (Json::Number(_) | Json::Bool(_)))
        | (plain @ (Json::Number(_) | Json::Bool(_)), Json::String(text)) => {
            text.parse::<Json>().is_ok_and(|parsed| parsed == *plain)
        }
        _ => one == other,
    }
}

fn sign(operation: &str) -> Option<&'static str> {
    OPERATIONS.iter().find(|(key, _)| *key == operation).map(|(_, operation)| super::stats::sign(*operation))
}

fn signed(sign: &str, value: &Json) -> Text {
    let value = brief(value);
    let is_negative = sign == "+" && value.get(Lang::En).starts_with('-');
    if is_negative { value } else { Text::join([Text::same(sign), value], "") }
}

fn brief(value: &Json) -> Text {
    Text::with(|lang| brief_in(lang, value))
}

fn brief_in(lang: Lang, value: &Json) -> String {
    let join = |parts: Vec<String>| parts.join(", ");
    match value.get(lang.to_string()).unwrap_or(value) {
        Json::String(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
        Json::Array(items) => format!("[{}]", join(items.iter().map(|item| brief_in(lang, item)).collect())),
        Json::Object(map) => {
            format!(
                "{{{}}}",
                join(map.iter().map(|(key, value)| format!("{key}: {}", brief_in(lang, value))).collect())
            )
        }
        other => other.to_string(),
    }
}
