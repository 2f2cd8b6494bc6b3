//! Distances and routes on the board.

use super::{Native, native};
use crate::play::machine::{Machine, Outcome};
use crate::play::say;
use crate::rules::board::{Routes, Terrain, thing_of};
use crate::rules::kinds::PLACE;
use crate::text::spelling::suggest;
use crate::value::Value;

pub const FUNCTIONS: &[Native] = &[
    native("distance", 2..=2, |machine, args| {
        cost(machine, &machine.routes_from(place(machine, &args[0])?), &args[1])
    }),
    native("routes", 1..=2, routes),
    native("cost_to", 2..=2, |machine, args| cost(machine, found(machine, &args[0])?, &args[1])),
    native("path_to", 2..=2, |machine, args| {
        let path = found(machine, &args[0])?.path(place(machine, &args[1])?);
        Ok(path.map_or(Value::None, |path| Value::things(path.into_iter().map(thing_of))))
    }),
];

fn place(machine: &Machine, value: &Value) -> Outcome<usize> {
    Ok(machine.thing(value, PLACE)? - thing_of(0))
}

fn places(machine: &Machine, value: &Value) -> Outcome<Vec<usize>> {
    value.items().iter().map(|item| place(machine, item)).collect()
}

fn found<'v>(machine: &Machine, value: &'v Value) -> Outcome<&'v Routes> {
    if let Value::Routes(routes) = value { Ok(routes) } else { Err(machine.mismatch("`routes(…)`", value)) }
}

fn cost(machine: &Machine, routes: &Routes, to: &Value) -> Outcome<Value> {
    Ok(routes.cost(place(machine, to)?).map_or(Value::None, Value::Int))
}

fn routes(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    let mut terrain = Terrain::default();
    let settings = match args.get(1) {
        None => &[][..],
        Some(Value::Record(settings)) => settings,
        Some(other) => return Err(machine.mismatch(say::a_map(), other)),
    };
    for (key, value) in settings {
        match &**key {
            "limit" => terrain.limit = Some(machine.integer(value)?),
            "avoid" => terrain.avoid = places(machine, value)?,
            "stop_at" => terrain.stop_at = places(machine, value)?,
            "shortcuts" => {
                terrain.shortcuts =
                    value.items().iter().map(|pair| shortcut(machine, pair)).collect::<Outcome<_>>()?
            }
            _ => {
                let keys = ["limit", "avoid", "stop_at", "shortcuts"];
                return Err(suggest(crate::read::say::unknown_key(key), key, keys).into());
            }
        }
    }
    let routes = machine.rules.board.routes(&places(machine, &args[0])?, &terrain);
    machine.interpreter.spend(routes.reached.len())?;
    Ok(Value::Routes(routes.into()))
}

fn shortcut(machine: &Machine, pair: &Value) -> Outcome<(usize, usize)> {
    match places(machine, pair)?[..] {
        [from, to] => Ok((from, to)),
        _ => Err(machine.mismatch("`[from, to]`", pair)),
    }
}
