//! Players that answer inside the step, with no pause.

use std::sync::Arc;

use num_rational::Rational64;
use num_traits::{CheckedSub, Signed};

use super::census::Survey;
use super::game::Game;
use super::machine::{Machine, Outcome};
use super::question::{Question, Topic};
use super::random::Random;
use super::say;
use super::state::Audience;
use crate::finding::Finding;
use crate::rules::actions::Action;
use crate::rules::bots::{Preference, Style};
use crate::rules::formula::Formula;
use crate::text::spelling::suggest;
use crate::value::{Value, joined};

/// Something that can take a seat.
pub trait Bot: Send + Sync {
    /// Picks an option by its position.
    ///
    /// # Errors
    /// If a rule that the bot consults is at fault.
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding>;
}

/// A player that looks at the paused game before it answers. That is slower than a [`Bot`].
pub trait Planner: Send + Sync {
    /// The id of its answer to the current question. It must look only through its own seat's
    /// [`Game::view`] and [`Game::imagine`].
    ///
    /// # Errors
    /// If it cannot answer.
    fn plan(&self, game: &Game) -> Result<String, Finding>;
}

/// Who answers without waiting. By default nobody does.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Autoplay {
    /// The bot in each seat; a seat without one is waited for.
    pub bots: Vec<Option<Arc<dyn Bot>>>,
    /// The planner in each seat that has no bot.
    pub planners: Vec<Option<Arc<dyn Planner>>>,
    /// Whether the game's seed rolls the dice and draws the cards.
    pub dice: bool,
    /// Whether it draws the secret ones, which nobody could type in unseen.
    pub secret_draws: bool,
    /// Whether the ruleset's invariants are checked after every step.
    pub audit: bool,
    /// What the game is to note as it is played.
    pub survey: Survey,
}

impl Autoplay {
    /// Seeded dice, with these bots.
    pub fn with(bots: impl IntoIterator<Item = Option<Arc<dyn Bot>>>) -> Self {
        Autoplay { bots: bots.into_iter().collect(), dice: true, secret_draws: true, ..Autoplay::default() }
    }

    pub(crate) fn bot(&self, seat: usize) -> Option<&Arc<dyn Bot>> {
        self.bots.get(seat)?.as_ref()
    }

    pub(crate) fn planner(&self, question: &Question) -> Option<&Arc<dyn Planner>> {
        self.planners.get(question.seat?)?.as_ref()
    }

    pub(crate) fn answers(&self, question: &Question) -> bool {
        question
            .seat
            .map_or(self.dice || self.secret_draws && question.secret, |seat| self.bot(seat).is_some())
    }
}

impl Game {
    /// The id of the option that `bot` would answer the current question with.
    ///
    /// # Errors
    /// If no player is being asked, or a rule that the bot consults is at fault.
    pub fn consult(&self, bot: &dyn Bot) -> Result<String, Finding> {
        let asked = self.question().and_then(|question| Some((question, question.seat?)));
        let (question, seat) = asked.ok_or_else(|| Finding::new(say::nothing_asked()))?;
        let machine = Machine::lease(&self.rules, self.now().clone(), None);
        let index = machine.consult(bot, question, seat, self.seed)?;
        Ok(self.options().swap_remove(index))
    }
}

impl Machine {
    pub fn consult(&self, bot: &dyn Bot, question: &Question, seat: usize, seed: u64) -> Outcome<usize> {
        self.look_as(Some(Audience::of([seat])));
        let choice =
            bot.answer(&mut Turn { machine: self, question, random: self.random_for(question, seed) });
        self.look_as(None);
        match choice? {
            index if index < question.options.count() => Ok(index),
            index => Err(say::no_such_option(index, &question.id).into()),
        }
    }
}

/// A question as a bot meets it. Ratings see only what its player sees.
pub struct Turn<'a> {
    machine: &'a Machine,
    question: &'a Question,
    /// The bot's own random numbers.
    pub random: Random,
}

/// How much a bot written in the ruleset wants an option. Passing is worth 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// The option is to pass.
    Pass,
    /// The bot has no rating for this action or question.
    Unknown,
    /// For an action, the rating of its best parameters.
    Worth(Rational64),
}

impl Turn<'_> {
    /// How many options there are.
    pub fn options(&self) -> usize {
        self.question.options.count()
    }

    /// The id of an option.
    pub fn option(&self, index: usize) -> Arc<str> {
        self.machine.world().id_of(&self.machine.rules, &self.machine.open(&self.question.options.get(index)))
    }

    /// What is asked.
    pub fn question(&self) -> &Question {
        self.question
    }

    /// The round; 0 during set-up.
    pub fn round(&self) -> i64 {
        self.machine.world().round()
    }

    /// In an imagined game, a number that stands for all the public answers so far.
    #[doc(hidden)]
    pub fn trail(&self) -> u64 {
        self.machine.dialogue.borrow().trail.unwrap_or_default()
    }

    /// How the ruleset's bot `style` rates each option.
    ///
    /// # Errors
    /// If there is no such bot, or a rating is at fault.
    pub fn ratings(&self, style: &str) -> Result<Vec<Rating>, Finding> {
        let bots = &self.machine.rules.bots;
        let style = bots
            .get(style)
            .ok_or_else(|| Finding::new(suggest(say::no_such_bot(style), style, bots.keys())))?;
        let options = self.question.options.values();
        let ratings: Outcome<_> = match style.questions.get(&self.question.id) {
            Some(Preference::Aim(aim)) => {
                let aim = self.worth(style, aim, &self.question.scope)?;
                options.map(|option| self.nearness(&option, aim).map(Rating::Worth)).collect()
            }
            Some(Preference::Rating(rating)) => {
                let scope = |option| [&self.question.scope[..], &[option]].concat();
                options.map(|option| self.worth(style, rating, &scope(option)).map(Rating::Worth)).collect()
            }
            None => options.map(|option| self.rate_action(style, option)).collect(),
        };
        Ok(ratings?)
    }

    fn nearness(&self, option: &Value, aim: Rational64) -> Outcome<Rational64> {
        Ok(-self.machine.number(option)?.checked_sub(&aim).ok_or_else(say::overflow)?.abs())
    }

    fn rate_action(&self, style: &Style, option: Value) -> Outcome<Rating> {
        let mut scope = self.question.scope.clone();
        let action = match (&self.question.topic, option) {
            (Topic::Menu { .. }, Value::Action(action)) => action,
            (Topic::Parameter { action, .. }, option) => {
                scope.push(option);
                *action
            }
            (Topic::Menu { .. }, _) => return Ok(Rating::Pass),
            _ => return Ok(Rating::Unknown),
        };
        style.actions[action].as_ref().map_or(Ok(Rating::Unknown), |rating| {
            self.best(style, rating, &self.machine.rules.actions[action], &mut scope).map(Rating::Worth)
        })
    }

    /// The highest rating among the ways to complete an action.
    fn best(
        &self,
        style: &Style,
        rating: &Formula,
        action: &Action,
        scope: &mut Vec<Value>,
    ) -> Outcome<Rational64> {
        if rating.arguments_needed() <= scope.len() + 1 {
            return self.worth(style, rating, scope);
        }
        let mut best = None;
        for option in self.machine.parameter_options(action, scope)?.values() {
            scope.push(option);
            best = best.max(Some(self.best(style, rating, action, scope)?));
            scope.pop();
        }
        Ok(best.unwrap_or_default())
    }

    fn worth(&self, style: &Style, rating: &Formula, scope: &[Value]) -> Outcome<Rational64> {
        let scope = joined(Value::Entry(style.entry), scope);
        self.machine.expecting(rating, &scope, Machine::flag_or_number)
    }
}
