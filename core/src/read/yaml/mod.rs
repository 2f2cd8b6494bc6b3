//! The only module that knows the YAML libraries: saphyr reads, since it gives positions, and
//! serde_yaml writes.

mod traps;
pub mod write;

use std::collections::{HashMap, HashSet};

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput, Tag};

use super::node::{Data, FROM, Node, Patch, Span};
use super::say;
use crate::read::limits;
use crate::text::Text;
use engine::model::Map;

pub type Problem = (Span, Text);

/// What was noticed on the way, and leaves the rest readable.
#[derive(Default)]
pub struct Notes {
    pub problems: Vec<Problem>,
    /// By the position of a value: what it has lost, if it turns out to be words for people.
    pub lost_words: HashMap<Span, Problem>,
    /// The same, if it turns out to be code.
    pub lost_code: HashMap<Span, Problem>,
}

/// Takes each item of a section as soon as it is read, with the section's key and its own, and gives what
/// the tree is to keep of it. A long file then never stands in memory whole.
pub type Sieve<'a> = &'a mut dyn FnMut(&str, Option<&str>, Node) -> Option<Node>;

/// Reads one document.
pub fn parse(text: &str, file: usize, notes: &mut Notes) -> Result<Node, Problem> {
    sift(text, file, limits::NESTING, notes, &mut |_, _, item| Some(item))
}

/// The same through a `sieve`, for values that go at most `nesting` deep.
pub fn sift(
    text: &str,
    file: usize,
    nesting: usize,
    notes: &mut Notes,
    sieve: Sieve,
) -> Result<Node, Problem> {
    let mut tree = Tree {
        events: Parser::new_from_str(text),
        lines: text.lines().collect(),
        file,
        nesting,
        section: String::new(),
        sieve,
        anchors: HashMap::new(),
        aliased: HashSet::new(),
        expansion: 0,
        notes,
    };
    let mut root = None;
    loop {
        match tree.next()? {
            (Event::StreamEnd, _) => break,
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, span) => match tree.node(event, span, 0)? {
                node if node.is_null() => {}
                node if root.is_some() => return Err((node.at, say::second_document())),
                node => root = Some(node),
            },
        }
    }
    tree.note_idle_anchors();
    Ok(root.unwrap_or_default())
}

struct Tree<'a> {
    events: Parser<'a, StrInput<'a>>,
    lines: Vec<&'a str>,
    file: usize,
    nesting: usize,
    /// The top-level key that is being read.
    section: String,
    sieve: Sieve<'a>,
    anchors: HashMap<usize, Node>,
    aliased: HashSet<usize>,
    expansion: usize,
    notes: &'a mut Notes,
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

    fn node(&mut self, event: Event<'a>, span: saphyr_parser::Span, depth: usize) -> Result<Node, Problem> {
        let mut at = self.span(span.start);
        // A block of text begins on the line after its `|` or `>`.
        if matches!(event, Event::Scalar(_, ScalarStyle::Literal | ScalarStyle::Folded, ..)) {
            at = Span { line: at.line + 1, column: 1, ..at };
        }
        if depth > self.nesting {
            return Err((at, say::too_deep(self.nesting)));
        }
        let (data, anchor, tag) = match event {
            Event::Alias(anchor) => return self.alias(anchor, at, depth),
            Event::Scalar(text, style, anchor, tag) => {
                self.check_folds(&text, style, at, span.end.line());
                (self.scalar(&text, style, span), anchor, tag)
            }
            Event::SequenceStart(anchor, tag) => (self.list(depth)?, anchor, tag),
            Event::MappingStart(anchor, tag) => (self.map(depth)?, anchor, tag),
            _ => return Err((at, say::yaml_syntax("unexpected end"))),
        };
        // It follows a section's key, or a `<<` within one.
        let node = match tag.as_deref() {
            Some(tag) if depth <= 2 && format!("{}{}", tag.handle, tag.suffix) == FROM => {
                Node::new(Data::Map([(FROM.into(), Node::new(data, at))].into_iter().collect()), at)
            }
            tag => Node { patch: self.patch(tag, at), ..Node::new(data, at) },
        };
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, at: Span, depth: usize) -> Result<Node, Problem> {
        let node = self.anchors.get(&anchor).ok_or((at, say::alias_in_itself()))?;
        self.aliased.insert(anchor);
        self.expansion += node.size();
        if self.expansion > limits::ALIAS_EXPANSION {
            Err((at, say::aliases_too_large(limits::ALIAS_EXPANSION)))
        } else if depth + node.depth() > self.nesting {
            Err((at, say::too_deep(self.nesting)))
        } else {
            Ok(node.clone())
        }
    }

    fn patch(&mut self, tag: Option<&Tag>, at: Span) -> Patch {
        match tag.map(|tag| (tag.handle.as_str(), tag.suffix.as_str())) {
            None => {}
            Some(("!", "remove")) => return Patch::Remove,
            Some(("!", "replace")) => return Patch::Replace,
            Some(_) => self.notes.problems.push((at, say::bad_tag())),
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
        self.check_plain(text, span);
        Data::Scalar { text: text.to_owned(), quoted: false }
    }

    fn list(&mut self, depth: usize) -> Result<Data, Problem> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => return Ok(Data::List(items)),
                (event, span) => {
                    let item = self.node(event, span, depth + 1)?;
                    items.extend(self.sifted(depth, None, item));
                }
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
            if depth == 0 {
                key.as_str().unwrap_or_default().clone_into(&mut self.section);
            }
            let (event, span) = self.next()?;
            let mut value = Node { key_at: key.at, ..self.node(event, span, depth + 1)? };
            if value.is_null() {
                self.check_empty(&mut value, map.last().and_then(|(_, before)| before.as_str()));
            }
            match key.as_str() {
                None => self.notes.problems.push((key.at, say::key_not_a_word())),
                Some("<<") => merged.push(value),
                Some(name) => match map.get(name) {
                    Some(first) => {
                        self.notes.problems.push((key.at, say::repeated_key(name, first.key_at.line)))
                    }
                    None => map.extend(self.sifted(depth, Some(name), value).map(|kept| (name.into(), kept))),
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

    fn sifted(&mut self, depth: usize, key: Option<&str>, item: Node) -> Option<Node> {
        if depth == 1 { (self.sieve)(&self.section, key, item) } else { Some(item) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    fn complaint(text: &str) -> String {
        let mut notes = Notes::default();
        let fatal = parse(text, 0, &mut notes).err();
        let (at, message) = notes.problems.into_iter().chain(fatal).next().expect("a problem");
        format!("{}: {}", at.line, message.get(Lang::En))
    }

    #[test]
    fn merge_keys_fill_in_what_is_missing() {
        let tree = parse("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}", 0, &mut Notes::default()).unwrap();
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
    fn what_is_left_open_is_shown_where_it_opens() {
        for (text, expected) in [
            ("a:\n  goal: {a: {b: 2}\n  other: 3", "2: this `{` is never closed"),
            ("a: [1,\n  2\n\n# ]\nb: [3]", "1: this `[` is never closed"),
            ("a: 1\nb: {c: \"}\", d: l'or", "2: this `{` is never closed"),
            ("a: {b: [1, 2}\nc: 3", "1: this `[` is never closed"),
            ("a: 1\nb: \"open\nc: \"shut\"", "2: this quote is never closed"),
        ] {
            assert_eq!(complaint(text), expected);
        }
        assert!(complaint("a: {\n  b: [1] [2],\n  c: 3\n  }").starts_with("2: this is not valid YAML"));
    }

    #[test]
    fn depth_and_alias_growth_are_bounded() {
        assert!(complaint(&format!("{}{}", "[".repeat(100), "]".repeat(100))).contains("nested"));
        let doubling: String = (1..30).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1)).collect();
        assert!(complaint(&format!("k0: &k0 x\n{doubling}")).contains("aliases"));
    }
}
