//! Offers a player actions, asks for their parameters and carries one out.

use smallvec::SmallVec;

use super::machine::{Machine, Outcome};
use super::question::{Options, Question, Topic};
use super::record::Event;
use super::state::Audience;
use crate::rules::actions::Action;
use crate::value::{ThingId, Value};

/// Room for the player and the parameters of most actions.
const PARAMETERS: usize = 4;

impl Machine {
    /// Has `player` take one of `actions`, and tells which; `None` if they pass or have none to take.
    /// In a reaction `window`, even a quiet action causes a prompt.
    pub fn offer(&self, player: ThingId, actions: &[usize], window: bool) -> Outcome<Option<usize>> {
        let mut scope = Vec::with_capacity(PARAMETERS);
        scope.push(Value::Thing(player));
        let (mut options, mut loud, mut must_act) = (SmallVec::<[Value; 8]>::new(), SmallVec::new(), false);
        for &index in actions {
            if !self.is_open(index, player, &mut scope)? {
                continue;
            }
            let action = &self.rules.actions[index];
            let compulsory = self.holds_or(false, action.compulsory.as_ref(), &scope)?;
            if compulsory || window || !self.holds_or(false, action.quiet.as_ref(), &scope)? {
                loud.push(index);
            }
            must_act |= compulsory;
            options.push(Value::Action(index));
        }
        if options.is_empty() {
            return Ok(None);
        }
        options.extend((!must_act).then(|| Value::Word(self.pass.clone())));
        let (seat, options) =
            (self.world().seat_of(player), Options::List(options.iter().map(Value::copied).collect()));
        match self.ask(Question {
            id: self.menu.clone(),
            seat,
            topic: Topic::Menu { loud },
            options,
            scope,
            secret: false,
        })? {
            Value::Action(action) => self.perform(action, player).map(|()| Some(action)),
            _ => Ok(None),
        }
    }

    pub fn is_available(&self, index: usize, player: ThingId) -> Outcome<bool> {
        self.is_open(index, player, &mut vec![Value::Thing(player)])
    }

    fn is_open(&self, index: usize, player: ThingId, scope: &mut Vec<Value>) -> Outcome<bool> {
        let action = &self.rules.actions[index];
        if let Some(limit) = &action.limit {
            let used = self.state.borrow().uses.iter().filter(|used| **used == (index, player)).count();
            if self.amount(&limit.times, scope)? <= (used as i64).into() {
                return Ok(false);
            }
        }
        self.can_complete(action, scope)
    }

    /// Whether the parameters in `scope` meet the conditions that the last of them settles, and the
    /// rest can be chosen.
    fn can_complete(&self, action: &Action, scope: &mut Vec<Value>) -> Outcome<bool> {
        for condition in
            action.requires.iter().filter(|condition| condition.arguments_needed().max(1) == scope.len())
        {
            if !self.holds(condition, scope)? {
                return Ok(false);
            }
        }
        let Some((_, next)) = action.parameters.get_index(scope.len() - 1) else { return Ok(true) };
        for option in self.expecting(&next.from, scope, Self::options)?.values() {
            if self.allows(action, scope, option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn allows(&self, action: &Action, scope: &mut Vec<Value>, option: Value) -> Outcome<bool> {
        self.interpreter.spend(1)?;
        scope.push(option);
        let allowed = self.can_complete(action, scope);
        scope.pop();
        allowed
    }

    /// The options for the parameter that follows those in `scope`.
    pub fn parameter_options(&self, action: &Action, scope: &mut Vec<Value>) -> Outcome<Options> {
        let candidates = self.expecting(&action.parameters[scope.len() - 1].from, scope, Self::options)?;
        let is_last = scope.len() == action.parameters.len();
        if is_last && action.requires.iter().all(|condition| condition.arguments_needed() <= scope.len()) {
            return Ok(candidates);
        }
        let mut allowed = Vec::new();
        for option in candidates.values() {
            if self.allows(action, scope, option.clone())? {
                allowed.push(option);
            }
        }
        Ok(match (candidates, allowed.first(), allowed.last()) {
            (Options::Range { .. }, Some(&Value::Int(first)), Some(&Value::Int(last)))
                if (last - first + 1) as usize == allowed.len() =>
            {
                Options::Range { first, count: allowed.len() }
            }
            _ => Options::List(allowed.into()),
        })
    }

    fn perform(&self, index: usize, player: ThingId) -> Outcome {
        let action = &self.rules.actions[index];
        let seat = self.world().seat_of(player);
        let mut scope = vec![Value::Thing(player)];
        for (position, parameter) in action.parameters.values().enumerate() {
            let options = self.parameter_options(action, &mut scope)?;
            let (id, topic) =
                (parameter.question.clone(), Topic::Parameter { action: index, index: position });
            scope.push(self.ask(Question {
                id,
                seat,
                topic,
                options,
                scope: scope.clone(),
                secret: false,
            })?);
        }
        if action.limit.is_some() {
            self.state.borrow_mut().uses.push((index, player));
        }
        let logged = self.dialogue.borrow().log.len();
        self.run(&action.script, &scope)?;
        if self.dialogue.borrow().log.len() == logged {
            self.log(Event::Action(index), &scope, Audience::EVERYONE)?;
        }
        Ok(())
    }
}
