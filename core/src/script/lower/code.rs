//! What an expression is lowered to, and how that is run.

use crate::play::access::Property;
use crate::play::machine::Machine;
use crate::script::api;
use crate::value::Value;

/// A function's arguments, and the innermost of its other variables.
pub struct Frame<'a> {
    pub machine: &'a Machine,
    pub args: &'a [Value],
    pub local: &'a Value,
    pub outer: Option<&'a Frame<'a>>,
}

impl<'a> Frame<'a> {
    #[inline(always)]
    pub fn with(&'a self, local: &'a Value) -> Frame<'a> {
        Frame { machine: self.machine, args: self.args, local, outer: Some(self) }
    }
}

/// Gives `None` to give up.
type Work<T> = Box<dyn Fn(&Frame) -> Option<T>>;

/// The plainest expressions are data, so that they cost neither a call nor a copy.
pub enum Code {
    Plain(Plain),
    Property(Plain, Box<Property>),
    Test(Work<bool>),
    Work(Work<Value>),
}

pub enum Plain {
    Constant(Value),
    Argument(usize),
    /// How many locals are within it.
    Local(usize),
}

impl Plain {
    #[inline(always)]
    fn get<'a>(&'a self, frame: &'a Frame) -> Option<&'a Value> {
        match self {
            Plain::Constant(value) => Some(value),
            Plain::Argument(index) => frame.args.get(*index),
            Plain::Local(depth) => Some((0..*depth).try_fold(frame, |frame, _| frame.outer)?.local),
        }
    }
}

impl Code {
    pub fn constant(value: Value) -> Code {
        Code::Plain(Plain::Constant(value))
    }

    pub fn work(work: impl Fn(&Frame) -> Option<Value> + 'static) -> Code {
        Code::Work(Box::new(work))
    }

    pub fn test(test: impl Fn(&Frame) -> Option<bool> + 'static) -> Code {
        Code::Test(Box::new(test))
    }

    pub fn property(self, property: Property) -> Code {
        match self {
            Code::Plain(subject) => Code::Property(subject, property.into()),
            subject => Code::work(move |frame| {
                subject.lend(frame, |subject| read(frame.machine, subject, &property))
            }),
        }
    }

    pub fn as_constant(&self) -> Option<&Value> {
        if let Code::Plain(Plain::Constant(value)) = self { Some(value) } else { None }
    }

    #[inline(always)]
    pub fn value(&self, frame: &Frame) -> Option<Value> {
        match self {
            Code::Plain(plain) => plain.get(frame).map(Value::copied),
            Code::Property(subject, property) => read(frame.machine, subject.get(frame)?, property),
            Code::Test(test) => test(frame).map(Value::Flag),
            Code::Work(work) => work(frame),
        }
    }

    #[inline(always)]
    pub fn lend<T>(&self, frame: &Frame, take: impl FnOnce(&Value) -> Option<T>) -> Option<T> {
        let mut made = None;
        let result = take(match self {
            Code::Plain(plain) => plain.get(frame)?,
            other => made.insert(other.value(frame)?),
        });
        Value::discard(made);
        result
    }

    #[inline(always)]
    pub fn holds(&self, frame: &Frame) -> Option<bool> {
        match self {
            Code::Test(test) => test(frame),
            other => {
                other.lend(frame, |value| if let Value::Flag(flag) = value { Some(*flag) } else { None })
            }
        }
    }
}

#[inline(always)]
fn read(machine: &Machine, subject: &Value, property: &Property) -> Option<Value> {
    machine.glance(subject, property).or_else(|| look_up(machine, subject, property))
}

fn look_up(machine: &Machine, subject: &Value, property: &Property) -> Option<Value> {
    match (subject, &*property.name) {
        (Value::List(items), "len") => Some(Value::Int(items.len() as i64)),
        (Value::List(items), "is_empty") => Some(Value::Flag(items.is_empty())),
        (Value::List(_), id) => api::entry_among(machine, subject, id).ok(),
        (Value::Record(pairs), name) => {
            pairs.iter().find(|(key, _)| **key == *name).map(|(_, value)| value.copied())
        }
        _ => machine.work_out(subject, property).ok(),
    }
}
