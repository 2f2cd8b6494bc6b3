//! Forgiving comparison of typed words.

use unicode_normalization::UnicodeNormalization;

use super::Text;

crate::messages! {
    with_guess(message, guess) "{message}; did you mean `{guess}`?" "{message} ; vouliez-vous dire `{guess}` ?"
    with_choices(message, choices) "{message}; try {choices}" "{message} ; essayez {choices}"
}

/// More valid words than this are no help in a one-line message.
const LISTED: usize = 12;

/// Keeps only letters and digits, in lower case and without accents.
pub fn fold(word: &str) -> String {
    word.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// With one space between its words.
pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The valid word that `typed` most resembles, unless none comes close.
pub fn nearest<S: AsRef<str>>(typed: &str, valid: impl IntoIterator<Item = S>) -> Option<S> {
    let typed: String = fold(typed).chars().take(64).collect();
    let allowed = typed.chars().count() / 3;
    valid
        .into_iter()
        .map(|word| (strsim::osa_distance(&typed, &fold(word.as_ref())), word))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, word)| word)
}

/// Whether one wrong letter turns `known` into `typed`. Short words and numbered ones differ so by design.
pub fn is_slip_for(typed: &str, known: &str) -> bool {
    let letters = |word: &str| word.replace(|c: char| c.is_ascii_digit(), "");
    known.len() > 4 && strsim::osa_distance(&letters(typed), &letters(known)) == 1
}

/// Ends `message` with the nearest valid word or, if there are few, with all of them.
pub fn suggest<S: AsRef<str>>(message: Text, typed: &str, valid: impl IntoIterator<Item = S>) -> Text {
    let mut valid: Vec<S> = valid.into_iter().collect();
    valid.dedup_by(|a, b| a.as_ref() == b.as_ref());
    match nearest(typed, valid.iter().map(S::as_ref)) {
        Some(guess) => with_guess(message, guess),
        None if (1..=LISTED).contains(&valid.len()) => {
            with_choices(message, Text::join(valid.iter().map(S::as_ref), ", "))
        }
        None => message,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_drops_case_accents_and_punctuation() {
        assert_eq!(fold("3Béta-3"), "3beta3");
        assert_eq!(fold("Be\u{301}ta_3"), "beta3");
    }

    #[test]
    fn only_a_close_word_is_suggested() {
        assert_eq!(nearest("biuld", ["move", "build"]), Some("build"));
        assert_eq!(nearest("attack", ["move", "build"]), None);
    }
}
