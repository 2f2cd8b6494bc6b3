//! How wide a text is, at most. The figures are for DejaVu Sans, the widest font that a browser falls back on.

use spacepaper_core::support::markup::{Piece, pieces};
use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthChar;

use crate::console::unbreakable;

/// How much wider bold type is.
pub const BOLD: f64 = 1.17;
/// Stands for an icon. A line may break on either side of it.
const ICON: char = '\u{fffc}';

/// In ems.
fn letter(letter: char) -> f64 {
    match letter {
        ' ' | '\u{a0}' | '\u{202f}' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 0.32,
        'f' | 'r' | 't' | '(' | ')' | '-' | '/' | ':' | ';' | '!' => 0.41,
        'c' | 's' | 'z' => 0.55,
        'm' | 'M' | 'W' | '%' => 0.99,
        'w' | '+' | '=' | '<' | '>' | '×' => 0.84,
        'A'..='Z' | 'À'..='Þ' => 0.76,
        ..='ÿ' => 0.635,
        ICON | '\u{1f000}'.. => 1.3,
        _ if letter.width() == Some(0) => 0.0,
        _ if letter.width() == Some(1) && letter.is_alphabetic() && !letter.is_uppercase() => 0.75,
        _ => 1.0,
    }
}

/// No line ends between a name and the figure that closes it, as in `ore 2, gold -1`.
pub fn glued(text: &str) -> String {
    let closes = |word: &str, is_last: bool| {
        (is_last || word.ends_with(',')) && word.trim_end_matches(',').parse::<i8>().is_ok()
    };
    let (mut words, mut glued) = (text.split(' ').peekable(), String::new());
    glued.extend(words.next());
    while let Some(word) = words.next() {
        let is_of_name = glued.ends_with(char::is_alphabetic) && closes(word, words.peek().is_none());
        glued.extend([if is_of_name { "\u{a0}" } else { " " }, word]);
    }
    unbreakable(&glued)
}

/// The letters of a text with marks, and the width of each.
fn letters(text: &str) -> (String, Vec<f64>) {
    let (mut plain, mut widths) = (String::new(), Vec::new());
    for piece in pieces(text) {
        let (words, weight) = match piece {
            Piece::Words(words, [is_bold, _]) => (glued(words), if is_bold { BOLD } else { 1.0 }),
            Piece::Icon(_) => (ICON.into(), 1.0),
        };
        widths.extend(words.chars().map(|it| letter(it) * weight));
        plain += &words;
    }
    (plain, widths)
}

pub fn width(text: &str) -> f64 {
    letters(text).1.iter().sum()
}

/// The width of each stretch that no line breaks within, and of the space after it. Browsers differ over hyphens and
/// slashes, so only spaces count, and the breaks of scripts that have none.
pub fn words(text: &str) -> Vec<[f64; 2]> {
    let ((plain, widths), mut words, mut start, mut done) = (letters(text), Vec::new(), 0, 0);
    let is_wide = |letter: char| letter.width() == Some(2) || letter == ICON;
    for (end, _) in linebreaks(&plain) {
        let word = &plain[start..end];
        if word.ends_with(' ')
            || word.ends_with(is_wide)
            || plain[end..].starts_with(is_wide)
            || end == plain.len()
        {
            let (all, bare) = (word.chars().count(), word.trim_end_matches(' ').chars().count());
            words.push(
                [&widths[done..done + bare], &widths[done + bare..done + all]].map(|it| it.iter().sum()),
            );
            (start, done) = (end, done + all);
        }
    }
    words
}
