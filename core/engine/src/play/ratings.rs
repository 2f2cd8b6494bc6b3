//! How a bot written in the rules rates the options of a question.

use num_rational::Rational64;

use super::{Ask, Scope};
use crate::eval::{Machine, Outcome};
use crate::model::code::Operator;
use crate::model::tables::Topic;
use crate::model::{FunctionId, Tag, Val};

/// How much a bot written in the ruleset wants an option. Passing is worth 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// The option is to pass.
    Pass,
    /// The bot has no rating for this action or question, or one that needs a secret of another's.
    Unknown,
    /// For an action, the rating of its best parameters.
    Worth(Rational64),
}

/// What a bot goes by. Its formulas take the bot, its player, then the parameters or arguments so far.
#[derive(Clone, Copy)]
pub enum Preference<'a> {
    Rating(FunctionId),
    /// The number to come nearest to.
    Aim(FunctionId),
    /// The rating of the action that is chosen, or that the question is part of.
    OfAction(&'a dyn Fn(usize) -> Option<FunctionId>),
}

impl Machine<'_> {
    /// An option has no rating if that cannot do without a secret that the viewer lacks.
    pub fn rate(&mut self, bot: Val, preference: Preference, ask: &Ask) -> Outcome<Vec<Rating>> {
        let (args, mut aim) = (&mut Scope::new(), None);
        args.push(bot);
        ask.scope.iter().for_each(|arg| args.push(*arg));
        if let Preference::Aim(formula) = preference {
            aim = self.aside(|it| it.as_far_as_known(|it| it.worth(formula, args)))?;
        }
        let mut ratings = Vec::with_capacity(ask.options.count());
        for at in 0..ask.options.count() {
            let (mark, option) = (self.state.heap.top(), ask.options.get(&mut self.state.heap, at));
            if matches!(ask.topic, Topic::Menu { .. }) && !option.is(Tag::Action) {
                ratings.push(Rating::Pass);
                continue;
            }
            let rate = |it: &mut Self| match preference {
                Preference::Aim(_) => aim.map_or(Ok(Val::NONE), |aim| it.nearness(option, aim)),
                _ => it.worth_of(option, preference, ask.topic, args),
            };
            let worth = self.aside(|it| it.as_far_as_known(rate))?;
            ratings
                .push(worth.and_then(|it| self.state.heap.number(it)).map_or(Rating::Unknown, Rating::Worth));
            args.truncate(1 + ask.scope.len());
            self.state.heap.release(mark);
        }
        Ok(ratings)
    }

    /// `()` if the bot has no rating for it.
    #[inline(always)]
    fn worth_of(
        &mut self,
        option: Val,
        preference: Preference,
        topic: Topic,
        args: &mut Scope,
    ) -> Outcome<Val> {
        if !matches!(topic, Topic::Menu { .. }) {
            args.push(option);
        }
        let (action, of_action) = match (preference, topic) {
            (Preference::Rating(rating), _) => return self.worth(rating, args),
            (Preference::OfAction(of_action), Topic::Menu { .. }) => (option.offset(), of_action),
            (Preference::OfAction(of_action), Topic::Parameter { action, .. }) => (action, of_action),
            _ => return Ok(Val::NONE),
        };
        of_action(action).map_or(Ok(Val::NONE), |rating| self.best(action, rating, args))
    }

    #[inline(always)]
    fn worth(&mut self, rating: FunctionId, args: &[Val]) -> Outcome<Val> {
        self.expecting(
            rating,
            args,
            |it, worth| if worth.is(Tag::Int) { Ok(worth) } else { it.flag_or_number(worth) },
        )
    }

    fn nearness(&mut self, option: Val, aim: Val) -> Outcome<Val> {
        let option = self.numeric(option)?;
        let (low, high) = if self.order(option, aim).is_lt() { (option, aim) } else { (aim, option) };
        self.operate(Operator::Subtract, low, high)
    }

    /// The highest rating among the ways to complete an action.
    #[inline(always)]
    fn best(&mut self, action: usize, rating: FunctionId, args: &mut Scope) -> Outcome<Val> {
        match self.model.functions[rating].needs <= args.len() {
            true => self.worth(rating, args),
            false => self.search_for_best(action, rating, args),
        }
    }

    fn search_for_best(&mut self, action: usize, rating: FunctionId, args: &mut Scope) -> Outcome<Val> {
        let last = args.len();
        let source = self.model.actions[action].source + 2 * (last - 2) + 1;
        self.remembered(source, args, |it, args| {
            let (options, mut best) = (it.parameter_options(action, &args[1..])?, None);
            args.push(Val::NONE);
            for at in 0..options.count() {
                args[last] = options.get(&mut it.state.heap, at);
                let worth = it.best(action, rating, args)?;
                best = best.filter(|best| it.order(*best, worth).is_ge()).or(Some(worth));
            }
            args.truncate(last);
            Ok(best.unwrap_or(Val::ZERO))
        })
    }
}
