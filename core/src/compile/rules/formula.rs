//! Rhai written inside YAML.

use engine::model::{FunctionId, Map, Name, Value};

use super::builder::{Builder, constant};
use super::program::Role;
use super::say;
use crate::read::node::{Data, Node, Span};

/// An expression or script, called with one value for each name that its place in the rules offers.
#[derive(Clone, Debug, Default)]
pub struct Formula {
    pub at: Span,
    /// The first is the one that gives `()`.
    pub id: FunctionId,
    /// How many names that is.
    pub offered: usize,
    pub body: Body,
}

#[derive(Clone, Debug, Default)]
pub enum Body {
    #[default]
    Constant,
    List(Vec<Formula>),
    Code,
}

/// A formula that is yet to be parsed.
pub struct Snippet {
    pub written: Written,
    pub at: Span,
    pub offered: Vec<Name>,
    pub role: Role,
    pub label: Option<Name>,
}

pub enum Written {
    Constant(Value),
    List(Vec<FunctionId>),
    Code(Name),
}

impl Builder {
    pub fn formula<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Formula {
        match &node.data {
            Data::Scalar { .. } => {
                let text = self.read.code(node);
                self.code(text, node.at, names)
            }
            Data::List(items) if items.len() <= crate::read::limits::ITEMS => {
                let items: Vec<_> = items.iter().map(|item| self.formula(item, names)).collect();
                let written = Written::List(items.iter().map(|item| item.id).collect());
                Formula { body: Body::List(items), ..self.snippet(written, node.at, names) }
            }
            _ => {
                self.read.refuse(node, say::expected_formula());
                Formula { at: node.at, ..Formula::default() }
            }
        }
    }

    pub fn script<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Formula {
        self.code_as(Role::Script, node, names)
    }

    pub fn code_as<S: AsRef<str>>(&mut self, role: Role, node: &Node, names: &[S]) -> Formula {
        let (first, code) = (self.snippets.len(), self.formula(node, names));
        self.snippets[first..].iter_mut().for_each(|snippet| snippet.role = role);
        code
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
        let written = constant(text.trim()).map_or_else(|| Written::Code(text.into()), Written::Constant);
        self.snippet(written, at, names)
    }

    pub fn snippet<S: AsRef<str>>(&mut self, written: Written, at: Span, names: &[S]) -> Formula {
        let body = if matches!(written, Written::Code(_)) { Body::Code } else { Body::Constant };
        let offered = names.iter().map(|name| name.as_ref().into()).collect();
        self.snippets.push(Snippet { written, at, offered, role: Role::Formula, label: self.label.clone() });
        Formula { at, id: self.snippets.len() - 1, offered: names.len(), body }
    }
}

/// The names that a formula is offered: `first`, then `rest`.
pub fn scope<S: AsRef<str>>(first: &[&str], rest: impl IntoIterator<Item = S>) -> Vec<String> {
    first
        .iter()
        .map(ToString::to_string)
        .chain(rest.into_iter().map(|name| name.as_ref().to_owned()))
        .collect()
}
