//! Digests what one player sees of a game, so that two pasts can be compared through their eyes.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};

use engine::eval::{Machine, Observer, Options};
use engine::model::tables::Topic;
use engine::model::{Model, Val};
use engine::play::{Ask, Event, Privacy, Referee, Table};
use engine::state::{Audience, State};
use rustc_hash::FxHasher;

pub struct Lookout {
    pub viewer: Audience,
    /// What they have seen since the last question.
    pub sight: RefCell<FxHasher>,
    /// Each secret that the rules have used, in order.
    pub glimpsed: RefCell<Vec<Val>>,
}

impl Observer for Lookout {
    fn glimpse(&self, secret: Val) {
        self.glimpsed.borrow_mut().push(secret);
    }
}

impl Lookout {
    pub fn new(viewer: Audience) -> Self {
        Lookout { viewer, sight: RefCell::default(), glimpsed: RefCell::default() }
    }

    pub fn knows(&self, state: &State, value: Val) -> bool {
        state.known_to(value).includes(self.viewer)
    }

    pub fn hear(&self, state: &State, event: Event, args: &[Val], audience: Audience) {
        if audience.includes(self.viewer) {
            let sight = &mut *self.sight.borrow_mut();
            event.hash(sight);
            args.iter().for_each(|arg| state.digest(*arg, self.viewer, sight));
        }
    }

    /// All that they have seen since the last question, up to and including this one.
    pub fn look(&self, state: &State, ask: &Ask) -> u64 {
        let mut sight = self.sight.take();
        // Which table a secret roll is on can be a secret too.
        let is_unseen = ask.dice.is_some() && ask.privacy == Privacy::Secret;
        (ask.seat, (!is_unseen).then_some(ask.topic)).hash(&mut sight);
        let is_theirs = ask.chooser() == self.viewer;
        match ask.options {
            Options::List(list) if is_theirs => state.digest(list, self.viewer, &mut sight),
            options if is_theirs || matches!(ask.topic, Topic::Draw { .. }) => {
                options.count().hash(&mut sight)
            }
            _ => {}
        }
        sight.finish()
    }

    pub fn survey(&self, model: &Model, state: &State) -> u64 {
        let mut sight = FxHasher::default();
        state.digest_fields(model, self.viewer, &mut sight);
        sight.finish()
    }

    /// Plays a step at `table`, and tells whether it ran to its end.
    pub fn watch_step(&self, model: &Model, state: &mut State, table: &dyn Table) -> bool {
        if state.progress.result.is_some() {
            return false;
        }
        let (first, referee) = (self.glimpsed.borrow().len(), Referee::new(table));
        let mut machine = Machine::new(model, state);
        machine.host = Some(&referee);
        machine.observer = Some(self);
        if machine.attempt(|machine| referee.play(machine, engine::play::Until::StepEnd)).is_err() {
            return false;
        }
        drop(machine);
        // A step that rests on known answers alone goes the same way in any past, so it needs no survey.
        let is_plain = |secret: &Val| state.is_answered(*secret) && self.knows(state, *secret);
        if !self.glimpsed.borrow()[first..].iter().all(is_plain) {
            self.survey(model, state).hash(&mut *self.sight.borrow_mut());
        }
        true
    }
}
