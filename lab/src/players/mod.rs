//! Who plays in each seat.

pub mod learned;
pub mod outside;
pub mod search;
pub mod styled;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use spacepaper_core::support::{fold, suggest};
use spacepaper_core::{Autoplay, Bot, Lang, Planner, Ruleset, Text};

use self::outside::Outside;
use self::search::{Search, Searcher};
use self::styled::{RandomBot, Styled};
use crate::players::learned::Learned;
use crate::say;

const MOST_ITERATIONS: usize = 1_000_000;
/// These mean the same in all rules, so a bot with such an id goes by `bot:ID`.
const KINDS: [&str; 5] = ["me", "moi", "human", "random", "hasard"];

/// A person or a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// Someone at the keyboard: `me`.
    Person,
    /// `random`.
    Random,
    /// One of the ruleset's `bots`, by id.
    Styled(String),
    /// `search:N`, with its iterations.
    Search(usize),
    /// `exec:COMMAND`, with the time that it has for each answer.
    Outside(String, Duration),
    /// `learned`, which a [`crate::School`] must train before it plays.
    Learned(Learned),
    /// `search:N+learned`, whose imagined games are played out by `learned`.
    LearnedSearch(usize, Learned),
}

impl Seat {
    /// The ruleset's first bot, or a random one if it has none: `bot`.
    pub fn default_bot(rules: &Ruleset) -> Seat {
        rules.bots().next().map_or(Seat::Random, |style| Seat::Styled(style.to_owned()))
    }

    /// Reads `me`, `random`, `bot`, `search`, `search:N`, `learned` or the id of one of the ruleset's bots. It never
    /// gives an outside program, so it is safe on what a file says.
    ///
    /// # Errors
    /// If it is none of these.
    pub fn parse(name: &str, rules: &Ruleset) -> Result<Seat, Text> {
        let typed = name.trim().to_lowercase();
        let (kind, rest) = typed.split_once("learned").unwrap_or_default();
        if !rules.bots().any(|id| id == typed)
            && typed.contains("learned")
            && let Some(player) = Learned::parse(rest)
        {
            match kind.strip_suffix('+').map(|kind| Seat::parse(kind, rules)).transpose()? {
                None if kind.is_empty() => return Ok(Seat::Learned(player)),
                Some(Seat::Search(iterations)) => return Ok(Seat::LearnedSearch(iterations, player)),
                _ => {}
            }
        }
        if rest.starts_with([':', '@']) && kind.is_empty() {
            return Err(say::bad_learner(name));
        } else if let Some(iterations) = typed.strip_prefix("search:") {
            let iterations = iterations.parse().ok().filter(|count| (1..=MOST_ITERATIONS).contains(count));
            return iterations.map(Seat::Search).ok_or_else(|| say::bad_iterations(MOST_ITERATIONS));
        }
        match typed.as_str() {
            own if let Some(id) =
                own.strip_prefix("bot:").filter(|own| rules.bots().any(|id| id == *own)) =>
            {
                Ok(Seat::Styled(id.to_owned()))
            }
            "me" | "moi" | "human" => Ok(Seat::Person),
            "random" | "hasard" => Ok(Seat::Random),
            style if rules.bots().any(|id| id == style) => Ok(Seat::Styled(style.to_owned())),
            "search" => Ok(Seat::Search(rules.search_iterations())),
            "bot" | "default" | "robot" => Ok(Seat::default_bot(rules)),
            _ => {
                let is_called = |id: &&str| {
                    let own = rules.name(&format!("bots.{id}"));
                    [Lang::En, Lang::Fr].iter().any(|lang| fold(own.get(*lang)) == fold(name))
                };
                let named = rules.bots().find(is_called).map(|id| Seat::Styled(id.to_owned()));
                let known = ["me", "bot", "random", "search", "learned"].into_iter().chain(rules.bots());
                named.ok_or_else(|| suggest(say::no_such_seat(name), name, known))
            }
        }
    }

    /// The bot, if this is one that answers at once.
    pub fn bot(&self) -> Option<Arc<dyn Bot>> {
        match self {
            Seat::Random => Some(Arc::new(RandomBot)),
            Seat::Styled(style) => Some(Arc::new(Styled(style.clone()))),
            Seat::Learned(player) => Some(Arc::new(player.clone())),
            _ => None,
        }
    }

    /// The learned player in it, if there is one.
    pub fn learner(&self) -> Option<&Learned> {
        if let Seat::Learned(player) | Seat::LearnedSearch(_, player) = self { Some(player) } else { None }
    }

    fn planner(&self) -> Option<Arc<dyn Planner>> {
        match self {
            Seat::Search(iterations) => Some(Arc::new(Search { iterations: *iterations })),
            Seat::LearnedSearch(iterations, player) => {
                Some(Arc::new(Searcher { iterations: *iterations, policy: Some(Arc::new(player.clone())) }))
            }
            Seat::Outside(command, patience) => Some(Arc::new(Outside::new(command, *patience))),
            _ => None,
        }
    }

    /// How a save names it. An outside program's command is never written down.
    pub fn saved(&self) -> String {
        match self {
            Seat::Outside(..) => "outside program".into(),
            Seat::Styled(id) if KINDS.contains(&id.as_str()) => format!("bot:{id}"),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Person => f.write_str("me"),
            Seat::Random => f.write_str("random"),
            Seat::Styled(style) => f.write_str(style),
            Seat::Search(iterations) => write!(f, "search:{iterations}"),
            Seat::Outside(command, _) => write!(f, "exec:{command}"),
            Seat::Learned(player) => player.fmt(f),
            Seat::LearnedSearch(iterations, player) => write!(f, "search:{iterations}+{player}"),
        }
    }
}

/// Seeded dice, and the bots among `seats`, for one game.
pub fn autoplay(seats: &[Seat]) -> Autoplay {
    let mut table = Autoplay::with(seats.iter().map(Seat::bot));
    table.planners = seats.iter().map(Seat::planner).collect();
    table
}
