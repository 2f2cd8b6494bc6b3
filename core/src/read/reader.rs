//! Reads typed values out of a tree. A wrong value is noted and replaced by a harmless one, so that
//! one run reports every finding.

use super::lacks::Lack;
use super::node::{Data, Node, Span};
use super::say;
use super::sources::File;
use super::texts::Gap;
use super::yaml::{self, Notes, Sieve};
use crate::read::limits;
use crate::text::finding::{Finding, Level, Location};
use crate::text::spelling::suggest;
use crate::text::{Text, printable};
use engine::model::{Map, Name};

/// Past this many, more findings only cost time.
const MOST_FINDINGS: usize = 200;

static ABSENT: Node = Node {
    data: Data::Null,
    at: Span { file: 0, line: 0, column: 0 },
    key_at: Span { file: 0, line: 0, column: 0 },
    patch: super::node::Patch::Merge,
};

#[derive(Default)]
pub struct Reader {
    pub files: Vec<File>,
    pub findings: Vec<Finding>,
    /// The `names` section.
    pub names: Map<Text>,
    pub gaps: Vec<(Span, Gap)>,
    /// Where the English of each text is.
    pub texts: Vec<Span>,
    pub phrases: Vec<super::languages::Phrase>,
    /// Whether a file could not be parsed at all.
    pub unparsed: bool,
    /// Lines that YAML misread, where any further finding would only follow from that one.
    garbled: Vec<(usize, usize)>,
    notes: Notes,
    /// How many have been noted, those that were left out included.
    errors: usize,
    /// The layer of each file of rules. Those of `--set` come after them all.
    pub layers: Vec<usize>,
    /// Missing keys, while they are being gathered to be reported together.
    pub lacks: Option<Vec<Lack>>,
    /// Whether the rules come from a save, which must open whatever newer checks think of them.
    pub is_lenient: bool,
}

pub fn locate(files: &[File], at: Span) -> Location {
    let Some(file) = files.get(at.file) else { return Location::default() };
    if let Some(grid) = &file.grid {
        let quote = grid.cell(at.line, at.column).map_or("", |cell| cell.text());
        return Location::of_cell(&file.name, grid.sheet.as_deref(), at.line, at.column, quote);
    }
    let quote = file.text.lines().nth(at.line.wrapping_sub(1)).unwrap_or_default();
    Location { line: at.line, column: at.column, quote: printable(quote), ..Location::whole(&file.name) }
}

/// The value of `key`; an absent one reads as an empty map or list.
pub fn section<'n>(node: &'n Node, key: &str) -> &'n Node {
    node.get(key).unwrap_or(&ABSENT)
}

pub fn is_id(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_')
}

impl Reader {
    /// Goes on from files that were read earlier.
    pub fn after(files: &[File]) -> Self {
        Reader { files: files.to_vec(), ..Reader::default() }
    }

    /// Registers a file, and gives the position of its start.
    pub fn add(&mut self, file: File) -> Span {
        self.files.push(file);
        Span { file: self.files.len() - 1, line: 1, column: 1 }
    }

    /// Parses a YAML file that holds a map, or nothing.
    pub fn parse(&mut self, file: File) -> Option<Node> {
        self.sift(file, limits::NESTING, &mut |_, _, item| Some(item))
    }

    /// The same through a `sieve`, for values that go at most `nesting` deep.
    pub fn sift(&mut self, file: File, nesting: usize, sieve: Sieve) -> Option<Node> {
        let start = self.add(file);
        let tree = yaml::sift(&self.files[start.file].text, start.file, nesting, &mut self.notes, sieve);
        let tree = match tree {
            Ok(tree) if tree.is_null() => Ok(Node { at: start, key_at: start, ..Node::empty_map() }),
            Ok(tree) if tree.as_map().is_none() => Err((tree.at, say::expected_map())),
            other => other,
        };
        for (at, message) in std::mem::take(&mut self.notes.problems) {
            self.error(at, message);
            self.garbled.push((at.file, at.line));
        }
        self.unparsed |= tree.is_err();
        tree.map_err(|(at, message)| self.error(at, message)).ok()
    }

    pub fn locate(&self, at: Span) -> Location {
        locate(&self.files, at)
    }

    pub fn layer_of(&self, at: Span) -> Option<usize> {
        self.layers.get(at.file).copied()
    }

    /// Whether `at` is in a variant or a setting that comes after the rules at `other`.
    pub fn is_later(&self, at: Span, other: Span) -> bool {
        self.layer_of(at).unwrap_or(usize::MAX) > self.layer_of(other).unwrap_or(usize::MAX)
    }

    pub fn error(&mut self, at: Span, message: Text) {
        self.note(Level::Error, at, message);
    }

    pub fn warn(&mut self, at: Span, message: Text) {
        self.note(Level::Warning, at, message);
    }

    /// Warns if YAML has dropped part of this value, which is words for people.
    pub fn check_words(&mut self, node: &Node) {
        if let Some((at, message)) = self.notes.lost_words.remove(&node.at) {
            self.warn(at, message);
        }
    }

    /// The text of a value that is code.
    pub fn code<'n>(&mut self, node: &'n Node) -> &'n str {
        let level = if self.is_lenient { Level::Warning } else { Level::Error };
        if let Some((at, message)) = self.notes.lost_code.remove(&node.at) {
            self.note(level, at, message);
        }
        self.word(node)
    }

    fn note(&mut self, level: Level, at: Span, message: Text) {
        self.errors += usize::from(level == Level::Error);
        if self.garbled.iter().take(MOST_FINDINGS).any(|line| *line == (at.file, at.line)) {
            return;
        }
        if self.findings.len() < MOST_FINDINGS || (level == Level::Error && !self.failed()) {
            let finding = Finding { level, at: Some(self.locate(at)), message };
            // A cost is compiled more than once.
            let line = |it: &Finding| it.at.as_ref().map(|at| (at.file.clone(), at.line, at.cell()));
            if !self.findings.iter().any(|it| it.message == finding.message && line(it) == line(&finding)) {
                self.findings.push(finding);
            }
        }
    }

    /// Whether further findings would be left out.
    pub fn is_full(&self) -> bool {
        self.findings.len() >= MOST_FINDINGS
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn failed(&self) -> bool {
        self.findings.iter().any(|finding| finding.level == Level::Error)
    }

    /// Notes that a value is wrong, unless its absence was noted already.
    pub fn refuse(&mut self, node: &Node, message: Text) {
        if !std::ptr::eq(node, &ABSENT) {
            self.error(node.at, message);
        }
    }

    /// The findings, in the order of the files.
    pub fn finish(&mut self) -> Vec<Finding> {
        self.findings.sort_by(|a, b| (a.level, &a.at).cmp(&(b.level, &b.at)));
        std::mem::take(&mut self.findings)
    }

    pub fn pairs<'n>(&mut self, node: &'n Node) -> Vec<(&'n Name, &'n Node)> {
        if node.as_map().is_none() && !node.is_null() {
            self.refuse(node, say::expected_map());
        }
        node.as_map().into_iter().flatten().collect()
    }

    /// The pairs of a map whose keys are ids.
    pub fn entries<'n>(&mut self, node: &'n Node) -> Vec<(&'n Name, &'n Node)> {
        let pairs = self.pairs(node);
        for (key, value) in pairs.iter().filter(|(key, _)| !is_id(key)) {
            self.error(value.key_at, say::bad_id(key));
        }
        pairs
    }

    /// Refuses any key that is not `allowed`.
    pub fn keys(&mut self, node: &Node, allowed: &[&str]) {
        for (key, value) in self.pairs(node) {
            if !allowed.contains(&&**key) {
                self.error(value.key_at, suggest(say::unknown_key(key), key, allowed));
            }
        }
    }

    pub fn need<'n>(&mut self, node: &'n Node, key: &str) -> &'n Node {
        self.need_for(node, key, None, None)
    }

    /// The same for a key of a type, which the field or entry declared at `cause` calls for.
    pub fn need_for<'n>(
        &mut self,
        node: &'n Node,
        key: &str,
        of: Option<String>,
        cause: Option<Span>,
    ) -> &'n Node {
        if node.get(key).is_none() && !std::ptr::eq(node, &ABSENT) {
            match &mut self.lacks {
                Some(lacks) => {
                    lacks.push(Lack { holder: node.key_at, key: key.into(), of, cause, has_default: false })
                }
                None => self.error(node.key_at, say::missing_key(key)),
            }
        }
        section(node, key)
    }

    /// The items of a list; a single value stands for a list of one.
    pub fn list<'n>(&mut self, node: &'n Node) -> &'n [Node] {
        match &node.data {
            Data::List(items) => items,
            Data::Scalar { .. } => std::slice::from_ref(node),
            Data::Null => &[],
            Data::Map(_) => {
                self.refuse(node, say::expected_list());
                &[]
            }
        }
    }

    pub fn word<'n>(&mut self, node: &'n Node) -> &'n str {
        node.as_str().unwrap_or_else(|| {
            self.refuse(node, say::expected_word());
            ""
        })
    }

    pub fn ids(&mut self, node: &Node) -> Vec<Name> {
        let mut ids = Vec::<Name>::new();
        for item in self.list(node) {
            let id = self.word(item);
            if !is_id(id) {
                self.refuse(item, say::bad_id(id));
            } else if ids.iter().any(|earlier| **earlier == *id) {
                self.refuse(item, say::repeated_key(id, item.at.line));
            } else {
                ids.push(id.into());
            }
        }
        ids
    }

    pub fn integer(&mut self, node: &Node) -> i64 {
        self.parsed(node, say::expected_integer)
    }

    pub fn parsed<T: std::str::FromStr + Default>(&mut self, node: &Node, expected: fn() -> Text) -> T {
        node.as_str().and_then(|text| text.parse().ok()).unwrap_or_else(|| {
            self.refuse(node, expected());
            T::default()
        })
    }

    pub fn count(&mut self, node: &Node, least: usize, most: usize) -> usize {
        let count = node.as_str().and_then(|text| text.parse().ok());
        count.filter(|count| (least..=most).contains(count)).unwrap_or_else(|| {
            self.refuse(node, say::expected_between(least, most));
            least
        })
    }

    /// An absent flag is false.
    pub fn flag(&mut self, node: &Node) -> bool {
        self.parsed(node, say::expected_flag)
    }

    /// The position of the node's word among the `valid` ones.
    pub fn one_of<S: AsRef<str>>(
        &mut self,
        node: &Node,
        valid: impl IntoIterator<Item = S>,
    ) -> Option<usize> {
        let Some(word) = node.as_str() else {
            self.refuse(node, say::expected_word());
            return None;
        };
        self.position(word, node.at, valid)
    }

    pub fn position<S: AsRef<str>>(
        &mut self,
        word: &str,
        at: Span,
        valid: impl IntoIterator<Item = S>,
    ) -> Option<usize> {
        let valid: Vec<S> = valid.into_iter().collect();
        let position = valid.iter().position(|name| name.as_ref() == word);
        if position.is_none() {
            self.error(at, suggest(say::unknown_name(word), word, valid));
        }
        position
    }
}
