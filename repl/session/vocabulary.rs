//! The REPL's own words.

use std::collections::BTreeSet;

use spacepaper_core::Lang;
use spacepaper_core::support::{Fit, fold};

/// These leave the game, change it from outside or write files, so no slip may start them.
const IN_FULL: &[&str] = &[
    "again", "eval", "exit", "exploit", "link", "new", "play", "print", "record", "reload", "resume", "seat",
    "set", "tune",
];

#[derive(Clone, Copy)]
pub enum Verb {
    Again,
    Auto,
    Back,
    Eval,
    Help,
    Hint,
    Link,
    Load,
    Log,
    Map,
    Next,
    Peek,
    Quit,
    Record,
    Redo,
    Reload,
    Save,
    Seat,
    Set,
    Show,
    Undo,
    Why,
    /// A command of the command line that takes RULES, and runs here on the rules in play.
    OnRules(&'static str),
    /// Any other command of the command line.
    Command(&'static str),
}

const VERBS: &[(&str, Verb)] = &[
    ("again", Verb::Again),
    ("auto", Verb::Auto),
    ("back", Verb::Back),
    ("check", Verb::OnRules("check")),
    ("compare", Verb::OnRules("compare")),
    ("diff", Verb::OnRules("diff")),
    ("eval", Verb::Eval),
    ("exit", Verb::Quit),
    ("exploit", Verb::OnRules("exploit")),
    ("help", Verb::Help),
    ("hint", Verb::Hint),
    ("link", Verb::Link),
    ("list", Verb::Command("list")),
    ("load", Verb::Load),
    ("log", Verb::Log),
    ("map", Verb::Map),
    ("new", Verb::Command("new")),
    ("next", Verb::Next),
    ("odds", Verb::OnRules("odds")),
    ("peek", Verb::Peek),
    ("play", Verb::Command("play")),
    ("print", Verb::OnRules("print")),
    ("quit", Verb::Quit),
    ("record", Verb::Record),
    ("redo", Verb::Redo),
    ("reload", Verb::Reload),
    ("replay", Verb::Command("replay")),
    ("report", Verb::Command("report")),
    ("resume", Verb::Command("resume")),
    ("rules", Verb::OnRules("rules")),
    ("save", Verb::Save),
    ("schema", Verb::OnRules("schema")),
    ("seat", Verb::Seat),
    ("set", Verb::Set),
    ("show", Verb::Show),
    ("simulate", Verb::OnRules("simulate")),
    ("source", Verb::Command("source")),
    ("test", Verb::OnRules("test")),
    ("tune", Verb::OnRules("tune")),
    ("undo", Verb::Undo),
    ("why", Verb::Why),
];

/// The French for some of them.
const FRENCH: &[(&str, &str)] = &[
    ("aide", "help"),
    ("annuler", "undo"),
    ("carte", "map"),
    ("charger", "load"),
    ("conseil", "hint"),
    ("enregistrer", "record"),
    ("imprimer", "print"),
    ("journal", "log"),
    ("lien", "link"),
    ("montrer", "show"),
    ("pourquoi", "why"),
    ("quitter", "quit"),
    ("recharger", "reload"),
    ("refaire", "redo"),
    ("rejouer", "again"),
    ("retour", "back"),
    ("règles", "rules"),
    ("sauvegarder", "save"),
    ("sauver", "save"),
    ("secrets", "peek"),
    ("siège", "seat"),
    ("simuler", "simulate"),
    ("suivant", "next"),
    ("voir", "show"),
    ("vérifier", "check"),
];

/// The words that Tab offers, and that may be cut short, each with its English.
pub fn words(lang: Lang) -> impl Iterator<Item = (&'static str, &'static str)> {
    let french = FRENCH.iter().copied().filter(move |_| lang == Lang::Fr);
    french.chain(VERBS.iter().map(|(name, _)| (*name, *name)))
}

impl Verb {
    /// The verb that `word` is in either language, or alone starts.
    pub fn named(word: &str, lang: Lang) -> (Fit, Option<Verb>) {
        let is_plain = !word.is_empty() && word.chars().all(char::is_alphabetic);
        let typed = if word == "?" {
            "help".to_owned()
        } else if is_plain {
            fold(word)
        } else {
            return (Fit::None, None);
        };
        let verb = |english| VERBS.iter().find(|(name, _)| *name == english).map(|(_, verb)| *verb);
        if let Some((_, english)) = words(Lang::Fr).find(|(name, _)| fold(name) == typed) {
            return (Fit::Whole, verb(english));
        }
        let started = words(lang)
            .filter(|(name, english)| fold(name).starts_with(&typed) && !IN_FULL.contains(english));
        match Vec::from_iter(started.map(|(_, english)| english).collect::<BTreeSet<_>>())[..] {
            [english] => (Fit::Start, verb(english)),
            _ => (Fit::None, None),
        }
    }
}
