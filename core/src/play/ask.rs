//! Finds the answer to a question: the record, a bot, the generator, or else a pause.

use std::collections::VecDeque;

use super::bot::Autoplay;
use super::census::Census;
use super::machine::{Machine, Outcome, Stop};
use super::question::{Options, Question, Topic};
use super::random::Random;
use super::record::{Answer, Event, LogEntry, Manner, Source};
use super::say;
use super::state::Audience;
use crate::finding::{Finding, Location};
use crate::limits;
use crate::rules::id_at;
use crate::rules::kinds::PLAYER;
use crate::text::Text;
use crate::value::Value;

/// What passes between a game and the machine, beside the state.
#[derive(Default)]
pub struct Dialogue {
    pub autoplay: Autoplay,
    pub seed: u64,
    /// Whether answers and log are left out, for speed.
    pub unrecorded: bool,
    /// Answers given earlier, to be given again.
    pub script: VecDeque<Answer>,
    /// How many of those have been used or skipped.
    pub consumed: usize,
    pub answers: Vec<Answer>,
    pub log: Vec<LogEntry>,
    /// What each reaction under way has decided.
    pub verdicts: Vec<Option<Value>>,
    pub editing: bool,
    pub census: Census,
    /// In an imagined game, a hash of the public answers so far. The script then holds only known ones.
    pub trail: Option<u64>,
}

impl Machine {
    pub fn ask(&self, question: Question) -> Outcome<Value> {
        self.may_act()?;
        if question.options.count() == 0 {
            return Err(say::no_options(&question.id).into());
        }
        let is_imagined = self.dialogue.borrow().trail.is_some();
        let index = match if is_imagined { self.recalled(&question) } else { self.scripted(&question)? } {
            Some(index) => Some(index),
            None if question.is_forced() => Some(0),
            None => self.automatic(&question)?,
        };
        let Some(index) = index else { return Err(Stop::Asked(Box::new(question))) };
        let value = question.options.get(index);
        self.note_choice(&question, &value);
        if !question.is_forced() {
            self.extend_trail(&question, &value);
            let mut state = self.state.borrow_mut();
            state.answered[stream(&question)] += 1;
            state.decisions += u64::from(question.seat.is_some() && question.options.count() > 1);
        }
        if !self.dialogue.borrow().unrecorded {
            let answer = question.answer(self.world().id_of(&self.rules, &value), value.clone());
            self.dialogue.borrow_mut().answers.push(answer);
        }
        Ok(value)
    }

    /// Uses the next answer of the script. Forced ones that are no longer asked are skipped.
    fn scripted(&self, question: &Question) -> Outcome<Option<usize>> {
        let dialogue = &mut *self.dialogue.borrow_mut();
        if dialogue.script.is_empty() {
            return Ok(None);
        }
        let fits = |answer: &Answer| {
            (answer.source == question.source() && answer.question == question.id)
                .then(|| question.options.position(&answer.option, &self.rules, &self.world()))
                .flatten()
        };
        let forced = dialogue.script.iter().take_while(|answer| answer.manner == Manner::Forced).count();
        let found = dialogue.script.iter().take(forced + 1).enumerate().find_map(|(at, answer)| {
            // A chosen answer further on belongs to a later question, not to this forced one.
            let belongs = !question.is_forced() || answer.manner == Manner::Forced || at == 0;
            fits(answer).filter(|_| belongs).map(|index| (at, index))
        });
        match (found, dialogue.script.get(forced)) {
            (Some((at, index)), _) => {
                dialogue.script.drain(..=at);
                dialogue.consumed += at + 1;
                Ok(Some(index))
            }
            (None, Some(next)) if !question.is_forced() && next.source != Source::Edit => {
                let ids =
                    question.options.values().take(12).map(|value| self.world().id_of(&self.rules, &value));
                let number = dialogue.consumed + forced + 1;
                let message =
                    say::misfit(number, next, question.source(), &question.id, Text::join(ids, ", "));
                // The fault is in the record, so the rule that asks must not be blamed.
                Err(Finding::at(Location::whole(self.rules.sources.name()), message).into())
            }
            (None, _) => Ok(None),
        }
    }

    fn automatic(&self, question: &Question) -> Outcome<Option<usize>> {
        let dialogue = self.dialogue.borrow();
        if dialogue.trail.is_none() && !dialogue.script.iter().all(|answer| answer.manner == Manner::Forced) {
            return Ok(None);
        }
        let seed = dialogue.seed;
        let Some(seat) = question.seat else {
            return Ok(dialogue
                .autoplay
                .answers(question)
                .then(|| question.options.sample(&mut self.random_for(question, seed))));
        };
        let Some(bot) = dialogue.autoplay.bot(seat).cloned() else { return Ok(None) };
        drop(dialogue);
        self.consult(&*bot, question, seat, seed).map(Some)
    }

    pub(super) fn random_for(&self, question: &Question, seed: u64) -> Random {
        Random::new(seed, stream(question) as u64, self.state.borrow().answered[stream(question)])
    }

    /// A list's items, or a range's numbers.
    pub fn rows(&self, value: &Value) -> Outcome<Vec<Value>> {
        match value {
            Value::Range(..) => Ok(self.options(value)?.values().collect()),
            other => Ok(other.items().to_vec()),
        }
    }

    /// A list with each option once, or a range of integers.
    pub fn options(&self, value: &Value) -> Outcome<Options> {
        match value {
            Value::Range(first, last) => {
                let count = (i128::from(*last) - i128::from(*first) + 1).max(0);
                if count > limits::ITEMS as i128 {
                    return Err(say::too_many_items(limits::ITEMS).into());
                }
                Ok(Options::Range { first: *first, count: count as usize })
            }
            Value::List(values) if are_surely_distinct(values) => Ok(Options::List(values.clone())),
            Value::List(values) => {
                let distinct: indexmap::IndexSet<&Value, rustc_hash::FxBuildHasher> = values.iter().collect();
                Ok(Options::List(distinct.into_iter().cloned().collect()))
            }
            Value::Thing(_) | Value::Entry(_) | Value::Secret(_) | Value::None => {
                Ok(Options::List(value.items().into()))
            }
            _ => Err(self.mismatch(say::a_list(), value)),
        }
    }

    /// Asks `player` one of the ruleset's `questions`.
    pub fn choose(
        &self,
        player: &Value,
        index: usize,
        options: Options,
        args: &[Value],
        secret: bool,
    ) -> Outcome<Value> {
        let id = id_at(&self.rules.questions, index).clone();
        let expected = self.rules.questions[index].args.len();
        if args.len() != expected {
            return Err(say::argument_count(id, expected, args.len()).into());
        }
        let player = self.thing(player, PLAYER)?;
        let (seat, scope) = (self.world().seat_of(player), [&[Value::Thing(player)], args].concat());
        self.ask(Question { id, seat, topic: Topic::Declared(index), options, scope, secret })
    }

    pub fn log(&self, event: Event, args: &[Value], audience: Audience) -> Outcome {
        self.may_act()?;
        let mut dialogue = self.dialogue.borrow_mut();
        if dialogue.log.len() >= limits::LOG_ENTRIES {
            return Err(say::too_many_items(limits::LOG_ENTRIES).into());
        }
        // A save could not hold it.
        if args.iter().any(|arg| arg.is_deeper_than(limits::NESTING)) {
            return Err(crate::script::say::too_deep().into());
        }
        if !dialogue.unrecorded {
            dialogue.log.push(LogEntry { round: self.world().round(), event, args: args.to_vec(), audience });
        }
        Ok(())
    }
}

/// Options are mostly a few values, or things, which need no hashing.
fn are_surely_distinct(values: &[Value]) -> bool {
    let mut seen = [0_u64; 16];
    let is_new = |value: &Value| {
        let Value::Thing(thing) = value else { return false };
        let (word, bit) = (&mut seen[thing / 64 % 16], 1 << (thing % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    values.iter().all(is_new)
        || values.len() <= 12 && !values.iter().enumerate().any(|(at, it)| values[..at].contains(it))
}

fn stream(question: &Question) -> usize {
    question.seat.map_or(0, |seat| seat + 1)
}

impl Question {
    pub(super) fn source(&self) -> Source {
        self.seat.map_or(Source::Chance, Source::Seat)
    }

    pub(super) fn answer(&self, option: crate::value::Name, value: Value) -> Answer {
        let manner = match value {
            _ if self.secret => Manner::Secret,
            _ if self.is_forced() => Manner::Forced,
            Value::Word(_) if self.is_quiet() => Manner::Quiet,
            _ => Manner::Chosen,
        };
        Answer { source: self.source(), question: self.id.clone(), option, manner, value }
    }
}
