//! The dialect of Rhai that rules are written in, and a parser for it.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, Engine, OptimizationLevel, ParseError, ParseErrorType, Position, Token};

use super::say;
use crate::limits;
use crate::text::Text;

/// Script functions are linked under this prefix. Rhai would otherwise take a variable for the
/// function of the same name, and leave it out of a closure's captures.
pub const PREFIX: &str = "fn_";

/// An engine with the limits set and no functions at all.
pub fn bare_engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_optimization_level(OptimizationLevel::None)
        .set_fail_on_invalid_map_property(true)
        .set_max_call_levels(limits::CALL_DEPTH)
        .set_max_expr_depths(96, 96)
        .set_max_variables(limits::VARIABLES)
        .set_max_string_size(limits::ITEMS)
        .set_max_array_size(limits::ITEMS)
        .set_max_map_size(limits::ITEMS);
    // `try` could swallow a pause; the others run code that no check has seen.
    for symbol in ["try", "eval", "Fn", "call", "curry", "this"] {
        engine.disable_symbol(symbol);
    }
    engine
}

/// A name that is defined or called as a plain function.
pub struct Mention {
    pub name: String,
    pub at: Position,
    pub defines: bool,
}

pub struct Parsed {
    pub ast: AST,
    pub mentions: Vec<Mention>,
}

pub struct Parser {
    engine: Engine,
    tokens: Rc<RefCell<Vec<(Token, Position)>>>,
}

impl Default for Parser {
    fn default() -> Self {
        let tokens = Rc::<RefCell<Vec<(Token, Position)>>>::default();
        let (mut engine, seen) = (bare_engine(), tokens.clone());
        #[allow(deprecated, reason = "Rhai marks this as unstable, not as going away")]
        engine.on_parse_token(move |token, at, _| {
            let mut seen = seen.borrow_mut();
            let defines = matches!(seen.last(), Some((Token::Fn, _)));
            seen.push((token.clone(), at));
            match token {
                Token::Identifier(name) if defines => {
                    Token::Identifier(Box::new(format!("{PREFIX}{name}").into()))
                }
                other => other,
            }
        });
        Parser { engine, tokens }
    }
}

impl Parser {
    pub fn parse(&self, code: &str) -> Result<Parsed, (Position, Text)> {
        let ast = self.engine.compile(code);
        let tokens = self.tokens.take();
        let mentions = tokens.iter().enumerate().filter_map(|(index, (token, at))| {
            let before = index.checked_sub(1).map(|before| &tokens[before].0);
            match (before, token, tokens.get(index + 1)) {
                (Some(Token::Period | Token::Elvis), ..) => None,
                (_, Token::Identifier(name), Some((Token::LeftParen | Token::Unit, _))) => {
                    Some(Mention { name: name.to_string(), at: *at, defines: before == Some(&Token::Fn) })
                }
                _ => None,
            }
        });
        Ok(Parsed { ast: ast.map_err(|error| explain(&error, &tokens))?, mentions: mentions.collect() })
    }
}

fn explain(ParseError(cause, at): &ParseError, tokens: &[(Token, Position)]) -> (Position, Text) {
    let reserved = tokens.iter().find_map(|(token, position)| match token {
        Token::Reserved(word) if position == at && word.chars().all(char::is_alphabetic) => {
            Some(word.to_string())
        }
        _ => None,
    });
    if let Some(slip) = worded_operator(*at, tokens) {
        return slip;
    }
    let message = match (&**cause, reserved) {
        (ParseErrorType::Reserved(word), _) => say::reserved_word(word),
        (_, Some(word)) => say::reserved_word(word),
        (ParseErrorType::PropertyExpected, _)
            if tokens
                .windows(2)
                .any(|pair| matches!(pair, [(Token::Period, _), (Token::IntegerConstant(_), _)])) =>
        {
            say::no_decimals()
        }
        (ParseErrorType::AssignmentToInvalidLHS(_), _) => say::cannot_assign(),
        (cause, _) => say::rhai_syntax(cause.to_string().replace(PREFIX, "")),
    };
    (*at, message)
}

/// The parser stops at an `and` or an `or`, and just after a `not`.
fn worded_operator(stop: Position, tokens: &[(Token, Position)]) -> Option<(Position, Text)> {
    let index = tokens.iter().position(|(_, at)| *at == stop)?;
    tokens[index.saturating_sub(1)..=index].iter().find_map(|(token, at)| {
        let Token::Identifier(word) = token else { return None };
        let operator = match (word.as_str(), *at == stop) {
            ("and" | "et", true) => "&&",
            ("or" | "ou", true) => "||",
            ("not" | "non" | "pas", false) => "!",
            _ => return None,
        };
        Some((*at, say::worded_operator(word.as_str(), operator)))
    })
}

/// Replaces each mention for which `rename` gives a name.
pub fn rewrite(
    code: &str,
    mentions: &[Mention],
    mut rename: impl FnMut(usize, &Mention) -> Option<String>,
) -> String {
    let mut lines: Vec<String> = code.split('\n').map(str::to_owned).collect();
    for (index, mention) in mentions.iter().enumerate().rev() {
        let (Some(name), Some(line), Some(column)) =
            (rename(index, mention), mention.at.line(), mention.at.position())
        else {
            continue;
        };
        let Some(line) = lines.get_mut(line - 1) else { continue };
        if let Some((start, _)) =
            line.char_indices().nth(column - 1).filter(|(at, _)| line[*at..].starts_with(&mention.name))
        {
            line.replace_range(start..start + mention.name.len(), &name);
        }
    }
    lines.join("\n")
}
