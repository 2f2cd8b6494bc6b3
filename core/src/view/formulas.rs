//! Puts a simple formula into words: names, figures, comparisons and sums. It gives up on anything else.

use engine::model::code::{Native, Operator};
use engine::model::{Name, THE_GAME, Value};

use super::{View, say};
use crate::compile::rules::Ruleset;
use crate::compile::rules::formula::{Body, Formula};
use crate::compile::rules::stats::{Operation, sign};
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::tree::{Comparison, Expr, Form};
use crate::text::{Lang, Text, Word};

pub fn signed(operation: Operation, amount: num_rational::Rational64) -> String {
    let is_bare = operation == Operation::Set || operation == Operation::Add && amount < 0.into();
    format!("{}{amount}", if is_bare { "" } else { sign(operation) })
}

/// Whether a formula reads nothing that a game can change.
pub fn is_fixed(rules: &Ruleset, formula: &Formula) -> bool {
    let body = &rules.program.routines[formula.id].body;
    let is_fixed = |expr: &Expr| match &expr.form {
        Form::Constant(value) => !matches!(value, Value::Thing(_) | Value::Board),
        Form::Local(local) => &*body.locals[*local] == "entry",
        Form::Property(_) | Form::Binary(_) | Form::Negate | Form::Compare(_) | Form::List => true,
        _ => false,
    };
    matches!(formula.body, Body::Constant) || body.root.all().all(is_fixed)
}

pub struct Phrasing<'a> {
    pub view: &'a View<'a>,
    pub lang: Lang,
    pub entry: Value,
}

impl Phrasing<'_> {
    pub fn words(&self, formula: &Formula) -> Option<String> {
        let body = &self.view.rules().program.routines[formula.id].body;
        let words = Phrase { phrasing: self, locals: &body.locals }.of(&body.root, 0)?;
        Some(if self.lang == Lang::En { words.replace(" : ", ": ") } else { words })
    }
}

struct Phrase<'a> {
    phrasing: &'a Phrasing<'a>,
    locals: &'a [Name],
}

impl Phrase<'_> {
    /// An operator that binds less tightly than `least` takes brackets.
    fn of(&self, expr: &Expr, least: u8) -> Option<String> {
        let (lang, sign) = (self.phrasing.lang, Text::same);
        let (between, binding) = match (&expr.form, &expr.parts[..]) {
            // `class == "cruiser"` reads "Cruiser".
            (Form::Compare(Comparison::Equal) | Form::In, [argument, value])
                if self.goes_unsaid(argument, value) =>
            {
                return self.of(value, least);
            }
            (Form::Not, [operand]) => {
                return Some(format!("{} {}", say::not().word(lang), self.of(operand, 6)?));
            }
            (Form::Negate, [operand]) => return Some(format!("- {}", self.of(operand, 6)?)),
            (Form::List, [others @ .., last]) => {
                let others =
                    others.iter().map(|item| self.of(item, 0)).collect::<Option<Vec<_>>>()?.join(", ");
                let or =
                    if others.is_empty() { String::new() } else { format!(" {} ", say::or().word(lang)) };
                return Some(format!("{others}{or}{}", self.of(last, 0)?));
            }
            (Form::Or, _) => (say::or(), 1),
            (Form::And, _) => (say::and(), 2),
            (Form::Compare(Comparison::Equal) | Form::In, _) => (sign(":"), 3),
            (Form::Compare(Comparison::Unequal), _) => (sign("≠"), 3),
            (Form::Compare(Comparison::Less), _) => (sign("<"), 3),
            (Form::Compare(Comparison::AtMost), _) => (sign("≤"), 3),
            (Form::Compare(Comparison::More), _) => (sign(">"), 3),
            (Form::Compare(Comparison::AtLeast), _) => (sign("≥"), 3),
            (Form::Binary(Operator::Add), _) => (sign("+"), 4),
            (Form::Binary(Operator::Subtract), _) => (sign("-"), 4),
            (Form::Binary(Operator::Multiply), _) => (sign("×"), 5),
            (Form::Binary(Operator::Divide), _) => (sign("/"), 5),
            _ => return self.term(expr),
        };
        let parts = expr.parts.iter().enumerate().map(|(at, part)| self.of(part, binding + u8::from(at > 0)));
        let words = parts.collect::<Option<Vec<_>>>()?.join(&format!(" {} ", between.word(lang)));
        Some(if binding < least { format!("({words})") } else { words })
    }

    fn goes_unsaid(&self, argument: &Expr, value: &Expr) -> bool {
        let is_figure = matches!(value.form, Form::Constant(Value::Int(_)));
        !is_figure && argument.as_local().is_some_and(|local| &*self.locals[local] != "level")
    }

    fn term(&self, expr: &Expr) -> Option<String> {
        let Phrasing { view, lang, .. } = *self.phrasing;
        match &expr.form {
            // "ships ≥ 3" needs no word for the count.
            Form::Property(name) if &**name == "len" => self.term(&expr.parts[0]),
            Form::Call(_) if expr.built_in()?.does == Does::Read(Native::Len) => self.term(&expr.parts[0]),
            Form::Constant(Value::None) => Some(say::none().word(lang)),
            Form::Constant(Value::Word(id)) => Some(view.rules().entry_names(&[id]).pop()?.word(lang)),
            Form::Constant(value) => view.word_in(lang, value, 0).ok(),
            _ => self.chain(expr),
        }
    }

    /// `params.goal` is its figure, `player.ore.tin` is "tin", and `rival.power` is "rival power".
    fn chain(&self, expr: &Expr) -> Option<String> {
        let (Phrasing { view, lang, entry }, rules) = (self.phrasing, self.phrasing.view.rules());
        let mut path: Vec<&Expr> = expr.path().collect();
        let root = path.pop()?;
        let links = path
            .iter()
            .rev()
            .map(|link| if let Form::Property(name) = &link.form { Some(&**name) } else { None });
        let mut links = links.collect::<Option<Vec<&str>>>()?;
        let name = match &root.form {
            Form::Local(local) => &self.locals[*local],
            Form::Catalogue(catalogue) => crate::compile::rules::id_at(&rules.catalogues, *catalogue),
            Form::Constant(Value::Params) => "params",
            Form::Constant(Value::Thing(THE_GAME)) => "game",
            _ => return None,
        };
        if let Some((_, start)) =
            [("params", &Value::Params), ("entry", entry)].into_iter().find(|it| it.0 == name)
        {
            let value =
                links.iter().try_fold(start.clone(), |value, link| view.probe.get(&value, link).ok())?;
            return view.word_in(*lang, &value, 0).ok();
        }
        let is_entry =
            |id: &&&str| rules.catalogues.values().any(|catalogue| catalogue.entries.contains_key(**id));
        if let Some(id) = links
            .last()
            .filter(is_entry)
            .filter(|_| links.len() > 1 || matches!(root.form, Form::Catalogue(_)))
        {
            return Some(rules.entry_names(&[id]).pop()?.word(*lang));
        }
        // The thing that has the stat goes without saying.
        if links.is_empty() || !["player", "game"].contains(&name) && root.as_local() != Some(0) {
            links.insert(0, name);
        }
        let name = |link: &&str| match *link {
            "round" => say::round(),
            "players" => say::players(),
            "level" if links.len() == 1 && path.is_empty() => say::level(),
            link => rules.member_name(link).cloned().unwrap_or_else(|| rules.name(link)),
        };
        Some(Text::join(links.iter().map(name), " ").word(*lang))
    }
}
