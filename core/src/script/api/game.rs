//! Asking, rolling, drawing, logging, and making things.

use super::{MOST_ARGUMENTS, Names, Native, native};
use crate::play::machine::{Machine, Outcome};
use crate::play::question::{Options, PICK, Question, Topic};
use crate::play::record::Event;
use crate::play::say;
use crate::play::state::{Audience, Secret};
use crate::rules::dice::Dice;
use crate::rules::id_at;
use crate::rules::kinds::PLAYER;
use crate::value::Value;

pub const FUNCTIONS: &[Native] = &[
    native("choose", 3..=3 + MOST_ARGUMENTS, |machine, args| choose(machine, args, false))
        .naming(1, Names::Questions),
    native("choose_secretly", 3..=3 + MOST_ARGUMENTS, choose_secretly).naming(1, Names::Questions),
    native("confirm", 2..=2 + MOST_ARGUMENTS, confirm).naming(1, Names::Questions),
    native("offer", 2..=2, offer).naming(1, Names::Actions),
    native("roll", 1..=1, roll).naming(0, Names::Tables),
    native("chance_of", 2..=2, chance_of),
    native("pick", 1..=1, |machine, args| {
        machine.ask(Question::of_chance(PICK.into(), Topic::Draw, machine.options(&args[0])?))
    }),
    native("draw", 1..=1, |machine, args| machine.draw(machine.bag(&args[0])?, None)),
    native("draw_secretly", 2..=2, |machine, args| {
        machine.draw(machine.bag(&args[0])?, Some(machine.audience(&args[1])?))
    }),
    native("reveal", 1..=1, |machine, args| machine.reveal(&args[0], Audience::EVERYONE)),
    native("reveal", 2..=2, |machine, args| machine.reveal(&args[0], machine.audience(&args[1])?)),
    native("log", 1..=1 + MOST_ARGUMENTS, |machine, args| log(machine, args, Audience::EVERYONE))
        .naming(0, Names::Messages),
    native("log_to", 2..=2 + MOST_ARGUMENTS, |machine, args| {
        log(machine, &args[1..], machine.audience(&args[0])?)
    })
    .naming(1, Names::Messages),
    native("text", 1..=1 + MOST_ARGUMENTS, |machine, args| {
        Ok(Value::Phrase(message(machine, args)?, args[1..].to_vec().into()))
    })
    .naming(0, Names::Messages),
    native("announce", 1..=1 + MOST_ARGUMENTS, |machine, args| {
        machine.announce(Names::Moments.index(machine, &args[0])?, &args[1..])
    })
    .naming(0, Names::Moments),
    native("change", 1..=1, |machine, args| done(machine.decide(args[0].clone()))),
    native("cancel", 0..=0, |machine, _| done(machine.decide(Value::None))),
    native("create", 1..=3, create).naming(0, Names::Kinds),
    native("remove", 1..=1, |machine, args| done(machine.remove(&args[0]))),
    native("every", 1..=1, |machine, args| {
        Ok(Value::things(machine.existing(Names::Kinds.index(machine, &args[0])?).iter().copied()))
    })
    .naming(0, Names::Kinds),
    native("end_turn", 0..=0, |machine, _| done(machine.end_turn())),
    native("start_at", 2..=2, start_at).naming(1, Names::Phases),
];

/// Those of them that only read.
pub const READERS: [&str; 3] = ["chance_of", "text", "every"];

pub fn done(outcome: Outcome) -> Outcome<Value> {
    outcome.map(|()| Value::None)
}

fn choose(machine: &Machine, args: &[Value], secret: bool) -> Outcome<Value> {
    machine.choose(
        &args[0],
        Names::Questions.index(machine, &args[1])?,
        machine.options(&args[2])?,
        &args[3..],
        secret,
    )
}

fn choose_secretly(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    machine.conceal(Secret {
        value: choose(machine, args, true)?,
        audience: machine.audience(&args[0])?,
        bag: None,
        among: machine.options(&args[2])?.values().map(|option| machine.open(&option)).collect(),
    })
}

fn confirm(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    let options = Options::List([Value::Flag(true), Value::Flag(false)].into());
    machine.choose(&args[0], Names::Questions.index(machine, &args[1])?, options, &args[2..], false)
}

/// Opens a window in which a player may take one of the named actions, and tells whether they did.
fn offer(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    machine.may_act()?;
    let actions =
        args[1].items().iter().map(|id| Names::Actions.index(machine, id)).collect::<Outcome<Vec<_>>>()?;
    Ok(Value::Flag(machine.offer(machine.thing(&args[0], PLAYER)?, &actions, true)?.is_some()))
}

fn roll(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    let table = match &args[0] {
        Value::Table(table) => *table,
        Value::Word(word) => match Dice::parse(word).filter(|_| !machine.rules.tables.contains_key(word)) {
            Some(dice) => {
                return machine.ask(Question::of_chance(
                    dice.to_string().into(),
                    Topic::Roll { table: None },
                    Options::Dice(dice),
                ));
            }
            None => Names::Tables.index(machine, &args[0])?,
        },
        other => return Err(machine.mismatch(say::some_dice(), other)),
    };
    let (id, rows) = (id_at(&machine.rules.tables, table).clone(), &machine.rules.tables[table]);
    let total =
        machine.ask(Question::of_chance(id, Topic::Roll { table: Some(table) }, Options::Dice(rows.dice)))?;
    Ok(rows.result(machine.integer(&total)?).clone())
}

/// The chance that dice give a total or more.
fn chance_of(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    let dice = Dice::parse(machine.word(&args[0])?).ok_or_else(|| machine.mismatch("`2d6`", &args[0]))?;
    let (ways, least) = (dice.ways(), machine.integer(&args[1])?);
    let enough = dice.totals().zip(&ways).filter(|(total, _)| *total >= least).map(|(_, ways)| ways).sum();
    let [enough, all] =
        [enough, ways.iter().sum::<u128>()].map(|ways| i64::try_from(ways).map_err(|_| say::overflow()));
    Ok(Value::number((enough?, all?).into()))
}

/// Checks a message's key against the arguments that follow it.
fn message(machine: &Machine, args: &[Value]) -> Outcome<usize> {
    let id = machine.word(&args[0])?;
    match Names::Messages.find(&machine.rules, id)? {
        (_, Some(expected)) if expected != args.len() - 1 => {
            Err(say::argument_count(id, expected, args.len() - 1).into())
        }
        (index, _) => Ok(index),
    }
}

fn log(machine: &Machine, args: &[Value], audience: Audience) -> Outcome<Value> {
    done(machine.log(Event::Message(message(machine, args)?), &args[1..], audience))
}

fn create(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    let kind = Names::Kinds.index(machine, &args[0])?;
    match args.get(1) {
        None => machine.create(kind, &[], None),
        Some(Value::Record(fields)) => machine.create(kind, fields, args.get(2)),
        Some(other) => Err(machine.mismatch(say::a_map(), other)),
    }
}

fn start_at(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    if !machine.dialogue.borrow().editing {
        return Err(crate::script::say::only_in_edits("start_at").into());
    }
    done(machine.start_at(machine.integer(&args[0])?, Names::Phases.index(machine, &args[1])?))
}
