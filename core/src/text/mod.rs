//! Text in both languages, and matching what people type.

pub mod finding;
pub mod markup;
pub mod spelling;

use std::fmt::Display;
use std::io;
use std::str::FromStr;

/// A language that the engine speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// French.
    Fr,
}

impl Lang {
    /// Whether `count` takes the singular: French says "0 tour", English "0 rounds".
    pub fn is_singular(self, count: i64) -> bool {
        count.unsigned_abs() == 1 || (self == Lang::Fr && count == 0)
    }
}

impl Display for Lang {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if *self == Lang::En { "en" } else { "fr" })
    }
}

impl FromStr for Lang {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        // A locale, as `fr_CA.UTF-8`, starts with its language.
        match code.split(['_', '-', '.']).next().unwrap_or_default().to_lowercase().as_str() {
            "en" => Ok(Lang::En),
            "fr" => Ok(Lang::Fr),
            _ => Err("en, fr".into()),
        }
    }
}

/// A name or a message in every language. It holds no control code but the line break.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    en: Box<str>,
    fr: Box<str>,
}

impl Text {
    /// Words the text once for each language.
    pub fn with(mut word: impl FnMut(Lang) -> String) -> Self {
        Text { en: printable(&word(Lang::En)).into(), fr: printable(&word(Lang::Fr)).into() }
    }

    /// A message of [`messages!`], with its blanks filled.
    #[doc(hidden)]
    pub fn filled(en: &str, fr: &str, blanks: &[(&str, &dyn Word)]) -> Self {
        Text::with(|lang| {
            let (mut text, mut rest) = (String::new(), if lang == Lang::Fr { fr } else { en });
            while let Some((before, after)) = rest.split_once('{') {
                let blank = after
                    .split_once('}')
                    .and_then(|(name, after)| Some((blanks.iter().find(|it| it.0 == name)?, after)));
                text += &before.replace("}}", "}");
                text += &blank.map_or_else(|| "{".into(), |((_, word), _)| word.word(lang));
                rest = blank.map_or_else(|| &after[1..], |(_, after)| after);
            }
            agreed(lang, text + rest.replace("}}", "}").as_str())
        })
    }

    /// A text that reads the same in every language.
    pub fn same(text: impl AsRef<str>) -> Self {
        Text::with(|_| text.as_ref().to_owned())
    }

    /// The text in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Fr => &self.fr,
        }
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.en.is_empty()
    }

    /// Joins `parts` with `separator`.
    pub fn join<W: Word>(parts: impl IntoIterator<Item = W>, separator: &str) -> Self {
        let parts: Vec<W> = parts.into_iter().collect();
        Text::with(|lang| parts.iter().map(|part| part.word(lang)).collect::<Vec<_>>().join(separator))
    }

    /// Figures with a decimal point or `%`, as each language writes them.
    pub fn figures(english: impl AsRef<str>) -> Self {
        let english = english.as_ref();
        Text::with(|lang| {
            if lang == Lang::Fr { english.replace('.', ",").replace('%', "\u{a0}%") } else { english.into() }
        })
    }

    /// A share from 0 to 1, as a percentage with one decimal.
    pub fn percent(share: f64) -> Self {
        Text::figures(format!("{:.1}%", 100.0 * share))
    }
}

/// Why a file could not be used. The system's own words are in English, and not always clear.
pub fn io_cause(error: &io::Error) -> Text {
    let (en, fr) = match error.kind() {
        io::ErrorKind::NotFound => ("no such file or folder", "ce fichier ou ce dossier n'existe pas"),
        io::ErrorKind::PermissionDenied => ("permission is denied", "l'accès est refusé"),
        io::ErrorKind::IsADirectory => ("it is a folder", "c'est un dossier"),
        io::ErrorKind::NotADirectory => ("it is not in a folder", "ce n'est pas dans un dossier"),
        io::ErrorKind::StorageFull => ("the disk is full", "le disque est plein"),
        io::ErrorKind::ReadOnlyFilesystem => ("the disk is read-only", "le disque est en lecture seule"),
        _ => return Text::same(error.to_string()),
    };
    Text { en: en.into(), fr: fr.into() }
}

/// Turns each `‹one|many›` into the form that the last number before it calls for.
pub fn agreed(lang: Lang, mut message: String) -> String {
    while let Some((before, (forms, after))) =
        message.split_once('‹').and_then(|(a, b)| Some((a, b.split_once('›')?)))
    {
        let Some((one, many)) = forms.split_once('|') else { break };
        let number = before
            .rsplit(|c: char| !c.is_ascii_digit() && c != '.')
            .find(|word| word.ends_with(|c: char| c.is_ascii_digit()));
        let is_one =
            number.and_then(|number| number.parse().ok()).is_some_and(|count| lang.is_singular(count));
        message = [before, if is_one { one } else { many }, after].concat();
    }
    message
}

/// Replaces whatever a terminal would obey instead of showing, and whatever XML forbids.
pub fn printable(text: &str) -> String {
    let obeyed = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars()
        .map(|c| match c {
            '\n' => c,
            '\t' => ' ',
            _ if obeyed(c) => char::REPLACEMENT_CHARACTER,
            _ => c,
        })
        .collect()
}

/// The red, green and blue of a colour that is written as in CSS.
pub fn colour(text: &str) -> Option<[u8; 3]> {
    // Hexadecimal digits with no `#` are too often a word or a number.
    let is_bare = text.chars().all(|c| c.is_ascii_hexdigit()) && text.len() != 6;
    let [red, green, blue, _] = csscolorparser::parse(text).ok().filter(|_| !is_bare)?.to_rgba8();
    Some([red, green, blue])
}

/// Anything that can fill a blank in a message.
pub trait Word {
    /// How it reads in `lang`.
    fn word(&self, lang: Lang) -> String;
}

impl<T: Display> Word for T {
    fn word(&self, _: Lang) -> String {
        self.to_string()
    }
}

impl Word for Text {
    fn word(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

impl Word for &Text {
    fn word(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

/// Declares keyed messages, each as a function that returns a [`Text`].
///
/// The compiler checks that every key exists and that both languages fill every blank. A noun that follows a
/// number is written `‹one|many›`.
#[doc(hidden)]
#[macro_export]
macro_rules! messages {
    ($($key:ident($($blank:ident),*) $en:literal $fr:literal)*) => {$(
        pub(crate) fn $key($($blank: impl $crate::support::Word),*) -> $crate::Text {
            if false {
                _ = (format_args!($en $(, $blank = "")*), format_args!($fr $(, $blank = "")*));
            }
            $crate::Text::filled($en, $fr, &[$((stringify!($blank), &$blank)),*])
        }
    )*};
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_is_singular_in_french_only() {
        let said = |lang, count| agreed(lang, format!("3 ‹x|xs›, {count} ‹bon|bons› ‹tour|tours›"));
        assert_eq!([said(Lang::En, 0), said(Lang::Fr, 0)], ["3 xs, 0 bons tours", "3 xs, 0 bon tour"]);
        assert_eq!([said(Lang::En, 1), said(Lang::Fr, 21)], ["3 xs, 1 bon tour", "3 xs, 21 bons tours"]);
    }

    #[test]
    fn control_codes_never_enter_a_text() {
        assert_eq!(Text::same("a\x1b[2J\u{9b}\nb").get(Lang::En), "a\u{fffd}[2J\u{fffd}\nb");
    }
}
