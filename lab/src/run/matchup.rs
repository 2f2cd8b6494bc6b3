//! How one player does at a table of others.

use serde::{Deserialize, Serialize};

use super::row::Row;
use super::workers::Workers;
use super::{MATCHUPS, Simulation};
use crate::players::Seat;
use crate::statistics::{Estimate, Moments};

const FIRST_GAMES: u64 = 40;
/// A game that never ends is very slow to play, so these few go first.
const SCOUTS: u64 = 2;
/// In standard errors. The result is looked at after each doubling of the games, so 2 would be too few.
const CLEAR: f64 = 2.5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matchup {
    pub games: u64,
    pub rate: Estimate,
    /// That of one of the others, at this table or in its place.
    pub usual_rate: f64,
    /// Its mean score and theirs, if that is what it is judged by.
    pub scores: Option<[f64; 2]>,
    #[serde(skip)]
    gains: Moments,
}

impl Matchup {
    pub fn is_better(&self) -> bool {
        self.gains.mean() > CLEAR * self.gains.standard_error()
    }

    pub fn is_worse(&self) -> bool {
        self.gains.mean() < -CLEAR * self.gains.standard_error()
    }
}

impl Simulation {
    /// Plays `own` in each place in turn, until it is clearly better or worse than the others, or for `most` games.
    pub(crate) fn matchup(&self, own: &Seat, others: &Seat, most: u64, workers: &Workers) -> Matchup {
        let count = self.seats.len();
        let table = |place: usize| {
            let seats = (0..count).map(|at| if at == place { own } else { others }.clone()).collect();
            Simulation {
                draft: self.draft.clone(),
                survey: Default::default(),
                ..Simulation::new(self.start.clone(), seats, most, self.seed)
            }
        };
        // The last has only the others.
        let tables: Vec<_> = (0..=count).map(table).map(|run| (run.labels(), run)).collect();
        let play = |place: usize, game: u64| tables[place].1.play(MATCHUPS + game, &tables[place].0).row;
        let place = |game: u64| game as usize / count % count;
        let seat = |game: u64| {
            (0..count).find(|seat| tables[0].1.player_in(MATCHUPS + game, *seat) == place(game)).unwrap_or(0)
        };
        let (mut rows, mut without, mut result) = (Vec::<Row>::new(), Vec::new(), Matchup::default());
        while (rows.len() as u64) < most
            && !result.is_better()
            && !result.is_worse()
            && !workers.are_stopped()
        {
            let games = rows.len() as u64..most.min(if rows.is_empty() {
                SCOUTS
            } else {
                FIRST_GAMES.max(2 * rows.len() as u64)
            });
            rows.extend(workers.all(games, |game| play(place(game), game)));
            if rows.iter().all(|row| row.ending.is_none()) {
                break;
            } else if (rows.len() as u64) < most.min(FIRST_GAMES) {
                continue;
            }
            // Where all share one fate, the others must play without it to show what it adds.
            let shares_one_fate = |row: &Row| (0..count).all(|seat| row.share(seat) == row.share(0));
            if rows.iter().all(shares_one_fate) {
                without
                    .extend(workers.all(without.len() as u64..rows.len() as u64, |game| play(count, game)));
            }
            let games = rows.iter().zip(0..).map(|(row, game)| {
                (row, seat(game), without.get(game as usize).filter(|_| without.len() == rows.len()))
            });
            result = summed(games.filter(|(row, ..)| row.ending.is_some()));
        }
        result
    }
}

/// Each game has the player's seat, and perhaps the same game without them.
fn summed<'a>(games: impl Iterator<Item = (&'a Row, usize, Option<&'a Row>)>) -> Matchup {
    let (mut shares, mut scores, mut gains) =
        ([Moments::default(); 2], [Moments::default(); 2], Moments::default());
    for (row, seat, without) in games {
        let others = (0..row.players.len()).filter(|other| *other != seat).map(|other| row.share(other));
        let both = [
            row.share(seat),
            without.map_or_else(|| others.collect::<Moments>().mean(), |it| it.share(seat)),
        ];
        shares.iter_mut().zip(both).for_each(|(moments, share)| moments.add(share));
        let scored = without
            .and_then(|without| row.players[seat].score.zip(without.players[seat].score))
            .map(<[f64; 2]>::from);
        scores.iter_mut().zip(scored.into_iter().flatten()).for_each(|(moments, score)| moments.add(score));
        let [own, usual] = scored.unwrap_or(both);
        gains.add(own - usual);
    }
    let games = gains.count() as u64;
    let (rate, usual_rate) = (Estimate::share(shares[0].mean() * gains.count(), games), shares[1].mean());
    Matchup {
        games,
        rate,
        usual_rate,
        scores: (scores[0].count() > 0.0).then(|| scores.map(|it| it.mean())),
        gains,
    }
}
