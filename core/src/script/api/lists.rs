//! Lists. These replace Rhai's own, which take anything that is not `true` for `false`.

use std::borrow::Cow;
use std::cmp::Ordering;

use rhai::{Array, Dynamic};
use smallvec::SmallVec;

use super::{Native, native};
use crate::play::machine::{Machine, Outcome};
use crate::play::say;
use crate::rules::types::Type;
use crate::value::{ThingId, Value};

pub type Closure<'a> = &'a dyn Fn(&Value) -> Outcome<Value>;
pub type WithClosure = fn(&Machine, &[Value], Closure) -> Outcome<Value>;
type InPlace = fn(&mut Array, Dynamic) -> Dynamic;

pub const FUNCTIONS: &[Native] = &[
    native("len", 1..=1, |machine, args| Ok(Value::Int(items(machine, &args[0])?.len() as i64))),
    native("is_empty", 1..=1, |machine, args| Ok(Value::Flag(items(machine, &args[0])?.is_empty()))),
    native("contains", 2..=2, |machine, args| Ok(Value::Flag(index_of(machine, args)?.is_some()))),
    native("index_of", 2..=2, |machine, args| {
        Ok(Value::Int(index_of(machine, args)?.map_or(-1, |index| index as i64)))
    }),
    native("first", 1..=1, |machine, args| {
        Ok(items(machine, &args[0])?.first().cloned().unwrap_or_default())
    }),
    native("last", 1..=1, |machine, args| Ok(items(machine, &args[0])?.last().cloned().unwrap_or_default())),
    native("take", 2..=2, |machine, args| {
        Ok(Value::list(items(machine, &args[0])?.iter().take(count(machine, &args[1])?).cloned()))
    }),
    native("skip", 2..=2, |machine, args| {
        Ok(Value::list(items(machine, &args[0])?.iter().skip(count(machine, &args[1])?).cloned()))
    }),
    native("reversed", 1..=1, |machine, args| {
        Ok(Value::list(items(machine, &args[0])?.iter().rev().cloned()))
    }),
    native("unique", 1..=1, |machine, args| Ok(Value::list(machine.options(&args[0])?.values()))),
    native("join", 2..=2, join),
    native("counts", 2..=2, counts),
    native("without", 2..=2, without),
    native("sum", 1..=1, |machine, args| machine.sum(&items(machine, &args[0])?)),
];

pub const WITH_CLOSURE: &[(&str, WithClosure)] = &[
    ("filter", |machine, list, wanted| {
        filter(machine, list, wanted).map(|kept| Value::list(kept.iter().map(Value::copied)))
    }),
    ("count", |machine, list, wanted| {
        list.iter()
            .try_fold(0, |count, item| Ok(count + i64::from(machine.flag(&wanted(item)?)?)))
            .map(Value::Int)
    }),
    ("find", |machine, list, wanted| Ok(find(machine, list, wanted, true)?.unwrap_or_default())),
    ("some", |machine, list, wanted| Ok(Value::Flag(find(machine, list, wanted, true)?.is_some()))),
    ("all", |machine, list, wanted| Ok(Value::Flag(find(machine, list, wanted, false)?.is_none()))),
    ("map", |_, list, change| map(list, change).map(|items| Value::list(items.iter().map(Value::copied)))),
    ("flat_map", |_, list, change| {
        Ok(Value::list(map(list, change)?.iter().flat_map(Value::items).cloned()))
    }),
    ("sum", |machine, list, amount| machine.sum(&map(list, amount)?)),
    ("sorted_by", |machine, list, key| {
        Ok(Value::list(ranked(machine, list, key)?.into_iter().map(|(_, item)| item)))
    }),
    ("min_by", |machine, list, key| {
        Ok(extremes(machine, list, key, Ordering::Less)?.into_iter().next().unwrap_or_default())
    }),
    ("max_by", |machine, list, key| {
        Ok(extremes(machine, list, key, Ordering::Greater)?.into_iter().next().unwrap_or_default())
    }),
    ("all_min_by", |machine, list, key| extremes(machine, list, key, Ordering::Less).map(Value::list)),
    ("all_max_by", |machine, list, key| extremes(machine, list, key, Ordering::Greater).map(Value::list)),
];

/// Each with its number of arguments, the list included.
pub const IN_PLACE: &[(&str, usize, InPlace)] = &[
    ("push", 2, |list, item| {
        list.push(item);
        Dynamic::UNIT
    }),
    ("pop", 1, |list, _| list.pop().unwrap_or_default()),
    ("clear", 1, |list, _| {
        list.clear();
        Dynamic::UNIT
    }),
];

#[inline]
pub fn items<'a>(machine: &Machine, list: &'a Value) -> Outcome<Cow<'a, [Value]>> {
    match list {
        Value::List(items) => Ok(Cow::Borrowed(items)),
        Value::Range(..) => Ok(machine.options(list)?.values().collect()),
        Value::Record(pairs) => Ok(pairs.iter().map(|(key, _)| Value::Word(key.clone())).collect()),
        other => Err(machine.mismatch(say::a_list(), other)),
    }
}

#[inline(always)]
pub fn equal(machine: &Machine, a: &Value, b: &Value) -> Outcome<bool> {
    match (a, b) {
        (Value::Thing(a), Value::Thing(b)) => Ok(a == b),
        (Value::Entry(a), Value::Entry(b)) => Ok(a == b),
        (Value::Int(a), Value::Int(b)) => Ok(a == b),
        (Value::List(a), Value::List(b)) => equal_lists(machine, a, b),
        _ => machine.same(a, b),
    }
}

fn equal_lists(machine: &Machine, a: &[Value], b: &[Value]) -> Outcome<bool> {
    a.iter().zip(b).try_fold(a.len() == b.len(), |same, (a, b)| Ok(same && equal(machine, a, b)?))
}

/// `catalogue.id`, a catalogue being a list of its entries.
pub fn entry_among(machine: &Machine, list: &Value, id: &str) -> Outcome<Value> {
    match list.items().first() {
        Some(Value::Entry(entry)) => machine.entry_named(entry.catalogue, id).map(Value::Entry),
        _ => Err(say::no_such_member(say::a_list(), id).into()),
    }
}

/// A value like that of an `integer by` field.
fn counts(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    let entry = args[0].items().first().and_then(Value::as_entry);
    let catalogue = entry.ok_or_else(|| machine.mismatch(say::a_catalogue(), &args[0]))?.catalogue;
    machine.fit(args[1].clone(), &Type::By(Box::new(Type::Integer), catalogue))
}

fn count(machine: &Machine, value: &Value) -> Outcome<usize> {
    Ok(usize::try_from(machine.integer(value)?).unwrap_or(0))
}

fn index_of(machine: &Machine, args: &[Value]) -> Outcome<Option<usize>> {
    position(machine, &items(machine, &args[0])?, &args[1])
}

fn position(machine: &Machine, list: &[Value], wanted: &Value) -> Outcome<Option<usize>> {
    let things =
        list.iter().take_while(|item| matches!((item, wanted), (Value::Thing(a), Value::Thing(b)) if a != b));
    for (index, item) in list.iter().enumerate().skip(things.count()) {
        if equal(machine, item, wanted)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Words and numbers make a word at once. Anything else waits for its reader's language.
fn join(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    let (separator, mut items) = (machine.word(&args[1])?, items(machine, &args[0])?.into_owned());
    items.retain(|item| !matches!(item, Value::None) && *item != Value::Word("".into()));
    let is_plain =
        items.iter().all(|item| matches!(item, Value::Word(_) | Value::Int(_) | Value::Fraction(_)));
    let ids = items.iter().map(|item| machine.world().id_of(&machine.rules, item));
    if !is_plain {
        return Ok(Value::Words((separator.into(), items).into()));
    }
    if ids.clone().map(|id| id.len() + separator.len()).sum::<usize>() > crate::limits::ITEMS {
        return Err(say::too_many_items(crate::limits::ITEMS).into());
    }
    Ok(Value::Word(ids.collect::<Vec<_>>().join(separator).into()))
}

/// Leaves out one copy of the item, or of each item in a list.
fn without(machine: &Machine, args: &[Value]) -> Outcome<Value> {
    let list = items(machine, &args[0])?;
    if let Some(rest) = without_things(&list, args[1].items()) {
        return Ok(rest);
    }
    let mut rest = list.into_owned();
    for unwanted in args[1].items() {
        machine.interpreter.spend(rest.len())?;
        if let Some(index) = position(machine, &rest, unwanted)? {
            rest.remove(index);
        }
    }
    Ok(Value::list(rest))
}

/// The same in one pass, for long lists of nothing but things.
fn without_things(list: &[Value], unwanted: &[Value]) -> Option<Value> {
    let thing = |value: &Value| if let Value::Thing(thing) = value { Some(*thing) } else { None };
    (unwanted.len() > 2).then_some(())?;
    let last = list.iter().chain(unwanted).try_fold(0, |last, value| Some(thing(value)?.max(last)))?;
    let mut copies = vec![0_i32; last + 1];
    unwanted.iter().filter_map(thing).for_each(|thing| copies[thing] += 1);
    let is_kept = |thing: &ThingId| {
        copies[*thing] -= 1;
        copies[*thing] < 0
    };
    Some(Value::things(list.iter().filter_map(thing).filter(is_kept)))
}

/// Most lists are short, and need no room on the heap while they are built.
type Items = SmallVec<[Value; 16]>;

fn map(list: &[Value], change: Closure) -> Outcome<Items> {
    let mut changed = Items::new();
    for item in list {
        changed.push(change(item)?);
    }
    Ok(changed)
}

fn filter(machine: &Machine, list: &[Value], wanted: Closure) -> Outcome<Items> {
    let mut kept = Items::new();
    for item in list {
        if machine.flag(&wanted(item)?)? {
            kept.push(item.copied());
        }
    }
    Ok(kept)
}

fn find(machine: &Machine, list: &[Value], test: Closure, sought: bool) -> Outcome<Option<Value>> {
    for item in list {
        if machine.flag(&test(item)?)? == sought {
            return Ok(Some(item.clone()));
        }
    }
    Ok(None)
}

type Rank = SmallVec<[num_rational::Rational64; 2]>;

/// Lowest first. A key is a number, or a list of numbers of which the first counts most.
fn ranked(machine: &Machine, list: &[Value], key: Closure) -> Outcome<Vec<(Rank, Value)>> {
    let rank = |key: Value| match &key {
        Value::List(parts) => parts.iter().map(|part| machine.number(part)).collect::<Outcome<Rank>>(),
        single => Ok(smallvec::smallvec![machine.number(single)?]),
    };
    let mut ranked =
        list.iter().map(|item| Ok((rank(key(item)?)?, item.clone()))).collect::<Outcome<Vec<_>>>()?;
    ranked.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(ranked)
}

fn extremes(machine: &Machine, list: &[Value], key: Closure, end: Ordering) -> Outcome<Vec<Value>> {
    let ranked = ranked(machine, list, key)?;
    let best = if end == Ordering::Less { ranked.first() } else { ranked.last() }.map(|(rank, _)| rank);
    Ok(ranked.iter().filter(|(rank, _)| Some(rank) == best).map(|(_, item)| item.clone()).collect())
}
