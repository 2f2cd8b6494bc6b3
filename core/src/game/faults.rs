//! Puts the engine's faults into words, and finds their place in the rules.

use engine::eval::{Cause, Fault, Machine, Outcome, Shape};
use engine::model::code::{Operator, Site};
use engine::model::limits::{self, Limit};
use engine::model::names::{OWN_WORDS, Section};
use engine::model::val::{Atom, Parcel};
use engine::model::{Name, Tag, Val};

use super::question::id_of_topic;
use super::say;
use crate::compile::rules::{Ruleset, id_at};
use crate::compile::syntax::say as code;
use crate::compile::syntax::tree::{Position, symbol};
use crate::compile::typed;
use crate::text::Text;
use crate::text::finding::{Finding, Location};
use crate::text::spelling::suggest;

/// A longer word is cut short in a message.
const QUOTED: usize = 60;

/// How much a fault may tell of secrets.
#[derive(Clone, Copy)]
pub enum Candour {
    Full,
    /// Nothing that the rules had worked out from one.
    Guarded,
    /// Nothing at all while there are any, since what failed was done in one player's view.
    None,
}

/// Does `work`, and words any fault while the state is still as the fault found it.
#[inline]
pub fn attempt<'m, T>(
    rules: &Ruleset,
    machine: &mut Machine<'m>,
    candour: Candour,
    work: impl FnOnce(&mut Machine<'m>) -> Outcome<T>,
) -> Result<T, Finding> {
    machine.attempt(work).map_err(|fault| {
        let is_discreet = match candour {
            Candour::Full => false,
            Candour::Guarded => fault.rests_on_secret,
            Candour::None => machine.state.handles().iter().any(|secret| !machine.state.is_public(*secret)),
        };
        Wording { rules, machine, is_discreet }.finding(&fault)
    })
}

struct Wording<'a, 'm> {
    rules: &'a Ruleset,
    machine: &'a Machine<'m>,
    /// Whether any value could give a secret away.
    is_discreet: bool,
}

impl Wording<'_, '_> {
    #[cold]
    fn finding(&self, fault: &Fault) -> Finding {
        let message =
            if fault.trail.is_empty() { self.cause(&fault.cause) } else { self.circle(&fault.trail) };
        Finding { at: fault.at.map(|at| self.locate(at)), ..Finding::new(message) }
    }

    fn locate(&self, Site { function, line, column }: Site) -> Location {
        let position = Position { line: line as usize, column: column as usize };
        match self.rules.program.routines.get(function as usize) {
            Some(routine) => self.rules.locate(routine.locate(position, &self.rules.files)),
            None => typed::location(position.line),
        }
    }

    /// Calls went too deep. If one came round again with the same arguments, they would never have ended.
    fn circle(&self, trail: &[(u32, Vec<Val>)]) -> Text {
        let heap = &self.machine.state.heap;
        let is_same =
            |a: &Val, b: &Val| a == b || a.is_in_heap() && b.is_in_heap() && heap.cells(*a) == heap.cells(*b);
        let calls: Vec<_> = trail.iter().rev().collect();
        let circle = |is_exact: bool| {
            let repeats = |a: &(u32, Vec<Val>), b: &(u32, Vec<Val>)| {
                a.0 == b.0 && (!is_exact || a.1.iter().zip(&b.1).all(|(a, b)| is_same(a, b)))
            };
            (1..calls.len()).find_map(|end| {
                Some(&calls[calls[..end].iter().rposition(|call| repeats(call, calls[end]))?..end])
            })
        };
        let names = |calls: &[&(u32, Vec<Val>)]| {
            let labels = calls
                .iter()
                .filter_map(|(id, _)| self.rules.program.routines.get(*id as usize)?.label.clone());
            let mut labels: Vec<Name> = labels.collect();
            labels.dedup();
            Text::join(labels.iter().chain(labels.first()), " → ")
        };
        match (circle(true), circle(false)) {
            (Some(calls), _) => say::circle(names(calls)),
            (_, Some(calls)) => say::too_deep_in(limits::DEPTH, names(calls)),
            _ => say::too_deep(limits::DEPTH),
        }
    }

    fn cause(&self, cause: &Cause) -> Text {
        let (rules, shown) = (self.rules, |value: &Val| self.describe(*value));
        let text = |word: &Val| self.machine.text(*word);
        match cause {
            Cause::Interrupted | Cause::ReadOnly => code::read_only(),
            Cause::Thrown(_)
            | Cause::NoMember(..)
            | Cause::NoField(..)
            | Cause::Unknown(..)
            | Cause::IdTaken(_)
            | Cause::Unwritable(_)
            | Cause::UnknownSetting(_)
                if self.is_discreet =>
            {
                say::fails_on_a_secret()
            }
            Cause::Thrown(words) => Text::same(text(words)),
            Cause::Limit(limit) => self.limit(*limit),
            Cause::Expected(shape, found) => say::mismatch(expected(*shape), shown(found)),
            Cause::Misfit(of, found) => say::mismatch(format!("`{}`", rules.spelling(of)), shown(found)),
            Cause::NoMember(subject, name) => self.lack(*subject, *name),
            Cause::NoField(kind, name) => {
                let subject = format!("`{}`", id_at(&rules.kinds, *kind));
                suggest(
                    code::no_such_member(subject, text(name)),
                    &text(name),
                    rules.kinds[*kind].fields.keys(),
                )
            }
            Cause::Unknown(Section::Things, id) => {
                let ids =
                    (0..self.machine.state.things().len()).map(|it| self.machine.state.id(&rules.model, it));
                suggest(say::no_such_thing(text(id)), &text(id), ids)
            }
            Cause::Unknown(section, id) => rules.arity_of(*section, &text(id)).err().unwrap_or_default(),
            Cause::UnknownVariable(name) => code::unknown_variable(text(name)),
            Cause::UnknownFunction(name) => code::unknown_function(text(name)),
            Cause::UnknownSetting(key) => {
                let keys = OWN_WORDS.iter().skip_while(|word| **word != "limit").take(4);
                suggest(crate::read::say::unknown_key(text(key)), &text(key), keys)
            }
            Cause::Unwritable(name) => say::not_a_field(text(name)),
            Cause::Arguments { name, expected, given } => code::argument_count(text(name), expected, given),
            Cause::Incomparable(a, b) if [a, b].contains(&&Val::NONE) && !self.is_discreet => {
                say::nothing_has_no_order(shown(a), shown(b))
            }
            Cause::Incomparable(a, b) => code::incomparable(shown(a), shown(b)),
            Cause::Operands(Operator::Add | Operator::Extend, a, b) if a.is_word() || b.is_word() => {
                say::word_sum(shown(a), shown(b))
            }
            Cause::Operands(Operator::Total, _, item) => say::mismatch(code::a_number(), shown(item)),
            Cause::Operands(operator, a, b) => say::operands(symbol(*operator), shown(a), shown(b)),
            Cause::OtherCatalogue(a, b) => {
                say::other_catalogue(id_at(&rules.catalogues, *a), id_at(&rules.catalogues, *b))
            }
            Cause::Overflow => say::overflow(),
            Cause::Removed(thing) => say::removed(shown(thing)),
            Cause::FixedKind(kind) => say::fixed_kind(id_at(&rules.kinds, *kind)),
            Cause::IdTaken(entry) => say::id_taken(self.id(*entry)),
            Cause::EmptyBag(bag) => {
                let thing = self.machine.state.thing(bag.index());
                say::empty_bag(id_at(&rules.kinds[thing.sort()].fields, bag.offset() - thing.offset()))
            }
            Cause::NotInBag(card) => say::not_in_bag(shown(card)),
            Cause::NoOptions(topic) => say::no_options(id_of_topic(rules, *topic)),
            Cause::NoTurn => say::no_turn(),
            Cause::NoOutcome => say::no_outcome(),
            Cause::OutsideReaction => say::outside_a_reaction(),
            Cause::OnlyInEdits => say::only_in_edits("start_at"),
            Cause::Broken(invariant, player) => {
                say::broken_invariant(id_at(&rules.invariants, *invariant), shown(player))
            }
        }
    }

    fn limit(&self, limit: Limit) -> Text {
        let state = &self.machine.state;
        let path = || {
            Text::join(state.progress.flow.iter().map(|frame| id_at(&self.rules.phases, frame.phase)), " > ")
        };
        match limit {
            Limit::Things => say::too_many_things(limits::THINGS),
            Limit::Items => say::too_many_items(limits::ITEMS),
            Limit::Characters => say::too_many_characters(limits::ITEMS),
            Limit::Nesting => say::too_nested(limits::NESTING),
            Limit::Depth => say::too_deep(limits::DEPTH),
            Limit::Operations => say::too_long(limits::OPERATIONS),
            Limit::StepMemory => say::step_too_large(limits::STEP_BYTES >> 20),
            Limit::GameMemory => say::game_too_large(limits::GAME_BYTES >> 20),
            Limit::ShownValues => say::too_much_to_show(limits::SHOWN_VALUES),
            Limit::StepsPerGame => say::endless(limits::STEPS_PER_GAME, state.round(), path()),
            Limit::StepsPerRound => say::endless_round(limits::STEPS_PER_ROUND, state.round(), path()),
        }
    }

    fn lack(&self, subject: Val, name: Val) -> Text {
        if !name.is_word() {
            return say::no_such_item(self.id(name), subject.index());
        }
        let (rules, name) = (self.rules, self.machine.text(name));
        let of_map = || -> Vec<Name> {
            self.machine.state.heap.cells(subject).iter().step_by(2).map(|key| self.id(*key)).collect()
        };
        let names: Vec<Name> = match subject.tag() {
            Tag::Thing => rules.members_of(subject.sort()),
            Tag::Entry => rules.catalogues[subject.sort()].fields.keys().cloned().collect(),
            Tag::By => rules.catalogues[subject.sort()].entries.keys().cloned().collect(),
            Tag::Record => return rules.suggest(say::no_such_key(&name), &name, of_map()),
            _ if subject == Val::atom(Atom::Params) => rules.params.keys().cloned().collect(),
            _ if subject == Val::NONE => return say::property_of_nothing(name),
            _ => Vec::new(),
        };
        rules.suggest(code::no_such_member(self.describe(subject), &name), &name, names)
    }

    /// Of a value that holds no other.
    fn id(&self, value: Val) -> Name {
        let state = &self.machine.state;
        state.id_of(&self.rules.model, &state.unpack(&self.rules.model, value))
    }

    /// A value, as an error message shows it.
    fn describe(&self, value: Val) -> Text {
        match value.tag() {
            _ if self.is_discreet || value.is(Tag::Secret) || value == Val::HIDDEN => Text::same("`?`"),
            Tag::Word | Tag::Text => {
                let word = self.machine.text(value);
                let cut = word.char_indices().nth(QUOTED).map(|(end, _)| format!("{}…", &word[..end]));
                Text::same(format!("\"{}\"", cut.as_deref().unwrap_or(&word)))
            }
            Tag::Flag => Text::same(format!("`{}`", value == Val::TRUE)),
            Tag::Thing | Tag::Entry | Tag::Action | Tag::Int | Tag::Fraction | Tag::Big => {
                Text::same(format!("`{}`", self.id(value)))
            }
            Tag::List => code::a_list(),
            Tag::Bag => code::a_bag(),
            Tag::By => say::a_value_by(id_at(&self.rules.catalogues, value.sort())),
            Tag::Record => say::some_map(),
            _ if value == Val::NONE => say::nothing(),
            _ if value == Val::atom(Atom::Params) => Text::same("`params`"),
            _ if value == Val::atom(Atom::Board) => Text::same("`board`"),
            _ if value.is_parcel(Parcel::Range) => say::a_range(),
            _ => say::this_value(),
        }
    }
}

fn expected(shape: Shape) -> Text {
    match shape {
        Shape::Flag => code::a_flag(),
        Shape::Number => code::a_number(),
        Shape::Integer => say::an_integer(),
        Shape::Step => say::a_step(),
        Shape::Word => say::an_id(),
        Shape::List => code::a_list(),
        Shape::Map => say::a_map(),
        Shape::Thing => say::a_thing(),
        Shape::Entry => say::an_entry(),
        Shape::Catalogue => say::a_catalogue(),
        Shape::Bag => code::a_bag(),
        Shape::Dice => Text::same("`2d6`"),
        Shape::Roll => say::some_dice(),
        Shape::Routes => Text::same("`routes(…)`"),
        Shape::Link => Text::same("`[from, to]`"),
    }
}
