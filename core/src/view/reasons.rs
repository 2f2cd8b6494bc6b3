//! Says in words and figures why a condition does not hold. It gives up where it cannot, and never quotes code.

use engine::model::{EntryId, Value};
use num_rational::Rational64;

use super::parts::{Label, Parts};
use super::say;
use crate::compile::rules::id_at;
use crate::compile::rules::kinds::{Member, PLAYER};
use crate::compile::rules::types::Type;
use crate::compile::syntax::tree::{Callee, Comparison, Expr, Form};
use crate::text::Text;

/// How many functions deep it looks.
const DEPTH: usize = 12;
const MOST_SOURCES: usize = 4;

#[derive(Clone, Default)]
pub struct Reason {
    pub words: Text,
    /// What makes the stat in it what it is.
    pub cause: Option<Text>,
    /// Whether it is only that there is too little, or too much, of something.
    pub is_shortfall: bool,
    /// By how much, if that is one figure.
    pub gap: Option<Rational64>,
}

impl From<Text> for Reason {
    fn from(words: Text) -> Self {
        Reason { words, ..Reason::default() }
    }
}

impl Comparison {
    fn opposite(self) -> Self {
        use Comparison::*;
        [Unequal, Equal, AtLeast, More, AtMost, Less][self as usize]
    }

    fn mirrored(self) -> Self {
        use Comparison::*;
        [Equal, Unequal, More, AtLeast, Less, AtMost][self as usize]
    }

    fn holds(self, left: &Value, right: &Value) -> bool {
        let Some(order) = left.as_number().zip(right.as_number()).map(|(a, b)| a.cmp(&b)) else {
            return false;
        };
        [order.is_eq(), order.is_ne(), order.is_lt(), order.is_le(), order.is_gt(), order.is_ge()]
            [self as usize]
    }
}

fn gap(one: &Value, other: &Value) -> Option<Rational64> {
    let (one, other) = (one.as_number()?, other.as_number()?);
    // Figures this large are no shortfall to speak of, and their difference could overflow.
    let is_small = |it: Rational64| it.numer().unsigned_abs() < 1 << 30 && *it.denom() < 1 << 30;
    (is_small(one) && is_small(other)).then(|| one.max(other) - one.min(other))
}

impl<'a> Parts<'a> {
    /// Why a part is not what is `wanted`.
    pub fn reason(&self, part: &'a Expr, wanted: bool, depth: usize) -> Option<Reason> {
        let depth = Some(depth + 1).filter(|depth| *depth <= DEPTH)?;
        let is_amiss = |it: &&Expr| self.value(it) == Some(Value::Flag(!wanted));
        match (&part.form, &part.parts[..]) {
            (Form::Not, [inner]) => self.reason(inner, !wanted, depth),
            (Form::Block, _) => self.within(part).and_then(|(inner, last)| inner.reason(last, wanted, depth)),
            (Form::If, [test, branches @ ..]) => {
                let is_true = self.value(test)? == Value::Flag(true);
                let branch = branches.get(usize::from(!is_true))?;
                self.reason(branch, wanted, depth).or_else(|| self.reason(test, !is_true, depth))
            }
            (Form::And | Form::Or, parts) if matches!(part.form, Form::And) == wanted => {
                self.reason(parts.iter().find(is_amiss)?, wanted, depth)
            }
            (Form::And | Form::Or, parts) => {
                let all: Vec<_> =
                    parts.iter().map(|it| self.reason(it, wanted, depth)).collect::<Option<_>>()?;
                // What can be saved up for is the likelier way.
                let is_shortfall = all.iter().any(|it| it.is_shortfall);
                let ways = all.iter().filter(|it| it.is_shortfall == is_shortfall);
                let words = ways.map(|it| it.words.clone()).reduce(say::or_else)?;
                let cause = all.iter().find_map(|it| it.cause.clone());
                Some(Reason { words, cause, is_shortfall, gap: all.iter().filter_map(|it| it.gap).min() })
            }
            (Form::Compare(how), [left, right]) => {
                self.comparison(left, if wanted { *how } else { how.opposite() }, right)
            }
            (Form::In, [item, list]) => {
                let (item, list) = (self.view.name_of(&self.value(item)?), self.label(list)?.name);
                Some(
                    if wanted { say::not_one_of(item, list) } else { say::already_one_of(item, list) }.into(),
                )
            }
            (Form::Call(call), args) if let Callee::Function(function) = call.callee => {
                let args: Vec<_> = args.iter().map(|arg| self.value(arg)).collect::<Option<_>>()?;
                let inner = Parts::of(self.view, function, &args);
                inner.reason(inner.root(), wanted, depth)
            }
            (Form::Call(call), [list]) if &*call.name == "is_empty" => {
                let list = self.label(list)?.name;
                Some(if wanted { say::still_some(list) } else { say::there_are_none(list) }.into())
            }
            _ => self.flag(part, wanted, depth),
        }
    }

    fn flag(&self, part: &Expr, wanted: bool, depth: usize) -> Option<Reason> {
        if let Some((Member::Derived(formula), thing)) = self.member(part) {
            let inner = Parts::of(self.view, formula.id, &[thing]);
            return inner.reason(inner.root(), wanted, depth);
        }
        let name = self.label(part)?.name;
        let words = if wanted { say::needs_flag(name) } else { say::flag_prevents(name) };
        Some(Reason {
            words,
            cause: self.cause(part, &|it| *it == Value::Flag(wanted), false),
            ..Reason::default()
        })
    }

    fn comparison(&self, left: &Expr, how: Comparison, right: &Expr) -> Option<Reason> {
        let (label, other) = (self.label(left), self.label(right));
        if label.is_none() && other.is_some() {
            return self.comparison(right, how.mirrored(), left);
        }
        let (Label { name, bare_name, holder, is_own }, value, bound) =
            (label?, self.value(left)?, self.value(right)?);
        let (how, bound) = match (how, &value, bound) {
            (Comparison::More, Value::Int(_), Value::Int(bound)) => {
                (Comparison::AtLeast, Value::Int(bound.saturating_add(1)))
            }
            (_, Value::Entry(EntryId { catalogue, .. }), Value::Word(id)) => {
                let index = self.view.rules().catalogues[*catalogue].entries.get_index_of(&id)?;
                (how, Value::Entry(EntryId { catalogue: *catalogue, index }))
            }
            (_, _, bound) => (how, bound),
        };
        let (own, needed) = (self.view.name_of(&value), self.view.name_of(&bound));
        let (held, lacking) = self
            .amounts(&value, &bound)
            .unwrap_or_else(|| (Text::join([&own, &bare_name], " "), needed.clone()));
        let words = match (how, is_own) {
            (Comparison::Unequal, _) if bound == Value::None => say::there_is_no(name),
            (Comparison::Equal, _) if bound == Value::None => say::is_already(name, own),
            (Comparison::Unequal, _) => say::is_already(name, own),
            (Comparison::Equal, _) => say::must_be(name, own, needed),
            (Comparison::AtLeast, true) => say::you_need(held, lacking),
            (Comparison::AtLeast, _) if let Some(holder) = holder => say::it_needs(holder, held, lacking),
            (Comparison::Less, true) => say::you_have_all(own, needed, name),
            (Comparison::AtLeast, _) => say::must_be(name, own, say::or_more(needed)),
            (Comparison::More, _) => say::must_be(name, own, say::more_than(needed)),
            (Comparison::AtMost, _) => say::must_be(name, own, say::or_less(needed)),
            (Comparison::Less, _) => say::must_be(name, own, say::less_than(needed)),
        };
        let is_limit = matches!(how, Comparison::Less | Comparison::AtMost);
        let cause = self.cause(left, &|it| how.holds(it, &bound), false);
        let cause = cause.or_else(|| self.cause(right, &|it| how.holds(&value, it), is_limit));
        Some(Reason {
            words,
            cause,
            gap: gap(&value, &bound),
            is_shortfall: !matches!(how, Comparison::Equal | Comparison::Unequal),
        })
    }

    /// Of amounts by entry, what there is and what is needed of those that fall short.
    fn amounts(&self, held: &Value, needed: &Value) -> Option<(Text, Text)> {
        let (Value::Keyed(catalogue, held), Value::Keyed(_, needed)) = (held, needed) else { return None };
        let entries = self.view.rules().catalogues[*catalogue].entries.values();
        let short = entries
            .zip(held.iter().zip(needed.iter()))
            .filter(|(_, (own, due))| own.as_number() < due.as_number());
        let words = |amount, name: &Text| Text::join([self.view.name_of(amount), name.clone()], " ");
        let (own, due): (Vec<_>, Vec<_>) =
            short.map(|(it, (own, due))| (words(own, &it.name), words(due, &it.name))).unzip();
        Some((Text::join(own, ", "), Text::join(due, ", ")))
    }

    /// For a stat: what else the player could hold that would do or, failing that, what bears on it.
    fn cause(&self, part: &Expr, would_do: &dyn Fn(&Value) -> bool, is_limit: bool) -> Option<Text> {
        let (Member::Stat(stat), subject) = self.member(part)? else { return None };
        let (view, rules, now) = (self.view, self.view.rules(), self.value(part)?);
        let (id, stat) = (id_at(&rules.stats, *stat), &rules.stats[*stat]);
        let alternative = |(field, catalogue): (&str, usize)| {
            let code = format!("player.supposing(#{{{field}: other}}, |it| it.{id})");
            let entries = (0..rules.catalogues[catalogue].entries.len())
                .map(|index| Value::Entry(EntryId { catalogue, index }));
            let tried = entries.filter_map(|it| {
                Some((view.probe.eval(&code, &[("player", view.player()), ("other", it.clone())]).ok()?, it))
            });
            let (then, other) =
                tried.filter(|(value, _)| would_do(value)).min_by_key(|(value, _)| gap(value, &now))?;
            let held = view.probe.get(&subject, field).ok().filter(|it| matches!(it, Value::Entry(_)))?;
            let [held, now, other, then] = [&held, &now, &other, &then].map(|it| view.name_of(it));
            Some(if is_limit {
                say::would_allow(held, now, other, then)
            } else {
                say::would_give(held, now, other, then)
            })
        };
        let fields = rules.kinds[PLAYER]
            .fields
            .iter()
            .filter(|_| subject == view.player() && stat.args.is_empty() && !stat.is_flag);
        let mut fields =
            fields.filter_map(|(id, it)| if let Type::Entry(of) = it.of { Some((&**id, of)) } else { None });
        fields.find_map(alternative).or_else(|| {
            let sources = view.sources_of(stat);
            (1..=MOST_SOURCES).contains(&sources.len()).then(|| say::depends_on(Text::join(sources, ", ")))
        })
    }
}
