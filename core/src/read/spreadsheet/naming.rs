//! The id that a name gives. A save reads its sheets again, so this may never change.

use engine::model::stream_of;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// `Pluie, grêle` is `pluie_grele`. An id starts with a letter, and a digest stands for letters that are not Latin.
pub fn id_for(name: &str) -> String {
    let spelt_out = |c: char| match c {
        '+' => " plus ".into(),
        'œ' => "oe".into(),
        'æ' => "ae".into(),
        'ß' => "ss".into(),
        'ø' => "o".into(),
        'ł' => "l".into(),
        'đ' | 'ð' => "d".into(),
        'þ' => "th".into(),
        'ı' => "i".into(),
        _ => c.to_string(),
    };
    let signed = |word: &str| match word.strip_prefix(['-', '−']) {
        Some(figure) if figure.starts_with(|c: char| c.is_ascii_digit()) => format!("minus {figure} "),
        _ => format!("{word} "),
    };
    let spelt: String = name.split_whitespace().map(signed).collect();
    let plain: String =
        spelt.nfkd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).map(spelt_out).collect();
    let mut words: Vec<String> = plain
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect();
    let has_letter = plain.contains(|c: char| c.is_ascii_alphabetic());
    if words.is_empty() || plain.contains(|c: char| !c.is_ascii() && (c.is_alphanumeric() || !has_letter)) {
        words.push(format!("{:08x}", stream_of(name.split_whitespace()) >> 8 & 0xffff_ffff));
    }
    let id = words.join("_");
    if plain.chars().find(char::is_ascii_alphanumeric).is_some_and(|c| c.is_ascii_alphabetic()) {
        id
    } else {
        format!("n{id}")
    }
}

#[cfg(test)]
mod tests {
    use super::id_for;
    use crate::read::reader::is_id;

    #[test]
    fn an_id_is_the_names_words_without_their_accents() {
        let names =
            ["Pluie, grêle", "Hook 'n' Line", "Fog!!", "Cœur d’or", "7 of Cups", "🐟 Fish", "pluie_grele"];
        assert_eq!(
            names.map(id_for),
            ["pluie_grele", "hook_n_line", "fog", "coeur_d_or", "n7_of_cups", "fish", "pluie_grele"]
        );
    }

    #[test]
    fn a_sign_is_part_of_a_name() {
        assert_eq!(
            ["Strike+", "+2", "Attack -1", "X-23"].map(id_for),
            ["strike_plus", "plus_2", "attack_minus_1", "x_23"]
        );
    }

    #[test]
    fn names_in_other_scripts_get_ids_of_their_own() {
        let ids = ["硬貨", "商人", "カード", "カート", "מטבע", "7♥", "7♠", "?"].map(id_for);
        assert_eq!(
            ids.iter().filter(|id| is_id(id)).collect::<std::collections::BTreeSet<_>>().len(),
            ids.len()
        );
    }
}
