//! Who plays a run and why, and how good they are.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use spacepaper_core::Ruleset;

use crate::players::Seat;
use crate::players::learned::Learned;
use crate::run::Simulation;
use crate::run::matchup::Matchup;
use crate::run::workers::Workers;

/// The most games that test a player against one sort of rival: one that answers at once, and one that searches.
const MOST_GAMES: u64 = 320;
const MOST_SEARCHED_GAMES: u64 = 20;

/// Why a run has the players that it has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// They were asked for.
    Named,
    /// The ruleset's bot has a rating for every choice.
    Rated,
    /// It has none for the choices at these paths, or one from before they changed.
    Unrated(Vec<String>),
    /// The rules have no bot.
    NoBot,
}

impl Reason {
    /// Who should play these rules when nobody is named. Rules that are compared get the same kind of player.
    pub fn of(all: &[&Ruleset]) -> Reason {
        let unrated: Option<Vec<_>> =
            all.iter().map(|rules| Some(rules.unrated_by(rules.bots().next()?))).collect();
        let Some(mut unrated) = unrated.map(|paths| paths.concat()) else { return Reason::NoBot };
        unrated.sort();
        unrated.dedup();
        if unrated.is_empty() { Reason::Rated } else { Reason::Unrated(unrated) }
    }

    /// The player that it calls for.
    pub fn seat(&self, rules: &Ruleset) -> Seat {
        match self {
            Reason::Named | Reason::Rated => Seat::default_bot(rules),
            Reason::Unrated(_) | Reason::NoBot => Seat::Learned(Learned::default()),
        }
    }
}

/// The same, as it is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Why {
    Named,
    Rated,
    Unrated,
    NoBot,
    /// Players are never asked anything.
    NoChoices,
}

/// How one kind of player does alone among others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Credentials {
    pub player: String,
    pub against_random: Option<Matchup>,
    pub against_bot: Option<Matchup>,
}

/// The players of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub(crate) why: Why,
    /// The choices that the ruleset's bot, or those that were named, have no true rating for.
    pub(crate) unrated: Vec<String>,
    /// Whether even the best of them plays too badly for their games to tell how good players would fare.
    pub(crate) too_weak: bool,
    /// The id of the ruleset's bot.
    pub(crate) bot: Option<String>,
    pub(crate) kinds: Vec<Credentials>,
}

impl Lineup {
    /// Tests each kind of player in a run, on games of its own. An outside program is not started for that.
    pub fn of(run: &Simulation, reason: Reason, workers: &Workers) -> Lineup {
        let rules = run.start.rules();
        let (has_choices, bot) = (rules.has_choices(), rules.bots().next().map(str::to_owned));
        let credentials = |seat: &&Seat| {
            let games = if seat.bot().is_some() { MOST_GAMES } else { MOST_SEARCHED_GAMES.min(run.games) };
            let is_tested = has_choices && !matches!(seat, Seat::Outside(..) | Seat::Random);
            let against = |rival: Seat| {
                let matchup =
                    (is_tested && **seat != rival).then(|| run.matchup(seat, &rival, games, workers));
                matchup.filter(|it| it.games > 0)
            };
            Credentials {
                player: seat.to_string(),
                against_random: against(Seat::Random),
                against_bot: bot.clone().map(Seat::Styled).and_then(against),
            }
        };
        let is_first = |(at, seat): &(usize, &Seat)| !run.seats[..*at].contains(seat);
        let seats: Vec<&Seat> = run.seats.iter().enumerate().filter(is_first).map(|(_, seat)| seat).collect();
        let kinds: Vec<_> = seats.iter().map(credentials).collect();
        let (why, unrated) = match reason {
            _ if !has_choices => (Why::NoChoices, Vec::new()),
            Reason::Named => (Why::Named, unrated_by(&seats, rules)),
            Reason::Rated => (Why::Rated, Vec::new()),
            Reason::Unrated(paths) => (Why::Unrated, paths),
            Reason::NoBot => (Why::NoBot, Vec::new()),
        };
        let too_weak = has_choices && seats.iter().zip(&kinds).all(|(seat, it)| it.show_weakness(seat));
        Lineup { why, unrated, too_weak, bot, kinds }
    }
}

impl Credentials {
    fn show_weakness(&self, seat: &Seat) -> bool {
        let is_outclassed =
            matches!(seat, Seat::Learned(_)) && self.against_bot.as_ref().is_some_and(Matchup::is_worse);
        *seat == Seat::Random
            || is_outclassed
            || self.against_random.as_ref().is_some_and(|it| !it.is_better())
    }
}

fn unrated_by(seats: &[&Seat], rules: &Ruleset) -> Vec<String> {
    let paths =
        |seat: &&Seat| if let Seat::Styled(style) = seat { rules.unrated_by(style) } else { Vec::new() };
    seats.iter().flat_map(paths).collect::<BTreeSet<_>>().into_iter().collect()
}
