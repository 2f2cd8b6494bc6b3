//! Numbers, flags, dates and errors, in the spellings that spreadsheets give them.

use num_rational::Rational64;
use unicode_normalization::UnicodeNormalization;

use crate::text::spelling::fold;

const YES: [&str; 13] =
    ["true", "vrai", "yes", "oui", "y", "o", "1", "x", "✓", "✔", "☑", "wahr", "verdadero"];
const NO: [&str; 10] = ["false", "faux", "no", "non", "n", "0", "☐", "✗", "falsch", "falso"];
const ERRORS: [&str; 14] = [
    "#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#VALEUR!", "#NAME?", "#NOM?", "#NUM!", "#NOMBRE!", "#NULL!",
    "#NUL!", "#ERROR!", "#SPILL!", "#CALC!",
];
const MONTHS: &str =
    "jan feb mar apr may jun jul aug sep oct nov dec janv fevr mars avr mai juin juil aout sept";
/// With this many decimals, a figure has surely been rounded from a fraction such as 4/3.
const ROUNDED: usize = 7;
const LARGEST_DENOMINATOR: i64 = 1000;
/// A spreadsheet takes what follows it as text, and so do we.
const GUARD: char = '\'';

#[derive(Debug, PartialEq, Eq)]
pub enum Misfit {
    NoNumber,
    /// As in `1,250`.
    ThousandsOrDecimals,
}

pub fn flag(text: &str) -> Option<bool> {
    let text = text.trim_end_matches('\u{fe0f}').to_lowercase();
    [(&YES[..], true), (&NO, false)].into_iter().find(|(words, _)| words.contains(&&*text)).map(|it| it.1)
}

pub fn is_error(text: &str) -> bool {
    let is_overflow = text.len() > 2 && text.chars().all(|c| c == '#');
    is_overflow
        || ERRORS.contains(&&*text.replace(' ', ""))
        || text.strip_prefix("Err:").is_some_and(is_digits)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What a spreadsheet makes of `1/2` or `2-4`. Dates of the last century are left alone, as it never makes those.
pub fn is_date(text: &str) -> bool {
    let text = text.split_once([' ', 'T']).filter(|(_, time)| time.contains(':')).map_or(text, |it| it.0);
    let is_month = |part: &str| MONTHS.split(' ').any(|month| month == fold(part));
    let is_day = |part: &str| is_digits(part) && part.len() <= 2;
    let is_year = |part: &str| is_digits(part) && part.len() == 4 && part.starts_with("20");
    let parts: Vec<&str> =
        text.trim_end_matches('.').split(['-', '/', '.']).filter(|it| !it.is_empty()).collect();
    match parts[..] {
        _ if text.len() > 16 => false,
        [a, b] if is_day(a) && is_day(b) => {
            text.contains('/') && a.len() + b.len() == 4 && text.contains("/0") | a.starts_with('0')
        }
        [a, b] => text.contains('-') && (is_day(a) && is_month(b) || is_month(a) && is_day(b)),
        [a, b, c] if [a, b, c].iter().all(|it| is_day(it) && it.len() == 2) => {
            a.starts_with('0') || b.starts_with('0')
        }
        [a, b, c] => {
            is_year(a) && is_day(b) && is_day(c)
                || is_day(a) && (is_day(b) && is_year(c) || is_month(b) && is_digits(c))
        }
        _ => false,
    }
}

/// As a person or a spreadsheet writes one: `+3`, `3,0`, `1 000`, `1 1/2`, `½` or `50%`.
pub fn number(text: &str) -> Result<Rational64, Misfit> {
    let plain = |c: char| match c {
        '−' | '–' => "-".into(),
        '¼'..='¾' | '⅐'..='⅞' => format!(" {}", c.nfkc().collect::<String>().replace('⁄', "/")),
        '\u{ff01}'..='\u{ff5e}' => c.nfkc().collect(),
        _ => c.to_string(),
    };
    let text: String = text.chars().map(plain).collect();
    let (text, scale) = text.strip_suffix('%').map_or((&*text, 1), |text| (text, 100));
    let (text, sign) = text.strip_prefix('-').map_or((text.trim_start_matches('+'), 1), |text| (text, -1));
    let size = match text.trim().split_once('/') {
        Some((above, below)) => mixed(above.trim(), below.trim()).ok_or(Misfit::NoNumber)?,
        None => scientific(text).map_or_else(|| grouped(text.trim()), Ok)?,
    };
    let denominator = size.denom().checked_mul(scale).ok_or(Misfit::NoNumber)?;
    Ok(Rational64::new(size.numer() * sign, denominator))
}

fn mixed(above: &str, below: &str) -> Option<Rational64> {
    let (whole, above) = above.split_once(' ').unwrap_or(("0", above));
    let [whole, above, below] = [whole, above.trim(), below].map(|it| it.parse::<u32>().ok().map(i64::from));
    let below = below.filter(|below| *below > 0)?;
    Some(Rational64::new(whole?.checked_mul(below)?.checked_add(above?)?, below))
}

/// A spreadsheet turns to this form by itself only for numbers so long that it has rounded them.
fn scientific(text: &str) -> Option<Rational64> {
    let figure: f64 =
        text.replace(',', ".").parse().ok().filter(|_| text.contains("E+") || text.contains("E-"))?;
    stored(&figure.to_string()).ok().filter(|_| (0.0..1e9).contains(&figure))
}

fn grouped(text: &str) -> Result<Rational64, Misfit> {
    let point = text.rfind(['.', ',']).filter(|at| text.matches(&text[*at..=*at]).count() == 1);
    let (whole, decimals) = point.map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
    let groups: Vec<&str> = whole.split([' ', '.', ',', '\'', '’']).collect();
    if groups.len() > 1 && (!(1..=3).contains(&groups[0].len()) || groups[1..].iter().any(|it| it.len() != 3))
    {
        return Err(Misfit::NoNumber);
    }
    let number = decimal(&groups.concat(), decimals).ok_or(Misfit::NoNumber)?;
    let could_be_thousands = decimals.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    if could_be_thousands { Err(Misfit::ThousandsOrDecimals) } else { Ok(number) }
}

/// As a workbook stores one.
pub fn stored(text: &str) -> Result<Rational64, Misfit> {
    let (text, sign) = text.strip_prefix('-').map_or((text, 1), |text| (text, -1));
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    decimal(whole, decimals).map(|size| size * sign).ok_or(Misfit::NoNumber)
}

fn decimal(whole: &str, decimals: &str) -> Option<Rational64> {
    let digits = format!("{whole}{decimals}");
    if !is_digits(&digits) {
        return None;
    }
    let (value, error) =
        (format!("0{whole}.{decimals}").parse::<f64>().ok()?, 0.1f64.powi(decimals.len().min(12) as i32));
    let near = |below: i64| {
        let above = (value * below as f64).round();
        ((above / below as f64 - value).abs() < error && above < 1e15)
            .then(|| Rational64::new(above as i64, below))
    };
    let simple = (decimals.len() >= ROUNDED).then(|| (1..=LARGEST_DENOMINATOR).find_map(near)).flatten();
    simple.or_else(|| Some(Rational64::new(digits.parse().ok()?, 10i64.checked_pow(decimals.len() as u32)?)))
}

/// Whether a spreadsheet would take a text for a formula, a date, a number or an error, or we for a blank.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(GUARD);
    let is_plain = |text: &str| text.parse::<i32>().is_ok_and(|number| number.to_string() == text);
    let is_figures = text.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        && text.chars().all(|c| c.is_ascii_digit() || " .,/-:%eE".contains(c));
    let is_odd =
        text.starts_with(['=', '+', '-', '@', '–', '—']) || is_figures || is_date(text) || is_error(text);
    is_odd && !is_plain(text)
}

pub fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("{GUARD}{text}") } else { text.to_owned() }
}

pub fn unguarded(text: &str) -> &str {
    text.strip_prefix(GUARD).filter(|text| needs_guard(text)).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_in_every_spelling() {
        for (spellings, above, below) in [
            (&["3", "+3", "3.0", "3,00", "３", "300%", "2.9999999999999996", "6/2"][..], 3, 1),
            (&["-1/2", "−0,5", "-.5", "-50 %", "-½", "-0.500"], -1, 2),
            (&["1 1/2", "1½", "1,5", "3 / 2"], 3, 2),
            (&["1.3333333333333333", "1,333333333"], 4, 3),
            (&["1.33"], 133, 100),
            (&["1 250", "1.25E+03", "1'250", "1,250.00", "1.250,0"], 1250, 1),
            (&["1,000,000", "1.000.000"], 1_000_000, 1),
        ] {
            for text in spellings {
                assert_eq!(number(text), Ok(Rational64::new(above, below)), "{text}");
            }
        }
    }

    #[test]
    fn what_is_no_number_or_could_be_two_is_refused() {
        for text in [
            "x2",
            "1+X",
            "2+",
            "2-4",
            "1/0",
            "4 8",
            "4,8,12",
            "2²",
            "$3",
            ".",
            "1e3",
            "1.23457E+11",
            "99999999999999999999",
        ] {
            assert_eq!(number(text), Err(Misfit::NoNumber), "{text}");
        }
        assert_eq!(["1,250", "3.000"].map(number), [const { Err(Misfit::ThousandsOrDecimals) }; 2]);
        assert_eq!(stored("1.125"), Ok(Rational64::new(9, 8)));
    }

    #[test]
    fn dates_are_told_from_what_cards_say() {
        for text in [
            "02-Jan",
            "Jan-02",
            "01-févr",
            "4-janv.",
            "1/2/2027",
            "2027-01-02",
            "01/02/27",
            "01/02",
            "2-Jan-27",
        ] {
            assert!(is_date(text), "{text}");
        }
        for text in ["1/2", "2-4", "10/20/30", "1/2/3", "10/12", "1914-07-28", "May", "3 May", "1.05"] {
            assert!(!is_date(text), "{text}");
        }
    }

    #[test]
    fn a_guard_comes_off_only_where_it_went_on() {
        for text in ["=1+1", "+1 gold", "-", "1/2", "007", "'=x", "'Tis", "-3", "#N/A", "plain"] {
            assert_eq!(unguarded(&guarded(text)), text);
        }
        assert_eq!(["=1+1", "1/2", "-3", "'Tis"].map(guarded), ["'=1+1", "'1/2", "-3", "'Tis"]);
    }
}
