//! Finds the answer to a question: the record, a bot, the generator, or else a pause.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use engine::eval::{self, Cause, Machine, Outcome};
use engine::model::limits::{Limit, PLAYERS};
use engine::model::tables::{ROUND, Topic};
use engine::model::{Dice, Name, Val, Value};
use engine::play::{Ask, Event, Generator, Privacy, Referee, Table, Until};
use engine::state::Audience;
use rustc_hash::FxHasher;

use super::bot::{Autoplay, Desk};
use super::census::{Census, Survey};
use super::faults::{self, Candour};
use super::question::{Question, known_to, sample};
use super::record::{Answer, LogEntry, Manner, Source};
use super::say;
use crate::compile::rules::Ruleset;
use crate::read::limits;
use crate::text::Text;
use crate::text::finding::{Finding, Location};

/// Why a step did not run to its end.
pub enum Halt {
    Asked(Box<Question>),
    Fault(Finding),
}

/// What passes between a game and the engine, beside the state.
pub struct Dialogue<'a> {
    pub rules: &'a Ruleset,
    pub autoplay: &'a Autoplay,
    pub record: RefCell<Record>,
    pub census: RefCell<Census>,
    /// Whether answers and log are kept. Leaving them out is much faster.
    pub is_recorded: bool,
    /// The players who share a screen.
    pub keyboard: Audience,
    pub is_candid: bool,
    /// In an imagined game, a hash of the public answers so far, and those that its first step begins with.
    pub trail: Cell<Option<u64>>,
    pub recalled: RefCell<VecDeque<Recalled>>,
    generator: RefCell<Generator>,
    /// The seats whose bots only draw lots.
    careless: Audience,
    halt: RefCell<Option<Halt>>,
}

/// An answer that an imagined game gives again or, with no value, leaves to whoever is asked.
#[derive(Clone)]
pub struct Recalled {
    pub seat: Option<usize>,
    pub topic: Topic,
    pub value: Option<Value>,
}

#[derive(Default)]
pub struct Record {
    /// Answers given earlier, to be given again.
    pub script: VecDeque<Answer>,
    /// How many of those have been used or skipped.
    pub consumed: usize,
    pub answers: Vec<Answer>,
    pub log: Vec<LogEntry>,
}

impl<'a> Dialogue<'a> {
    pub fn new(rules: &'a Ruleset, autoplay: &'a Autoplay, seed: u64) -> Self {
        let draws_lots =
            |seat: &usize| *seat < PLAYERS && autoplay.bot(*seat).is_some_and(|bot| bot.draws_lots());
        Dialogue {
            rules,
            autoplay,
            record: RefCell::default(),
            census: RefCell::default(),
            is_recorded: false,
            keyboard: Audience(0),
            is_candid: autoplay.is_candid,
            trail: Cell::new(None),
            recalled: RefCell::default(),
            generator: Generator::new(seed).into(),
            careless: Audience::of((0..autoplay.bots.len()).filter(draws_lots)),
            halt: RefCell::default(),
        }
    }

    /// Does `work`, and tells why if it stops.
    #[inline]
    pub fn attempt<'m, T>(
        &self,
        machine: &mut Machine<'m>,
        work: impl FnOnce(&mut Machine<'m>) -> Outcome<T>,
    ) -> Result<T, Halt> {
        let candour = if self.is_candid { Candour::Full } else { Candour::Guarded };
        faults::attempt(self.rules, machine, candour, work).map_err(|finding| match self.halt.take() {
            Some(Halt::Fault(own)) => Halt::Fault(Finding { at: own.at.or(finding.at), ..own }),
            asked => asked.unwrap_or(Halt::Fault(finding)),
        })
    }

    pub fn play(&self, referee: &Referee, machine: &mut Machine, until: Until) -> Outcome {
        // A step that stops will run again.
        let before = self.census.borrow().mark();
        referee.play(machine, until).inspect_err(|_| self.census.borrow_mut().forget_since(before))?;
        if machine.state.progress.ended == Some(ROUND) && self.autoplay.survey >= Survey::Curves {
            let totals = machine.aside(|machine| super::census::curves(self.rules, machine))?;
            self.census.borrow_mut().curves.push(totals);
        }
        Ok(())
    }

    /// Ends a step or an edit, and tells whether the state was tidied, which ends every checkpoint.
    #[inline]
    pub fn conclude(&self, machine: &mut Machine) -> Outcome<bool> {
        if self.autoplay.audit {
            machine.aside(Machine::audit)?;
        }
        let is_untidy = machine.state.is_untidy();
        if is_untidy && !machine.state.tidy(machine.model) {
            machine.exceed(Limit::GameMemory)
        } else {
            Ok(is_untidy)
        }
    }

    #[cold]
    pub fn stop<T>(&self, machine: &mut Machine, halt: Halt) -> Outcome<T> {
        self.halt.replace(Some(halt));
        machine.fail(Cause::Interrupted)
    }

    /// The answer of the seed or of a bot, if either is to give one.
    #[inline(never)]
    pub fn automatic(&self, machine: &mut Machine, ask: &Ask) -> Outcome<Option<usize>> {
        let is_secret = || ask.privacy != Privacy::Open || known_to(machine.state, ask) != Audience::EVERYONE;
        if !self.autoplay.answers_for(ask.seat, is_secret) {
            return Ok(None);
        }
        let (stream, index) = ask.position(&machine.state.progress);
        let mut random = self.generator.borrow_mut().random(stream, index);
        let Some(bot) = ask.seat.and_then(|seat| self.autoplay.bot(seat)) else {
            return Ok(Some(sample(ask.dice, ask.options.count(), &mut random)));
        };
        let choice =
            Desk::new(self.rules, machine, ask, self.trail.get(), self.is_candid).consult(&**bot, random);
        choice.map(Some).or_else(|fault| self.stop(machine, Halt::Fault(fault)))
    }

    #[inline(never)]
    fn attentively(&self, machine: &mut Machine, ask: &Ask) -> Outcome<usize> {
        let quick = match self.is_recorded {
            true => None,
            false
                if !self.recalled.borrow().is_empty()
                    && let Some(index) = self.recall(machine, ask) =>
            {
                Some(index)
            }
            false if ask.is_forced() => Some(0),
            false => self.automatic(machine, ask)?,
        };
        let index = quick.map_or_else(|| self.carefully(machine, ask), Ok)?;
        self.survey(machine, ask, index);
        if self.autoplay.notes_uses {
            self.census.borrow_mut().note_use(self.rules, machine, ask, index);
        }
        if let Some(trail) = self.trail.get().filter(|_| !ask.is_forced() || ask.is_telling) {
            self.extend_trail(trail, machine, ask, index);
        }
        Ok(index)
    }

    #[inline(always)]
    fn survey(&self, machine: &Machine, ask: &Ask, index: usize) {
        if let (Some(_), eval::Options::List(options), Survey::Choices | Survey::Curves) =
            (ask.seat, ask.options, self.autoplay.survey)
        {
            self.census.borrow_mut().note(self.rules, machine.state, options, index);
        }
    }

    /// Answers by the script first, and keeps the answer if that is wanted.
    #[inline(never)]
    fn carefully(&self, machine: &mut Machine, ask: &Ask) -> Outcome<usize> {
        let question = Question::of(self.rules, machine, ask, self.keyboard)?;
        let is_free = || self.record.borrow().script.iter().all(|answer| answer.manner == Manner::Forced);
        let waits = || question.must_wait && is_free() && !self.autoplay.answers_for(ask.seat, || false);
        let known = self.scripted(machine, &question);
        let index = match known.or_else(|misfit| self.stop(machine, Halt::Fault(misfit)))? {
            None if question.is_forced() => (!waits()).then_some(0),
            None if is_free() => self.automatic(machine, ask)?,
            known => known,
        };
        let Some(index) = index else { return self.stop(machine, Halt::Asked(question.into())) };
        if self.is_recorded {
            let (value, answers) = (question.options.get(index), &mut self.record.borrow_mut().answers);
            if answers.len() >= limits::ANSWERS {
                return self.stop(machine, Halt::Fault(Finding::new(say::too_many_answers(limits::ANSWERS))));
            }
            answers.push(question.answer(question.option_id(machine.state, machine.model, index), value));
        }
        machine.spend(100 + 4 * question.options.count()).map(|()| index)
    }

    /// Uses the next answer of the script. Forced ones that are no longer asked are skipped.
    fn scripted(&self, machine: &Machine, question: &Question) -> Result<Option<usize>, Finding> {
        let record = &mut *self.record.borrow_mut();
        let forced = record.script.iter().take_while(|answer| answer.manner == Manner::Forced).count();
        let found = record.script.iter().take(forced + 1).enumerate().find_map(|(at, answer)| {
            // A chosen answer further on belongs to a later question, not to this forced one.
            let belongs = !question.is_forced() || answer.manner == Manner::Forced || at == 0;
            let fits = belongs
                && answer.source == question.source()
                && self.spellings(&answer.question, '.').any(|id| id == question.id);
            let position = |id: Name| question.true_position(machine.state, machine.model, &id);
            let index = fits.then(|| self.spellings(&answer.option, '_').find_map(position));
            index.flatten().map(|index| (at, index))
        });
        match (found, record.script.get(forced)) {
            (Some((at, index)), _) => {
                record.script.drain(..=at);
                record.consumed += at + 1;
                Ok(Some(index))
            }
            (None, Some(next)) if !question.is_forced() && next.source != Source::Edit => {
                let ids = (0..question.options.count().min(12))
                    .map(|index| question.option_id(machine.state, machine.model, index));
                let number = record.consumed + forced + 1;
                let message =
                    say::misfit(number, next, question.source(), &question.id, Text::join(ids, ", "));
                // The fault is in the record, so the rule that asks must not be blamed.
                Err(Finding::at(Location::whole(self.rules.sources.name()), message))
            }
            (None, _) => Ok(None),
        }
    }

    /// An id of the record, then what it may have been renamed to. An action gives its name to its questions, and an
    /// entry to things.
    fn spellings(&self, id: &Name, mark: char) -> impl Iterator<Item = Name> {
        let mut all = vec![id.clone()];
        for rename in self.rules.renames.iter().filter(|it| !it.is_of_param()) {
            all.extend(all.iter().filter_map(|id| rename.in_id(id, mark)).collect::<Vec<_>>());
        }
        all.into_iter()
    }

    /// In an imagined game, the next known answer if it is to this question.
    fn recall(&self, machine: &mut Machine, ask: &Ask) -> Option<usize> {
        let is_to_it = |answer: &mut Recalled| (answer.seat, answer.topic) == (ask.seat, ask.topic);
        let value = self.recalled.borrow_mut().pop_front_if(is_to_it)?.value?;
        (0..ask.options.count()).find(|index| truth_of(machine, ask, *index) == value)
    }

    #[inline(never)]
    fn extend_trail(&self, trail: u64, machine: &mut Machine, ask: &Ask, index: usize) {
        let (answer, mut hasher) = (ask.options.get(&mut machine.state.heap, index), FxHasher::default());
        (trail, ask.seat, 1).hash(&mut hasher);
        if ask.privacy == Privacy::Open {
            machine.state.digest(answer, Audience::EVERYONE, &mut hasher);
        }
        self.trail.set(Some(hasher.finish()));
    }

    #[inline(never)]
    fn write(&self, machine: &mut Machine, event: Event, args: &[Val], audience: Audience) -> Outcome {
        let log = &mut self.record.borrow_mut().log;
        let earlier = log.last().map_or(0, |last| last.values_so_far);
        let values_so_far = args.iter().try_fold(earlier, |total, arg| Ok(total + machine.weigh(*arg)?))?;
        if log.len() >= limits::LOG_ENTRIES || values_so_far > limits::LOG_VALUES {
            let message = say::log_too_long(limits::LOG_ENTRIES, limits::LOG_VALUES);
            return self.stop(machine, Halt::Fault(Finding::new(message)));
        }
        let args = args.iter().map(|arg| machine.state.unpack(machine.model, *arg)).collect();
        log.push(LogEntry { round: machine.state.round(), event, args, audience, values_so_far });
        Ok(())
    }
}

/// What an option is, whoever knows it.
pub fn truth_of(machine: &mut Machine, ask: &Ask, index: usize) -> Value {
    let option = ask.options.get(&mut machine.state.heap, index);
    let option = machine.attempt(|machine| machine.export(machine.state.truth(option))).unwrap_or_default();
    option.with_secrets(&mut |secret| machine.state.secret(machine.model, secret))
}

impl Table for Dialogue<'_> {
    /// Where nothing is written down, most answers are forced or drawn by lot.
    fn answer(&self, machine: &mut Machine, ask: &Ask) -> Outcome<usize> {
        let is_by_lot = match ask.seat {
            Some(seat) => self.careless.includes(Audience::of([seat])),
            None => self.autoplay.dice && ask.dice.is_none_or(Dice::counts_up),
        };
        let is_followed = self.is_recorded || self.autoplay.notes_uses || self.trail.get().is_some();
        if is_followed || !is_by_lot && !ask.is_forced() {
            return self.attentively(machine, ask);
        }
        let mut index = 0;
        if ask.options.count() > 1 {
            let (stream, position) = ask.position(&machine.state.progress);
            index = self.generator.borrow_mut().random(stream, position).below(ask.options.count());
        }
        self.survey(machine, ask, index);
        Ok(index)
    }

    fn witness(&self, machine: &mut Machine, moment: usize, subject: Option<Val>) {
        if self.autoplay.notes_uses {
            self.census.borrow_mut().note_moment(self.rules, machine, moment, subject);
        }
    }

    fn log(&self, machine: &mut Machine, event: Event, args: &[Val], audience: Audience) -> Outcome {
        if self.is_recorded { self.write(machine, event, args, audience) } else { Ok(()) }
    }
}

impl From<Halt> for Finding {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Fault(finding) => finding,
            Halt::Asked(question) => Finding::new(say::unanswered(&question.id)),
        }
    }
}
