//! Runs of games among bots.

pub mod draft;
pub mod files;
pub mod lineup;
pub mod matchup;
pub mod profile;
pub mod row;
pub mod tally;
pub mod wins;
pub mod workers;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use spacepaper_core::{Autoplay, Finding, Game, Random, Ruleset, Save, Survey};
use xxhash_rust::xxh3::xxh3_64;

use self::draft::Draft;
use self::row::{Id, Player, Row};
use self::tally::Tally;
use self::workers::Workers;
use crate::players::{Seat, autoplay};

/// The stream that games' seeds come from; no game uses it for anything else.
const SEEDS: u64 = u64::MAX;
/// Games from this one on confirm what was learnt on earlier ones.
pub(crate) const FRESH: u64 = 1 << 40;
/// Likewise for those that a player learns from, and those that test one.
pub(crate) const PRACTICE: u64 = 2 << 40;
const MATCHUPS: u64 = 3 << 40;
/// How often a game is dealt again for want of a fixed pick.
const MOST_DEALS: u64 = 10_000;
/// Follows a pick's name, to make the id of its group.
pub(crate) const PICKED: &str = "_picked";

/// A run of games among bots. Its n-th game depends on nothing but these fields and n.
#[derive(Clone)]
#[non_exhaustive]
pub struct Simulation {
    /// The position that every game starts from; usually a new game.
    pub start: Game,
    /// The players.
    pub seats: Vec<Seat>,
    /// Whether they move one seat along with each game.
    pub rotate: bool,
    /// The picks that are dealt or fixed.
    pub draft: Draft,
    /// How many games there are.
    pub games: u64,
    /// What each game's seed is derived from.
    pub seed: u64,
    /// Whether the ruleset's invariants are checked after every step.
    pub audit: bool,
    /// How much each game notes.
    pub survey: Survey,
    /// The paths of the actions, entries and moments whose uses are counted.
    pub watched: Vec<String>,
}

/// One game of a run.
#[non_exhaustive]
pub struct Played {
    /// Its results.
    pub row: Row,
    /// If it failed or did not end: why, and a save of it up to that step.
    pub mishap: Option<Box<(Finding, String)>>,
}

/// The ids that every row of a run repeats.
pub(crate) struct Labels {
    run: Id,
    rules: Id,
    bots: Vec<Id>,
    options: Vec<Id>,
    victories: Vec<(Id, Id)>,
    groups: Vec<Id>,
    curves: Vec<Id>,
    /// Each pick that is dealt or fixed, and its group.
    picks: Vec<(String, Id)>,
    /// Positions among the options.
    watched: Vec<usize>,
    /// For each rotation of the seats, its table, if one can serve for many games.
    tables: Vec<Autoplay>,
}

impl Simulation {
    /// `games` games from `start`, with the seats rotated and the choices noted.
    pub fn new(start: Game, seats: Vec<Seat>, games: u64, seed: u64) -> Self {
        let (draft, survey) = (Draft::default(), Survey::Choices);
        Simulation {
            start,
            seats,
            rotate: true,
            draft,
            games,
            seed,
            audit: false,
            survey,
            watched: Vec::new(),
        }
    }

    /// Plays some of the games, and hands each to `take` in order.
    ///
    /// # Errors
    /// The first that `take` gives.
    pub fn run<E>(
        &self,
        workers: &Workers,
        games: Range<u64>,
        mut take: impl FnMut(Played) -> Result<(), E>,
    ) -> Result<(), E> {
        let labels = self.labels();
        let play = |index| Some(self.play(index, &labels)).filter(|it| workers.counts(&it.row));
        workers.each(games, play, |played| played.map_or(Ok(()), &mut take))
    }

    /// Plays some of the games, and adds them up.
    pub fn tally(&self, workers: &Workers, games: Range<u64>) -> Tally {
        let mut tally = Tally::default();
        let Ok(()) = self.run::<std::convert::Infallible>(workers, games, |played| {
            tally.add(&played.row);
            Ok(())
        });
        tally
    }

    /// The same run from the start of a game under other rules.
    pub(crate) fn under(&self, rules: &Arc<Ruleset>) -> Result<Simulation, Finding> {
        let is_new = self.start.answers().is_empty();
        let start =
            if is_new { Game::new(rules, self.seats.len(), 0)? } else { self.start.reloaded(rules)? };
        Ok(Simulation { start, ..self.clone() })
    }

    /// Which of the listed players has a seat in a game.
    pub(crate) fn player_in(&self, index: u64, seat: usize) -> usize {
        let count = self.seats.len();
        (seat + if self.rotate { (index % count as u64) as usize } else { 0 }) % count
    }

    fn seats_of(&self, index: u64) -> Vec<Seat> {
        (0..self.seats.len()).map(|seat| self.seats[self.player_in(index, seat)].clone()).collect()
    }

    pub(crate) fn undrafted(&self, index: u64) -> Autoplay {
        let mut table = autoplay(&self.seats_of(index));
        (table.audit, table.survey, table.is_candid) = (self.audit, self.survey, true);
        table.notes_uses =
            self.survey > Survey::Nothing && !(self.watched.is_empty() && self.draft == Draft::default());
        table
    }

    fn drafted(&self, index: u64, mut table: Autoplay, refusals: &Arc<AtomicBool>) -> Autoplay {
        (0..self.seats.len())
            .for_each(|seat| self.draft.impose(&mut table, seat, self.player_in(index, seat), refusals));
        table
    }

    /// Has `play` play a game at this table, and deals it again for as long as a fixed pick is not on offer.
    pub(crate) fn dealt<T>(
        &self,
        index: u64,
        table: Autoplay,
        mut play: impl FnMut(Game, &Autoplay) -> T,
    ) -> T {
        let refusals = Arc::default();
        let (table, mut seeds) =
            (self.drafted(index, table, &refusals), Random::new(self.seed, SEEDS, index));
        for _ in 1..if self.draft.has_fixed_picks() { MOST_DEALS } else { 0 } {
            let played = play(self.start.reseeded(seeds.bits()), &table);
            if !refusals.swap(false, Ordering::Relaxed) {
                return played;
            }
        }
        play(self.start.reseeded(seeds.bits()), &table)
    }

    /// The ids of the groups that win rates are given by, beside `seat` and `bot`: the ruleset's, then the picks.
    pub fn groups(&self) -> Vec<String> {
        let labels = self.labels();
        labels
            .groups
            .iter()
            .chain(labels.picks.iter().map(|(_, group)| group))
            .map(ToString::to_string)
            .collect()
    }

    pub(crate) fn save(&self, index: u64, game: &Game) -> String {
        Save::text(game, &self.seats_of(index).iter().map(Seat::saved).collect::<Vec<_>>())
    }

    pub(crate) fn labels(&self) -> Labels {
        let (rules, bots) =
            (self.start.rules(), self.seats.iter().map(|seat| Id::from(seat.to_string())).collect());
        let settings = format!("{:?}", (&bots, self.rotate, &self.draft, self.games, self.seed));
        let options = rules.options();
        let picks = self
            .draft
            .names()
            .map(|name| (name.to_owned(), Id::from(format!("{}{PICKED}", draft::name_of(name)))));
        let is_lasting = self.draft == Draft::default() && self.seats.iter().all(|seat| seat.bot().is_some());
        let rotations = 0..if is_lasting { self.seats.len() as u64 } else { 0 };
        Labels {
            tables: rotations.map(|index| self.undrafted(index)).collect(),
            picks: picks.filter(|(_, group)| rules.groups().all(|own| own != &**group)).collect(),
            watched: self
                .watched
                .iter()
                .filter_map(|path| options.iter().position(|option| option == path))
                .collect(),
            run: format!(
                "r{:016x}",
                xxh3_64(
                    [settings, self.watched.concat(), Save::fingerprint(&self.start)].concat().as_bytes()
                )
            )
            .into(),
            rules: rules.sources().name().into(),
            options: options.into_iter().map(Id::from).collect(),
            victories: rules.victories().map(|id| (id.into(), format!("victories.{id}").into())).collect(),
            groups: rules.groups().map(Id::from).collect(),
            curves: rules.curves().filter(|_| self.survey == Survey::Curves).map(Id::from).collect(),
            bots,
        }
    }

    pub(crate) fn play(&self, index: u64, labels: &Labels) -> Played {
        let Some(table) = labels.tables.get((index % self.seats.len() as u64) as usize) else {
            return self.play_at(index, self.undrafted(index), labels);
        };
        let mut game = self.start.reseeded(Random::new(self.seed, SEEDS, index).bits());
        let played = game.play_out(table);
        self.sum_up(index, &mut game, played, labels)
    }

    pub(crate) fn play_at(&self, index: u64, table: Autoplay, labels: &Labels) -> Played {
        let (played, mut game) = self.dealt(index, table, |mut game, table| (game.play_out(table), game));
        self.sum_up(index, &mut game, played, labels)
    }

    fn sum_up(&self, index: u64, game: &mut Game, played: Result<(), Finding>, labels: &Labels) -> Played {
        let standings = played.and_then(|()| game.standings());
        let ending = game.ending().filter(|_| standings.is_ok());
        let player = |seat: usize| {
            let standing = standings.as_ref().ok().map(|standings| &standings[seat]);
            let groups = standing.into_iter().flat_map(|standing| standing.groups.iter().cloned());
            Player {
                bot: labels.bots[self.player_in(index, seat)].clone(),
                won: ending.is_some_and(|ending| ending.winners.contains(&seat)),
                score: standing.and_then(|standing| standing.score),
                groups: labels.groups.iter().cloned().zip(groups).collect(),
            }
        };
        let mut row = Row {
            run: labels.run.clone(),
            rules: labels.rules.clone(),
            games: self.games,
            game: index,
            seed: game.seed(),
            ending: ending.map(|ending| ending.victory.clone()),
            error: standings.as_ref().err().map(ToString::to_string),
            unfinished: standings.is_err() && game.is_endless(),
            rounds: game.round(),
            decisions: game.decisions(),
            sides: ending.map_or(0, |ending| ending.sides),
            players: (0..self.seats.len()).map(player).collect(),
            ..Row::default()
        };
        labels.add_census(&mut row, game);
        Played { mishap: standings.err().map(|fault| Box::new((fault, self.save(index, game)))), row }
    }
}

impl Row {
    /// The results of a finished game that was no part of a run. `players` says who sat in each seat.
    pub fn of_game(game: &Game, players: &[String]) -> Row {
        let mut run = Simulation::new(game.clone(), vec![Seat::Person; game.players()], 1, 0);
        run.survey = Survey::Curves;
        let labels = Labels { bots: players.iter().map(|it| it.as_str().into()).collect(), ..run.labels() };
        run.sum_up(0, &mut game.surveyed(), Ok(()), &labels).row
    }
}

impl Labels {
    fn add_census(&self, row: &mut Row, game: &Game) {
        let census = game.census();
        let victories = self.victories.iter().map(|(id, path)| (path, Some(row.ending.as_ref() == Some(id))));
        for (path, chosen) in self.options.iter().zip(census.chosen.iter().copied()).chain(victories) {
            match chosen {
                Some(true) => row.chosen.push(path.clone()),
                Some(false) => row.unchosen.push(path.clone()),
                None => {}
            }
        }
        // The engine's own ending is on offer only where it is reached.
        if let Some(id) = row.ending.as_ref().filter(|id| !self.victories.iter().any(|(own, _)| own == *id)) {
            row.chosen.push(format!("victories.{id}").into());
        }
        let curve = |(index, id): (usize, &Id)| {
            (id.clone(), census.curves.iter().map(|round| round[index]).collect())
        };
        row.curves = self.curves.iter().enumerate().map(curve).collect();
        row.uses = self
            .watched
            .iter()
            .map(|option| (self.options[*option].clone(), uses_of(*option, game)))
            .collect();
        for (seat, player) in row.players.iter_mut().enumerate().filter(|_| row.ending.is_some()) {
            for (name, group) in &self.picks {
                let picks = census
                    .picks
                    .iter()
                    .filter(|(own, question, _)| *own == seat && draft::is_called(question, name));
                player
                    .groups
                    .push((group.clone(), picks.map(|(.., option)| &**option).collect::<Vec<_>>().join("+")));
            }
        }
    }
}

/// How often each seat used an option, then how often it came up for nobody. To hold an entry at the end is to use it.
fn uses_of(option: usize, game: &Game) -> Vec<i64> {
    let count = |seat| game.census().uses.iter().filter(|used| **used == (option, seat)).count() as i64;
    let by_seat =
        (0..game.players()).map(|seat| count(Some(seat)).max(game.holdings(seat).contains(&option).into()));
    let mut uses: Vec<i64> = by_seat.collect();
    // A card that was drawn and then played has come up once.
    uses.push((count(None) - uses.iter().sum::<i64>()).max(0));
    uses
}
