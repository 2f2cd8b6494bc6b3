//! Code that is well formed, and cannot mean what it seems to.

use engine::model::code::{Native, Operator};
use engine::model::{Name, Value};

use super::{Report, say};
use crate::compile::rules::kinds::PLACE;
use crate::compile::rules::{Ruleset, id_at};
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::say::no_such_entry;
use crate::compile::syntax::tree::{Comparison, Expr, Form, Sort};
use crate::text::Text;
use crate::text::spelling::suggest;

pub(super) fn check(rules: &Ruleset, report: &mut Report) {
    let root = &report.routine.body.root;
    for expr in root.all() {
        match (&expr.form, &expr.parts[..]) {
            (Form::Compare(how), [a, b]) => {
                comparison(rules, *how, &a.sort, &b.sort)
                    .into_iter()
                    .for_each(|message| report.error(expr.at, message));
                [(a, b), (b, a)].into_iter().for_each(|(holder, id)| compared_id(rules, holder, id, report));
            }
            (Form::In, [item, list]) => membership(rules, expr, item, list, report),
            (Form::Assign(None) | Form::Call(_), [Expr { sort: Sort::Bag(_), .. }, cards])
                if let Form::Catalogue(of) = cards.form
                    && rules.catalogues[of].entries.values().any(|entry| entry.copies != 1) =>
            {
                report.warn(cards.at, say::copies_are_ignored(id_at(&rules.catalogues, of)))
            }
            (Form::Assign(None), [target, id]) if target.as_local().is_none() => {
                quoted_id(rules, target, &target.sort, id, report)
            }
            (Form::Index, [Expr { sort: Sort::By(_, by), .. }, id]) => {
                quoted_id(rules, expr, &Sort::Entry(*by), id, report)
            }
            (Form::Switch(cases), [subject, ..]) => switch(rules, expr, subject, cases, report),
            (Form::Binary(Operator::Divide) | Form::Assign(Some(Operator::Divide)), [a, b]) => {
                quotient(rules, expr, a, b, report)
            }
            (_, [quotient]) if expr.built_in().is_some_and(|it| it.does == Does::Read(Native::RoundUp)) => {
                is_whole_quotient(quotient).then(|| report.warn(quotient.at, say::remainder_is_dropped()));
            }
            _ => {}
        }
    }
}

fn membership(rules: &Ruleset, expr: &Expr, item: &Expr, list: &Expr, report: &mut Report) {
    if matches!(list.sort, Sort::List(_) | Sort::Range)
        && let Some(message) = comparison(rules, Comparison::Equal, &item.sort, &list.sort.item())
    {
        report.error(expr.at, message);
    } else if (&item.sort, &list.sort) == (&Sort::Fraction, &Sort::Range) {
        report.error(expr.at, say::fraction_in_range());
    }
    quoted_id(rules, expr, &list.sort.item(), item, report);
    let ids = list.parts.iter().filter(|_| matches!(list.form, Form::List));
    ids.for_each(|id| compared_id(rules, item, id, report));
}

fn switch(rules: &Ruleset, expr: &Expr, subject: &Expr, cases: &[(Value, usize)], report: &mut Report) {
    let is_range = |case: &Value| matches!(case, Value::Range(..));
    let clash = cases.iter().find_map(|(case, _)| {
        let sort = if is_range(case) { Sort::Integer } else { Sort::of_value(case) };
        comparison(rules, Comparison::Equal, &subject.sort, &sort)
    });
    if let Some(message) = clash {
        report.error(expr.at, message);
    } else if subject.sort == Sort::Fraction && cases.iter().any(|(case, _)| is_range(case)) {
        report.error(expr.at, say::fraction_in_range());
    }
    for (case, _) in cases {
        let case = Expr::constant(case.clone(), expr.at);
        quoted_id(rules, expr, &subject.sort, &case, report);
        spelt_out_id(rules, subject, &case, report);
    }
}

fn comparison(rules: &Ruleset, how: Comparison, a: &Sort, b: &Sort) -> Option<Text> {
    let is_ordered =
        |sort: &Sort| !matches!(sort, Sort::Thing(_) | Sort::Entry(_) | Sort::List(_) | Sort::Bag(_));
    let is_equality = matches!(how, Comparison::Equal | Comparison::Unequal);
    // What is left is a word, a thing or an entry, and a word can stand for either.
    let family = |sort: &Sort| {
        [sort.is_number(), *sort == Sort::Flag, matches!(sort, Sort::List(_)), matches!(sort, Sort::Bag(_))]
    };
    let [a_words, b_words] = [a, b].map(|sort| describe(rules, sort));
    let is_idle = family(a) != family(b) || !(is_equality || is_ordered(a) && is_ordered(b));
    let message = crate::compile::syntax::say::incomparable(a_words?, b_words?);
    let count = [(a, b), (b, a)].into_iter().find_map(|(sort, other)| match sort {
        Sort::List(_) if other.is_number() => Some("len()"),
        Sort::Bag(_) if other.is_number() => Some("size"),
        _ => None,
    });
    is_idle.then(|| count.map_or(message.clone(), |count| say::count_it(&message, count)))
}

/// Nothing for a sort that could be compared with anything.
fn describe(rules: &Ruleset, sort: &Sort) -> Option<Text> {
    use crate::compile::syntax::say;
    Some(match sort {
        Sort::Integer | Sort::Number | Sort::Fraction => say::a_number(),
        Sort::Flag => say::a_flag(),
        Sort::Word => say::a_word(),
        Sort::List(_) => say::a_list(),
        Sort::Bag(_) => say::a_bag(),
        Sort::Thing(kind) => say::a_thing_of(id_at(&rules.kinds, *kind)),
        Sort::Entry(catalogue) => say::an_entry_of(id_at(&rules.catalogues, *catalogue)),
        _ => return None,
    })
}

fn compared_id(rules: &Ruleset, holder: &Expr, literal: &Expr, report: &mut Report) {
    quoted_id(rules, holder, &holder.sort, literal, report);
    spelt_out_id(rules, holder, literal, report);
}

/// An `.id` or a `.kind` is a plain word in play, so that only `check` can tell that it is misspelt.
fn spelt_out_id(rules: &Ruleset, holder: &Expr, literal: &Expr, report: &mut Report) {
    let Some(link) = holder.path().find(|link| !matches!(link.form, Form::Optional)) else { return };
    let (Form::Property(name), Some(id)) = (&link.form, literal.as_word()) else { return };
    match (&**name, &link.parts[0].sort) {
        ("id", sort) => quoted_id(rules, literal, sort, literal, report),
        ("kind", Sort::Thing(of))
            if !rules.kinds[*of].members.contains_key(name) && !rules.kinds.contains_key(id) =>
        {
            report.warn(literal.at, suggest(no_such_entry(id, "kinds"), id, rules.kinds.keys()))
        }
        _ => {}
    }
}

/// An id in quotes that stands where an entry or a place does. A field is sure to meet it, but a variable only
/// if some caller does pass it such a value.
fn quoted_id(rules: &Ruleset, holder: &Expr, sort: &Sort, literal: &Expr, report: &mut Report) {
    let Some(id) = literal.as_word() else { return };
    let (section, known): (&str, Vec<&Name>) = match *sort {
        Sort::Entry(of) if !rules.catalogues[of].entries.contains_key(id) => {
            (id_at(&rules.catalogues, of), rules.catalogues[of].entries.keys().collect())
        }
        Sort::Thing(PLACE) if !rules.board.places.contains_key(id) => {
            ("board.places", rules.board.places.keys().collect())
        }
        _ => return,
    };
    let is_argument = |local: usize| {
        report.routine.body.locals[..report.routine.body.parameters].last().is_some_and(|it| &**it == "level")
            && local < report.routine.body.parameters
    };
    let is_sure = matches!(sort, Sort::Entry(_))
        && (matches!(holder.form, Form::Property(_)) || holder.as_local().is_some_and(is_argument));
    let message = suggest(no_such_entry(id, section), id, known);
    if is_sure { report.error(literal.at, message) } else { report.warn(literal.at, message) }
}

fn quotient(rules: &Ruleset, expr: &Expr, a: &Expr, b: &Expr, report: &mut Report) {
    let is_never_whole = |side: &Expr| match (&side.form, side.parts.first().map(|it| &it.form)) {
        (Form::Property(name), Some(Form::Constant(Value::Params))) => {
            matches!(rules.params.get(name), Some(Value::Fraction(_)))
        }
        _ => false,
    };
    if let (Form::Constant(Value::Int(a)), Form::Constant(Value::Int(b))) = (&a.form, &b.form)
        && a.checked_rem(*b).is_some_and(|rest| rest != 0)
    {
        report.warn(expr.at, say::whole_quotient(a, b, a / b));
    } else if a.sort.or(&b.sort) == Sort::Fraction && !is_never_whole(a) && !is_never_whole(b) {
        report.error(expr.at, say::fraction_is_divided());
    }
}

pub fn is_whole_quotient(expr: &Expr) -> bool {
    let is_written_out = expr.parts.iter().all(|part| matches!(part.form, Form::Constant(_)));
    matches!(expr.form, Form::Binary(Operator::Divide)) && expr.sort == Sort::Integer && !is_written_out
}
