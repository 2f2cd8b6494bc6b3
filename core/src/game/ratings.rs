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
    let mut args = Scope::new();
    args.push(rules.model.entry(style.entry));
    ask.scope.iter().for_each(|arg| args.push(*arg));
    let mut rater = Rater { machine, args: &mut args };
    let mut aim = None;
    if let Some(Preference::Aim(formula)) = preference {
        aim = rater.if_known(|it| it.worth(formula.id).map(Some))?;
    }
    let mut ratings = Vec::with_capacity(ask.options.count());
    for at in 0..ask.options.count() {
        let (mark, option) =
            (rater.machine.state.heap.top(), ask.options.get(&mut rater.machine.state.heap, at));
        if matches!(ask.topic, Topic::Menu { .. }) && !option.is(Tag::Action) {
            ratings.push(Rating::Pass);
            continue;
        }
        let of_action = |action: usize| style.actions[action].as_ref().map(|rating| (action, rating.id));
        let worth = rater.if_known(|rater| match (preference, ask.topic) {
            (Some(Preference::Aim(_)), _) => aim.map(|aim| rater.nearness(option, aim)).transpose(),
            (Some(Preference::Rating(rating)), _) => rater.with(option, |it| it.worth(rating.id)).map(Some),
            (None, Topic::Menu { .. }) => {
                of_action(option.offset()).map(|(action, rating)| rater.best(action, rating)).transpose()
            }
            (None, Topic::Parameter { action, .. }) => of_action(action)
                .map(|(action, rating)| rater.with(option, |it| it.best(action, rating)))
                .transpose(),
            _ => Ok(None),
        })?;
        let worth = worth.and_then(|worth| rater.machine.state.heap.number(worth));
        ratings.push(worth.map_or(Rating::Unknown, Rating::Worth));
        rater.machine.state.heap.release(mark);
    }
    Ok(ratings)
}

struct Rater<'a, 'm> {
    machine: &'a mut Machine<'m>,
    /// The bot, its player, then the parameters or arguments so far.
    args: &'a mut Scope,
}

impl Rater<'_, '_> {
    /// Gives nothing if the rating cannot do without a secret that the bot's player lacks.
    #[inline]
    fn if_known(&mut self, rate: impl FnOnce(&mut Rater) -> Outcome<Option<Val>>) -> Outcome<Option<Val>> {
        let args = &mut *self.args;
        let worth = self.machine.aside(|it| it.as_far_as_known(|machine| rate(&mut Rater { machine, args })));
        worth.map(Option::flatten)
    }

    #[inline]
    fn with(&mut self, option: Val, rate: impl FnOnce(&mut Self) -> Outcome<Val>) -> Outcome<Val> {
        self.args.push(option);
        let worth = rate(self);
        self.args.pop();
        worth
    }

    fn worth(&mut self, rating: FunctionId) -> Outcome<Val> {
        self.machine.expecting(rating, self.args, Machine::flag_or_number)
    }

    fn nearness(&mut self, option: Val, aim: Val) -> Outcome<Val> {
        let option = self.machine.numeric(option)?;
        let (low, high) = if self.machine.order(option, aim).is_lt() { (option, aim) } else { (aim, option) };
        self.machine.operate(Operator::Subtract, low, high)
    }

    /// The highest rating among the ways to complete an action.
    #[inline]
    fn best(&mut self, action: usize, rating: FunctionId) -> Outcome<Val> {
        if self.machine.model.functions[rating].needs <= self.args.len() {
            self.worth(rating)
        } else {
            self.search(action, rating)
        }
    }

    fn search(&mut self, action: usize, rating: FunctionId) -> Outcome<Val> {
        let (key, args) = (Scope::from_slice(self.args), &mut *self.args);
        let source = self.machine.model.actions[action].source + 2 * (key.len() - 2) + 1;
        self.machine.remembered(source, &key, |machine| {
            let (options, mut best) = (machine.parameter_options(action, &key[1..])?, None);
            let mut rater = Rater { machine, args };
            for at in 0..options.count() {
                let option = options.get(&mut rater.machine.state.heap, at);
                let worth = rater.with(option, |it| it.best(action, rating))?;
                best = best.filter(|best| rater.machine.order(*best, worth).is_ge()).or(Some(worth));
            }
            Ok(best.unwrap_or(Val::ZERO))
        })
    }
}
