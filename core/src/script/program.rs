//! All of a ruleset's Rhai as one text, in which every line leads back to where it was written.

use crate::read::node::Span;
use crate::value::Map;

#[derive(Default)]
pub struct Program {
    pub text: String,
    pub lines: usize,
    /// The first line of each piece, and where that line came from.
    pub pieces: Vec<(usize, Span)>,
    pub snippets: usize,
    /// The current definition of each function.
    pub functions: Map<Function>,
}

pub struct Function {
    pub arity: usize,
    pub at: Span,
    pub layer: usize,
    /// Its code, with comments and layout left out.
    pub text: String,
    /// How many definitions it has replaced.
    pub generation: usize,
}

pub fn snippet_name(index: usize) -> String {
    format!("inline_{index}")
}

impl Program {
    pub fn append(&mut self, code: &str, at: Span) {
        self.pieces.push((self.lines + 1, at));
        self.lines += code.split('\n').count();
        self.text.extend([code, "\n"]);
    }

    pub fn origin(&self, line: usize) -> Option<Span> {
        let (first, at) = self.pieces[..self.pieces.partition_point(|(first, _)| *first <= line)].last()?;
        (line <= self.lines).then(|| Span { line: at.line + line - first, ..*at })
    }

    /// The name that a definition of `name` is linked under.
    pub fn link_name(name: &str, generation: usize) -> String {
        format!("{}{generation}_{name}", super::syntax::PREFIX)
    }

    pub fn current_name(&self, name: &str) -> Option<String> {
        self.functions.get(name).map(|function| Program::link_name(name, function.generation))
    }
}
