//! One row of a table, in any of the spellings that spreadsheets give to numbers and flags.

use std::collections::HashMap;

use spacepaper_core::Text;

use super::{AS_TEXT, CURVES, GAME_COLUMNS, LINEUP, LIST_COLUMNS, PLAYER_COLUMNS, USES, of_player};
use crate::run::row::{Id, Player, Row};
use crate::say;

/// A spreadsheet keeps this many digits of a number.
const DIGITS_KEPT: usize = 15;

/// A column whose cell is empty, and whether it is a curve's.
pub type Gap = (String, bool);

/// Where each value is in a table.
pub struct Columns {
    positions: HashMap<String, usize>,
    /// The ids of each seat's groups.
    groups: Vec<Vec<Id>>,
    curves: Vec<Id>,
    watched: Vec<Id>,
    /// Whether a comma can only be a decimal one.
    is_continental: bool,
    width: usize,
}

impl Columns {
    /// Columns that are not ours, such as a reader's notes, are left alone.
    pub fn new(titles: &[&str], separator: u8) -> Result<Self, Text> {
        let (mut positions, mut groups, mut curves) = (HashMap::new(), vec![Vec::new()], Vec::new());
        let mut watched = Vec::new();
        for (position, title) in titles.iter().map(|title| title.trim().to_lowercase()).enumerate() {
            if let Some((seat, own)) = of_player(&title) {
                groups.resize(groups.len().max(seat + 1), Vec::new());
                groups[seat].extend((!PLAYER_COLUMNS.contains(&own)).then(|| Id::from(own)));
            } else if let Some(curve) = title.strip_prefix(CURVES) {
                curves.push(curve.into());
            } else if let Some(path) = title.strip_prefix(USES) {
                watched.push(path.into());
            } else if !GAME_COLUMNS.iter().chain(&LIST_COLUMNS).chain([&LINEUP]).any(|known| *known == title)
            {
                continue;
            }
            if positions.insert(title.clone(), position).is_some() {
                return Err(say::column_twice(title));
            }
        }
        let own = || PLAYER_COLUMNS.into_iter().chain(groups.iter().flatten().map(|id| &**id));
        let of_seats =
            (1..=groups.len()).flat_map(|seat| own().map(move |column| format!("p{seat}.{column}")));
        let mut needed = GAME_COLUMNS.into_iter().chain(LIST_COLUMNS).map(String::from).chain(of_seats);
        if let Some(missing) = needed.find(|column| !positions.contains_key(column)) {
            return Err(say::column_missing(missing));
        }
        drop(needed);
        Ok(Columns {
            positions,
            groups,
            curves,
            watched,
            is_continental: separator == b';',
            width: titles.len(),
        })
    }

    /// The row, and the first of its groups or curves that is empty.
    pub fn row(&self, cells: &[&str]) -> Result<(Row, Option<Gap>), Text> {
        if cells.iter().skip(self.width).any(|cell| !cell.trim().is_empty()) {
            return Err(say::too_many_cells(self.width));
        }
        Cells { columns: self, cells }.row()
    }

    pub fn width(&self) -> usize {
        self.width
    }
}

struct Cells<'a> {
    columns: &'a Columns,
    cells: &'a [&'a str],
}

impl Cells<'_> {
    fn raw(&self, column: &str) -> &str {
        self.cells.get(self.columns.positions[column]).map_or("", |cell| cell.trim())
    }

    fn text(&self, column: &str) -> &str {
        self.raw(column).strip_prefix(AS_TEXT).unwrap_or(self.raw(column))
    }

    fn read<T>(
        &self,
        column: &str,
        expected: fn() -> Text,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Text> {
        match self.text(column) {
            "" => Err(say::empty_cell(column)),
            text => read(text).ok_or_else(|| say::bad_cell(column, text, expected())),
        }
    }

    fn id(&self, column: &str) -> Result<Id, Text> {
        self.read(column, Text::default, |text| Some(text.into()))
    }

    fn count<T: TryFrom<i64>>(&self, column: &str) -> Result<T, Text> {
        self.read(column, say::a_count, |text| whole(text).filter(|count| *count >= 0)?.try_into().ok())
    }

    fn row(&self) -> Result<(Row, Option<Gap>), Text> {
        self.refuse_errors()?;
        let optional = |column| Some(self.text(column)).filter(|text| !text.is_empty());
        let list = |column| self.text(column).split_whitespace().map(Id::from).collect();
        let seed = self.read("seed", say::a_count, seed)?;
        let has_lineup = self.columns.positions.contains_key(LINEUP) && !self.text(LINEUP).is_empty();
        let lineup = || self.read(LINEUP, say::a_lineup, |text| serde_json::from_str(text).ok());
        let row = Row {
            lineup: has_lineup.then(lineup).transpose()?,
            run: self.id("run")?,
            rules: self.id("rules")?,
            games: self.count("games")?,
            game: self.count("game")?,
            seed: seed.unwrap_or_default(),
            has_lost_seed: seed.is_none(),
            ending: optional("ending").map(Id::from),
            error: optional("error").map(String::from),
            unfinished: self.read("unfinished", say::a_flag, flag)?,
            rounds: self.read("rounds", say::a_count, whole)?,
            decisions: self.count("decisions")?,
            sides: self.count("sides")?,
            players: (0..self.columns.groups.len())
                .map(|seat| self.player(seat))
                .collect::<Result<_, _>>()?,
            chosen: list("chosen"),
            unchosen: list("unchosen"),
            curves: self.columns.curves.iter().map(|id| self.counts(CURVES, id)).collect::<Result<_, _>>()?,
            uses: self
                .columns
                .watched
                .iter()
                .map(|path| self.counts(USES, path))
                .collect::<Result<_, _>>()?,
        };
        let groups = self.columns.groups.iter().zip(1..);
        let mut groups = groups.flat_map(|(ids, seat)| ids.iter().map(move |id| format!("p{seat}.{id}")));
        let empty = groups.find(|column| row.ending.is_some() && self.raw(column).is_empty());
        let mut curves = self.columns.curves.iter().map(|id| format!("{CURVES}{id}"));
        let empty = empty.map(|column| (column, false)).or_else(|| {
            curves.find(|column| row.rounds > 1 && self.raw(column).is_empty()).map(|column| (column, true))
        });
        Ok((row, empty))
    }

    /// As `#N/A`, `#REF!` and `Err:502` are. Our own text never starts so without its mark.
    fn refuse_errors(&self) -> Result<(), Text> {
        let is_error = |cell: &str| {
            cell.starts_with('#') && (cell.ends_with(['!', '?']) || cell == "#N/A")
                || cell.starts_with("Err:5")
        };
        let faulty = self.columns.positions.iter().filter(|(column, _)| is_error(self.raw(column)));
        faulty
            .min_by_key(|(_, position)| **position)
            .map_or(Ok(()), |(column, _)| Err(say::bad_cell(column, self.raw(column), say::a_value())))
    }

    fn player(&self, seat: usize) -> Result<Player, Text> {
        let column = |own: &str| format!("p{}.{own}", seat + 1);
        let score =
            || self.read(&column("score"), say::a_score, |text| number(text, self.columns.is_continental));
        let group = |id: &Id| match self.raw(&column(id)) {
            date if is_date(date) => Err(say::date_in_cell(column(id), date)),
            _ => Ok((id.clone(), self.text(&column(id)).to_owned())),
        };
        Ok(Player {
            bot: self.id(&column("bot"))?,
            won: self.read(&column("won"), say::a_flag, flag)?,
            score: (!self.text(&column("score")).is_empty()).then(score).transpose()?,
            groups: self.columns.groups[seat].iter().map(group).collect::<Result<_, _>>()?,
        })
    }

    fn counts(&self, prefix: &str, id: &Id) -> Result<(Id, Vec<i64>), Text> {
        let column = format!("{prefix}{id}");
        // A French spreadsheet reads `106 112` as one number.
        if self.columns.is_continental && is_one_figure(self.raw(&column)) && !self.raw(&column).contains(' ')
        {
            return Err(say::bad_cell(&column, self.raw(&column), say::some_counts()));
        }
        let totals = |text: &str| text.split_whitespace().map(whole).collect();
        let totals = (!self.text(&column).is_empty()).then(|| self.read(&column, say::some_counts, totals));
        Ok((id.clone(), totals.transpose()?.unwrap_or_default()))
    }
}

/// Whether it reads as one number of a thousand or more, where spaces set off thousands.
pub fn is_one_figure(text: &str) -> bool {
    let digits = text.replace(' ', "");
    let is_grouped = text.split(' ').skip(1).all(|group| group.len() == 3);
    is_grouped && digits.len() > 3 && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn flag(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "vrai" | "1" => Some(true),
        "false" | "faux" | "0" => Some(false),
        _ => None,
    }
}

/// Whether it reads as `1,250` does: a thousand and more in one country, and little over one in another.
fn is_grouped(text: &str, mark: char) -> bool {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.trim_start_matches('-').split_once(mark).is_some_and(|(high, low)| {
        (1..=3).contains(&high.len())
            && !high.starts_with('0')
            && low.len() == 3
            && is_digits(high)
            && is_digits(low)
    })
}

fn number(text: &str, is_continental: bool) -> Option<f64> {
    let digits = text.replace([' ', '\u{a0}', '\u{202f}'], "").replace(',', ".").replace('−', "-");
    digits
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && (is_continental || !is_grouped(text, ',')))
}

fn whole(text: &str) -> Option<i64> {
    let is_exact = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
    let is_clear = !is_grouped(text, '.');
    text.parse()
        .ok()
        .or_else(|| number(text, false).filter(is_exact).filter(|_| is_clear).map(|it| it as i64))
}

/// Inside, `None` for one that a spreadsheet has rounded.
fn seed(text: &str) -> Option<Option<u64>> {
    let is_rounded =
        text.len() > DIGITS_KEPT + 1 && text.bytes().skip(DIGITS_KEPT).all(|digit| digit == b'0');
    let digits = text.replace([',', '.'], "");
    let is_number = number(text, true).or_else(|| number(&digits, true)).is_some();
    is_number.then(|| text.parse().ok().filter(|_| !is_rounded))
}

/// As `01/02/2026`, `2026-02-01` and `2-Jan` are.
fn is_date(text: &str) -> bool {
    let is_digits = |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    match text.split(['/', '-']).collect::<Vec<_>>()[..] {
        [day, month, year] => [day, month, year].iter().all(is_digits),
        [day, month] => is_digits(&day) && day.len() <= 2 && month.starts_with(char::is_alphabetic),
        _ => false,
    }
}
