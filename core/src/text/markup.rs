//! `**bold**`, `*italics*` and `:icons:` in what cards say. It is no Markdown, in which a card's `+`, `#` and `_`
//! would mean something too.

/// A part of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'t> {
    /// Words, and whether they are bold and in italics.
    Words(&'t str, [bool; 2]),
    /// The name of an icon.
    Icon(&'t str),
}

/// The pieces of a text. A mark that is never closed is only words, and so is one after `\`.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut style, mut start, mut at) = (Vec::new(), [false; 2], 0, 0);
    // Where each open style ends. Once none can, there is no need to look again.
    let (mut ends, mut is_spent) = ([None; 2], [false; 2]);
    while let Some(found) = text[at..].find(['*', ':', '\\']) {
        at += found;
        let (rest, words) = (&text[at..], Piece::Words(&text[start..at], style));
        let (kind, length) = if rest.starts_with("**") && ends[1] != Some(at) { (0, 2) } else { (1, 1) };
        if rest.starts_with("\\*") || rest.starts_with("\\:") {
            pieces.push(words);
            (start, at) = (at + 1, at + 2);
        } else if let Some(name) = icon_at(text, at) {
            pieces.extend([words, Piece::Icon(name)]);
            (start, at) = (at + name.len() + 2, at + name.len() + 2);
        } else if rest.starts_with('*')
            && (ends[kind] == Some(at) || !style[kind] && !is_spent[kind] && opens(text, at, length))
        {
            ends[kind] = if style[kind] { None } else { closer(text, at + length, length) };
            is_spent[kind] = !style[kind] && ends[kind].is_none();
            if !is_spent[kind] {
                pieces.push(words);
                (style[kind], start) = (!style[kind], at + length);
            }
            at += length;
        } else {
            at += 1;
        }
    }
    pieces.push(Piece::Words(&text[start..], style));
    pieces.retain(|piece| !matches!(piece, Piece::Words("", _)));
    pieces
}

/// The names of those in a text.
pub fn icons(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).into_iter().filter_map(|piece| if let Piece::Icon(name) = piece { Some(name) } else { None })
}

/// In other scripts, which have no spaces, any two colons would make an icon of the words between them.
fn is_latin(letter: char) -> bool {
    letter.is_alphabetic() && letter < '\u{250}'
}

fn icon_at(text: &str, at: usize) -> Option<&str> {
    let rest = text[at..].strip_prefix(':')?;
    let end = rest.find(|c: char| !is_latin(c) && !c.is_ascii_digit() && !"_-".contains(c))?;
    let is_in_a_word =
        text[..at].ends_with(is_latin) && rest[end..].get(1..)?.starts_with(char::is_alphabetic);
    (rest.starts_with(is_latin) && rest[end..].starts_with(':') && !is_in_a_word).then(|| &rest[..end])
}

/// In `2*3`, and in `a * b`, it is a sign.
fn opens(text: &str, at: usize, length: usize) -> bool {
    let words = text[at + length..].trim_start_matches('*');
    !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric())
        && words.starts_with(|c: char| !c.is_whitespace())
}

/// Bold takes the last two of a run of stars, and italics the first of one that is not just bold's.
fn closer(text: &str, from: usize, length: usize) -> Option<usize> {
    let from = from + text[from..].find(|c| c != '*')?;
    let closes = |at: usize| {
        let stars = text[at..].find(|c| c != '*').unwrap_or(text.len() - at);
        let is_apart = !text[..at].ends_with(|c: char| c.is_whitespace() || "*\\".contains(c))
            && !text[at + stars..].starts_with(|c: char| c.is_ascii_digit());
        (is_apart && (stars == length || stars == 3)).then(|| if length == 2 { at + stars - 2 } else { at })
    };
    text[from..]
        .match_indices('*')
        .filter(|(at, _)| !text[..from + at].ends_with('*'))
        .find_map(|(at, _)| closes(from + at))
}

/// The words alone, with a name for each icon.
pub fn plain(text: &str, name_of: impl Fn(&str) -> String) -> String {
    let (mut plain, mut follows_icon) = (String::new(), false);
    for piece in pieces(text) {
        let (words, is_icon) = match piece {
            Piece::Words(words, _) => (words.to_owned(), false),
            Piece::Icon(name) => (name_of(name), true),
        };
        if (is_icon || follows_icon)
            && plain.ends_with(char::is_alphanumeric)
            && words.starts_with(char::is_alphanumeric)
        {
            plain.push(' ');
        }
        plain.push_str(&words);
        follows_icon = is_icon;
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> String {
        let piece = |piece| match piece {
            Piece::Words(words, [false, false]) => words.to_owned(),
            Piece::Words(words, [bold, italic]) => {
                format!("<{}{} {words}>", ["", "b"][usize::from(bold)], ["", "i"][usize::from(italic)])
            }
            Piece::Icon(name) => format!("[{name}]"),
        };
        pieces(text).into_iter().map(piece).collect()
    }

    #[test]
    fn marks_give_styles_and_icons() {
        for (text, expected) in [
            ("**Gain** 2:coin::écu:, *now*.", "<b Gain> 2[coin][écu], <i now>."),
            ("***both*** and **a *b* c**", "<bi both> and <b a ><bi b><b  c>"),
            ("手札を**一枚**捨てる", "手札を<b 一枚>捨てる"),
            ("\\*not* \\:this:", "*not* :this:"),
        ] {
            assert_eq!(shown(text), expected);
        }
    }

    #[test]
    fn signs_that_mark_nothing_stay() {
        for text in [
            "2*3*4",
            "a * b * c",
            "***",
            "*note",
            "5 VP*",
            "12:30:45",
            "a:b:c",
            "Cost: 2: draw",
            "+ 1 _x_ # [y]",
            "é:é",
        ] {
            assert_eq!(shown(text), text);
        }
    }

    #[test]
    fn the_plain_form_names_each_icon() {
        assert_eq!(plain("**Pay** 2:coin::ore:.", str::to_uppercase), "Pay 2 COIN ORE.");
    }
}
