//! A question, as it stands when a game waits for its answer.

use std::sync::Arc;

use engine::eval::{self, Machine, Outcome};
use engine::model::tables::Topic;
use engine::model::{Dice, Model, Name, Tag, Val, Value};
use engine::play::{Ask, Privacy, Random};
use engine::state::{Audience, State};

use super::record::{Answer, Manner, Source};
use crate::compile::rules::actions::MENU;
use crate::compile::rules::{Ruleset, id_at};

/// The id of a uniform pick by chance.
const PICK: &str = "pick";

/// Something that the game is waiting to be told.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) id: Name,
    pub(crate) seat: Option<usize>,
    pub(crate) topic: Topic,
    /// The actions of a menu that are a reason to prompt a person.
    pub(crate) loud: Vec<usize>,
    /// As whoever is asked sees them, so that only those which are chosen blind hold a secret.
    pub(crate) options: Options,
    pub(crate) dice: Option<Arc<Dice>>,
    /// The player, then the earlier parameters or the question's arguments.
    pub(crate) scope: Vec<Value>,
    pub(crate) privacy: Privacy,
    /// Who may see the options.
    pub(crate) known_to: Audience,
    /// Whether it is asked even with nothing to choose, since not asking would give a secret away.
    pub(super) must_wait: bool,
}

#[derive(Clone, Debug)]
pub enum Options {
    /// For chance, an option listed twice is twice as likely.
    List(Arc<[Value]>),
    Range {
        first: i64,
        count: usize,
    },
}

impl Options {
    pub fn of(machine: &mut Machine, options: eval::Options) -> Outcome<Self> {
        Ok(match options {
            eval::Options::List(list) => Options::List(machine.export(list)?.items().into()),
            eval::Options::Range { first, count } => Options::Range { first, count },
        })
    }

    pub fn imported(&self, machine: &mut Machine) -> eval::Options {
        match *self {
            Options::List(ref values) => eval::Options::List(machine.import(&Value::List(values.clone()))),
            Options::Range { first, count } => eval::Options::Range { first, count },
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Options::List(values) => values.len(),
            Options::Range { count, .. } => *count,
        }
    }

    pub fn get(&self, index: usize) -> Value {
        match self {
            Options::List(values) => values[index].clone(),
            Options::Range { first, .. } => Value::Int(first + index as i64),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        (0..self.count()).map(|index| self.get(index))
    }
}

/// The position of the total that dice give, or else of any of `count` options.
#[inline]
pub fn sample(dice: Option<&Dice>, count: usize, random: &mut Random) -> usize {
    let Some(dice) = dice else { return random.below(count) };
    dice.total(|die| Some(die.face(random.below(die.sides())))).map_or(0, |total| dice.position(total))
}

/// The id of a question. That of a plain roll is its dice, which the topic does not tell.
pub fn id_of_topic(rules: &Ruleset, topic: Topic) -> &str {
    match topic {
        Topic::Menu { .. } => MENU,
        Topic::Parameter { action, index } => &rules.actions[action].parameters[index].question,
        Topic::Declared(index) => id_at(&rules.questions, index),
        Topic::Roll { table } => table.map_or("", |table| id_at(&rules.tables, table)),
        Topic::Draw { kind, slot } => id_at(&rules.kinds[kind].fields, slot),
        Topic::Pick => PICK,
    }
}

/// Who knows all that a question's options rest on. What is left in a bag tells what has left it.
pub(super) fn known_to(state: &State, ask: &Ask) -> Audience {
    match ask.topic {
        Topic::Draw { .. } if state.secrets_of(ask.scope[0]).next().is_some() => Audience(0),
        _ => ask.known_to,
    }
}

/// An option with the secrets in it opened, and who knows them all; as it is, unless `chooser` does.
fn as_chosen(machine: &mut Machine, option: Val, chooser: Audience) -> Outcome<(Value, Audience)> {
    let option = machine.export(option)?;
    let mut known_to = Audience::EVERYONE;
    let opened = option.with_secrets(&mut |secret| {
        known_to = known_to & machine.state.known_to(machine.state.handles()[secret]);
        machine.state.secret(machine.model, secret)
    });
    Ok(if known_to.includes(chooser) { (opened, known_to) } else { (option, Audience::EVERYONE) })
}

/// What names an option in an answer. One that is chosen blind goes by its number.
fn id_of_option(state: &State, model: &Model, option: &Value, index: usize) -> Name {
    if option.has_secret() { format!("?{}", index + 1).into() } else { state.id_of(model, option) }
}

pub(super) fn option_id(machine: &mut Machine, ask: &Ask, index: usize) -> Outcome<Name> {
    let option = ask.options.get(&mut machine.state.heap, index);
    let (option, _) = as_chosen(machine, option, ask.chooser())?;
    Ok(id_of_option(machine.state, machine.model, &option, index))
}

impl Question {
    /// `keyboard` has the players who share a screen.
    pub(super) fn of(rules: &Ruleset, machine: &mut Machine, ask: &Ask, keyboard: Audience) -> Outcome<Self> {
        let id = match (ask.topic, ask.dice) {
            (Topic::Roll { table: None }, Some(dice)) => dice.to_string().into(),
            (topic, _) => id_of_topic(rules, topic).into(),
        };
        let mut loud = Vec::new();
        if let (Topic::Menu { is_window }, eval::Options::List(menu)) = (ask.topic, ask.options) {
            let actions: Vec<Val> =
                machine.state.heap.cells(menu).iter().copied().filter(|it| it.is(Tag::Action)).collect();
            for action in actions.into_iter().map(Val::offset) {
                let is_loud = is_window || machine.aside(|it| it.is_loud(action, ask.scope[0]))?;
                loud.extend(is_loud.then_some(action));
            }
        }
        let scope = ask.scope.iter().map(|value| machine.export(*value)).collect::<Outcome<_>>()?;
        let (mut known_to, mut options) = (known_to(machine.state, ask), Options::of(machine, ask.options)?);
        if let (Options::List(values), eval::Options::List(list)) = (&mut options, ask.options)
            && values.iter().any(Value::has_secret)
        {
            for (at, value) in Arc::make_mut(values).iter_mut().enumerate() {
                let (option, audience) =
                    as_chosen(machine, machine.state.heap.cell(list, at), ask.chooser())?;
                (*value, known_to) = (option, known_to & audience);
            }
        }
        let is_watched = keyboard.includes(ask.chooser()) && !ask.known_to.includes(keyboard);
        let (seat, topic, privacy, must_wait) =
            (ask.seat, ask.topic, ask.privacy, ask.is_telling && is_watched);
        let dice = ask.dice.cloned().map(Arc::new);
        Ok(Question { id, seat, topic, loud, options, dice, scope, privacy, known_to, must_wait })
    }

    /// A player's question with no more than its number of options, for when the rest is at fault.
    pub(super) fn outline(rules: &Ruleset, ask: &Ask) -> Self {
        Question {
            id: id_of_topic(rules, ask.topic).into(),
            seat: ask.seat,
            topic: ask.topic,
            loud: Vec::new(),
            options: Options::Range { first: 0, count: ask.options.count() },
            dice: None,
            scope: Vec::new(),
            privacy: ask.privacy,
            known_to: ask.known_to,
            must_wait: false,
        }
    }

    pub(super) fn option_id(&self, state: &State, model: &Model, index: usize) -> Name {
        id_of_option(state, model, &self.options.get(index), index)
    }

    /// The position of the option with this id.
    pub(super) fn position(&self, state: &State, model: &Model, id: &str) -> Option<usize> {
        (0..self.options.count()).find(|index| &*self.option_id(state, model, *index) == id)
    }

    /// The same where a blind option may go by what it hides, as in a record.
    pub(crate) fn true_position(&self, state: &State, model: &Model, id: &str) -> Option<usize> {
        let hidden = || self.options.values().position(|option| &*state.id_of(model, &option) == id);
        self.position(state, model, id).or_else(hidden)
    }

    /// `action`, `ACTION.PARAMETER`, or the id of a question, dice table or bag.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The seat that is asked, from 0; `None` for chance.
    pub fn seat(&self) -> Option<usize> {
        self.seat
    }

    /// Whether the answer will be kept from the other players or, for chance, the options are.
    pub fn is_secret(&self) -> bool {
        self.privacy != Privacy::Open || self.seat.is_none() && self.known_to != Audience::EVERYONE
    }

    /// Whether a person must be asked even with nothing to choose, or others would learn a secret.
    #[doc(hidden)]
    pub fn must_wait(&self) -> bool {
        self.must_wait
    }

    /// Whether this asks which action to take.
    pub fn is_menu(&self) -> bool {
        matches!(self.topic, Topic::Menu { .. })
    }

    /// Whether this asks for a parameter of an action, which the player may still back out of.
    pub fn is_parameter(&self) -> bool {
        matches!(self.topic, Topic::Parameter { .. })
    }

    /// Whether this asks for an action, and offers only `pass` and actions that never cause a prompt.
    pub fn is_quiet(&self) -> bool {
        self.is_menu() && self.loud.is_empty()
    }

    /// Whether `pass` is an answer.
    pub fn may_pass(&self) -> bool {
        self.is_menu() && matches!(self.options.values().last(), Some(Value::Word(_)))
    }

    pub(crate) fn is_forced(&self) -> bool {
        self.options.count() == 1 && self.privacy != Privacy::Secret
    }

    pub(super) fn source(&self) -> Source {
        self.seat.map_or(Source::Chance, Source::Seat)
    }

    pub(super) fn answer(&self, option: Name, value: Value) -> Answer {
        let manner = match value {
            _ if self.privacy == Privacy::Secret => Manner::Secret,
            _ if self.is_forced() => Manner::Forced,
            Value::Word(_) if self.is_quiet() => Manner::Quiet,
            _ => Manner::Chosen,
        };
        Answer { source: self.source(), question: self.id.clone(), option, manner, value }
    }
}
