//! How wide a text is, at most. The figures are for DejaVu Sans, the widest font that a browser falls back on.

/// How much wider bold type is.
pub const BOLD: f64 = 1.17;

/// In ems.
pub fn width(text: &str) -> f64 {
    let letter = |letter: char| match letter {
        ' ' | '\u{a0}' | '\u{202f}' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 0.32,
        'f' | 'r' | 't' | '(' | ')' | '-' | '/' | ':' | ';' | '!' => 0.41,
        'c' | 's' | 'z' => 0.55,
        'm' | 'M' | 'W' | '%' => 0.99,
        'w' | '+' | '=' | '<' | '>' | '×' => 0.84,
        'A'..='Z' | 'À'..='Þ' => 0.76,
        ..='ÿ' => 0.635,
        _ => 1.0,
    };
    text.chars().map(letter).sum()
}
