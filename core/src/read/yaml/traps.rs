//! Where YAML reads something other than what its author meant, and how to tell them so.

use saphyr_parser::ScalarStyle;

use super::{Problem, Tree};
use crate::read::node::{Node, Span};
use crate::read::say;

impl Tree<'_> {
    pub(super) fn explain(&self, at: Span, cause: &str) -> Problem {
        let line = self.line(at);
        let message = if line.chars().take_while(|c| c.is_whitespace()).any(|c| c == '\t') {
            say::tab_indent()
        } else if cause.contains("recursion") {
            say::too_deep(self.nesting)
        } else if cause.contains("tag") {
            say::bad_tag()
        } else if has_bare_apostrophe(line) {
            say::bare_apostrophe()
        } else if cause.contains("mapping values") {
            say::stray_colon()
        } else if cause.contains("in quoted scalar") || cause.contains("scanning a quoted scalar") {
            say::open_quote()
        } else if let Some(open) = self.open_bracket(at) {
            return open;
        } else {
            say::yaml_syntax(cause)
        };
        (at, message)
    }

    /// The parser notices an open bracket only at some later line, which may well be right.
    fn open_bracket(&self, noticed: Span) -> Option<Problem> {
        let starts_flow = |index: &usize| {
            let line = self.lines[*index];
            let before = line.find(['{', '[']).map(|start| line[..start].trim());
            before.is_some_and(|it| it.is_empty() || it.ends_with([':', '-']) || it.ends_with("!replace"))
        };
        let earlier = (0..noticed.line.min(self.lines.len())).rev().take(LONGEST_FLOW);
        earlier.filter(starts_flow).find_map(|index| {
            let (bracket, line, column) = left_open(&self.lines[index..])?;
            Some((Span { line: index + line + 1, column: column + 1, ..noticed }, say::open_bracket(bracket)))
        })
    }

    pub(super) fn check_plain(&mut self, text: &str, span: saphyr_parser::Span) {
        // Most values of a save are figures, and looking along a long line for each would be slow.
        if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') {
            return;
        }
        let (at, end) = (self.span(span.start), self.span(span.end));
        let unfinished = text.matches('"').count() % 2 == 1
            || text.matches(['(', '[']).count() > text.matches([')', ']']).count()
            || text.ends_with(['(', ',']);
        if text.starts_with(['“', '‘', '”', '’']) {
            self.notes.problems.push((at, say::curly_quotes()));
        } else if unfinished {
            match self.rest_of_line(end).trim_start().chars().next() {
                Some('#') => self.notes.problems.push((at, say::cut_at_hash())),
                Some(',') => self.notes.problems.push((at, say::cut_at_comma())),
                _ => {}
            }
        } else if end.column < LONGEST_WORDING {
            self.check_hash(at, self.rest_of_line(end));
        }
    }

    /// A comment is set off by spaces, or starts with words; `Agent #7` has neither.
    fn check_hash(&mut self, value: Span, rest: &str) {
        let Some(comment) = rest.strip_prefix(" #") else { return };
        let is_flush = comment.starts_with(|c: char| !c.is_whitespace());
        if is_flush || comment.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
            self.notes.lost_words.insert(value, (value, say::words_cut_at_hash(rest.trim())));
        }
    }

    /// Outside a `|` block lines are joined, so a `//` comment runs on over the next ones.
    pub(super) fn check_folds(&mut self, text: &str, style: ScalarStyle, at: Span, last: usize) {
        if style == ScalarStyle::Literal || last <= at.line || !text.contains("//") {
            return;
        }
        let comments: Vec<&str> = text.lines().filter_map(comment_in).collect();
        for line in at.line..last {
            let [own, next] = [line, line + 1].map(|line| self.line(Span { line, ..at }).trim());
            let (Some(ends), Some(starts)) =
                (own.split(' ').next_back(), next.split([' ', '"', '\'']).next())
            else {
                continue;
            };
            let joint = format!("{ends} {starts}");
            let is_code = !starts.is_empty() && !starts.starts_with("//");
            if is_code && own.contains("//") && comments.iter().any(|comment| comment.contains(&joint)) {
                let column =
                    self.line(Span { line, ..at }).split("//").next().unwrap_or_default().chars().count();
                self.notes
                    .lost_code
                    .insert(at, (Span { line, column: column + 1, ..at }, say::folded_comment()));
                return;
            }
        }
    }

    /// In `name: &Co Traders`, the first word is an anchor.
    pub(super) fn note_idle_anchors(&mut self) {
        let idle =
            self.anchors.iter().filter(|(id, node)| !self.aliased.contains(id) && node.as_str().is_some());
        self.notes.lost_words.extend(idle.map(|(_, node)| (node.at, (node.at, say::idle_anchor()))));
    }

    pub(super) fn check_empty(&mut self, value: &mut Node, value_before: Option<&str>) {
        // The parser places an empty value at whatever follows it.
        value.at = value.key_at;
        if value.at.column >= LONGEST_WORDING {
            return;
        }
        let after_key = self.rest_of_line(value.at).split_once(':').map_or("", |(_, rest)| rest);
        if after_key.trim_start().starts_with("#{") {
            self.notes.problems.push((value.at, say::cut_at_hash()));
        }
        self.check_hash(value.at, after_key);
        // In `{goal: 1,5}`, YAML sees a key `5` with no value.
        let (line, key_on) = (self.line(value.at), self.rest_of_line(value.at));
        let is_figure = |c: char| c.is_ascii_digit();
        let follows_comma = line[..line.len() - key_on.len()].trim_end().ends_with(',');
        let is_bare = key_on.find([':', ',', '}']).is_none_or(|end| !key_on[end..].starts_with(':'));
        if let Some(before) = value_before.filter(|_| follows_comma && is_bare) {
            let are_figures = before.ends_with(is_figure) && key_on.starts_with(is_figure);
            let message = if are_figures { say::figures_cut_at_comma() } else { say::cut_at_comma() };
            self.notes.problems.push((value.at, message));
        }
    }
}

/// Lines looked back over for a bracket.
const LONGEST_FLOW: usize = 100;
/// Nobody types further along a line than this, and looking along a longer one for each value would be slow.
const LONGEST_WORDING: usize = 2_000;

/// Whether a text in single quotes is closed in the middle of a word, as in `'it's'`.
fn has_bare_apostrophe(line: &str) -> bool {
    line.replace("''", "").split(" '").skip(1).filter_map(|text| text.split_once('\'')).any(
        |(before, after)| before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic),
    )
}

/// The Rhai comment that ends a line of code.
fn comment_in(line: &str) -> Option<&str> {
    let is_outside_strings = |start: &usize| line[..*start].matches(['"', '`']).count().is_multiple_of(2);
    line.match_indices("//").map(|(start, _)| start).find(is_outside_strings).map(|start| &line[start..])
}

/// The bracket, line and column of what is left open in the value that starts on the first of `lines`.
fn left_open(lines: &[&str]) -> Option<(char, usize, usize)> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut open, mut quote) = (Vec::new(), None);
    for (index, line) in lines.iter().enumerate() {
        let goes_on = line.trim().is_empty() || line.trim_start().starts_with(['}', ']', '#']);
        if index > 0 && (open.is_empty() || !goes_on && indent(line) <= indent(lines[0])) {
            break;
        }
        let mut before = ' ';
        for (column, c) in line.chars().enumerate() {
            match (quote, c) {
                (Some(mark), _) => quote = quote.filter(|_| c != mark || before == '\\'),
                (None, '"' | '\'') if !before.is_alphanumeric() => quote = Some(c),
                (None, '#') if before == ' ' => break,
                (None, '{' | '[') => open.push((c, index, column)),
                (None, '}' | ']') => match open.pop() {
                    Some(last) if (last.0 == '{') != (c == '}') => return Some(last),
                    _ => {}
                },
                _ => {}
            }
            before = c;
        }
    }
    open.pop()
}
