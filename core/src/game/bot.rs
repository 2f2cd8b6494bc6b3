//! Players that answer inside the step, with no pause.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use engine::eval::{Machine, Outcome};
use engine::model::tables::Topic;
use engine::play::{Ask, Preference, Random, Rating, Scope};
use engine::state::Audience;

use super::census::Survey;
use super::faults::{self, Candour};
use super::game::Game;
use super::question::{Question, id_of_topic, option_id};
use super::say;
use super::senses::{self, Senses};
use crate::compile::rules::Ruleset;
use crate::compile::rules::bots;
use crate::text::finding::Finding;
use crate::text::spelling::suggest;

/// Something that can take a seat.
pub trait Bot: Send + Sync {
    /// Picks an option by its position.
    ///
    /// # Errors
    /// If a rule that the bot consults is at fault.
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding>;

    /// Whether its answer is always `turn.random.below(turn.options())`, so that it need not be asked.
    #[doc(hidden)]
    fn draws_lots(&self) -> bool {
        false
    }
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
    /// Whether a fault may tell what a secret holds, as it can when no person plays.
    pub is_candid: bool,
    /// What the game is to note as it is played.
    pub survey: Survey,
    /// Whether it also notes each use of an action, an entry or a moment, and each pick of the set-up.
    #[doc(hidden)]
    pub notes_uses: bool,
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

    #[inline]
    pub(crate) fn answers_for(&self, seat: Option<usize>, is_secret: impl FnOnce() -> bool) -> bool {
        seat.map_or_else(|| self.dice || self.secret_draws && is_secret(), |seat| self.bot(seat).is_some())
    }
}

impl Game {
    /// The id of the option that `bot` would answer the current question with.
    ///
    /// # Errors
    /// If no player is being asked, or a rule that the bot consults is at fault.
    pub fn consult(&self, bot: &dyn Bot) -> Result<String, Finding> {
        let question = self.question().filter(|question| question.seat.is_some());
        let (question, mut state) =
            (question.ok_or_else(|| Finding::new(say::nothing_asked()))?, self.state.clone());
        let mut machine = Machine::new(&self.rules.model, &mut state);
        let scope: Scope = question.scope.iter().map(|value| machine.import(value)).collect();
        let options = question.options.imported(&mut machine);
        let Question { seat, topic, privacy, known_to, .. } = *question;
        let ask = Ask {
            seat,
            topic,
            options,
            dice: None,
            scope: &scope,
            privacy,
            known_to,
            is_telling: false,
            stream: 0,
        };
        let desk = Desk::new(&self.rules, &mut machine, &ask, None, false);
        let index = desk.consult(bot, self.planners_random())?;
        Ok(self.options().swap_remove(index))
    }
}

/// Where a bot sits while it is asked. Nothing is worked out for it unless it wants it.
pub(super) struct Desk<'a, 'm> {
    rules: &'a Ruleset,
    machine: RefCell<&'a mut Machine<'m>>,
    ask: &'a Ask<'a>,
    trail: Option<u64>,
    is_candid: bool,
    question: OnceCell<Box<Question>>,
}

/// Hides from [`Turn`] how long the machine lasts.
trait Seated {
    fn option(&self, index: usize) -> Arc<str>;
    fn question(&self) -> &Question;
    fn round(&self) -> i64;
    fn sense(&self, options: &[usize], senses: &mut Senses);
    fn readings(&self) -> Vec<f32>;
    fn pass(&self) -> Option<usize>;
    fn ratings(&self, style: &str) -> Result<Vec<Rating>, Finding>;
}

impl<'a, 'm> Desk<'a, 'm> {
    #[inline]
    pub fn new(
        rules: &'a Ruleset,
        machine: &'a mut Machine<'m>,
        ask: &'a Ask,
        trail: Option<u64>,
        is_candid: bool,
    ) -> Self {
        Desk { rules, machine: machine.into(), ask, trail, is_candid, question: OnceCell::new() }
    }

    #[inline]
    pub fn consult(&self, bot: &dyn Bot, random: Random) -> Result<usize, Finding> {
        let (options, trail) = (self.ask.options.count(), self.trail.unwrap_or_default());
        match bot.answer(&mut Turn { desk: self, options, trail, random })? {
            index if index < options => Ok(index),
            index => Err(Finding::new(say::no_such_option(index, id_of_topic(self.rules, self.ask.topic)))),
        }
    }

    /// Does `work` with only what the bot's player knows.
    fn privately<T>(&self, work: impl FnOnce(&mut Machine) -> Outcome<T>) -> Result<T, Finding> {
        let machine = &mut **self.machine.borrow_mut();
        machine.state.look_as(Some(Audience::of(self.ask.seat)));
        let result = faults::attempt(
            self.rules,
            machine,
            if self.is_candid { Candour::Full } else { Candour::None },
            work,
        );
        machine.state.look_as(None);
        result
    }
}

impl Seated for Desk<'_, '_> {
    fn option(&self, index: usize) -> Arc<str> {
        self.machine.borrow_mut().attempt(|machine| option_id(machine, self.ask, index)).unwrap_or_default()
    }

    fn question(&self) -> &Question {
        self.question.get_or_init(|| {
            let whole = self
                .machine
                .borrow_mut()
                .attempt(|machine| Question::of(self.rules, machine, self.ask, Audience(0)));
            whole.unwrap_or_else(|_| Question::outline(self.rules, self.ask)).into()
        })
    }

    fn round(&self) -> i64 {
        self.machine.borrow().state.round()
    }

    fn sense(&self, options: &[usize], into: &mut Senses) {
        _ = self.privately(|machine| {
            machine.aside(|it| {
                senses::sense(self.rules, it, self.ask, options, into);
                Ok(())
            })
        });
    }

    fn readings(&self) -> Vec<f32> {
        self.privately(|machine| machine.aside(|it| Ok(senses::readings(self.rules, it, self.ask))))
            .unwrap_or_default()
    }

    fn pass(&self) -> Option<usize> {
        let (last, heap) = (self.ask.options.count() - 1, &mut self.machine.borrow_mut().state.heap);
        (matches!(self.ask.topic, Topic::Menu { .. }) && self.ask.options.get(heap, last).is_word())
            .then_some(last)
    }

    fn ratings(&self, style: &str) -> Result<Vec<Rating>, Finding> {
        let bots = &self.rules.bots;
        let style = bots
            .get(style)
            .ok_or_else(|| Finding::new(suggest(say::no_such_bot(style), style, bots.keys())))?;
        let own = match self.ask.topic {
            Topic::Menu { .. } => None,
            topic => style.questions.get(id_of_topic(self.rules, topic)),
        };
        let of_action = |action: usize| style.actions[action].as_ref().map(|rating| rating.id);
        let preference = match own {
            Some(bots::Preference::Rating(rating)) => Preference::Rating(rating.id),
            Some(bots::Preference::Aim(aim)) => Preference::Aim(aim.id),
            None => Preference::OfAction(&of_action),
        };
        self.privately(|machine| machine.rate(self.rules.model.entry(style.entry), preference, self.ask))
    }
}

/// A question as a bot meets it. Ratings see only what its player sees.
pub struct Turn<'a> {
    desk: &'a dyn Seated,
    options: usize,
    trail: u64,
    /// The bot's own random numbers.
    pub random: Random,
}

impl Turn<'_> {
    /// How many options there are.
    pub fn options(&self) -> usize {
        self.options
    }

    /// The id of an option. Those that are chosen blind are `?1`, `?2` and so on.
    pub fn option(&self, index: usize) -> Arc<str> {
        self.desk.option(index)
    }

    /// What is asked.
    pub fn question(&self) -> &Question {
        self.desk.question()
    }

    /// The round; 0 during set-up.
    pub fn round(&self) -> i64 {
        self.desk.round()
    }

    /// In an imagined game, a number that stands for all the public answers so far.
    #[doc(hidden)]
    pub fn trail(&self) -> u64 {
        self.trail
    }

    /// The position of `pass`, if that is an option.
    pub fn pass(&self) -> Option<usize> {
        self.desk.pass()
    }

    /// Fills `senses` with what the player notices of the game, and of the options at these positions.
    #[doc(hidden)]
    pub fn sense(&self, options: &[usize], senses: &mut Senses) {
        self.desk.sense(options, senses);
    }

    /// The player's figures, the game's, and their lead.
    #[doc(hidden)]
    pub fn readings(&self) -> Vec<f32> {
        self.desk.readings()
    }

    /// How the ruleset's bot `style` rates each option.
    ///
    /// # Errors
    /// If there is no such bot, or a rating is at fault.
    pub fn ratings(&self, style: &str) -> Result<Vec<Rating>, Finding> {
        self.desk.ratings(style)
    }
}
