//! How a bot written in the rules rates the options of a question.

use engine::eval::{Machine, Outcome};
use engine::model::code::Operator;
use engine::model::tables::Topic;
use engine::model::{FunctionId, Tag, Val};
use engine::play::{Ask, Scope};

use super::bot::Rating;
use super::question::id_of_topic;
use crate::compile::rules::Ruleset;
use crate::compile::rules::bots::{Preference, Style};

pub fn rate(rules: &Ruleset, style: &Style, machine: &mut Machine, ask: &Ask) -> Outcome<Vec<Rating>> {
    let preference = match ask.topic {
        Topic::Menu { .. } => None,
        topic => style.questions.get(id_of_topic(rules, topic)),
    };
    let mut rater =
        Rater { bot: rules.model.entry(style.entry), scope: Scope::from_slice(ask.scope), machine };
    let aim = if let Some(Preference::Aim(aim)) = preference { rater.worth(aim.id)? } else { Val::NONE };
    let mut ratings = Vec::with_capacity(ask.options.count());
    for at in 0..ask.options.count() {
        let (mark, option) =
            (rater.machine.state.heap.top(), ask.options.get(&mut rater.machine.state.heap, at));
        let of_action = |action: usize| style.actions[action].as_ref().map(|rating| (action, rating.id));
        let worth = match (preference, ask.topic) {
            (Some(Preference::Aim(_)), _) => Some(rater.nearness(option, aim)?),
            (Some(Preference::Rating(rating)), _) => Some(rater.with(option, |it| it.worth(rating.id))?),
            (None, Topic::Menu { .. }) if !option.is(Tag::Action) => {
                ratings.push(Rating::Pass);
                continue;
            }
            (None, Topic::Menu { .. }) => {
                of_action(option.offset()).map(|(action, rating)| rater.best(action, rating)).transpose()?
            }
            (None, Topic::Parameter { action, .. }) => of_action(action)
                .map(|(action, rating)| rater.with(option, |it| it.best(action, rating)))
                .transpose()?,
            _ => None,
        };
        ratings.push(
            worth
                .and_then(|worth| rater.machine.state.heap.number(worth))
                .map_or(Rating::Unknown, Rating::Worth),
        );
        rater.machine.state.heap.release(mark);
    }
    Ok(ratings)
}

struct Rater<'a, 'm> {
    machine: &'a mut Machine<'m>,
    bot: Val,
    /// The player, then the parameters or arguments so far.
    scope: Scope,
}

impl Rater<'_, '_> {
    fn with(&mut self, option: Val, rate: impl FnOnce(&mut Self) -> Outcome<Val>) -> Outcome<Val> {
        self.scope.push(option);
        let worth = rate(self);
        self.scope.pop();
        worth
    }

    fn args(&self) -> Scope {
        let mut args = Scope::from_buf_and_len([self.bot; 8], 1);
        self.scope.iter().for_each(|arg| args.push(*arg));
        args
    }

    fn worth(&mut self, rating: FunctionId) -> Outcome<Val> {
        self.machine.expecting(rating, &self.args(), Machine::flag_or_number)
    }

    fn nearness(&mut self, option: Val, aim: Val) -> Outcome<Val> {
        let option = self.machine.numeric(option)?;
        let (low, high) = if self.machine.order(option, aim).is_lt() { (option, aim) } else { (aim, option) };
        self.machine.operate(Operator::Subtract, low, high)
    }

    /// The highest rating among the ways to complete an action.
    fn best(&mut self, action: usize, rating: FunctionId) -> Outcome<Val> {
        let (model, args) = (self.machine.model, self.args());
        if model.functions[rating].needs <= args.len() {
            return self.machine.expecting(rating, &args, Machine::flag_or_number);
        }
        let (bot, scope) = (self.bot, &mut self.scope);
        self.machine.remembered(model.actions[action].source + 2 * scope.len() - 1, &args, |machine| {
            let (options, mut best) = (machine.parameter_options(action, scope)?, None);
            let mut rater = Rater { machine, bot, scope: scope.clone() };
            for at in 0..options.count() {
                let option = options.get(&mut rater.machine.state.heap, at);
                let worth = rater.with(option, |it| it.best(action, rating))?;
                best = best.filter(|best| rater.machine.order(*best, worth).is_ge()).or(Some(worth));
            }
            Ok(best.unwrap_or(Val::ZERO))
        })
    }
}
