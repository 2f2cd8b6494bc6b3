//! The dialect of Rhai that rules are written in, and its parse errors in a designer's words.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, Engine, LexError, OptimizationLevel, ParseError, ParseErrorType, Token};

use super::rhai_tree::{Cases, Source, position};
use super::say;
use super::tree::{Body, Definition, Position, Problem};
use crate::read::limits;

/// Closes every file, to show that no comment was left open.
const LAST: &str = "end_of_file";

type Tokens = Vec<(Token, rhai::Position)>;

pub struct Parser {
    engine: Engine,
    tokens: Rc<RefCell<Tokens>>,
}

impl Default for Parser {
    fn default() -> Self {
        let (mut engine, tokens) = (Engine::new_raw(), Rc::<RefCell<Tokens>>::default());
        engine
            .set_optimization_level(OptimizationLevel::None)
            .set_max_strings_interned(0)
            .set_max_expr_depths(limits::CODE_NESTING, limits::CODE_NESTING)
            .set_max_string_size(4 * limits::ITEMS)
            .set_max_array_size(limits::ITEMS)
            .set_max_map_size(limits::ITEMS);
        // `try` could swallow a pause; the others run code that no check has seen.
        for symbol in ["try", "eval", "Fn", "call", "curry", "this"] {
            engine.disable_symbol(symbol);
        }
        let seen = tokens.clone();
        #[allow(deprecated, reason = "Rhai marks this as unstable, not as going away")]
        engine.on_parse_token(move |token, at, _| {
            seen.borrow_mut().push((token.clone(), at));
            token
        });
        Parser { engine, tokens }
    }
}

impl Parser {
    /// A formula or a script, which is offered these names.
    pub fn body<S: AsRef<str>>(&self, code: &str, offered: &[S]) -> Result<Body, Problem> {
        let shifted =
            |(at, message): Problem| (Position { line: at.line.saturating_sub(1).max(1), ..at }, message);
        let (ast, tokens) = self.parse(&format!("{{\n{code}\n}}")).map_err(shifted)?;
        if let Some((_, at)) = tokens.iter().find(|(token, _)| *token == Token::Fn) {
            return Err(shifted((position(*at), say::function_in_formula())));
        }
        Source::new(&ast, self.cases(&tokens), 1).body(offered, ast.statements())
    }

    /// The functions of a file, in order.
    pub fn definitions(&self, code: &str) -> Result<Vec<Definition>, Problem> {
        let (ast, tokens) = self.parse(&format!("{code}\nfn {LAST}() {{}}"))?;
        if let Some(statement) = ast.statements().first() {
            return Err((position(statement.position()), say::only_functions()));
        }
        let mut heads: Vec<_> = (0..tokens.len()).filter_map(|at| head(&tokens[at..])).collect();
        if heads.pop_if(|(name, ..)| *name == LAST).is_none() {
            return Err((Position { line: 1, column: 1 }, say::open_comment()));
        }
        let source = Source::new(&ast, self.cases(&tokens), 0);
        let define = |(name, arity, at): (&str, _, _)| {
            Ok(Definition { name: name.into(), at, body: source.function(name, arity)? })
        };
        heads.into_iter().map(define).collect()
    }

    fn parse(&self, code: &str) -> Result<(AST, Tokens), Problem> {
        let (ast, tokens) = (self.engine.compile(code), self.tokens.take());
        Ok((ast.map_err(|error| explain(&error, &tokens))?, tokens))
    }

    /// Rhai keeps only a hash of each case of a `switch`, so this has it hash every literal in sight.
    fn cases(&self, tokens: &Tokens) -> Cases {
        if !tokens.iter().any(|(token, _)| *token == Token::Switch) {
            return Cases::default();
        }
        let escaped =
            |text: &str| text.chars().map(|c| format!("\\U{:08x}", u32::from(c))).collect::<String>();
        let is_case =
            |pair: &&[(Token, _)]| matches!(pair[1].0, Token::DoubleArrow | Token::Pipe | Token::If);
        let literals = tokens.windows(2).filter(is_case).flat_map(|pair| match &pair[0].0 {
            Token::IntegerConstant(number) => vec![number.to_string(), number.wrapping_neg().to_string()],
            Token::StringConstant(text) => vec![format!("\"{}\"", escaped(text))],
            Token::CharConstant(letter) => vec![format!("'{}'", escaped(&letter.to_string()))],
            _ => Vec::new(),
        });
        let arms =
            literals.chain(["true", "false", "()"].map(String::from)).map(|it| format!("{it} => {it},"));
        self.parse(&format!("switch 0 {{ {} }}", arms.collect::<String>()))
            .map(|(ast, _)| Cases::of(&ast))
            .unwrap_or_default()
    }
}

/// The name, number of parameters and position of the function whose definition starts these tokens.
fn head(tokens: &[(Token, rhai::Position)]) -> Option<(&str, usize, Position)> {
    let [(Token::Fn, _), (Token::Identifier(name) | Token::Reserved(name), at), rest @ ..] = tokens else {
        return None;
    };
    let parameters = rest.iter().take_while(|(token, _)| *token != Token::LeftBrace);
    Some((name, parameters.filter(|(token, _)| matches!(token, Token::Identifier(_))).count(), position(*at)))
}

fn explain(ParseError(cause, at): &ParseError, tokens: &Tokens) -> Problem {
    let index = tokens.iter().position(|(_, position)| position == at);
    if let Some(slip) = index.and_then(|index| worded_operator(&tokens[index.saturating_sub(1)..=index], *at))
    {
        return slip;
    }
    let is_word = |token: &&Token| token.to_string().chars().all(char::is_alphabetic);
    let reserved = index.map(|index| &tokens[index].0).filter(is_word).filter(|token| {
        let wants_a_name =
            matches!(**cause, ParseErrorType::PropertyExpected | ParseErrorType::VariableExpected);
        token.is_reserved() || token.is_standard_keyword() && wants_a_name
    });
    let has_decimal =
        || tokens.windows(2).any(|pair| matches!(pair, [(Token::Period, _), (Token::IntegerConstant(_), _)]));
    let message = match (&**cause, reserved) {
        (ParseErrorType::Reserved(word), _) => say::reserved_word(word),
        (_, Some(word)) => say::reserved_word(word),
        (ParseErrorType::PropertyExpected, _) if has_decimal() => say::no_decimals(),
        (ParseErrorType::AssignmentToInvalidLHS(_), _) => say::cannot_assign(),
        (ParseErrorType::WrongFnDefinition, _) => say::function_in_formula(),
        (ParseErrorType::ExprTooDeep, _) => say::code_too_deep(limits::CODE_NESTING),
        (ParseErrorType::LiteralTooLarge(..) | ParseErrorType::BadInput(LexError::StringTooLong(_)), _) => {
            say::literal_too_long(limits::ITEMS)
        }
        (cause, _) => say::rhai_syntax(cause),
    };
    (position(*at), message)
}

/// The parser stops at an `and` or an `or`, and just after a `not`.
fn worded_operator(tokens: &[(Token, rhai::Position)], stop: rhai::Position) -> Option<Problem> {
    tokens.iter().find_map(|(token, at)| {
        let Token::Identifier(word) = token else { return None };
        let operator = match (word.as_str(), *at == stop) {
            ("and" | "et", true) => "&&",
            ("or" | "ou", true) => "||",
            ("not" | "non" | "pas", false) => "!",
            _ => return None,
        };
        Some((position(*at), say::worded_operator(word.as_str(), operator)))
    })
}

/// Whether Rhai keeps a word for itself, so that no script could name a field by it.
pub fn is_reserved(word: &str) -> bool {
    !rhai::is_valid_function_name(word)
}
