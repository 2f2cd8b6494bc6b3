//! Putting cards into bags, and taking known ones out.

use super::game::done;
use super::{Native, native};
use crate::play::machine::{Machine, Outcome};
use crate::value::Value;

pub const FUNCTIONS: &[Native] = &[
    native("mix_in", 2..=2, |machine, args| {
        restack(machine, args, |layers, cards| match layers.last_mut() {
            Some(top) => top.extend(cards),
            None => layers.push(cards),
        })
    }),
    native("put_on_top", 2..=2, |machine, args| restack(machine, args, Vec::push)),
    native("put_under", 2..=2, |machine, args| {
        restack(machine, args, |layers, cards| layers.insert(0, cards))
    }),
    native("shuffle", 1..=1, |machine, args| {
        restack(machine, args, |layers, _| *layers = vec![layers.concat()])
    }),
    native("take_out", 2..=2, |machine, args| done(machine.take(machine.bag(&args[0])?, &args[1]))),
];

fn restack(
    machine: &Machine,
    args: &[Value],
    arrange: fn(&mut Vec<Vec<Value>>, Vec<Value>),
) -> Outcome<Value> {
    done(machine.restack(machine.bag(&args[0])?, args.get(1).unwrap_or(&Value::None), |layers, cards| {
        arrange(layers, cards);
        Ok(())
    }))
}
