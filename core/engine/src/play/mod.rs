//! Plays one step: phases, actions, questions, moments and victories.

mod actions;
mod deeds;
mod flow;
mod imagine;
mod moments;
mod random;
mod victory;

use std::cell::{Cell, RefCell};

pub use self::actions::Scope;
pub use self::random::{Ahead, Random};
use crate::eval::{Cause, Machine, Options, Outcome};
use crate::model::Val;
use crate::model::tables::Topic;
use crate::state::Audience;

/// Whatever is undecided is a question, to a player or to chance.
pub struct Ask<'a> {
    pub seat: Option<usize>,
    pub topic: Topic,
    pub options: Options,
    /// The player, then the earlier parameters or the question's arguments.
    pub scope: &'a [Val],
    pub is_secret: bool,
}

impl Ask<'_> {
    fn of_chance(topic: Topic, options: Options) -> Self {
        Ask { seat: None, topic, options, scope: &[], is_secret: false }
    }

    #[inline]
    pub fn is_forced(&self) -> bool {
        self.options.count() == 1 && !self.is_secret
    }

    /// The random stream of whoever is asked.
    #[inline]
    pub fn stream(&self) -> usize {
        self.seat.map_or(0, |seat| seat + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Message(usize),
    /// An action whose script logged nothing. Its arguments are the player and the parameters.
    Action(usize),
}

/// Whoever answers the questions and hears the log. The rules cannot tell who that is.
pub trait Table {
    /// The position of the option that is chosen. To pause, it fails with [`Cause::Interrupted`].
    fn answer(&self, machine: &mut Machine, ask: &Ask) -> Outcome<usize>;
    fn log(&self, machine: &mut Machine, event: Event, args: &[Val], audience: Audience) -> Outcome;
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
        let index = self.table.answer(machine, ask)?;
        if !ask.is_forced() {
            let progress = &mut machine.state.progress;
            progress.answered[ask.stream()] += 1;
            progress.decisions += u64::from(ask.seat.is_some() && ask.options.count() > 1);
        }
        Ok(ask.options.get(&mut machine.state.heap, index))
    }

    #[inline]
    fn log(&self, machine: &mut Machine, event: Event, args: &[Val], audience: Audience) -> Outcome {
        self.logged.update(|logged| logged + 1);
        self.table.log(machine, event, args, audience)
    }
}
