//! A game: a checkpoint, and the answers given since.
//!
//! Rhai cannot suspend, so a step that lacks an answer is rolled back, and runs again from the
//! checkpoint once it has one. A step that fails is rolled back too.

use std::sync::Arc;

use super::ask::Dialogue;
use super::bot::Autoplay;
use super::census::Census;
use super::history::{Mark, TakeBack};
use super::machine::{Machine, Outcome, Stop};
use super::question::Question;
use super::record::{Answer, LogEntry, Manner, Source};
use super::say;
use super::state::State;
use super::victory::Ending;
use crate::finding::Finding;
use crate::rules::Ruleset;
use crate::text::spelling::suggest;
use crate::value::Value;

/// A game in progress. It is plain data: clone it to fork it.
#[derive(Clone)]
pub struct Game {
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) seed: u64,
    pub(crate) checkpoint: State,
    pub(crate) answers: Vec<Answer>,
    /// How many answers came before the checkpoint.
    pub(crate) settled: usize,
    pub(crate) log: Vec<LogEntry>,
    /// How many log entries came before the checkpoint.
    pub(crate) logged: usize,
    /// The question that stopped the step, and the state as it stood then.
    pub(crate) pause: Option<(Question, State)>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) take_backs: Vec<TakeBack>,
    pub(crate) earlier: Vec<crate::save::reload::Earlier>,
    /// Whether the first unsettled answer is an edit that is due now.
    pub(crate) editing: bool,
    pub(super) census: Census,
}

impl Game {
    /// A game that has not begun: [`Game::run`] takes it to its first question.
    ///
    /// # Errors
    /// If the rules do not allow that many players.
    pub fn new(rules: &Arc<Ruleset>, players: usize, seed: u64) -> Result<Game, Finding> {
        if !rules.players().contains(&players) {
            return Err(Finding::new(say::player_count(rules.title(), rules.player_counts(), players)));
        }
        Ok(Game::seating(rules, players, seed))
    }

    /// The same for any number of players.
    pub(crate) fn seating(rules: &Arc<Ruleset>, players: usize, seed: u64) -> Game {
        Game {
            rules: rules.clone(),
            seed,
            checkpoint: State::new(rules, players),
            answers: Vec::new(),
            settled: 0,
            log: Vec::new(),
            logged: 0,
            pause: None,
            marks: Vec::new(),
            take_backs: Vec::new(),
            earlier: Vec::new(),
            editing: false,
            census: Census::default(),
        }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    /// The seed of its dice and bots.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The same position, with other dice to come.
    pub fn reseeded(&self, seed: u64) -> Game {
        Game { seed, ..self.clone() }
    }

    /// How many seats it has.
    pub fn players(&self) -> usize {
        self.checkpoint.world.seats().len()
    }

    /// The round, from 1; 0 during set-up.
    pub fn round(&self) -> i64 {
        self.now().world.round()
    }

    /// What it is waiting to be told.
    pub fn question(&self) -> Option<&Question> {
        self.pause.as_ref().map(|(question, _)| question)
    }

    /// The ids of the current question's options.
    pub fn options(&self) -> Vec<String> {
        let values = self.question().into_iter().flat_map(|question| question.options.values());
        values.map(|value| self.now().world.id_of(&self.rules, &value).to_string()).collect()
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.checkpoint.ending.as_ref()
    }

    /// Every answer so far, secret ones included.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// How many questions with two or more options the players have answered.
    pub fn decisions(&self) -> u64 {
        self.now().decisions
    }

    /// Whether it has used up the steps that a game or a round may take.
    #[doc(hidden)]
    pub fn is_endless(&self) -> bool {
        self.checkpoint.steps_left() <= 0
    }

    pub(crate) fn now(&self) -> &State {
        self.pause.as_ref().map_or(&self.checkpoint, |(_, state)| state)
    }

    /// Plays on until the game ends or meets a question that `autoplay` does not answer.
    ///
    /// # Errors
    /// If a step fails. The game is then as it was before that step.
    pub fn run(&mut self, autoplay: &Autoplay) -> Result<(), Finding> {
        self.drive_with_planners(autoplay, true)
    }

    /// Like [`Game::run`], but plays one step at most: an action, or a phase's script.
    ///
    /// # Errors
    /// If the step fails. The game is then as it was before it.
    pub fn step(&mut self, autoplay: &Autoplay) -> Result<(), Finding> {
        self.drive_with_planners(autoplay, false)
    }

    /// Answers the current question by an option's id, and plays to the step's end or next question.
    ///
    /// # Errors
    /// If that is not an option, which changes nothing, or if the step fails, which takes the game
    /// back to before it.
    pub fn answer(&mut self, option: &str) -> Result<(), Finding> {
        self.note_answer(option)?;
        self.step(&Autoplay::default())
    }

    fn note_answer(&mut self, option: &str) -> Result<(), Finding> {
        let question = self.question().ok_or_else(|| Finding::new(say::nothing_asked()))?;
        let index = question.options.position(option, &self.rules, &self.now().world);
        let index =
            index.ok_or_else(|| Finding::new(suggest(say::not_an_option(option), option, self.options())))?;
        self.answers.push(question.answer(option.into(), question.options.get(index)));
        self.pause = None;
        Ok(())
    }

    /// Runs a script on the game, as a step of its own that the record keeps. Things go by their ids.
    ///
    /// # Errors
    /// If a step is half done, or the script fails. Nothing has changed then.
    pub fn edit(&mut self, script: &str) -> Result<(), Finding> {
        self.edit_as("script", script)
    }

    pub(super) fn edit_as(&mut self, purpose: &str, script: &str) -> Result<(), Finding> {
        let is_harmless = |answer: &Answer| {
            answer.manner == Manner::Forced
                || answer.is_parameter()
                || &*answer.question == super::question::MENU
        };
        if self.editing || !self.answers[self.settled..].iter().all(is_harmless) {
            return Err(Finding::new(say::step_under_way()));
        }
        let mut edited = self.clone();
        edited.answers.truncate(self.settled);
        let (question, option) = (purpose.into(), script.into());
        edited.answers.push(Answer {
            source: Source::Edit,
            question,
            option,
            manner: Manner::Chosen,
            value: Value::None,
        });
        (edited.pause, edited.editing) = (None, true);
        edited.step(&Autoplay::default())?;
        *self = edited;
        Ok(())
    }

    /// A fork in which `seat` is offered `action` as things stand, whatever the phase. It lets an
    /// action be chosen and checked ahead of its time. `None` if it could not be taken.
    #[doc(hidden)]
    pub fn rehearsal(&self, seat: usize, action: &str) -> Option<Game> {
        let (settled, logged) = (self.answers.len(), self.log.len());
        let mut fork =
            Game { checkpoint: self.now().clone(), settled, logged, editing: false, ..self.clone() };
        let known = self.rules.actions.contains_key(action);
        known.then(|| fork.edit(&format!("offer({}, \"{action}\")", Source::Seat(seat))).ok())??;
        fork.question().is_some().then_some(fork)
    }

    fn drive_with_planners(&mut self, autoplay: &Autoplay, keep_going: bool) -> Result<(), Finding> {
        self.drive(autoplay, keep_going)?;
        while let Some(planner) = self.question().and_then(|question| autoplay.planner(question)) {
            self.note_answer(&planner.plan(self)?)?;
            self.drive(autoplay, keep_going)?;
        }
        Ok(())
    }

    fn drive(&mut self, autoplay: &Autoplay, keep_going: bool) -> Result<(), Finding> {
        if self.question().is_some_and(|question| !autoplay.answers(question)) || self.ending().is_some() {
            return Ok(());
        }
        let machine = Machine::lease(&self.rules, self.checkpoint.clone(), None);
        self.pause = None;
        self.log.truncate(self.logged);
        *machine.dialogue.borrow_mut() = Dialogue {
            autoplay: autoplay.clone(),
            seed: self.seed,
            script: self.answers.split_off(self.settled).into(),
            consumed: self.settled,
            answers: std::mem::take(&mut self.answers),
            log: std::mem::take(&mut self.log),
            census: std::mem::take(&mut self.census),
            ..Dialogue::default()
        };
        let result = loop {
            match self.attempt(&machine) {
                Ok(true) if keep_going && self.ending().is_none() => {}
                other => break other,
            }
        };
        let dialogue = machine.dialogue.take();
        (self.answers, self.log, self.census) = (dialogue.answers, dialogue.log, dialogue.census);
        result.map(drop)
    }

    /// Runs one step from the checkpoint, and tells whether the game can go straight on.
    fn attempt(&mut self, machine: &Machine) -> Result<bool, Finding> {
        machine.interpreter.renew_budget();
        let replayed = machine.dialogue.borrow().consumed;
        let result = self.transaction(machine);
        let state = machine.state.borrow().clone();
        let mut dialogue = machine.dialogue.borrow_mut();
        if result.is_ok() {
            if dialogue.consumed > replayed {
                self.mark();
            }
            (self.checkpoint, self.editing) = (state, false);
            (self.settled, self.logged) = (dialogue.answers.len(), dialogue.log.len());
            return Ok(true);
        }
        machine.load(self.checkpoint.clone());
        let edit = dialogue.script.iter().position(|answer| answer.manner != Manner::Forced);
        if let (Err(Stop::Asked(question)), None) = (&result, edit) {
            self.pause = Some(((**question).clone(), state));
            return Ok(false);
        }
        dialogue.answers.truncate(self.settled);
        dialogue.log.truncate(self.logged);
        match (result, edit) {
            // The record has an edit here, made while this question was waiting.
            (Err(Stop::Asked(_)), Some(edit)) => {
                dialogue.script.drain(..edit);
                self.editing = true;
                Ok(true)
            }
            (result, _) => {
                self.editing = false;
                if state.steps_left() < 0 {
                    self.checkpoint.steps += self.checkpoint.steps_left().max(0) as u64;
                }
                result.map(|()| true).map_err(Finding::from)
            }
        }
    }

    fn transaction(&self, machine: &Machine) -> Outcome {
        let mut dialogue = machine.dialogue.borrow_mut();
        let due = self.editing || self.checkpoint.steps == 0;
        let edit = dialogue.script.pop_front_if(|answer| due && answer.source == Source::Edit);
        dialogue.editing = edit.is_some();
        dialogue.consumed += usize::from(edit.is_some());
        dialogue.answers.extend(edit.clone());
        let audit = dialogue.autoplay.audit;
        drop(dialogue);
        match edit {
            Some(edit) => drop(machine.interpreter.eval(machine, &edit.option, &[])?),
            None => machine.step()?,
        }
        if audit { machine.audit() } else { Ok(()) }
    }
}

/// Two games are equal if they stand at the same point with the same past.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let position = |game: &Game| State { ended: None, ..game.now().clone() };
        (self.seed, position(self), &self.answers, &self.log)
            == (other.seed, position(other), &other.answers, &other.log)
    }
}
