//! How some players fared. The game is the trial: seats of one game may win or score together, and then
//! tell no more than one of them does.

use serde_json::{Value as Json, json};

use super::row::Row;
use crate::statistics::Estimate;

/// One win, in units that any number of sides up to 32 can share exactly: their least common multiple.
const WHOLE_WIN: u128 = 144_403_552_893_600;
/// Scores are added up in thousandths, and so are shares where they are squared.
const UNIT: f64 = 1000.0;
/// Seats that must share a fixed number of wins never count as more trials than this, each.
const MOST_TRIALS_A_SEAT: f64 = 20.0;

/// Sums over games of a total, of its square, and of it times the number of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums([i128; 3]);

impl Sums {
    #[inline(always)]
    fn add(&mut self, total: i128, seats: i128) {
        let square = i64::try_from(total)
            .map_or_else(|_| total.saturating_mul(total), |it| i128::from(it) * i128::from(it));
        let terms = [total, square, total * seats];
        self.0.iter_mut().zip(terms).for_each(|(sum, term)| *sum = sum.saturating_add(term));
    }

    /// The sum of the squares of how far each game's total is from what this mean would give its seats.
    fn scatter(self, mean: f64, seats: Sums) -> f64 {
        let [_, squares, products] = self.0.map(|sum| sum as f64);
        (squares / UNIT / UNIT - 2.0 * mean * products / UNIT + mean * mean * seats.0[1] as f64).max(0.0)
    }
}

/// How one seat, or one member of a group, fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    /// How many times it played.
    pub games: u64,
    shares: u128,
    /// How many games it was in, and how many seats those had in all.
    tables: u64,
    players: u64,
    seats: Sums,
    /// Of its shares by game, and by seat.
    by_game: Sums,
    by_seat: Sums,
    scores: Option<Sums>,
}

impl Wins {
    /// Its wins. A tie shared by k counts 1/k, a team's win in full, a draw for nobody.
    pub fn won(self) -> f64 {
        self.shares as f64 / WHOLE_WIN as f64
    }

    /// Its wins for each game.
    pub fn rate(self) -> Estimate {
        Estimate::wilson(self.won() / self.games.max(1) as f64, self.trials())
    }

    /// Its mean score, if the ruleset keeps one.
    pub fn score(self) -> Option<Estimate> {
        let (scores, games, tables) = (self.scores?, self.games as f64, self.tables as f64);
        let mean = scores.0[0] as f64 / UNIT / games;
        Some(Estimate::around(
            mean,
            (scores.scatter(mean, self.seats) * tables / (tables - 1.0).max(1.0)).sqrt() / games,
        ))
    }

    /// How many games with one seat each would tell as much of its rate.
    pub(crate) fn trials(self) -> f64 {
        let (games, together) = (self.games as f64, self.seats.0[1] as f64 / self.games.max(1) as f64);
        if self.tables == self.games {
            return games;
        }
        let rate = self.won() / games;
        let apart = self.by_seat.scatter(rate, Sums([0, self.games.into(), 0]));
        // That is what rivals for one win come to, and a few games that show less have only been lucky.
        let least = 1.0 - (together - 1.0) / (self.players as f64 / self.tables as f64 - 1.0).max(1.0);
        let inflation = if apart > 1e-3 { self.by_game.scatter(rate, self.seats) / apart } else { together };
        games / inflation.max(least).max(1.0 / MOST_TRIALS_A_SEAT)
    }

    /// Counts one game, in which it had these seats.
    pub(super) fn add(&mut self, row: &Row, seats: impl Iterator<Item = usize>) {
        let (mut count, mut won, mut score) = (0, 0, None);
        for player in seats.map(|seat| &row.players[seat]) {
            let part = |whole: u64| if player.won { whole / row.sides.max(1) as u64 } else { 0 };
            let share = i128::from(part(UNIT as u64));
            self.shares += u128::from(part(WHOLE_WIN as u64));
            self.by_seat.add(share, 1);
            (count, won) = (count + 1, won + share);
            score = player.score.map(|own| score.unwrap_or(0) + i128::from((own * UNIT).round() as i64));
        }
        if count > 0 {
            (self.games, self.tables, self.players) =
                (self.games + count as u64, self.tables + 1, self.players + row.players.len() as u64);
            self.seats.add(count, count);
            self.by_game.add(won, count);
            score.into_iter().for_each(|score| self.scores.get_or_insert_default().add(score, count));
        }
    }

    pub(crate) fn to_json(self) -> Json {
        let is_whole = self.shares.is_multiple_of(WHOLE_WIN);
        let wins = if is_whole { json!((self.shares / WHOLE_WIN) as u64) } else { json!(self.won()) };
        json!({"games": self.games, "wins": wins, "rate": self.rate(), "score": self.score()})
    }
}
