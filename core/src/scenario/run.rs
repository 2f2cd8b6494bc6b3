//! Plays a scenario. The game moves only as far as each step needs, so `expect` sees it just then.

use std::collections::{BTreeSet, VecDeque};

use super::coverage::Coverage;
use super::novelty::{StandIn, is_loud, stand_in};
use super::script::{Goal, Scenario, Step};
use super::{expect, say};
use crate::compile::rules::Ruleset;
use crate::compile::rules::actions::PASS;
use crate::compile::rules::phases::ROUND;
use crate::compile::typed;
use crate::game::bot::Autoplay;
use crate::game::game::Game;
use crate::game::question::{Question, sample};
use crate::game::record::Source;
use crate::read::node::Span;
use crate::read::reader::Reader;
use crate::text::finding::{Finding, Location};
use crate::text::{Lang, Text, printable};
use crate::view::typed::Fit;
use engine::model::Value;
use engine::model::tables::Topic;
use engine::play::Random;
use engine::state::Stage;

type Played<T = ()> = Result<T, Finding>;

/// How a scenario went.
pub struct Outcome {
    pub game: Game,
    pub transcript: String,
    pub exercised: BTreeSet<String>,
    pub failure: Option<Finding>,
    /// The rule that was at fault, if one was.
    pub faulty_rule: Option<Location>,
}

pub fn run(scenario: &Scenario, game: Game, home: &Ruleset, read: &Reader, lang: Lang) -> Outcome {
    let lines =
        Some(scenario.about.get(lang).to_owned()).filter(|about| !about.is_empty()).into_iter().collect();
    let (dice, seeded, coverage) = (VecDeque::new(), scenario.seed.is_some(), Coverage::default());
    let mut run = Run {
        game,
        home,
        dice,
        seeded,
        lang,
        lines,
        logged: 0,
        coverage,
        has_drifted: false,
        faulty_rule: None,
    };
    run.game.witness = Some(run.coverage.witness.clone());
    let mut failure = scenario.steps.iter().find_map(|(at, step)| {
        let result = run.step(step).and_then(|()| run.roll_what_is_known());
        run.copy_log();
        run.coverage.note(&run.game);
        result.err().map(|failure| run.explained(failure, *at, read))
    });
    if failure.is_none() && !run.dice.is_empty() {
        failure = Some(Finding::at(read.locate(scenario.at), say::dice_left(Text::join(&run.dice, ", "))));
    }
    let (transcript, exercised) = (printable(&run.lines.join("\n")), run.coverage.paths(&run.game.rules));
    run.game.witness = None;
    Outcome { game: run.game, transcript, exercised, failure, faulty_rule: run.faulty_rule }
}

/// Points a failure at its step. A fault in a rule keeps its own place in the message.
pub fn placed(failure: Finding, at: Span, read: &Reader) -> Finding {
    match &failure.at {
        Some(own) if own.file == typed::FILE => {
            Finding::at(read.locate(Span { line: at.line + own.line - 1, ..at }), failure.message)
        }
        _ => Finding::at(read.locate(at), failure.summary()),
    }
}

struct Run<'a> {
    game: Game,
    /// The rules that the scenario was written for.
    home: &'a Ruleset,
    dice: VecDeque<String>,
    seeded: bool,
    lang: Lang,
    lines: Vec<String>,
    logged: usize,
    coverage: Coverage,
    /// Whether a step has gone on to the next round by itself, since the last `until`.
    has_drifted: bool,
    faulty_rule: Option<Location>,
}

impl Run<'_> {
    fn explained(&mut self, failure: Finding, at: Span, read: &Reader) -> Finding {
        self.faulty_rule = self.faulty_rule.take().or_else(|| failure.at.clone());
        let mut failure = placed(failure, at, read);
        if self.has_drifted {
            failure.message = say::moved_on(&failure.message, self.game.round());
        }
        failure
    }

    fn step(&mut self, step: &Step) -> Played {
        match step {
            Step::Start(round, phase) => self.game.edit(&format!("start_at({round}, \"{phase}\")")),
            Step::Arrange(script) => {
                self.game.edit(script)?;
                self.roll_what_is_known()?;
                self.logged = self.game.log.len();
                Ok(())
            }
            Step::Do(script) => {
                self.note(format!("do {}", script.split_whitespace().collect::<Vec<_>>().join(" ")));
                self.game.edit(script)
            }
            Step::Dice(dice) => {
                self.dice.extend(dice.iter().cloned());
                Ok(())
            }
            Step::Answer(seat, line) => self.answer(*seat, &self.game.rules.in_new_words(line)),
            Step::Refuse(seat, line) => self.refuse(*seat, &self.game.rules.in_new_words(line)),
            Step::Decline(seat, action) => {
                self.seek(*seat, action, |game| {
                    game.question().is_some_and(|asked| asked.seat == Some(*seat))
                        && game.options().contains(action)
                })?;
                self.game.answer(PASS)
            }
            Step::Until(Goal::NextGame) => {
                self.until(&Goal::End)?;
                self.note("next game".into());
                (self.game, self.logged) = (self.game.again()?, 0);
                self.game.witness = Some(self.coverage.witness.clone());
                Ok(())
            }
            Step::Until(goal) => self.until(goal),
            Step::Expect(expression, expected) => {
                if let Some(roll) = self.game.question().filter(|question| question.seat.is_none()) {
                    return Err(Finding::new(say::no_dice(&roll.id)));
                }
                let (expected, actual) = expect::compare(&self.game, expression, expected)?;
                self.note(format!("= {expression}: {actual}"));
                if expected == actual {
                    Ok(())
                } else {
                    Err(Finding::new(say::unexpected(expression, expected, actual)))
                }
            }
        }
    }

    fn note(&mut self, line: String) {
        self.copy_log();
        self.lines.push(line);
    }

    fn copy_log(&mut self) {
        if self.logged == self.game.log.len() && self.game.take_backs.is_empty() {
            return;
        }
        let view = self.game.view(None, self.lang);
        self.lines.extend(view.log_since(self.logged).into_iter().map(|line| format!("    {}", line.text)));
        self.logged = view.log_end();
    }

    /// Finishes the step under way, as far as the scenario's dice or seed go.
    fn roll_what_is_known(&mut self) -> Played {
        while let Some(question) = self.game.question().cloned() {
            if let Some(stand_in) = stand_in(&self.game, self.home) {
                let option = match stand_in {
                    StandIn::Answer(option) => option,
                    StandIn::Roll => {
                        let random =
                            &mut Random::new(self.game.seed, 0, self.game.state.progress.answered[0]);
                        self.game.options().swap_remove(sample(
                            question.dice.as_deref(),
                            question.options.count(),
                            random,
                        ))
                    }
                };
                self.game.answer(&option)?;
                continue;
            }
            if question.seat.is_some() {
                break;
            }
            match self.dice.pop_front() {
                Some(die) => {
                    let total = self.total_for(&question, self.game.rules.in_new_words(&die));
                    self.note(format!("~ {} {total}", question.id));
                    if let Some(dice) = &question.dice
                        && !self.game.options().contains(&total)
                    {
                        let (low, high) = dice.span().into_inner();
                        return Err(Finding::new(say::not_a_roll(total, &question.id, low, high)));
                    }
                    self.game.answer(&total)?;
                }
                None if self.seeded => self.game.step(&Autoplay::with([]))?,
                None => break,
            }
        }
        Ok(())
    }

    /// On a table, an outcome's id stands for its lowest roll. A card that is picked blind goes by its own.
    fn total_for(&self, question: &Question, die: String) -> String {
        let Topic::Roll { table: Some(table) } = question.topic else {
            let index = question.true_position(&self.game.state, &self.game.rules.model, &die);
            return index.map_or(die, |index| self.game.options().swap_remove(index));
        };
        let odds = self.game.rules.tables[table].odds(&self.game.rules);
        let named = odds.iter().find(|odds| odds.outcome == die && die.parse::<i64>().is_err());
        named.and_then(|odds| odds.totals.first()).map_or(die, ToString::to_string)
    }

    /// Moves on by one step, passing if that is allowed.
    fn advance(&mut self) -> Played {
        self.coverage.note_offer(&self.game);
        match self.game.question() {
            None if self.game.ending().is_some() => return Err(Finding::new(say::game_over())),
            None => self.game.step(&Autoplay::default())?,
            Some(question) if question.may_pass() => self.game.answer(PASS)?,
            Some(question) => {
                let options = Text::join(self.game.options().into_iter().take(12), ", ");
                return Err(Finding::new(match question.seat {
                    Some(seat) => say::unanswered(Source::Seat(seat), &question.id, options),
                    None => say::no_dice(&question.id),
                }));
            }
        }
        self.roll_what_is_known()
    }

    /// Advances until `arrived`, for the rest of this round and the next at most.
    fn seek(&mut self, seat: usize, line: &str, arrived: impl Fn(&Game) -> bool) -> Played {
        let round = self.game.round();
        while !arrived(&self.game) {
            if let Err(failure) = self.advance() {
                self.faulty_rule = failure.at.clone();
                return Err(Finding::new(say::not_reached(line, failure.summary())));
            }
            if self.game.round() > round + 1 {
                return Err(Finding::new(say::never_offered(Source::Seat(seat), line)));
            }
        }
        self.has_drifted |= self.game.round() > round.max(1);
        self.coverage.note_offer(&self.game);
        Ok(())
    }

    fn answer(&mut self, seat: usize, line: &str) -> Played {
        let home = self.home;
        self.seek(seat, line, |game| {
            let question = game.question().filter(|question| question.seat == Some(seat));
            question.is_some_and(|question| {
                !question.may_pass()
                    || game.fit(line) == Fit::Whole && (line != PASS || is_loud(question, game, home))
            })
        })?;
        self.note(format!("{}> {line}", Source::Seat(seat)));
        self.game.enter(line)
    }

    fn refuse(&mut self, seat: usize, line: &str) -> Played {
        let action = line.split(' ').next().and_then(|word| self.game.rules.actions.get_index_of(word));
        let home = self.home;
        let is_asked = |game: &Game| game.question().is_some_and(|question| question.seat == Some(seat));
        self.seek(seat, line, |game| {
            let is_acting =
                game.state.progress.flow.last().is_some_and(|frame| frame.stage == Stage::Actions);
            let is_anothers = game.question().is_some_and(|it| it.is_secret() && it.seat != Some(seat));
            let is_due = |action| is_acting && !is_anothers && game.is_due(action, seat);
            let prompts = game.question().is_some_and(|question| {
                is_loud(question, game, home)
                    && (action
                        .is_none_or(|action| question.options.values().any(|it| it == Value::Action(action)))
                        || !question.may_pass())
            });
            action.is_some_and(is_due) || is_asked(game) && prompts
        })?;
        self.check_spelling(line)?;
        let mut trial = self.game.clone();
        trial.step(&Autoplay::default())?;
        let taken: Vec<&str> =
            trial.answers[self.game.answers.len()..].iter().map(|answer| &*answer.option).collect();
        let was_forced = taken.starts_with(&line.split_whitespace().collect::<Vec<_>>());
        match is_asked(&trial).then(|| trial.enter(line)) {
            Some(Err(fault)) if fault.at.is_some() => Err(fault),
            Some(Err(_)) | None if !was_forced => {
                self.note(format!("{}> {line}  {}", Source::Seat(seat), say::refused().get(self.lang)));
                Ok(())
            }
            _ => Err(Finding::new(say::accepted(line))),
        }
    }

    /// A misspelt line would be refused for the wrong reason.
    fn check_spelling(&self, line: &str) -> Played {
        let rules = &self.game.rules;
        let words = rules.questions.values().flat_map(|question| question.options.keys());
        let entries = rules.catalogues.values().flat_map(|catalogue| catalogue.entries.keys());
        let things = (0..self.game.state.things().len()).map(|thing| self.game.state.id(&rules.model, thing));
        let flags = [true, false].map(|flag| self.game.id_of(&Value::Flag(flag)));
        let known: Vec<&str> = rules
            .actions
            .keys()
            .chain(words)
            .chain(entries)
            .chain(things)
            .chain(&flags)
            .map(|id| &**id)
            .chain([PASS])
            .collect();
        match line.split_whitespace().find(|word| !known.contains(word) && word.parse::<i64>().is_err()) {
            Some(word) => Err(Finding::new(crate::text::spelling::suggest(
                crate::game::say::no_such_thing(word),
                word,
                known,
            ))),
            None => Ok(()),
        }
    }

    fn until(&mut self, goal: &Goal) -> Played {
        self.has_drifted = false;
        if matches!(goal, Goal::EndOfPhase(_)) {
            self.advance()?;
        }
        loop {
            let (game, ended) =
                (&self.game, self.game.checkpoint.progress.ended.filter(|_| self.game.question().is_none()));
            let arrived = match goal {
                Goal::End | Goal::NextGame => game.ending().is_some(),
                Goal::Question => game.question().is_some_and(|question| is_loud(question, game, self.home)),
                Goal::EndOfRound(round) => {
                    game.round() > *round || game.round() == *round && ended == Some(ROUND)
                }
                Goal::EndOfPhase(phase) => ended
                    .is_some_and(|ended| crate::compile::rules::id_at(&game.rules.phases, ended) == phase),
            };
            if arrived {
                return Ok(());
            }
            self.advance()?;
        }
    }
}
