//! Text in both languages, and matching what people type.

pub mod spelling;

use std::fmt::Display;
use std::str::FromStr;

/// A language that the engine speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

impl FromStr for Lang {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        match code {
            "en" => Ok(Lang::En),
            "fr" => Ok(Lang::Fr),
            _ => Err("en, fr".into()),
        }
    }
}

/// A name or a message in every language. It holds no control code but the line break.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    en: String,
    fr: String,
}

impl Text {
    /// Words the text once for each language.
    pub fn with(mut word: impl FnMut(Lang) -> String) -> Self {
        Text { en: printable(&word(Lang::En)), fr: printable(&word(Lang::Fr)) }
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

    /// `count` followed by the noun in the form that it calls for.
    pub fn counted(count: i64, one: Text, many: Text) -> Self {
        Text::with(|lang| format!("{count} {}", if lang.is_singular(count) { &one } else { &many }.get(lang)))
    }
}

/// Replaces whatever a terminal would obey instead of showing.
pub fn printable(text: &str) -> String {
    let obeyed = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| match c {
            '\n' => c,
            '\t' => ' ',
            _ if obeyed(c) => char::REPLACEMENT_CHARACTER,
            _ => c,
        })
        .collect()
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
/// The compiler checks that every key exists and that both languages fill every blank.
#[macro_export]
macro_rules! messages {
    ($($key:ident($($blank:ident),*) $en:literal $fr:literal)*) => {$(
        pub(crate) fn $key($($blank: impl $crate::Word),*) -> $crate::Text {
            $crate::Text::with(|lang| match lang {
                $crate::Lang::En => format!($en $(, $blank = $blank.word(lang))*),
                $crate::Lang::Fr => format!($fr $(, $blank = $blank.word(lang))*),
            })
        }
    )*};
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_is_singular_in_french_only() {
        let none = Text::counted(0, Text::same("tour"), Text::same("tours"));
        assert_eq!((none.get(Lang::En), none.get(Lang::Fr)), ("0 tours", "0 tour"));
    }

    #[test]
    fn control_codes_never_enter_a_text() {
        assert_eq!(Text::same("a\x1b[2J\u{9b}\nb").get(Lang::En), "a\u{fffd}[2J\u{fffd}\nb");
    }
}
