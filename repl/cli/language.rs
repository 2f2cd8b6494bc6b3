//! Parses the command line in the user's language, which its help and its errors must know beforehand.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::str::FromStr;

use clap::Parser;
use spacepaper_core::{Lang, Text};

use super::Cli;

thread_local! {
    /// Clap's derive passes nothing to the expressions that word the help.
    static SPOKEN: Cell<Lang> = const { Cell::new(Lang::En) };
    static OF_THE_RULES: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Clap's own phrases, which it has only in English. Where one starts another, the longer comes first.
const CLAPS_PHRASES: &[(&str, &str)] = &[
    ("Print this message or the help of the given subcommand(s)", "Afficher l'aide d'une commande"),
    ("Usage:", "Usage :"),
    ("Commands:", "Commandes :"),
    ("Arguments:", "Arguments :"),
    ("Options:", "Options :"),
    ("[default: ", "[par défaut : "),
    ("[possible values: ", "[valeurs : "),
    ("error:", "erreur :"),
    ("tip:", "conseil :"),
    ("For more information, try", "Pour en savoir plus, essayez"),
    ("unexpected argument", "argument inattendu"),
    ("unexpected value", "valeur inattendue"),
    (" found; no more were expected", " ; aucune autre n'était attendue"),
    ("invalid digit found in string", "un nombre entier est attendu"),
    ("cannot parse integer from empty string", "un nombre entier est attendu"),
    ("number too large to fit in target type", "ce nombre est trop grand"),
    ("' found", "'"),
    ("unrecognized subcommand", "commande inconnue"),
    ("a similar subcommand exists:", "essayez"),
    ("some similar subcommands exist:", "essayez"),
    ("a similar argument exists:", "essayez"),
    ("a similar value exists:", "essayez"),
    ("the following required arguments were not provided:", "il manque :"),
    ("a value is required for", "il manque une valeur à"),
    (" but none was supplied", ""),
    ("invalid value", "valeur incorrecte"),
    ("' for '", "' pour '"),
    (" is not in ", " n'est pas dans "),
    ("the argument", "l'option"),
    ("cannot be used multiple times", "ne peut être donnée qu'une fois"),
    ("to pass '", "pour passer '"),
    ("as a value, use", "comme valeur, écrivez"),
];

pub fn either(english: &'static str, french: &'static str) -> &'static str {
    if SPOKEN.get() == Lang::En { english } else { french }
}

pub fn code(text: &str) -> Result<String, &'static str> {
    let is_code = text.parse::<Lang>().is_ok()
        || (2..=5).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    is_code
        .then(|| text.to_owned())
        .ok_or(either("expected a code such as en, fr or de", "un code comme en, fr ou de est attendu"))
}

/// The language that `--lang` asked for, if the engine does not speak it. The rules may.
pub fn of_the_rules() -> Option<String> {
    OF_THE_RULES.with_borrow(Clone::clone)
}

pub fn parsed<T: FromStr<Err = Text>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|refusal: Text| refusal.get(SPOKEN.get()).to_owned())
}

/// The first of the user's languages that is one of ours, or else English. As with gettext, only the first of
/// these variables counts, and `LANGUAGE` lists languages to try before it, unless it is `C`.
pub fn locale() -> Lang {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let wanted: Vec<String> = match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set) {
        Some(locale) if locale == "C" || locale == "POSIX" => Vec::new(),
        Some(locale) => {
            set("LANGUAGE").unwrap_or_default().split(':').map(String::from).chain([locale]).collect()
        }
        None => sys_locale::get_locales().collect(),
    };
    wanted.iter().find_map(|locale| locale.parse().ok()).unwrap_or_default()
}

/// What is printed in place of running a command: help, the version, or why the line is wrong.
pub struct Reply {
    pub text: String,
    pub is_error: bool,
}

/// Reads a command line, and tells its language: that of `--lang`, or else the `usual` one.
pub fn parse(args: &[OsString], usual: Lang) -> Result<(Cli, Lang), Reply> {
    let words: Vec<_> = args.iter().map(|arg| arg.to_string_lossy()).collect();
    let after = words.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| &*pair[1]);
    let asked = after.chain(words.iter().filter_map(|word| word.strip_prefix("--lang="))).last();
    let lang = asked.map_or(usual, |code| code.parse().unwrap_or_default());
    if let Some(code) = asked {
        OF_THE_RULES.set(code.parse::<Lang>().is_err().then(|| code.to_owned()));
    }
    SPOKEN.set(lang);
    Cli::try_parse_from(args).map(|cli| (cli, lang)).map_err(|error| {
        let english = error.render().to_string();
        let text = if lang == Lang::En { english } else { in_french(english) };
        Reply { text: text.trim_end().to_owned(), is_error: error.use_stderr() }
    })
}

fn in_french(text: String) -> String {
    CLAPS_PHRASES.iter().fold(text, |text, (english, french)| text.replace(english, french))
}
