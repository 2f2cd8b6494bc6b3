//! What a column holds, by the look of its cells.

use indexmap::IndexMap;

use crate::read::folder::picture_type;
use crate::read::spreadsheet::choices::Choices;
use crate::read::spreadsheet::grid::Cell;
use crate::read::spreadsheet::naming::id_for;
use crate::read::spreadsheet::rows::is_among;
use crate::read::spreadsheet::{figures, say, values};
use crate::text::{Text, colour};

/// A column with no more values than this, each of them used several times, is a one-of list.
const FEW_CHOICES: usize = 8;
const USES_OF_A_CHOICE: usize = 3;
/// A longer word is set as a line of the card, and not among its figures.
const LONGEST_FACT: usize = 24;

pub enum Sort<'c> {
    Numbers {
        are_whole: bool,
        have_blanks: bool,
    },
    Flags,
    Pictures,
    Colours,
    Cards,
    /// By id, with their names.
    Choices(IndexMap<String, &'c str>),
    /// With why, if most of them are numbers.
    Words(Option<Text>),
    Sentences,
}

/// `007` is a code.
fn is_number(cell: &Cell) -> bool {
    let is_padded =
        cell.text().strip_prefix('0').is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    values::number(cell).is_ok() && !is_padded
}

/// `cells` come with where each is. An error says why the column cannot be read.
pub fn sort_of<'c>(
    title: &str,
    cells: &[(String, Option<&'c Cell>)],
    cards: &Choices,
) -> Result<Sort<'c>, Text> {
    let filled: Vec<(&str, &Cell)> = cells.iter().filter_map(|(at, cell)| Some((&**at, (*cell)?))).collect();
    let all = |test: &dyn Fn(&str) -> bool| filled.iter().all(|(_, cell)| test(cell.text()));
    let (numbers, others): (Vec<&(&str, &Cell)>, Vec<_>) =
        filled.iter().partition(|(_, cell)| is_number(cell));
    let have_blanks = filled.len() < cells.len();
    let Some((at, first)) = others.first() else {
        let are_whole = numbers.iter().all(|(_, cell)| values::number(cell).is_ok_and(|it| it.is_integer()));
        return if numbers.is_empty() {
            Err(say::is_empty())
        } else {
            Ok(Sort::Numbers { are_whole, have_blanks })
        };
    };
    if let Some((at, cell)) = filled.iter().find(|(_, cell)| values::words(cell).is_err()) {
        return Err(say::unread_for(at, cell.text()));
    }
    let choices: IndexMap<_, _> = filled.iter().map(|(_, cell)| (id_for(cell.text()), cell.text())).collect();
    let are_few = !have_blanks && choices.len() <= FEW_CHOICES.min(cells.len() / USES_OF_A_CHOICE);
    Ok(match () {
        () if all(&|text| figures::flag(text).is_some()) => Sort::Flags,
        () if all(&|text| picture_type(text).is_some()) => Sort::Pictures,
        () if all(&|text| {
            colour(text).is_some() && (text.starts_with('#') || is_among(title, "colour color couleur"))
        }) =>
        {
            Sort::Colours
        }
        () if have_blanks && all(&|text| cards.named(text).is_some()) => Sort::Cards,
        () if numbers.len() >= others.len() => Sort::Words(Some(say::words_for(at, first.text()))),
        () if !all(&|text| text.chars().count() <= LONGEST_FACT && !text.contains('\n')) => Sort::Sentences,
        () if are_few && all(&|text| text.chars().all(|c| c.is_alphabetic() || c == ' ')) => {
            Sort::Choices(choices)
        }
        () => Sort::Words(None),
    })
}
