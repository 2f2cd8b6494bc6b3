//! Plays one step: phases, actions, questions, moments and victories.

mod actions;
mod deeds;
mod flow;
mod imagine;
mod moments;
mod random;
mod ratings;
mod sealed;
mod victory;

use std::cell::{Cell, RefCell};

pub use self::actions::Scope;
pub use self::flow::Until;
pub use self::random::{Generator, Random};
pub use self::ratings::{Preference, Rating};
use crate::eval::{Cause, Machine, Options, Outcome};
use crate::model::tables::Topic;
use crate::model::{Dice, Val};
use crate::state::{Audience, Progress};

/// Whatever is undecided is a question, to a player or to chance.
pub struct Ask<'a> {
    pub seat: Option<usize>,
    pub topic: Topic,
    pub options: Options,
    /// For a roll, whose options are the totals that can come up.
    pub dice: Option<&'a Dice>,
    /// The player, then the earlier parameters or the question's arguments. For a draw, the bag.
    pub scope: &'a [Val],
    pub privacy: Privacy,
    /// Who knows every secret that the options rest on.
    pub known_to: Audience,
    /// Whether a secret decides if there is anything to choose, so that not asking would tell.
    pub is_telling: bool,
    /// For chance, the random stream of the die, the table or the deck.
    pub stream: u64,
}

/// Who sees an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Privacy {
    Open,
    /// Everyone, once they have all chosen.
    Sealed,
    /// It becomes the next secret.
    Secret,
}

impl<'a> Ask<'a> {
    #[inline(always)]
    fn new(seat: Option<usize>, topic: Topic, options: Options, scope: &'a [Val]) -> Self {
        Ask {
            seat,
            topic,
            options,
            dice: None,
            scope,
            privacy: Privacy::Open,
            known_to: Audience::EVERYONE,
            is_telling: false,
            stream: 0,
        }
    }

    /// The same, with options that rest on secrets which only these players know.
    #[inline(always)]
    fn resting_on(self, known_to: Audience, privacy: Privacy) -> Self {
        Ask { known_to, is_telling: known_to != Audience::EVERYONE, privacy, ..self }
    }

    #[inline]
    pub fn is_forced(&self) -> bool {
        self.options.count() == 1 && self.privacy != Privacy::Secret
    }

    /// Who must know an option for it to be named. Chance chooses in front of everyone.
    pub fn chooser(&self) -> Audience {
        self.seat.map_or(Audience::EVERYONE, |seat| Audience::of([seat]))
    }

    /// The random stream of whoever is asked, and how many answers have come from it.
    #[inline(always)]
    pub fn position(&self, progress: &Progress) -> (u64, u64) {
        match self.seat {
            Some(seat) => (seat as u64 + 1, progress.answered[seat + 1]),
            None => (self.stream, progress.position_in(self.stream)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Message(usize),
    /// An action whose script logged nothing. Its arguments are the player and the parameters.
    Action(usize),
    /// The same for what a player chose in a sealed turn, which may be no action.
    Chosen(Option<usize>),
    /// The same for a sealed action that could no longer be carried out.
    Foiled(usize),
}

/// Whoever answers the questions and hears the log. The rules cannot tell who that is.
pub trait Table {
    /// The position of the option that is chosen. To pause, it fails with [`Cause::Interrupted`].
    fn answer(&self, machine: &mut Machine, ask: &Ask) -> Outcome<usize>;
    fn log(&self, machine: &mut Machine, event: Event, args: &[Val], audience: Audience) -> Outcome;
    /// A moment is announced, of its first argument if it has any.
    fn witness(&self, _machine: &mut Machine, _moment: usize, _subject: Option<Val>) {}
}

/// Runs the game for a table. It must be the host of the machine that it is given.
pub struct Referee<'a> {
    table: &'a dyn Table,
    /// What each reaction under way has decided.
    verdicts: RefCell<Vec<Option<Val>>>,
    logged: Cell<u64>,
    /// Whether the script that is running is no part of the rules.
    pub is_editing: Cell<bool>,
}

impl<'a> Referee<'a> {
    pub fn new(table: &'a dyn Table) -> Self {
        Referee { table, verdicts: RefCell::default(), logged: Cell::new(0), is_editing: Cell::new(false) }
    }

    #[inline(always)]
    fn ask(&self, machine: &mut Machine, ask: &Ask) -> Outcome<Val> {
        if ask.options.count() == 0 {
            return machine.fail(Cause::NoOptions(ask.topic));
        }
        let (is_forced, options, seat) = (ask.is_forced(), ask.options, ask.seat);
        let index = self.table.answer(machine, ask)?;
        if !is_forced {
            let progress = &mut machine.state.progress;
            progress.answered[seat.map_or(0, |seat| seat + 1)] += 1;
            if seat.is_none() {
                progress.advance(ask.stream);
            }
            progress.decisions += u64::from(seat.is_some() && options.count() > 1);
        }
        Ok(options.get(&mut machine.state.heap, index))
    }

    #[inline]
    fn log(&self, machine: &mut Machine, event: Event, args: &[Val], audience: Audience) -> Outcome {
        self.logged.update(|logged| logged + 1);
        self.table.log(machine, event, args, audience)
    }
}
