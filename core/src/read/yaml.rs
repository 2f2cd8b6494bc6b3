//! The only module that knows the YAML libraries: saphyr reads, since it gives positions, and
//! serde_yaml writes.

use std::collections::HashMap;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput, Tag};

use super::node::{Data, Node, Patch, Span};
use super::say;
use crate::limits;
use crate::text::Text;
use crate::value::Map;

pub type Problem = (Span, Text);

/// Writes `value` as YAML.
pub fn to_yaml(value: &serde_json::Value) -> String {
    serde_yaml::to_string(value).expect("JSON is a subset of YAML")
}

/// Reads one document. Problems that leave the rest readable go to `problems`.
pub fn parse(text: &str, file: usize, problems: &mut Vec<Problem>) -> Result<Node, Problem> {
    let mut tree = Tree {
        events: Parser::new_from_str(text),
        lines: text.lines().collect(),
        file,
        anchors: HashMap::new(),
        expansion: 0,
        problems,
    };
    let mut root = None;
    loop {
        match tree.next()? {
            (Event::StreamEnd, _) => return Ok(root.unwrap_or_default()),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, span) => match tree.node(event, span, 0)? {
                node if node.is_null() => {}
                node if root.is_some() => return Err((node.at, say::second_document())),
                node => root = Some(node),
            },
        }
    }
}

struct Tree<'a> {
    events: Parser<'a, StrInput<'a>>,
    lines: Vec<&'a str>,
    file: usize,
    anchors: HashMap<usize, Node>,
    expansion: usize,
    problems: &'a mut Vec<Problem>,
}

impl<'a> Tree<'a> {
    fn span(&self, marker: Marker) -> Span {
        Span { file: self.file, line: marker.line(), column: marker.col() + 1 }
    }

    fn line(&self, at: Span) -> &'a str {
        self.lines.get(at.line.wrapping_sub(1)).copied().unwrap_or_default()
    }

    fn rest_of_line(&self, at: Span) -> &'a str {
        let line = self.line(at);
        line.char_indices().nth(at.column - 1).map_or("", |(byte, _)| &line[byte..])
    }

    fn next(&mut self) -> Result<(Event<'a>, saphyr_parser::Span), Problem> {
        match self.events.next_event() {
            Some(Ok(event)) => Ok(event),
            Some(Err(error)) => Err(self.explain(self.span(*error.marker()), error.info())),
            None => Ok((Event::StreamEnd, saphyr_parser::Span::default())),
        }
    }

    fn explain(&self, at: Span, cause: &str) -> Problem {
        let line = self.line(at);
        let message = if line.chars().take_while(|c| c.is_whitespace()).any(|c| c == '\t') {
            say::tab_indent()
        } else if cause.contains("recursion") {
            say::too_deep(limits::NESTING)
        } else if cause.contains("tag") {
            say::bad_tag()
        } else if has_bare_apostrophe(line) {
            say::bare_apostrophe()
        } else if cause.contains("mapping values") {
            say::stray_colon()
        } else {
            say::yaml_syntax(cause)
        };
        (at, message)
    }

    fn node(&mut self, event: Event<'a>, span: saphyr_parser::Span, depth: usize) -> Result<Node, Problem> {
        let mut at = self.span(span.start);
        // A block of text begins on the line after its `|` or `>`.
        if matches!(event, Event::Scalar(_, ScalarStyle::Literal | ScalarStyle::Folded, ..)) {
            at = Span { line: at.line + 1, column: 1, ..at };
        }
        if depth > limits::NESTING {
            return Err((at, say::too_deep(limits::NESTING)));
        }
        let (data, anchor, tag) = match event {
            Event::Alias(anchor) => return self.alias(anchor, at, depth),
            Event::Scalar(text, style, anchor, tag) => (self.scalar(&text, style, span), anchor, tag),
            Event::SequenceStart(anchor, tag) => (self.list(depth)?, anchor, tag),
            Event::MappingStart(anchor, tag) => (self.map(depth)?, anchor, tag),
            _ => return Err((at, say::yaml_syntax("unexpected end"))),
        };
        let node = Node { patch: self.patch(tag.as_deref(), at), ..Node::new(data, at) };
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, at: Span, depth: usize) -> Result<Node, Problem> {
        let node = self.anchors.get(&anchor).ok_or((at, say::alias_in_itself()))?;
        self.expansion += node.size();
        if self.expansion > limits::ALIAS_EXPANSION {
            Err((at, say::aliases_too_large(limits::ALIAS_EXPANSION)))
        } else if depth + node.depth() > limits::NESTING {
            Err((at, say::too_deep(limits::NESTING)))
        } else {
            Ok(node.clone())
        }
    }

    fn patch(&mut self, tag: Option<&Tag>, at: Span) -> Patch {
        match tag.map(|tag| (tag.handle.as_str(), tag.suffix.as_str())) {
            None => {}
            Some(("!", "remove")) => return Patch::Remove,
            Some(("!", "replace")) => return Patch::Replace,
            Some(_) => self.problems.push((at, say::bad_tag())),
        }
        Patch::Merge
    }

    fn scalar(&mut self, text: &str, style: ScalarStyle, span: saphyr_parser::Span) -> Data {
        if style != ScalarStyle::Plain {
            return Data::Scalar { text: text.to_owned(), quoted: true };
        }
        match text {
            "" | "~" | "null" | "Null" | "NULL" => return Data::Null,
            "True" | "TRUE" | "False" | "FALSE" => {
                return Data::Scalar { text: text.to_lowercase(), quoted: false };
            }
            _ => {}
        }
        let at = self.span(span.start);
        let unfinished = text.matches('"').count() % 2 == 1
            || text.matches(['(', '[']).count() > text.matches([')', ']']).count()
            || text.ends_with(['(', ',']);
        if text.starts_with(['“', '‘', '”', '’']) {
            self.problems.push((at, say::curly_quotes()));
        } else if unfinished {
            match self.rest_of_line(self.span(span.end)).trim_start().chars().next() {
                Some('#') => self.problems.push((at, say::cut_at_hash())),
                Some(',') => self.problems.push((at, say::cut_at_comma())),
                _ => {}
            }
        }
        Data::Scalar { text: text.to_owned(), quoted: false }
    }

    fn list(&mut self, depth: usize) -> Result<Data, Problem> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => return Ok(Data::List(items)),
                (event, span) => items.push(self.node(event, span, depth + 1)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Data, Problem> {
        let mut map = Map::<Node>::default();
        let mut merged = Vec::new();
        loop {
            let key = match self.next()? {
                (Event::MappingEnd, _) => break,
                (event, span) => self.node(event, span, depth + 1)?,
            };
            let (event, span) = self.next()?;
            let mut value = Node { key_at: key.at, ..self.node(event, span, depth + 1)? };
            if value.is_null() {
                self.check_empty(&mut value, map.last().and_then(|(_, before)| before.as_str()));
            }
            match key.as_str() {
                None => self.problems.push((key.at, say::key_not_a_word())),
                Some("<<") => merged.push(value),
                Some(name) => match map.get(name) {
                    Some(first) => self.problems.push((key.at, say::repeated_key(name, first.key_at.line))),
                    None => drop(map.insert(name.into(), value)),
                },
            }
        }
        for source in merged.iter().flat_map(|node| node.as_list().unwrap_or(std::slice::from_ref(node))) {
            for (key, value) in source.as_map().ok_or((source.at, say::expected_map()))? {
                map.entry(key.clone()).or_insert_with(|| value.clone());
            }
        }
        Ok(Data::Map(map))
    }

    fn check_empty(&mut self, value: &mut Node, value_before: Option<&str>) {
        // The parser places an empty value at whatever follows it.
        value.at = value.key_at;
        let after_key = self.rest_of_line(value.at).split_once(':').map_or("", |(_, rest)| rest);
        if after_key.trim_start().starts_with("#{") {
            self.problems.push((value.at, say::cut_at_hash()));
        }
        // In `{goal: 1,5}`, YAML sees a key `5` with no value.
        let (line, key_on) = (self.line(value.at), self.rest_of_line(value.at));
        let is_figure = |c: char| c.is_ascii_digit();
        let follows_comma = line[..line.len() - key_on.len()].trim_end().ends_with(',');
        let is_bare = key_on.find([':', ',', '}']).is_none_or(|end| !key_on[end..].starts_with(':'));
        if let Some(before) = value_before.filter(|_| follows_comma && is_bare) {
            let are_figures = before.ends_with(is_figure) && key_on.starts_with(is_figure);
            self.problems.push((
                value.at,
                if are_figures { say::figures_cut_at_comma() } else { say::cut_at_comma() },
            ));
        }
    }
}

/// Whether a text in single quotes is closed in the middle of a word, as in `'it's'`.
fn has_bare_apostrophe(line: &str) -> bool {
    line.replace("''", "").split(" '").skip(1).filter_map(|text| text.split_once('\'')).any(
        |(before, after)| before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    fn complaint(text: &str) -> String {
        let mut problems = Vec::new();
        let fatal = parse(text, 0, &mut problems).err();
        let (at, message) = problems.into_iter().chain(fatal).next().expect("a problem");
        format!("{}: {}", at.line, message.get(Lang::En))
    }

    #[test]
    fn merge_keys_fill_in_what_is_missing() {
        let tree = parse("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}", 0, &mut Vec::new()).unwrap();
        assert_eq!(tree.to_json()["b"], serde_json::json!({"p": 1, "q": 3}));
    }

    #[test]
    fn scripts_that_yaml_would_misread_are_refused() {
        assert!(complaint("a: 1\nwhen: !p.ok").starts_with("2: the only tags"));
        assert!(complaint("x: #{a: 1}").contains("comment"));
        assert!(complaint("do: say(\"a #b\")").contains("comment"));
        assert!(complaint("a: {when: f(a, b)}").contains("comma"));
        assert!(complaint("a: {goal: 1,5}").contains("3/2"));
        assert!(complaint("a: {storm: 2, 12}").contains("[2, 12]"));
        assert!(complaint("a: {fr: Midas, le riche, en: Midas}").contains("whole value in quotes"));
        assert!(complaint("a: {fr: 'L'avare'}").contains("apostrophe"));
        assert!(complaint("a: 1\na: 2").starts_with("2: `a` is already"));
    }

    #[test]
    fn depth_and_alias_growth_are_bounded() {
        assert!(complaint(&format!("{}{}", "[".repeat(100), "]".repeat(100))).contains("nested"));
        let doubling: String = (1..30).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1)).collect();
        assert!(complaint(&format!("k0: &k0 x\n{doubling}")).contains("aliases"));
    }
}
