//! What one player knows of how a game came to be as it is: each question, and those answers that they have seen.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;

use engine::eval::{Machine, Outcome};
use engine::model::tables::Topic;
use engine::model::{Model, Val, Value};
use engine::play::{Ask, Event, Privacy, Table};
use engine::state::{Audience, State};

use super::lookout::Lookout;
use crate::game::bot::Autoplay;
use crate::game::dialogue::{Dialogue, Recalled};
use crate::game::game::Game;
use crate::game::record::{Manner, Source};

/// A position that the player cannot tell from the real one.
pub struct World {
    /// At the start of the current step.
    pub state: State,
    /// The answers since.
    pub recalled: VecDeque<Recalled>,
    /// The secrets that each imagined game deals again.
    pub loose: Vec<Val>,
}

/// A question that was asked.
pub struct Cue {
    /// It has no value if the player has not seen the answer.
    pub answer: Recalled,
    pub sight: u64,
    /// For a draw: the bag, how many cards there were to draw from, and how many lay under those.
    pub bag: Option<(Val, usize, usize)>,
    /// For a draw: the cues over which that bag seems only to have been drawn from.
    pub run: Range<usize>,
}

pub struct Past<'a> {
    pub model: &'a Model,
    pub viewer: Audience,
    /// Where the cues begin, and the secrets of that time which the player has still not seen.
    pub origin: State,
    pub older: Vec<Val>,
    /// The last is the question that waits. There are none if the game could not be retraced.
    pub cues: Vec<Cue>,
    /// The first cue of the current step.
    pending: usize,
    /// What the player sees of the fields at the last cue.
    pub survey: u64,
    /// What the player has since answered in a sealed turn.
    pub sealed: Vec<Recalled>,
}

impl Cue {
    pub fn is_gap(&self) -> bool {
        self.answer.value.is_none()
    }

    pub fn has_bag_of(&self, other: &Cue) -> bool {
        self.bag.zip(other.bag).is_some_and(|(own, other)| own.0 == other.0)
    }
}

impl<'a> Past<'a> {
    pub fn of(game: &'a Game, seat: usize) -> Self {
        let viewer = Audience::of([seat]);
        let earlier = game.before_unseen_secrets(viewer);
        let start = earlier.as_ref().unwrap_or(game);
        let (model, origin) = (&game.rules.model, start.settled_state());
        let older =
            game.unseen(viewer).take_while(|secret| secret.serial() < origin.handles().len()).collect();
        let mut past = Past {
            model,
            viewer,
            origin,
            older,
            cues: Vec::new(),
            pending: 0,
            survey: 0,
            sealed: Vec::new(),
        };
        if game.question.is_some() && !game.editing {
            past.retrace(game, start.settled);
        }
        past
    }

    pub fn has_gaps(&self) -> bool {
        self.cues.iter().rev().skip(1).any(Cue::is_gap) || self.cues.len() > 1 && !self.older.is_empty()
    }

    /// For want of better: every unseen secret is dealt again, whatever the rules have made of it.
    pub fn rough_world(&self, game: &Game) -> World {
        let answered = self.cues.get(self.pending..self.cues.len().saturating_sub(1)).unwrap_or_default();
        let recalled = answered.iter().map(|cue| &cue.answer).chain(&self.sealed).cloned().collect();
        let loose = game.unseen(self.viewer).take_while(|secret| secret.serial() < game.checkpoint.secrets);
        World { state: game.settled_state(), recalled, loose: loose.collect() }
    }

    /// Plays the real game again from the origin, which `settled` answers came before.
    fn retrace(&mut self, game: &Game, settled: usize) {
        let (nobody, mut state) = (Autoplay::default(), self.origin.clone());
        let mut dialogue = Dialogue::new(&game.rules, &nobody, game.seed);
        (dialogue.is_recorded, dialogue.keyboard) = (true, game.keyboard);
        dialogue.record.borrow_mut().script = game.answers[settled..].iter().cloned().collect();
        let scribe = Scribe {
            dialogue,
            lookout: Lookout::new(self.viewer),
            cues: RefCell::default(),
            last: Cell::new(None),
        };
        while scribe.lookout.watch_step(self.model, &mut state, &scribe) {
            state.drop_journal();
            _ = state.is_untidy() && state.tidy(self.model);
            self.pending = scribe.cues.borrow().len();
        }
        let is_whole = scribe.dialogue.record.borrow().script.is_empty();
        let Some((last, survey)) = scribe.last.get().filter(|_| is_whole) else { return };
        (self.cues, self.survey) = (scribe.cues.take(), survey);
        self.cues.iter_mut().for_each(|cue| as_seen(&mut cue.answer.value, self.model, &state, self.viewer));
        let is_own = |answer: &Recalled| Audience::of(answer.seat) == self.viewer && answer.value.is_some();
        self.sealed = self.cues[last..].iter().map(|cue| cue.answer.clone()).filter(is_own).collect();
        self.cues.truncate(last + 1);
        self.find_runs();
    }

    fn find_runs(&mut self) {
        let mut runs: Vec<Vec<usize>> = Vec::new();
        for (at, (bag, count, under)) in
            self.cues.iter().enumerate().filter_map(|(at, cue)| Some((at, cue.bag?)))
        {
            let last_draw = |run: &Vec<usize>| &self.cues[run[run.len() - 1]];
            match runs.iter_mut().rfind(|run| last_draw(run).has_bag_of(&self.cues[at])) {
                Some(run) if last_draw(run).bag == Some((bag, count + 1, under)) => run.push(at),
                _ => runs.push(vec![at]),
            }
        }
        // The draw that waits has no card yet.
        let end = self.cues.len() - 1;
        for run in runs {
            run.iter().for_each(|at| self.cues[*at].run = run[0]..end.min(run[run.len() - 1] + 1));
        }
    }
}

/// Opens an answer, or forgets it if `viewer` has not seen it by now.
fn as_seen(answer: &mut Option<Value>, model: &Model, state: &State, viewer: Audience) {
    let mut is_known = true;
    let mut open = |secret: usize| {
        is_known &= state.known_to(state.handles()[secret]).includes(viewer);
        state.secret(model, secret)
    };
    *answer = answer.take().map(|value| value.with_secrets(&mut open)).filter(|_| is_known);
}

impl Game {
    fn unseen(&self, viewer: Audience) -> impl Iterator<Item = Val> {
        self.state
            .handles()
            .iter()
            .copied()
            .filter(move |secret| !self.state.known_to(*secret).includes(viewer))
    }

    /// The game before the first secret that `viewer` lacks, or as near to that as edits and reloads allow.
    /// Nothing, if the current step will do.
    fn before_unseen_secrets(&self, viewer: Audience) -> Option<Game> {
        let state = &self.state;
        let has_drawn = self.answers[self.settled..].iter().any(|answer| answer.source == Source::Chance);
        if self.question.is_none() || !has_drawn && self.unseen(viewer).all(|secret| state.is_loose(secret)) {
            return None;
        }
        let first = self.unseen(viewer).find(|secret| state.is_answered(*secret))?;
        let later = state.handles()[first.serial() + 1..].iter().filter(|secret| state.is_answered(**secret));
        let secret_answers = (0..self.answers.len()).filter(|at| self.answers[*at].manner == Manner::Secret);
        let making = secret_answers.rev().nth(later.count()).unwrap_or(0);
        let edited =
            self.answers.iter().rposition(|answer| answer.source == Source::Edit).map_or(0, |at| at + 1);
        let reloaded = self.earlier.last().map(|earlier| earlier.until);
        let count = making.max(edited).max(reloaded.unwrap_or(0));
        if reloaded.is_some() && self.has_no_mark_before(count) {
            return None;
        }
        (count..self.settled).map_while(|count| self.wound_back(count).ok()).find(|game| !game.editing)
    }
}

/// Gives the real answers, and writes down the cues.
struct Scribe<'a> {
    dialogue: Dialogue<'a>,
    lookout: Lookout,
    cues: RefCell<Vec<Cue>>,
    /// The cue that waits, or the first of a sealed turn that does, with a survey of the fields.
    last: Cell<Option<(usize, u64)>>,
}

impl Table for Scribe<'_> {
    fn answer(&self, machine: &mut Machine, ask: &Ask) -> Outcome<usize> {
        let (sight, index) = (self.lookout.look(machine.state, ask), self.dialogue.answer(machine, ask));
        let cues = &mut *self.cues.borrow_mut();
        if self.last.get().is_none() && (index.is_err() || ask.privacy == Privacy::Sealed) {
            self.last.set(Some((cues.len(), self.lookout.survey(machine.model, machine.state))));
        }
        let value = match index {
            Err(_) => None,
            Ok(_) if ask.privacy == Privacy::Secret => Some(Value::Secret(machine.state.handles().len())),
            Ok(index) => {
                let option = ask.options.get(&mut machine.state.heap, index);
                Some(machine.export(option)?)
            }
        };
        let (is_draw, count) = (matches!(ask.topic, Topic::Draw { .. }), ask.options.count());
        let bag = is_draw.then(|| (ask.scope[0], count, machine.bag_size(ask.scope[0]) - count));
        cues.push(Cue {
            answer: Recalled { seat: ask.seat, topic: ask.topic, value },
            sight,
            bag,
            run: 0..0,
        });
        index
    }

    fn log(&self, machine: &mut Machine, event: Event, args: &[Val], audience: Audience) -> Outcome {
        if matches!(event, Event::Chosen(_)) {
            self.last.set(None);
        }
        self.lookout.hear(machine.state, event, args, audience);
        Ok(())
    }
}
