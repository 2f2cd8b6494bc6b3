//! The board, ready to be drawn.

use super::View;
use crate::rules::board::thing_of;
use crate::value::Value;

/// The board as one player sees it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    /// Every place, waypoints included.
    pub spots: Vec<Spot>,
    /// The ends of each lane that is drawn, as positions in `spots`.
    pub lanes: Vec<[usize; 2]>,
    /// The ends of each lane that leaves the board by one edge and comes back by another.
    pub wrapping: Vec<[usize; 2]>,
    /// The columns and rows of its grid, if it has one. The cells are the first spots, row by row.
    pub grid: Option<[usize; 2]>,
    /// What the marks mean.
    pub legend: String,
}

/// A place on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// What names it in an answer.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Where it is: rightwards and downwards, on any scale.
    pub position: (f64, f64),
    /// A few characters to draw there.
    pub mark: String,
    /// What to write beside the mark.
    pub label: String,
    /// The seat whose colour it takes.
    pub owner: Option<usize>,
    /// Whether it only counts a step along a lane.
    pub waypoint: bool,
}

impl View<'_> {
    /// The board, unless the ruleset has none.
    pub fn chart(&self) -> Option<Chart> {
        let board = Some(&self.rules().board).filter(|board| !board.places.is_empty())?;
        let lanes = |wraps: bool| {
            board.lanes.iter().filter(|lane| lane.wraps == wraps).map(|lane| lane.ends).collect()
        };
        let legend = self.rules().views.map.legend.as_ref().map(|legend| self.fill(legend, &[self.player()]));
        let spots = (0..board.places.len()).map(|place| self.spot(place)).collect();
        Some(Chart {
            spots,
            lanes: lanes(false),
            wrapping: lanes(true),
            grid: board.grid,
            legend: legend.unwrap_or_default(),
        })
    }

    fn spot(&self, index: usize) -> Spot {
        let (place, style) = (&self.rules().board.places[index], &self.rules().views.map);
        let (name, scope) =
            (place.name.get(self.lang).to_owned(), [self.player(), Value::Thing(thing_of(index))]);
        let owner = style.owner.as_ref().and_then(|owner| {
            let owners =
                self.work(|machine| machine.expecting(owner, &scope, crate::play::machine::Machine::players));
            owners.map_err(|fault| self.faults.borrow_mut().push(fault)).ok()?.first().copied()
        });
        let (plain_mark, plain_label) = if place.waypoint { ("•", "") } else { ("○", name.as_str()) };
        Spot {
            id: crate::rules::id_at(&self.rules().board.places, index).to_string(),
            position: place.position,
            mark: style.mark.as_ref().map_or_else(|| plain_mark.into(), |mark| self.fill(mark, &scope)),
            label: style.label.as_ref().map_or_else(|| plain_label.into(), |label| self.fill(label, &scope)),
            owner: owner.and_then(|owner| self.machine.world().seat_of(owner)),
            waypoint: place.waypoint,
            name,
        }
    }
}
