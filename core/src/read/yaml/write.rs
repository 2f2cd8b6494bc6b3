//! Writes YAML that reads back as the very same values.

use std::fmt::Write;

use serde_json::{Value as Json, json};
use serde_yaml::Value as Yaml;
use serde_yaml::value::{Tag, TaggedValue};

use crate::read::node::{REMOVE, REPLACE};

/// Writes `value` as YAML.
pub fn to_yaml(value: &Json) -> String {
    match value {
        _ if !has_fragile_text(value) => {
            serde_yaml::to_string(&with_tags(value)).expect("JSON is a subset of YAML")
        }
        // Only what must be escaped loses its layout.
        Json::Object(map) if map.len() > 1 => {
            map.iter().map(|(key, value)| to_yaml(&json!({key: value}))).collect()
        }
        Json::Object(map) if tagged(value).is_none() => {
            map.iter().map(|(key, value)| format!("{}: {}\n", to_line(&json!(key)), to_line(value))).collect()
        }
        _ => to_line(value) + "\n",
    }
}

/// The same on one line, as JSON is.
pub fn to_line(value: &Json) -> String {
    let mut line = String::new();
    append(value, &mut line);
    line
}

fn append(value: &Json, line: &mut String) {
    match (value, tagged(value)) {
        (_, Some((tag, inner))) => {
            line.extend([" ", tag, " "]);
            append(inner, line);
        }
        (Json::String(text), _) => append_text(text, line),
        (Json::Array(items), _) => {
            line.push('[');
            for (index, item) in items.iter().enumerate() {
                line.extend((index > 0).then_some(','));
                append(item, line);
            }
            line.push(']');
        }
        (Json::Object(map), _) => {
            line.push('{');
            for (index, (key, item)) in map.iter().enumerate() {
                line.extend((index > 0).then_some(','));
                append_text(key, line);
                line.push(':');
                append(item, line);
            }
            line.push('}');
        }
        (plain, _) => _ = write!(line, "{plain}"),
    }
}

fn append_text(text: &str, line: &mut String) {
    let (quoted, escapes) = (json!(text).to_string(), is_fragile(text));
    for c in quoted.chars() {
        match c {
            _ if !escapes || c == ' ' || c.is_ascii_graphic() => line.push(c),
            _ => _ = write!(line, "\\U{:08x}", u32::from(c)),
        }
    }
}

fn tagged(value: &Json) -> Option<(&str, &Json)> {
    let (key, inner) = value.as_object().filter(|map| map.len() == 1)?.iter().next()?;
    [REMOVE, REPLACE].contains(&key.as_str()).then_some((key, inner))
}

fn with_tags(value: &Json) -> Yaml {
    match (value, tagged(value)) {
        (_, Some((tag, inner))) => {
            Yaml::Tagged(Box::new(TaggedValue { tag: Tag::new(tag), value: with_tags(inner) }))
        }
        (Json::Array(items), _) => items.iter().map(with_tags).collect(),
        (Json::Object(map), _) => {
            Yaml::Mapping(map.iter().map(|(key, value)| (key.as_str().into(), with_tags(value))).collect())
        }
        (plain, _) => serde_yaml::to_value(plain).expect("JSON is a subset of YAML"),
    }
}

fn has_fragile_text(value: &Json) -> bool {
    match value {
        Json::String(text) => is_fragile(text),
        Json::Array(items) => items.iter().any(has_fragile_text),
        Json::Object(map) => map.iter().any(|(key, value)| is_fragile(key) || has_fragile_text(value)),
        _ => false,
    }
}

/// Whether a text would change on its way back: the writer takes some characters for line breaks that the
/// reader does not, and reading a file tidies spaces and accents.
fn is_fragile(text: &str) -> bool {
    let is_odd = |c: char| {
        c.is_control() && !matches!(c, '\n' | '\t')
            || matches!(
                c,
                '\u{a0}' | '\u{202f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
            )
    };
    // An accent could also join the letter of an escape before it.
    text.chars().any(is_odd) || !text.is_ascii() && !unicode_normalization::is_nfc(&json!(text).to_string())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::read::decode::decode;
    use crate::read::yaml::{Notes, parse};

    fn read_back(text: &str) -> Json {
        let text = decode("test", text.as_bytes()).unwrap();
        parse(&text, 0, &mut Notes::default()).unwrap().to_patch()
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 3000, ..Config::default() })]

        #[test]
        fn any_text_reads_back_as_it_was(
            text in "[ab1 \\n\\t\\r#:'\"\\\\é\u{301}\u{85}\u{a0}\u{2028}\u{2029}\u{feff}\u{7f}\0🎲|>-]{0,8}"
        ) {
            let value = json!({"plain": "é", "a": {"text": text, "list": [text]}});
            prop_assert_eq!(&read_back(&to_yaml(&value)), &value);
            prop_assert_eq!(&read_back(&to_line(&value)), &value);
        }
    }

    #[test]
    fn tags_are_written_as_tags() {
        let patch = json!({"a": {REMOVE: null}, "b": {"c": {REPLACE: {"d": [1]}}, "e": {REMOVE: null}}});
        assert_eq!([read_back(&to_yaml(&patch)), read_back(&to_line(&patch))], [patch.clone(), patch]);
    }
}
