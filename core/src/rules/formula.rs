//! Rhai written inside YAML.

use super::builder::{Builder, constant};
use super::say;
use crate::read::node::{Data, Node, Span};
use crate::value::{Map, Name, Value};

/// An expression or script, called with one value for each name that its place in the rules offers.
#[derive(Clone, Debug, Default)]
pub struct Formula {
    pub at: Span,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum Body {
    Constant(Value),
    Argument(usize),
    List(Vec<Formula>),
    /// `uses` lists the arguments that the code mentions, which alone are passed and memoised.
    Code {
        snippet: usize,
        uses: Vec<usize>,
        written: Name,
    },
}

impl Default for Body {
    fn default() -> Self {
        Body::Constant(Value::None)
    }
}

impl Formula {
    /// How many leading arguments it takes to work this out.
    pub fn arguments_needed(&self) -> usize {
        match &self.body {
            Body::Constant(_) => 0,
            Body::Argument(index) => index + 1,
            Body::List(items) => items.iter().map(Formula::arguments_needed).max().unwrap_or(0),
            Body::Code { uses, .. } => uses.last().map_or(0, |last| last + 1),
        }
    }
}

/// Code that the linker turns into a function.
pub struct Snippet {
    pub text: String,
    pub at: Span,
    pub parameters: Vec<String>,
    /// Every name that was on offer, for suggestions.
    pub offered: Vec<String>,
    /// Whether its place in the rules lets it write, roll and ask.
    pub is_script: bool,
}

impl Builder {
    pub fn formula<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Formula {
        let body = match &node.data {
            Data::Scalar { .. } => {
                let text = self.read.code(node);
                return self.code(text, node.at, names);
            }
            Data::List(items) => Body::List(items.iter().map(|item| self.formula(item, names)).collect()),
            _ => {
                self.read.refuse(node, say::expected_formula());
                Body::default()
            }
        };
        Formula { at: node.at, body }
    }

    pub fn script<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Formula {
        let first = self.snippets.len();
        let script = self.formula(node, names);
        self.snippets[first..].iter_mut().for_each(|snippet| snippet.is_script = true);
        script
    }

    /// Warns if the designer's own name for a value, written at `at`, is one that the engine gives there.
    pub fn check_own_name(&mut self, name: &str, at: Span, given: &[&str]) {
        if given.contains(&name) {
            self.read.warn(at, say::hidden_name(name));
        }
    }

    /// The ids under `args`, likewise.
    pub fn arguments(&mut self, node: &Node, given: &[&str]) -> Vec<Name> {
        let list = crate::read::reader::section(node, "args");
        let args = self.read.ids(list);
        args.iter().for_each(|arg| self.check_own_name(arg, list.at, given));
        args
    }

    pub fn optional<S: AsRef<str>>(&mut self, node: &Node, key: &str, names: &[S]) -> Option<Formula> {
        node.get(key).map(|node| self.formula(node, names))
    }

    pub fn formulas<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Map<Formula> {
        self.read
            .entries(node)
            .into_iter()
            .map(|(id, node)| (id.clone(), self.formula(node, names)))
            .collect()
    }

    pub fn code<S: AsRef<str>>(&mut self, text: &str, at: Span, names: &[S]) -> Formula {
        let position = |word: &str| names.iter().position(|name| name.as_ref() == word);
        let simple =
            constant(text.trim()).map(Body::Constant).or_else(|| position(text.trim()).map(Body::Argument));
        let body = simple.unwrap_or_else(|| {
            let mut uses: Vec<usize> = variables_in(text).filter_map(position).collect();
            uses.sort_unstable();
            uses.dedup();
            let offered: Vec<String> = names.iter().map(|name| name.as_ref().to_owned()).collect();
            let parameters = uses.iter().map(|index| offered[*index].clone()).collect();
            self.snippets.push(Snippet { text: text.to_owned(), at, parameters, offered, is_script: false });
            Body::Code { snippet: self.snippets.len() - 1, uses, written: text.into() }
        });
        Formula { at, body }
    }
}

/// Every word that could be a variable: too many is harmless.
pub fn variables_in(code: &str) -> impl Iterator<Item = &str> {
    code.split("..")
        .flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.'))
        .filter_map(|chain| chain.split('.').next())
}

/// The names that a formula is offered: `first`, then `rest`.
pub fn scope<S: AsRef<str>>(first: &[&str], rest: impl IntoIterator<Item = S>) -> Vec<String> {
    first
        .iter()
        .map(ToString::to_string)
        .chain(rest.into_iter().map(|name| name.as_ref().to_owned()))
        .collect()
}
