//! Puts a simple formula into words: names, figures, comparisons and sums. It gives up on anything else.

use super::{View, say};
use crate::rules::formula::{Body, Formula};
use crate::text::{Lang, Text, Word};
use crate::value::Value;

/// Longer symbols come first, since each is tried as a prefix.
const SYMBOLS: [&str; 18] =
    ["&&", "||", "==", "!=", ">=", "<=", ">", "<", "!", "+", "-", "*", "/", "(", ")", "[", "]", ","];
const KEYWORDS: [&str; 4] = ["if", "else", "let", "switch"];

fn tokens(mut code: &str) -> Option<Vec<&str>> {
    let mut tokens = Vec::new();
    loop {
        code = code.trim_start();
        let word = code.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '.').unwrap_or(code.len());
        let length = match code.strip_prefix('"') {
            _ if code.is_empty() => return Some(tokens),
            Some(rest) => rest.find('"')? + 2,
            None if word > 0 => word,
            None if code.starts_with("()") => 2,
            None => SYMBOLS.iter().find(|symbol| code.starts_with(**symbol))?.len(),
        };
        let (token, rest) = code.split_at(length);
        // "ships ≥ 3" needs no word for the count.
        let (token, rest) =
            token.strip_suffix(".len").map_or((token, rest), |list| (list, rest.trim_start_matches("()")));
        let is_call = word > 0 && rest.starts_with(['(', '[']);
        (!is_call && !token.contains("..") && !KEYWORDS.contains(&token)).then(|| tokens.push(token))?;
        code = rest;
    }
}

/// Whether a formula reads nothing that a game can change.
pub fn is_fixed(formula: &Formula) -> bool {
    let is_fixed = |token: &&str| {
        token.starts_with("params.") || token.starts_with("entry.") || !token.starts_with(char::is_alphabetic)
    };
    match &formula.body {
        Body::Code { written, .. } => tokens(written).is_some_and(|tokens| tokens.iter().all(is_fixed)),
        body => matches!(body, Body::Constant(_)),
    }
}

pub struct Phrasing<'a> {
    pub view: &'a View<'a>,
    pub lang: Lang,
    pub entry: Value,
    /// The variable that holds the thing in question, which goes without saying.
    pub subject: &'a str,
}

impl Phrasing<'_> {
    pub fn words(&self, code: &str) -> Option<String> {
        let tokens = tokens(code)?;
        let (mut words, mut rest, mut depth) = (Vec::new(), &tokens[..], 0);
        while let [token, after @ ..] = rest {
            rest = after;
            depth += i32::from(*token == "[") - i32::from(*token == "]");
            words.push(match (*token, after) {
                ("[" | "]", _) => continue,
                (",", _)
                    if depth > 0
                        && !after.iter().take_while(|next| **next != "]").any(|next| *next == ",") =>
                {
                    say::or().word(self.lang)
                }
                // `class == "cruiser"` reads "Cruiser".
                (argument, ["==" | "in", next, ..])
                    if is_variable(argument) && !next.starts_with(char::is_numeric) =>
                {
                    rest = &after[1..];
                    continue;
                }
                (token, _) => self.token(token)?,
            });
        }
        let spaced = words.join(" ").replace(" ,", ",").replace("( ", "(").replace(" )", ")");
        Some(if self.lang == Lang::En { spaced.replace(" : ", ": ") } else { spaced })
    }

    fn token(&self, token: &str) -> Option<String> {
        let text = match token {
            "&&" => say::and(),
            "||" => say::or(),
            "!" => say::not(),
            "()" => say::none(),
            "true" => say::yes(),
            "false" => say::no(),
            "level" => say::level(),
            _ if token.starts_with('"') => self.view.rules().entry_names(&[token.trim_matches('"')]).pop()?,
            _ if token.starts_with(char::is_alphabetic) && token != "in" => return self.chain(token),
            _ => {
                let signs = [("==", ":"), ("in", ":"), ("!=", "≠"), (">=", "≥"), ("<=", "≤"), ("*", "×")];
                return Some(
                    signs.iter().find(|(code, _)| *code == token).map_or(token, |(_, sign)| sign).to_owned(),
                );
            }
        };
        Some(text.word(self.lang))
    }

    /// `params.goal` is its figure, `player.ore.tin` is "tin", and `rival.power` is "rival power".
    fn chain(&self, chain: &str) -> Option<String> {
        let (rules, mut links) = (self.view.rules(), chain.split('.').collect::<Vec<_>>());
        if let Some(root) =
            [("params", Value::Params), ("entry", self.entry.clone())].into_iter().find(|it| it.0 == links[0])
        {
            let value =
                links[1..].iter().try_fold(root.1, |value, link| self.view.machine.get(&value, link).ok())?;
            return self.view.word_in(self.lang, &value, 0).ok();
        }
        let last = *links.last()?;
        let is_entry = rules.catalogues.values().any(|catalogue| catalogue.entries.contains_key(last));
        if is_entry && (links.len() > 2 || rules.catalogues.contains_key(links[0])) {
            return Some(rules.entry_names(&[last]).pop()?.word(self.lang));
        }
        if links.len() > 1 && ["player", "game", self.subject].contains(&links[0]) {
            links.remove(0);
        }
        let name = |link: &&str| match *link {
            "round" => say::round(),
            "players" => say::players(),
            link => rules.member_name(link).cloned().unwrap_or_else(|| rules.name(link)),
        };
        Some(Text::join(links.iter().map(name), " ").word(self.lang))
    }
}

fn is_variable(token: &str) -> bool {
    token.starts_with(char::is_alphabetic) && !token.contains('.') && token != "level"
}
