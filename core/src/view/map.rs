//! The board, ready to be drawn.

use super::View;
use crate::compile::rules::views::MapStyle;
use crate::game::probe::Probe;
use engine::model::Value;
use engine::model::board::thing_of;

const DARKEST: i64 = 3;

/// The board as one player sees it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// Every place, waypoints included.
    pub spots: Vec<Spot>,
    /// The ends of each lane that is drawn, as positions in `spots`.
    pub lanes: Vec<[usize; 2]>,
    /// The ends of each lane that leaves the board by one edge and comes back by another.
    pub wrapping: Vec<[usize; 2]>,
    /// The columns and rows of its grid, if it has one. The cells are the first spots, row by row.
    pub grid: Option<[usize; 2]>,
    /// Whether those cells are hexes, and not squares.
    pub has_hexes: bool,
    /// The name of each kind of piece.
    pub kinds: Vec<String>,
    /// What the marks mean.
    pub legend: String,
}

/// A place on the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
    /// How dark it is drawn on paper, from 0 to 3.
    pub shade: u8,
    /// Whether it only counts a step along a lane.
    pub waypoint: bool,
    /// What the players have there.
    pub pieces: Vec<Piece>,
}

/// Something of a player's that stands at a place, or the player themselves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Piece {
    /// Whose it is.
    pub seat: usize,
    /// Its kind, as a position in [`Chart::kinds`].
    pub kind: usize,
    /// Its name.
    pub name: String,
}

impl View<'_> {
    /// The board, unless the ruleset has none.
    pub fn chart(&self) -> Option<Chart> {
        self.chart_in(&self.rules().views.map)
    }

    pub(super) fn chart_in(&self, style: &MapStyle) -> Option<Chart> {
        let board = Some(&self.rules().board).filter(|board| !board.places.is_empty())?;
        let lanes = |wraps: bool| {
            board.lanes.iter().filter(|lane| lane.wraps == wraps).map(|lane| lane.ends).collect()
        };
        let legend = style.legend.as_ref().map(|legend| self.fill(legend, &[self.player()]));
        let mut spots: Vec<_> = (0..board.places.len()).map(|place| self.spot(place, style)).collect();
        Some(Chart {
            kinds: self.place_pieces(&mut spots),
            spots,
            lanes: lanes(false),
            wrapping: lanes(true),
            grid: board.grid,
            has_hexes: board.has_hexes,
            legend: legend.unwrap_or_default(),
        })
    }

    /// Gives the names of the kinds that have any on the board.
    fn place_pieces(&self, spots: &mut [Spot]) -> Vec<String> {
        let (state, mut kinds) = (&self.game.state, Vec::new());
        for (kind, slot) in self.position_fields() {
            let piece = |thing| {
                let (Value::Thing(place), Value::Thing(player)) =
                    (self.field(thing, slot), self.probe.player_of(thing))
                else {
                    return None;
                };
                Some((
                    place,
                    Piece {
                        seat: state.seat_of(player)?,
                        kind: kinds.len(),
                        name: self.word(&Value::Thing(thing)),
                    },
                ))
            };
            let pieces: Vec<_> = state.every(kind).iter().filter_map(|thing| piece(thing.index())).collect();
            kinds.extend(
                (!pieces.is_empty()).then(|| self.rules().kinds[kind].name.get(self.lang).to_owned()),
            );
            pieces.into_iter().for_each(|(place, piece)| spots[place - thing_of(0)].pieces.push(piece));
        }
        spots.iter_mut().for_each(|spot| spot.pieces.sort());
        kinds
    }

    fn spot(&self, index: usize, style: &MapStyle) -> Spot {
        let place = &self.rules().board.places[index];
        let (name, scope) =
            (place.name.get(self.lang).to_owned(), [self.player(), Value::Thing(thing_of(index))]);
        let owners = style
            .owner
            .as_ref()
            .and_then(|owner| self.noting(|_| self.metered(owner, &scope, Probe::players)));
        let shade = style
            .shade
            .as_ref()
            .and_then(|shade| self.noting(|_| self.metered(shade, &scope, Probe::flag_or_number)));
        let (plain_mark, plain_label) = if place.waypoint { ("•", "") } else { ("○", name.as_str()) };
        Spot {
            id: crate::compile::rules::id_at(&self.rules().board.places, index).to_string(),
            position: place.position,
            mark: style.mark.as_ref().map_or_else(|| plain_mark.into(), |mark| self.fill(mark, &scope)),
            label: style.label.as_ref().map_or_else(|| plain_label.into(), |label| self.fill(label, &scope)),
            owner: owners.and_then(|owners| self.game.state.seat_of(*owners.first()?)),
            shade: shade.map_or(0, |shade| shade.to_integer().clamp(0, DARKEST) as u8),
            waypoint: place.waypoint,
            pieces: Vec::new(),
            name,
        }
    }
}
