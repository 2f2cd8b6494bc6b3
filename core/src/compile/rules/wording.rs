//! Texts with blanks: log messages, questions and hints.

use std::collections::BTreeSet;

use super::builder::Builder;
use super::formula::{Formula, scope};
use super::say;
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use crate::read::texts::Gap;
use crate::text::{Lang, Text};
use engine::model::{Map, Name};

#[derive(Clone, Default)]
pub struct Template {
    en: Vec<Part>,
    fr: Vec<Part>,
    /// Where its English is written.
    pub at: Span,
}

#[derive(Clone)]
pub enum Part {
    Words(String),
    Blank(Formula, Form),
    /// A blank that was worked out when the line was logged.
    Argument(usize, Form),
    /// Those that apply and are not empty, one after another.
    Clauses(Vec<(Option<Formula>, Template)>),
}

#[derive(Clone)]
pub enum Form {
    Plain,
    /// `{gold:+}`
    Signed,
    /// `{count:round/rounds}`
    Counted(String, String),
    /// `{name:<12}`, `{name:^12}` or `{name:>12}`
    Padded(char, usize),
}

impl Template {
    pub fn new(en: Vec<Part>, fr: Vec<Part>) -> Self {
        Template { en, fr, at: Span::default() }
    }

    pub fn parts(&self, lang: Lang) -> &[Part] {
        match lang {
            Lang::En => &self.en,
            Lang::Fr => &self.fr,
        }
    }
}

pub struct Message {
    pub args: Vec<Name>,
    pub text: Template,
    /// Whether it is worth stopping for, when it concerns the reader.
    pub alert: bool,
}

/// A question that scripts ask. Its texts take the player, the arguments and, in `hint`, `option`.
pub struct QuestionText {
    pub args: Vec<Name>,
    pub ask: Template,
    pub hint: Option<Template>,
    /// The names of options that are plain words.
    pub options: Map<Text>,
    /// How scenarios that were written before this question answer it.
    pub default: Option<String>,
}

impl Builder {
    pub fn messages(&mut self, messages: &Node) {
        let messages = self.read.entries(messages);
        let has_both = |node: &&Node| node.get("en").and(node.get("fr")).is_some();
        let translated: BTreeSet<_> =
            messages.iter().map(|it| it.1).filter(has_both).map(|it| it.key_at.file).collect();
        for (id, node) in messages {
            if node.as_map().is_some() {
                self.read.keys(node, &["args", "alert", "en", "fr"]);
            }
            let (args, known_gaps) = (self.read.ids(section(node, "args")), self.read.gaps.len());
            let (text, alert) = (self.translated(node, &args), self.read.flag(section(node, "alert")));
            // With arguments, a message in one language has no other way to be written.
            if node.keys().count() > 1 && !translated.contains(&node.key_at.file) {
                self.read.gaps[known_gaps..].iter_mut().for_each(|(_, gap)| *gap = Gap::Plain);
            }
            self.rules.messages.insert(id.clone(), Message { args, text, alert });
        }
    }

    pub fn questions(&mut self, questions: &Node) {
        for (id, node) in self.read.entries(questions) {
            if self.rules.actions.contains_key(id) || &**id == super::actions::MENU {
                self.read.error(node.key_at, say::name_taken(id));
            }
            self.read.keys(node, &["args", "ask", "hint", "options", "default"]);
            let args = self.arguments(node, &["player", "option", "bot"]);
            let names = scope(&["player"], args.iter().map(|arg| &**arg).chain(["option"]));
            let (ask, options) = (self.read.need(node, "ask"), self.read.entries(section(node, "options")));
            let question = QuestionText {
                ask: self.template(ask, &names[..names.len() - 1]),
                hint: node.get("hint").map(|hint| self.template(hint, &names)),
                options: options.into_iter().map(|(id, name)| (id.clone(), self.read.text(name))).collect(),
                default: node.get("default").map(|option| self.read.word(option).to_owned()),
                args,
            };
            self.rules.questions.insert(id.clone(), question);
        }
    }

    pub fn template<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Template {
        if let Some(items) = node.as_list() {
            let clauses = vec![Part::Clauses(items.iter().map(|item| self.clause(item, names)).collect())];
            return Template { en: clauses.clone(), fr: clauses, at: node.at };
        }
        if node.get("en").or(node.get("fr")).is_some() {
            self.read.keys(node, &["en", "fr"]);
        }
        self.translated(node, names)
    }

    fn clause<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> (Option<Formula>, Template) {
        if node.get("when").or(node.get("show")).is_none() {
            return (None, self.template(node, names));
        }
        self.read.keys(node, &["when", "show"]);
        let text = self.read.need(node, "show");
        (self.optional(node, "when", names), self.template(text, names))
    }

    fn translated<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Template {
        let [en, fr] = self.read.translations(node);
        let english = self.parts(en, names);
        Template {
            fr: if std::ptr::eq(en, fr) { english.clone() } else { self.parts(fr, names) },
            en: english,
            at: en.at,
        }
    }

    fn parts<S: AsRef<str>>(&mut self, node: &Node, names: &[S]) -> Vec<Part> {
        let mut rest = self.read.word(node).trim_end_matches('\n');
        let (mut parts, mut at) = (Vec::new(), node.at);
        // Only in a block, which starts at the margin, is a line break one of the file's.
        let breaks = |text: &str| if node.at.column == 1 { text.matches('\n').count() } else { 0 };
        let words = |text: &str| Part::Words(text.replace("}}", "}"));
        while let Some((before, blank)) = rest.split_once('{') {
            at.line += breaks(before);
            parts.push(words(before));
            if let Some(after) = blank.strip_prefix('{') {
                parts.push(words("{"));
                rest = after;
                continue;
            }
            let Some(end) = closing_brace(blank) else {
                self.read.error(at, say::open_blank());
                return parts;
            };
            let (code, form) = split_form(&blank[..end]);
            parts.push(match is_symbol(&blank[..end]) {
                true => words(&format!("{{{code}}}")),
                false => Part::Blank(self.code(code, at, names), form),
            });
            at.line += breaks(code);
            rest = &blank[end + 1..];
        }
        parts.push(words(rest));
        parts
    }
}

/// As card games write costs. No id has a capital, and nobody puts a mere figure in a blank.
fn is_symbol(blank: &str) -> bool {
    let is_sign = |sign: &str| {
        (1..=2).contains(&sign.len()) && sign.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
    };
    blank.split('/').all(is_sign)
        && (!blank.contains('/') || blank.contains(|c: char| c.is_ascii_uppercase()))
}

fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })
}

pub fn split_form(blank: &str) -> (&str, Form) {
    let is_noun = |noun: &str| noun.chars().all(|c| c.is_alphabetic() || " '’-".contains(c));
    match blank.rsplit_once(':').map(|(code, form)| (code, form, form.split_once('/'))) {
        Some((code, "+", _)) => (code, Form::Signed),
        Some((code, _, Some((one, many)))) if is_noun(one) && is_noun(many) => {
            (code, Form::Counted(one.to_owned(), many.to_owned()))
        }
        Some((code, form, _)) => padding(form).map_or((blank, Form::Plain), |padded| (code, padded)),
        None => (blank, Form::Plain),
    }
}

fn padding(form: &str) -> Option<Form> {
    let side = form.chars().next().filter(|side| "<^>".contains(*side))?;
    Some(Form::Padded(side, form[1..].parse::<u8>().ok()?.into()))
}
