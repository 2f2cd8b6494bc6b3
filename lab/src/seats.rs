//! Who plays in each seat.

use std::fmt;
use std::sync::Arc;

use spacepaper_core::{Autoplay, Bot, Ruleset, Text, suggest};

use crate::bots::{RandomBot, Styled};

spacepaper_core::messages! {
    no_such_seat(name) "`{name}` is not a kind of player" "`{name}` n'est pas un type de joueur"
}

/// A person or a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at the keyboard: `me`.
    Person,
    /// `random`.
    Random,
    /// One of the ruleset's `bots`, by id.
    Styled(String),
}

impl Seat {
    /// The ruleset's first bot, or a random one if it has none: `bot`.
    pub fn default_bot(rules: &Ruleset) -> Seat {
        rules.bots().next().map_or(Seat::Random, |style| Seat::Styled(style.to_owned()))
    }

    /// Reads `me`, `random`, `bot` or the id of one of the ruleset's bots.
    ///
    /// # Errors
    /// If it is none of these.
    pub fn parse(name: &str, rules: &Ruleset) -> Result<Seat, Text> {
        match name.trim().to_lowercase().as_str() {
            "me" | "moi" | "human" => Ok(Seat::Person),
            "random" => Ok(Seat::Random),
            style if rules.bots().any(|id| id == style) => Ok(Seat::Styled(style.to_owned())),
            "bot" | "default" => Ok(Seat::default_bot(rules)),
            _ => Err(suggest(
                no_such_seat(name),
                name,
                ["me", "bot", "random"].into_iter().chain(rules.bots()),
            )),
        }
    }

    /// The bot, unless this is a person.
    pub fn bot(&self) -> Option<Arc<dyn Bot>> {
        match self {
            Seat::Person => None,
            Seat::Random => Some(Arc::new(RandomBot)),
            Seat::Styled(style) => Some(Arc::new(Styled(style.clone()))),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Seat::Person => "me",
            Seat::Random => "random",
            Seat::Styled(style) => style,
        })
    }
}

/// Seeded dice, and the bots among `seats`.
pub fn autoplay(seats: &[Seat]) -> Autoplay {
    Autoplay::with(seats.iter().map(Seat::bot))
}
