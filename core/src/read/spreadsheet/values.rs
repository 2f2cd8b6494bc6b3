//! One cell as the YAML that it stands for.

use std::collections::HashMap;

use engine::model::{Map, Name};
use num_rational::Rational64;

use super::choices::Choices;
use super::columns::Shape;
use super::figures::{self, Misfit};
use super::grid::Cell;
use super::say;
use crate::read::node::{Data, Node, Span};
use crate::read::yaml;
use crate::text::Text;

/// What stands for an empty word and for no entry, where a blank would take the default.
pub const EMPTY: &str = "\"\"";
pub const NONE: &str = "null";

/// Reads the cell that is `at` a position.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub at: Span,
    pub catalogue: &'a str,
    pub known: &'a HashMap<Name, Choices>,
}

pub fn scalar(text: impl ToString, quoted: bool) -> Data {
    Data::Scalar { text: text.to_string(), quoted }
}

/// A cell as it shows, unless that is not what was typed or cannot be known.
pub fn words(cell: &Cell) -> Result<&str, Text> {
    match cell {
        Cell::Merged(above) => words(above),
        Cell::Date(date) => Err(say::is_a_date(date)),
        Cell::Error(error) => Err(say::is_an_error(error)),
        Cell::Struck(text) => Err(say::is_struck_out(text)),
        Cell::Formula(_) => Err(say::no_result()),
        Cell::Styled(number, None) => Err(say::is_styled(number)),
        _ => Ok(figures::unguarded(cell.text())),
    }
}

pub fn number(cell: &Cell) -> Result<Rational64, Text> {
    match cell {
        Cell::Merged(above) => number(above),
        Cell::Number(stored) | Cell::Styled(stored, _) => {
            figures::stored(stored).map_err(|_| say::not_a_number(stored))
        }
        _ => typed_number(words(cell)?),
    }
}

fn typed_number(text: &str) -> Result<Rational64, Text> {
    figures::number(text).map_err(|misfit| match misfit {
        Misfit::NoNumber => say::not_a_number(text),
        Misfit::ThousandsOrDecimals => say::thousands_or_decimals(text, text.replace(['.', ','], "")),
    })
}

impl Reading<'_> {
    pub fn cell(&self, cell: &Cell, shape: &Shape) -> Result<Node, Text> {
        let is_stored = matches!(cell, Cell::Number(_) | Cell::Styled(..));
        match shape {
            Shape::Integer | Shape::Fraction => self.figure(number(cell)?, shape, cell.text()),
            Shape::List(item) | Shape::By(item, _)
                if is_stored && [Shape::Integer, Shape::Fraction].contains(item) =>
            {
                let only = self.cell(cell, item)?;
                Ok(if matches!(shape, Shape::List(_)) { self.node(Data::List(vec![only])) } else { only })
            }
            Shape::Flag | Shape::Code if is_stored => self.text(&number(cell)?.to_string(), shape),
            _ => self.text(words(cell)?, shape),
        }
    }

    fn node(&self, data: Data) -> Node {
        Node::new(data, self.at)
    }

    fn figure(&self, number: Rational64, shape: &Shape, written: &str) -> Result<Node, Text> {
        if *shape == Shape::Integer && !number.is_integer() {
            return Err(say::not_whole(written));
        }
        Ok(self.node(scalar(number, false)))
    }

    fn choices(&self, of: Option<&Name>) -> Option<&Choices> {
        self.known.get(of.map_or(self.catalogue, |of| of))
    }

    fn text(&self, text: &str, shape: &Shape) -> Result<Node, Text> {
        let is_within = |open: char, close: char| text.starts_with(open) && text.ends_with(close);
        Ok(self.node(match shape {
            Shape::Integer | Shape::Fraction => return self.figure(typed_number(text)?, shape, text),
            Shape::Flag => scalar(figures::flag(text).ok_or_else(|| say::not_a_flag(text))?, false),
            Shape::Word | Shape::Text if text == EMPTY => scalar("", true),
            Shape::Text => scalar(text.replace('{', "{{").replace('}', "}}"), true),
            Shape::Template if is_within('[', ']') => return self.yaml(text),
            Shape::Word | Shape::Template => scalar(text, true),
            // YAML would take the quotes off Rhai's words.
            Shape::Code
                if is_within('[', ']')
                    && !text.contains(['"', '`'])
                    && let Ok(list) = self.yaml(text) =>
            {
                return Ok(list);
            }
            Shape::Code => scalar(
                if ["TRUE", "FALSE", "VRAI", "FAUX"].contains(&text) {
                    (figures::flag(text) == Some(true)).to_string()
                } else {
                    text.into()
                },
                false,
            ),
            Shape::Choice(_) if text == NONE => Data::Null,
            Shape::Choice(of) => scalar(
                self.choices(of.as_ref()).map_or(Ok(text), |all| all.find(text).map(|id| &**id))?,
                false,
            ),
            Shape::List(_) | Shape::By(..) if is_within('[', ']') || is_within('{', '}') => {
                return self.yaml(text);
            }
            Shape::Yaml => return self.yaml(text),
            Shape::List(item) => self.list(text, item)?,
            Shape::By(item, by) => return self.text(text, item).or_else(|_| self.amounts(text, item, by)),
        }))
    }

    /// Lines and semicolons part the items, or else commas.
    fn list(&self, text: &str, item: &Shape) -> Result<Data, Text> {
        let is_one = match item {
            Shape::Choice(Some(of)) if text == &**of => return Ok(scalar(text, false)),
            Shape::Choice(of) => self.choices(of.as_ref()).is_some_and(|all| all.named(text).is_some()),
            other => matches!(other, Shape::By(..) | Shape::List(_)),
        };
        let marks: &[char] = if is_one || text.contains(['\n', ';']) { &['\n', ';'] } else { &[','] };
        // A French spreadsheet saves `4,10` as 4,1, and `4 100` could be one number or two.
        let is_doubtful = marks == [','] && text.replace(", ", "").contains([',', ' ']);
        if is_doubtful && [Shape::Integer, Shape::Fraction].contains(item) {
            return Err(say::doubtful_list(text));
        }
        let items = text.split(marks).map(str::trim).filter(|it| !it.is_empty());
        items.map(|text| self.text(text, item)).collect::<Result<_, _>>().map(Data::List)
    }

    /// As in `gold 2, ore 1`, `2 gold` or `gold: 2`. A flag needs only its name.
    fn amounts(&self, text: &str, item: &Shape, by: &Name) -> Result<Node, Text> {
        let (mut amounts, keys) =
            (Map::default(), self.choices(Some(by)).ok_or_else(|| say::not_amounts(text))?);
        for pair in text.replace(", ", "\n").split(['\n', ';']).map(str::trim).filter(|it| !it.is_empty()) {
            let whole = (*item == Shape::Flag).then_some((pair, "true"));
            let ways = [
                pair.split_once([':', '=']),
                whole,
                pair.rsplit_once(' '),
                pair.split_once(' ').map(|(amount, key)| (key, amount)),
            ];
            let known = ways.into_iter().flatten().find(|(key, _)| !keys.matching(key).is_empty());
            let (key, amount) = known
                .ok_or_else(|| crate::text::spelling::suggest(say::not_amounts(pair), "", keys.ids()))?;
            if amounts.insert(keys.find(key)?.clone(), self.text(amount.trim(), item)?).is_some() {
                return Err(say::named_twice(key));
            }
        }
        Ok(self.node(Data::Map(amounts)))
    }

    fn yaml(&self, text: &str) -> Result<Node, Text> {
        let mut notes = yaml::Notes::default();
        let mut node = yaml::parse(text, self.at.file, &mut notes).map_err(|(_, cause)| cause)?;
        self.relocate(&mut node);
        notes.problems.into_iter().next().map_or(Ok(node), |(_, cause)| Err(cause))
    }

    fn relocate(&self, node: &mut Node) {
        (node.at, node.key_at) = (self.at, self.at);
        match &mut node.data {
            Data::List(items) => items.iter_mut().for_each(|item| self.relocate(item)),
            Data::Map(map) => map.values_mut().for_each(|value| self.relocate(value)),
            _ => {}
        }
    }
}
