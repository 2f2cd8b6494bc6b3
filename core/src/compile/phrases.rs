//! A line that is written where it is logged, in backticks, becomes a message like any other.

use engine::model::{Name, Value, stream_of};

use super::rules::Ruleset;
use super::rules::program::Routine;
use super::rules::say;
use super::rules::wording::{self, Message, Part, Template, split_form};
use super::syntax::tree::{Expr, Form};
use crate::read::node::{Node, Span};
use crate::read::reader::Reader;
use crate::read::texts::Gap;
use crate::text::{Lang, Text};

pub fn declare(routines: &mut [Routine], rules: &mut Ruleset, read: &mut Reader) {
    for routine in routines {
        let mut root = std::mem::take(&mut routine.body.root);
        visit(&mut root, &mut |line| {
            let at = routine.locate(line.at, &read.files);
            Line::of(line, &routine.body.locals).map(|line| line.declare(at, rules, read))
        });
        routine.body.root = root;
    }
    // A variant may rightly have taken out a script of its base.
    let top = read.layers.last().copied();
    for phrase in std::mem::take(&mut read.phrases) {
        if read.layer_of(phrase.text.at) == top
            && rules.phrases.iter().all(|(_, words)| **words != *phrase.original)
        {
            read.warn(phrase.text.key_at, crate::read::say::unlogged_phrase());
        }
    }
}

/// Puts a message's id and arguments in the place of each line.
fn visit(expr: &mut Expr, declare: &mut impl FnMut(&Expr) -> Option<Vec<Expr>>) {
    expr.parts.iter_mut().for_each(|part| visit(part, declare));
    let Form::Call(call) = &expr.form else { return };
    let is_last = matches!((&*call.name, expr.parts.len()), ("log" | "text", 1) | ("log_to", 2));
    if let Some(arguments) = expr.parts.last().filter(|_| is_last).and_then(declare) {
        expr.parts.pop();
        expr.parts.extend(arguments);
    }
}

struct Line<'a> {
    written: &'a Expr,
    /// With each blank as its name in braces.
    words: String,
    parts: Vec<Part>,
    blanks: Vec<(Name, Expr)>,
}

impl<'a> Line<'a> {
    /// An id has only letters, figures and `_`, however it is put together.
    fn of(written: &'a Expr, locals: &[Name]) -> Option<Self> {
        let pieces = if matches!(written.form, Form::Template) {
            &written.parts[..]
        } else {
            std::slice::from_ref(written)
        };
        pieces
            .iter()
            .filter_map(Expr::as_word)
            .find(|words| words.contains(|c: char| !c.is_ascii_alphanumeric() && c != '_'))?;
        let mut line = Line { written, words: String::new(), parts: Vec::new(), blanks: Vec::new() };
        for piece in pieces {
            if let Some(words) = piece.as_word() {
                line.words += words;
                line.parts.push(Part::Words(words.to_string()));
            } else {
                let name =
                    name_of(piece.last(), locals).unwrap_or_else(|| (line.blanks.len() + 1).to_string());
                line.words += &format!("{{{name}}}");
                line.parts.push(Part::Argument(line.blanks.len(), wording::Form::Plain));
                line.blanks.push((name.into(), piece.clone()));
            }
        }
        Some(line)
    }

    fn declare(self, at: Span, rules: &mut Ruleset, read: &mut Reader) -> Vec<Expr> {
        let [en, fr] = [Lang::En, Lang::Fr].map(|lang| {
            let phrase = read.phrases.iter().rfind(|it| *it.original == *self.words && it.lang == Some(lang));
            phrase.map(|it| it.text.clone()).map(|text| self.translated(&text, read))
        });
        read.gaps.extend((en.is_none() && fr.is_none()).then_some((at, Gap::Plain)));
        read.texts.extend(en.is_none().then_some(at));
        let [en, fr] = [en, fr].map(|parts| parts.unwrap_or_else(|| self.parts.clone()));
        let id: Name = format!("line_{:08x}", stream_of([&self.words]) as u32).into();
        let (args, values): (_, Vec<_>) = self.blanks.into_iter().unzip();
        rules.messages.insert(id.clone(), Message { args, text: Template::new(en, fr), alert: false });
        rules.phrases.push((at, self.words));
        [Expr::constant(Value::Word(id), self.written.at)].into_iter().chain(values).collect()
    }

    fn translated(&self, text: &Node, read: &mut Reader) -> Vec<Part> {
        let (mut rest, mut parts) = (text.as_str().unwrap_or_default().trim_end(), Vec::new());
        while let Some((words, (blank, after))) =
            rest.split_once('{').and_then(|(words, it)| Some((words, it.split_once('}')?)))
        {
            let (name, form) = split_form(blank);
            parts.push(Part::Words(words.into()));
            match self.blanks.iter().position(|(own, _)| **own == *name.trim()) {
                Some(index) => parts.push(Part::Argument(index, form)),
                None => read.error(
                    text.at,
                    say::unknown_blank(name, Text::join(self.blanks.iter().map(|it| &it.0), ", ")),
                ),
            }
            rest = after;
        }
        parts.into_iter().chain([Part::Words(rest.into())]).collect()
    }
}

/// A variable and its properties, as they are written.
fn name_of(expr: &Expr, locals: &[Name]) -> Option<String> {
    match &expr.form {
        Form::Local(local) => Some(locals[*local].to_string()),
        Form::Global(name) => Some(name.to_string()),
        Form::Property(name) => Some(format!("{}.{name}", name_of(&expr.parts[0], locals)?)),
        _ => None,
    }
}
