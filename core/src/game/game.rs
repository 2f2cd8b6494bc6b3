//! A game: a checkpoint, and the answers given since.
//!
//! A script cannot be suspended, so a step that lacks an answer is rolled back, and runs again from the
//! checkpoint once it has one. A step that fails is rolled back too.

use std::fmt;
use std::mem::take;
use std::sync::{Arc, OnceLock};

use engine::eval::{Machine, Observer};
use engine::model::{Name, THE_GAME, ThingId, Value};
use engine::play::{Referee, Until};
use engine::state::{Audience, Checkpoint, Inventory, Progress, State};

use super::bot::Autoplay;
use super::census::Census;
use super::dialogue::{Dialogue, Halt, Record};
use super::history::{Earlier, History, TakeBack};
use super::margin::Margin;
use super::question::Question;
use super::record::{Answer, Ending, LogEntry, Manner, Source};
use super::say;
use super::witness::Witness;
use crate::compile::rules::Ruleset;
use crate::compile::rules::actions::MENU;
use crate::compile::typed;
use crate::text::finding::Finding;
use crate::text::spelling::suggest;

/// A game in progress. It is plain data: clone it to fork it.
#[derive(Clone)]
pub struct Game {
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) seed: u64,
    /// As it stands, which is in the middle of a step while a question waits.
    pub(crate) state: State,
    pub(crate) checkpoint: Checkpoint,
    pub(crate) answers: Vec<Answer>,
    /// How many answers came before the checkpoint.
    pub(crate) settled: usize,
    pub(crate) log: Vec<LogEntry>,
    /// How many log entries came before the checkpoint.
    pub(crate) logged: usize,
    pub(crate) question: Option<Question>,
    ending: Option<Ending>,
    pub(super) history: History,
    pub(crate) take_backs: Vec<TakeBack>,
    pub(crate) margin: Arc<Margin>,
    pub(crate) earlier: Vec<Earlier>,
    /// Its rules and those, as every save of it has them. A reload makes a new game.
    pub(crate) saved_rules: Arc<OnceLock<String>>,
    /// Whether the first unsettled answer is an edit that is due now.
    pub(crate) editing: bool,
    /// The players who share a screen.
    pub(crate) keyboard: Audience,
    pub(super) census: Census,
    pub(crate) witness: Option<Arc<Witness>>,
}

impl Game {
    /// A game that has not begun: [`Game::run`] takes it to its first question.
    ///
    /// # Errors
    /// If the rules do not allow that many players, or are only cards so far.
    pub fn new(rules: &Arc<Ruleset>, players: usize, seed: u64) -> Result<Game, Finding> {
        if rules.is_only_cards {
            return Err(Finding::new(say::only_cards(rules.title())));
        }
        if !rules.players().contains(&players) {
            return Err(Finding::new(say::player_count(rules.title(), rules.player_counts(), players)));
        }
        Ok(Game::seating(rules, players, seed))
    }

    /// The same for any number of players.
    pub(crate) fn seating(rules: &Arc<Ruleset>, players: usize, seed: u64) -> Game {
        let state = State::new(&rules.model, players);
        Game {
            rules: rules.clone(),
            seed,
            checkpoint: state.checkpoint(),
            state,
            answers: Vec::new(),
            settled: 0,
            log: Vec::new(),
            logged: 0,
            question: None,
            ending: None,
            history: History::default(),
            witness: None,
            take_backs: Vec::new(),
            margin: Arc::default(),
            earlier: Vec::new(),
            saved_rules: Arc::default(),
            editing: false,
            keyboard: Audience(0),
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
        let mut fork = self.clone();
        fork.seed = seed;
        fork
    }

    /// Says who shares a screen. They are asked even with nothing to choose, if a secret of theirs decided that.
    #[doc(hidden)]
    pub fn share_screen(&mut self, seats: &[usize]) {
        self.keyboard = Audience::of(seats.iter().copied().filter(|_| seats.len() > 1));
    }

    /// How many seats it has.
    pub fn players(&self) -> usize {
        self.state.seats().len()
    }

    /// The round, from 1; 0 during set-up.
    pub fn round(&self) -> i64 {
        self.state.round()
    }

    /// What it is waiting to be told.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The ids of the current question's options. Those that are chosen blind are `?1`, `?2` and so on.
    pub fn options(&self) -> Vec<String> {
        let Some(question) = self.question() else { return Vec::new() };
        let id = |index| question.option_id(&self.state, &self.rules.model, index).to_string();
        (0..question.options.count()).map(id).collect()
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Every answer so far, secret ones included.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// How many questions with two or more options the players have answered.
    pub fn decisions(&self) -> u64 {
        self.state.progress.decisions
    }

    /// Whether it has used up the steps that a game or a round may take.
    #[doc(hidden)]
    pub fn is_endless(&self) -> bool {
        self.checkpoint.progress.steps_left() <= 0
    }

    /// The id that names `value` in an answer.
    pub(crate) fn id_of(&self, value: &Value) -> Name {
        self.state.id_of(&self.rules.model, value)
    }

    pub(crate) fn player(&self, seat: usize) -> ThingId {
        self.state.seats().start + seat
    }

    /// Whether a player is at a turn of a phase that has this action.
    pub(crate) fn is_due(&self, action: usize, seat: usize) -> bool {
        let (flow, player) = (&self.state.progress.flow, self.player(seat));
        flow.current().is_some_and(|(frame, first)| {
            let is_choosing = first == Some(THE_GAME) && flow.queue(flow.len() - 1).any(|it| it == player);
            self.rules.phases[frame.phase].actions.contains(&action) && (first == Some(player) || is_choosing)
        })
    }

    pub(crate) fn inventory(&self) -> Inventory {
        self.state.inventory(&self.rules.model)
    }

    pub(super) fn observer(&self) -> Option<&dyn Observer> {
        self.witness.as_deref().map(|witness| witness as _)
    }

    /// The state as it was at the checkpoint.
    pub(crate) fn settled_state(&self) -> State {
        let mut state = self.state.clone();
        if self.question.is_some() {
            state.roll_back(&self.rules.model, &self.checkpoint);
        }
        state
    }

    /// Makes the state as it stands the checkpoint, with none before it to roll back to.
    pub(crate) fn settle_afresh(&mut self) {
        self.state.drop_journal();
        self.history.forget_steps();
        self.settle();
    }

    pub(super) fn settle(&mut self) {
        self.checkpoint = self.state.checkpoint();
        self.ending = self.state.progress.result.as_ref().map(|verdict| Ending::of(&self.rules, verdict));
    }

    /// Goes back to the checkpoint, and keeps the answers since.
    pub(crate) fn withdraw_question(&mut self) {
        if self.question.take().is_some() {
            self.state.roll_back(&self.rules.model, &self.checkpoint);
        }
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
        let index = question.position(&self.state, &self.rules.model, option);
        let index =
            index.ok_or_else(|| Finding::new(suggest(say::not_an_option(option), option, self.options())))?;
        self.answers.push(question.answer(option.into(), question.options.get(index)));
        self.withdraw_question();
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
            answer.manner == Manner::Forced || answer.is_parameter() || &*answer.question == MENU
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
        edited.withdraw_question();
        edited.editing = true;
        edited.step(&Autoplay::default())?;
        *self = edited;
        Ok(())
    }

    /// A fork in which `seat` is offered `action` as things stand, whatever the phase. It lets an
    /// action be chosen and checked ahead of its time. `None` if it could not be taken.
    #[doc(hidden)]
    pub fn rehearsal(&self, seat: usize, action: &str) -> Option<Game> {
        let (settled, logged) = (self.answers.len(), self.log.len());
        let mut fork = Game { question: None, settled, logged, editing: false, ..self.clone() };
        fork.settle_afresh();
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
        if self
            .question()
            .is_some_and(|question| !autoplay.answers_for(question.seat, || question.is_secret()))
            || self.ending().is_some()
        {
            return Ok(());
        }
        self.withdraw_question();
        self.log.truncate(self.logged);
        if self.state.is_untidy() && self.state.tidy(&self.rules.model) {
            self.settle_afresh();
        }
        let (rules, script) = (self.rules.clone(), self.answers.split_off(self.settled).into());
        let mut dialogue = Dialogue::new(&rules, autoplay, self.seed);
        dialogue.record.replace(Record {
            script,
            consumed: self.settled,
            answers: take(&mut self.answers),
            log: take(&mut self.log),
        });
        dialogue.census.replace(take(&mut self.census));
        (dialogue.is_recorded, dialogue.keyboard) = (true, self.keyboard);
        dialogue.is_candid |= self.witness.is_some();
        let result = loop {
            match self.attempt(&dialogue) {
                Ok(true) if keep_going && self.ending().is_none() => {}
                other => break other,
            }
        };
        Record { answers: self.answers, log: self.log, .. } = dialogue.record.take();
        self.census = dialogue.census.take();
        result.map(drop)
    }

    /// Runs one step from the checkpoint, and tells whether the game can go straight on.
    fn attempt(&mut self, dialogue: &Dialogue) -> Result<bool, Finding> {
        let replayed = dialogue.record.borrow().consumed;
        let (result, record) = (self.transaction(dialogue), &mut *dialogue.record.borrow_mut());
        let edit = record.script.iter().position(|answer| answer.manner != Manner::Forced);
        let halt = match (result, edit) {
            (Ok(was_tidied), _) => {
                self.note_step(was_tidied);
                (self.settled, self.logged, self.editing) = (record.answers.len(), record.log.len(), false);
                (record.consumed > replayed).then(|| self.mark());
                return Ok(true);
            }
            (Err(Halt::Asked(question)), None) => {
                self.question = Some(*question);
                return Ok(false);
            }
            (Err(halt), _) => halt,
        };
        let is_endless = self.state.progress.steps_left() < 0;
        self.state.roll_back(&self.rules.model, &self.checkpoint);
        record.answers.truncate(self.settled);
        record.log.truncate(self.logged);
        // The record has an edit here, made while this question was waiting.
        self.editing = matches!(halt, Halt::Asked(_));
        if let Some(edit) = edit.filter(|_| self.editing) {
            record.script.drain(..edit);
            return Ok(true);
        } else if is_endless {
            self.state.progress.steps += self.state.progress.steps_left().max(0) as u64;
            self.settle();
        }
        Err(halt.into())
    }

    /// Tells whether the state was tidied.
    fn transaction(&mut self, dialogue: &Dialogue) -> Result<bool, Halt> {
        let (rules, mut record) = (dialogue.rules, dialogue.record.borrow_mut());
        let is_due = self.editing || self.state.progress.steps == 0;
        let edit = record.script.pop_front_if(|answer| is_due && answer.source == Source::Edit);
        record.consumed += usize::from(edit.is_some());
        record.answers.extend(edit.clone());
        drop(record);
        let edit = edit
            .map(|edit| typed::compile(rules, &typed::read(rules, &edit.option, &[])?, &mut self.state.heap));
        let edit = edit.transpose().map_err(Halt::Fault)?;
        let (referee, mut machine) = (Referee::new(dialogue), Machine::new(&rules.model, &mut self.state));
        machine.host = Some(&referee);
        machine.observer = self.witness.as_deref().map(|witness| witness as _);
        referee.is_editing.set(edit.is_some());
        dialogue.attempt(&mut machine, |machine| {
            match &edit {
                Some(edit) => drop(machine.run_typed(edit, &[])?),
                None => dialogue.play(&referee, machine, Until::StepEnd)?,
            }
            dialogue.conclude(machine)
        })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules.sources.name())
            .field("seed", &self.seed)
            .field("round", &self.round())
            .field("answers", &self.answers.len())
            .field("ending", &self.ending)
            .finish_non_exhaustive()
    }
}

/// Two games are equal if they stand at the same point with the same past.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        // Saves have counted steps in more than one way, and only the limits look at them.
        let progress = |game: &Game| Progress {
            ended: None,
            earlier_decisions: 0,
            steps: 0,
            round_began: 0,
            ..game.state.progress.clone()
        };
        (self.seed, progress(self), &self.answers, &self.log, self.inventory())
            == (other.seed, progress(other), &other.answers, &other.log, other.inventory())
    }
}
