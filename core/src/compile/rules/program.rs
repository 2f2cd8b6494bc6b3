//! All of a ruleset's code, and where each part of it was written.

use std::sync::Arc;

use engine::model::{FunctionId, Map, Name};

use crate::compile::syntax::tree::{Body, Position};
use crate::read::node::Span;
use crate::read::sources::File;

/// A folded block has lost its line breaks, so a position in it is sought over this many lines.
const FOLDED_LINES: usize = 12;

#[derive(Default)]
pub struct Program {
    /// The formulas and scripts of the YAML, then every definition of a function. A position here is a
    /// function's id in the model.
    pub routines: Vec<Routine>,
    /// The current definition of each function.
    pub functions: Map<Function>,
}

pub struct Routine {
    pub body: Body,
    /// The file, or the value in the YAML, that it is in.
    pub text: Arc<str>,
    pub at: Span,
    pub role: Role,
    /// What it is called when it is part of a circle.
    pub label: Option<Name>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Formula,
    /// It may write, roll and ask.
    Script,
    /// An entry's script, whose caller may use its result.
    Method,
    Function,
}

pub struct Function {
    pub id: FunctionId,
    /// In its file.
    pub position: Position,
    pub layer: usize,
    /// Its code, with comments and layout left out.
    pub text: String,
}

impl Routine {
    pub fn locate(&self, position: Position, files: &[File]) -> Span {
        locate(&self.text, self.at, position, files)
    }
}

/// Where a position in `code`, which starts `at`, is in the designer's file.
pub fn locate(code: &str, at: Span, position: Position, files: &[File]) -> Span {
    let lines = code.trim_end().split('\n').take(position.line).enumerate();
    let (Some((index, own)), Some(file)) = (lines.last(), files.get(at.file)) else { return at };
    if file.grid.is_some() {
        return at;
    }
    let span = Span { line: at.line + index, ..at };
    let on_line = |(line, quote): (usize, &str)| {
        let start = quote.char_indices().nth(at.column.saturating_sub(1)).filter(|_| index == 0);
        let from = start.map_or(0, |(byte, _)| byte);
        let start = from + quote[from..].find(own)?;
        Some(Span { line: line + 1, column: quote[..start].chars().count() + position.column.max(1), ..at })
    };
    // Folded or escaped code no longer shows as it is; its start must do then.
    let candidates = file.text.lines().enumerate().skip(span.line.saturating_sub(1));
    candidates.take(if at.column == 1 { FOLDED_LINES + 1 } else { 1 }).find_map(on_line).unwrap_or(span)
}
