//! Code that is no part of the rules: typed at the prompt, written in a scenario, or kept as an edit.

use engine::model::{Function, Heap};

use super::link::Namespace;
use super::rules::Ruleset;
use super::syntax::Parser;
use super::syntax::tree::{Body, Position};
use super::{check, emit};
use crate::text::finding::{Finding, Location};

/// Stands for the file of such code, and for its id in the model.
pub const FILE: &str = "<script>";
pub const ID: u32 = u32::MAX;

thread_local! {
    static PARSER: Parser = Parser::default();
}

pub fn location(line: usize) -> Location {
    Location { line: line.max(1), column: 1, ..Location::whole(FILE) }
}

/// Parses and checks code that is offered these names.
pub fn read(rules: &Ruleset, code: &str, offered: &[&str]) -> Result<Body, Finding> {
    let lines = code.trim_end().lines().count();
    let refuse = |(at, message): (Position, _)| Finding::at(location(at.line.min(lines)), message);
    let mut body = PARSER.with(|parser| parser.body(code, offered)).map_err(refuse)?;
    Namespace::new(rules, &rules.program.functions).resolve(&mut body.root, None);
    check::calls(rules, &body, true).into_iter().next().map_or(Ok(body), |problem| Err(refuse(problem)))
}

/// Whether code could change the game, whatever the position.
pub fn may_act(rules: &Ruleset, body: &Body) -> bool {
    check::Facts::of(rules).may_act(&body.root)
}

/// Its constants go into `heap`, and last until that is tidied.
pub fn compile(rules: &Ruleset, body: &Body, heap: &mut Heap) -> Result<Function, Finding> {
    emit::typed(rules, body, ID, heap).map_err(|message| Finding::at(location(1), message))
}

impl Finding {
    /// Whether it lies in code that was typed in, which has no file.
    #[doc(hidden)]
    pub fn is_in_typed_code(&self) -> bool {
        self.at.as_ref().is_some_and(|at| at.file == FILE)
    }
}
