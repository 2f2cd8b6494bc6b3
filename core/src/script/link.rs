//! Links every Rhai file and inline formula into one namespace. A function replaces its namesake
//! from an earlier layer for every caller, and can call that one as `previous`.

use rhai::Position;

use super::program::{Function, Program, snippet_name};
use super::say;
use super::syntax::{Mention, PREFIX, Parsed, Parser, rewrite};
use crate::limits;
use crate::read::node::Span;
use crate::read::overlay::Script;
use crate::read::reader::Reader;
use crate::read::sources::Sources;
use crate::rules::formula::Snippet;

pub const PREVIOUS: &str = "previous";
const FOLDED_LINES: usize = 12;
/// Closes every file, to show that no comment was left open.
const LAST: &str = "\nfn end_of_file() {}";

/// A file or an inline formula that parsed.
pub struct Unit {
    pub parsed: Parsed,
    /// As written, without the `header` that makes a formula a function.
    code: String,
    header: String,
    at: Span,
    /// The names that its place in the rules offers.
    pub offered: Vec<String>,
    /// Whether its place in the rules only works out a value.
    pub is_formula: bool,
    /// For each mention of a definition or of `previous`, the name that it is linked under.
    bound: Vec<Option<String>>,
}

pub struct Linked {
    pub program: Program,
    pub units: Vec<Unit>,
    /// Whether everything parsed, so that a name which is missing is truly missing.
    pub complete: bool,
}

/// Where a position in `code`, whose first line has a `header` before it, is in the designer's file.
fn locate(code: &str, header: &str, at: Span, position: Position, read: &Reader) -> Span {
    let lines: Vec<&str> = code.trim_end().split('\n').collect();
    let index = position.line().map_or(0, |line| line - 1).min(lines.len() - 1);
    let shift = if index == 0 { header.len() } else { 0 };
    let column = position.position().unwrap_or(1).saturating_sub(shift).max(1);
    let span = Span { line: at.line + index, ..at };
    let on_line = |line: usize| {
        let quote = read.locate(Span { line, ..at }).quote;
        let from =
            if index == 0 { quote.char_indices().nth(at.column - 1).map_or(0, |(byte, _)| byte) } else { 0 };
        let start = quote[from..].find(lines[index])?;
        Some(Span { line, column: quote[..from + start].chars().count() + column, ..at })
    };
    // A folded block has lost its line breaks, so a blank may be further down. Folded or escaped code no
    // longer shows as it is; its start must do then.
    (span.line..=span.line + if at.column == 1 { FOLDED_LINES } else { 0 }).find_map(on_line).unwrap_or(span)
}

fn line_index(mention: &Mention) -> usize {
    mention.at.line().map_or(0, |line| line - 1)
}

impl Unit {
    pub fn locate(&self, position: Position, read: &Reader) -> Span {
        locate(&self.code, &self.header, self.at, position, read)
    }

    fn parse(parser: &Parser, code: String, header: String, at: Span, read: &mut Reader) -> Option<Unit> {
        let footer = if header.is_empty() { LAST } else { "\n}" };
        match parser.parse(&format!("{header}{code}{footer}")) {
            Ok(parsed) => Some(Unit {
                parsed,
                code,
                header,
                at,
                offered: Vec::new(),
                is_formula: false,
                bound: Vec::new(),
            }),
            Err((position, message)) => {
                read.error(locate(&code, &header, at, position, read), message);
                None
            }
        }
    }

    fn arity(&self, name: &str) -> usize {
        let name = format!("{PREFIX}{name}");
        self.parsed
            .ast
            .iter_functions()
            .find(|function| function.name == name)
            .map_or(0, |function| function.params.len())
    }

    /// Adds a file's functions to the namespace.
    fn define(&mut self, layer: usize, sources: &Sources, program: &mut Program, read: &mut Reader) {
        if let Some(statement) = self.parsed.ast.statements().first() {
            read.error(self.locate(statement.position(), read), say::only_functions());
        }
        if self.parsed.mentions.pop_if(|last| LAST.contains(&format!("fn {}(", last.name))).is_none() {
            read.error(self.at, say::open_comment());
        }
        let (mut replaced, mut texts) = (None, self.definition_texts().into_iter());
        for mention in &self.parsed.mentions {
            let bound = if mention.defines {
                let text = texts.next().unwrap_or_default();
                if let Some(earlier) = program.functions.get(mention.name.as_str())
                    && sources.are_rivals(earlier.layer, layer)
                    && earlier.text != text
                    && !text.contains(&format!("{PREVIOUS}("))
                {
                    read.warn(
                        self.locate(mention.at, read),
                        say::rival_function(&mention.name, read.locate(earlier.at)),
                    );
                }
                let generation = self.define_one(mention, text, layer, program, read);
                replaced =
                    generation.checked_sub(1).map(|earlier| Program::link_name(&mention.name, earlier));
                Some(Program::link_name(&mention.name, generation))
            } else {
                replaced.clone().filter(|_| mention.name == PREVIOUS)
            };
            self.bound.push(bound);
        }
    }

    fn define_one(
        &self,
        mention: &Mention,
        text: String,
        layer: usize,
        program: &mut Program,
        read: &mut Reader,
    ) -> usize {
        let name = mention.name.as_str();
        let (arity, earlier) = (self.arity(name), program.functions.get(name));
        match earlier {
            Some(earlier) if earlier.layer == layer => {
                read.error(self.locate(mention.at, read), say::defined_twice(name, read.locate(earlier.at)))
            }
            Some(earlier) if earlier.arity != arity => {
                let message = say::arity_changed(name, earlier.arity, read.locate(earlier.at));
                read.error(self.locate(mention.at, read), message);
            }
            None if super::api::is_function(name) => {
                read.warn(self.locate(mention.at, read), say::hides_built_in(name))
            }
            _ => {}
        }
        let generation = earlier.map_or(0, |earlier| earlier.generation + 1);
        // Finding the column takes a pass over the file, so only a finding gets one.
        let at = Span { line: self.at.line + line_index(mention), ..self.at };
        program.functions.insert(name.into(), Function { arity, at, layer, text, generation });
        generation
    }

    /// The code of each definition in turn, with comments and layout left out.
    fn definition_texts(&self) -> Vec<String> {
        let lines: Vec<_> =
            self.code.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
        let starts: Vec<_> =
            self.parsed.mentions.iter().filter(|mention| mention.defines).map(line_index).collect();
        let text = |first: &usize| {
            let end = starts.get(starts.partition_point(|start| start <= first)).unwrap_or(&usize::MAX);
            let own = lines.iter().take(*end).skip(*first);
            own.flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
        };
        starts.iter().map(text).collect()
    }

    /// Whether the `previous` at this position has a function to call.
    pub fn is_bound(&self, position: Position) -> bool {
        self.parsed
            .mentions
            .iter()
            .zip(&self.bound)
            .any(|(mention, bound)| mention.at == position && bound.is_some())
    }

    fn linked_text(&self, program: &Program) -> String {
        let footer = if self.header.is_empty() { "" } else { "\n}" };
        rewrite(&format!("{}{}{footer}", self.header, self.code), &self.parsed.mentions, |index, mention| {
            let bound = self.bound.get(index).cloned().flatten();
            bound.or_else(|| program.current_name(&mention.name).filter(|_| !mention.defines))
        })
    }
}

pub fn link(scripts: &[Script], snippets: Vec<Snippet>, sources: &Sources, read: &mut Reader) -> Linked {
    let (parser, expected) = (Parser::default(), scripts.len() + snippets.len());
    let mut program = Program { snippets: snippets.len(), ..Program::default() };
    let mut units = Vec::new();
    for script in scripts {
        if let Some(mut unit) = Unit::parse(&parser, script.text.clone(), String::new(), script.at, read) {
            unit.define(script.layer, sources, &mut program, read);
            units.push(unit);
        }
    }
    for (index, snippet) in snippets.into_iter().enumerate() {
        let header = format!("fn {}({}) {{ ", snippet_name(index), snippet.parameters.join(", "));
        let unit = Unit::parse(&parser, snippet.text, header, snippet.at, read);
        if unit
            .as_ref()
            .is_some_and(|unit| unit.parsed.mentions.iter().skip(1).any(|mention| mention.defines))
        {
            read.error(snippet.at, say::function_in_formula());
        }
        units.extend(unit.map(|unit| Unit {
            offered: snippet.offered,
            is_formula: !snippet.is_script,
            ..unit
        }));
    }
    for unit in &units {
        program.append(&unit.linked_text(&program), unit.at);
        if program.lines > limits::SCRIPT_LINES {
            read.error(unit.at, say::too_many_lines(limits::SCRIPT_LINES));
            break;
        }
    }
    Linked { program, complete: units.len() == expected, units }
}
