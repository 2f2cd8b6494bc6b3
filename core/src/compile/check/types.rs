//! Works out what sort of value each expression gives, from the declared fields, stats and catalogues. An
//! argument is of any sort that some caller passes.

use engine::model::code::{Deed, Native, Operator};
use engine::model::{FunctionId, Value};

use super::Facts;
use crate::compile::rules::Ruleset;
use crate::compile::rules::bots::Preference;
use crate::compile::rules::catalogues::{Cell, Entry, Shape};
use crate::compile::rules::formula::Formula;
use crate::compile::rules::kinds::{GAME, Member, PLACE, PLAYER};
use crate::compile::rules::program::Routine;
use crate::compile::rules::stats::Stat;
use crate::compile::syntax::built_ins::{BuiltIn, Does, Gives, Pass};
use crate::compile::syntax::tree::{Callee, Expr, Form, Sort};

/// Sorts seldom take more than a few rounds to settle. What is still unknown after these stays so.
const MOST_ROUNDS: usize = 16;

pub fn infer(routines: &mut [Routine], rules: &Ruleset, facts: &Facts) {
    let locals = routines.iter().map(|routine| vec![Sort::None; routine.body.locals.len()]).collect();
    let results = vec![Sort::None; routines.len()];
    let mut typer = Typer { rules, locals, results, routine: 0, returned: Sort::None, has_news: true };
    for is_last in [false, true] {
        for _ in 0..MOST_ROUNDS {
            typer.has_news = false;
            typer.feed_sections();
            for (id, routine) in routines.iter_mut().enumerate().filter(|(id, _)| facts.is_current[*id]) {
                typer.routine = id;
                let result = typer.returning(&mut routine.body.root);
                typer.has_news |= widen(&mut typer.results[id], &result);
            }
            if !typer.has_news {
                break;
            }
        }
        // What no rule is seen to pass could be anything.
        for (routine, locals) in routines.iter().zip(&mut typer.locals).filter(|_| !is_last) {
            locals[..routine.body.parameters]
                .iter_mut()
                .filter(|it| **it == Sort::None)
                .for_each(|it| *it = Sort::Any);
        }
    }
}

/// Tells whether that was news.
fn widen(known: &mut Sort, sort: &Sort) -> bool {
    let wider = known.or(sort);
    std::mem::replace(known, wider) != *known
}

struct Typer<'a> {
    rules: &'a Ruleset,
    locals: Vec<Vec<Sort>>,
    results: Vec<Sort>,
    routine: FunctionId,
    /// What `return` has given in the function or closure at hand.
    returned: Sort,
    has_news: bool,
}

impl Typer<'_> {
    fn feed(&mut self, routine: FunctionId, args: &[Sort]) {
        for (known, sort) in self.locals[routine].iter_mut().zip(args) {
            self.has_news |= widen(known, sort);
        }
    }

    fn feed_all<'f>(&mut self, formulas: impl IntoIterator<Item = &'f Formula>, args: &[Sort]) {
        formulas
            .into_iter()
            .for_each(|formula| self.feed(formula.id, &args[..args.len().min(formula.offered)]));
    }

    fn bind(&mut self, local: usize, sort: &Sort) {
        self.has_news |= widen(&mut self.locals[self.routine][local], sort);
    }

    /// What the engine itself passes to the formulas of each section.
    fn feed_sections(&mut self) {
        let (rules, player) = (self.rules, Sort::Thing(PLAYER));
        for (index, kind) in rules.kinds.values().enumerate() {
            let derived = kind
                .members
                .values()
                .filter_map(|it| if let Member::Derived(it) = it { Some(it) } else { None });
            self.feed_all(derived, &[Sort::Thing(index)]);
        }
        for stat in rules.stats.values() {
            let own = [Sort::Thing(stat.of), player.clone()]
                .into_iter()
                .chain(stat.args.values().map(Sort::of_type));
            let own: Vec<Sort> = own.collect();
            self.feed_all([&stat.base].into_iter().chain(&stat.min).chain(&stat.max), &own);
            for effect in &stat.effects {
                let entry = effect.source.map_or(Sort::Any, |entry| Sort::Entry(entry.catalogue));
                self.feed_all(
                    effect.when.iter().chain([&effect.amount]),
                    &[&own[..], &[entry, Sort::Integer]].concat(),
                );
            }
        }
        for (index, action) in rules.actions.values().enumerate() {
            let options = action.parameters.values().map(|parameter| self.results[parameter.from.id].item());
            let scope: Vec<Sort> = [Sort::Entry(0), player.clone()].into_iter().chain(options).collect();
            let others =
                action.compulsory.iter().chain(&action.quiet).chain(action.limit.iter().map(|it| &it.times));
            self.feed_all(action.code().chain(others), &scope[1..]);
            self.feed_all(rules.bots.values().filter_map(|style| style.actions[index].as_ref()), &scope);
            action.parameters.values().for_each(|parameter| self.feed_ratings(&parameter.question, &scope));
        }
        let phases =
            rules.phases.values().flat_map(|it| [&it.when, &it.repeat_while, &it.order, &it.first, &it.then]);
        let (endgame, others) = (&rules.endgame, [&rules.endgame.winners, &rules.search.worth]);
        let victories = endgame.victories.values().flat_map(|it| it.winners.iter().chain([&it.when]));
        let measures = [&endgame.ties, &endgame.groups, &endgame.curves, &rules.invariants]
            .into_iter()
            .flat_map(|it| it.values());
        let score = endgame.score.iter().map(|line| &line.points);
        self.feed_all(
            phases.chain(others).flatten().chain(victories).chain(measures).chain(score),
            &[player],
        );
    }

    fn feed_ratings(&mut self, question: &str, scope: &[Sort]) {
        let ratings = self.rules.bots.values().filter_map(|style| style.questions.get(question));
        self.feed_all(ratings.map(|(Preference::Rating(formula) | Preference::Aim(formula))| formula), scope);
    }

    fn returning(&mut self, body: &mut Expr) -> Sort {
        let outer = std::mem::take(&mut self.returned);
        self.visit(body).or(&std::mem::replace(&mut self.returned, outer))
    }

    fn visit(&mut self, expr: &mut Expr) -> Sort {
        for at in 0..expr.parts.len() {
            let given = expr.parts.first().filter(|_| at > 0).map_or(Sort::Any, |list| list.sort.item());
            match (&expr.form, &mut expr.parts[at]) {
                (Form::For(item, index), body) if at == 1 => {
                    self.bind(*item, &given);
                    index.inspect(|index| self.bind(*index, &Sort::Integer));
                    self.visit(body);
                }
                (_, Expr { form: Form::Closure(parameters), parts, sort, .. }) => {
                    parameters
                        .iter()
                        .zip([given, Sort::Integer])
                        .for_each(|(local, sort)| self.bind(*local, &sort));
                    *sort = self.returning(&mut parts[0]);
                }
                (_, part) => _ = self.visit(part),
            }
        }
        expr.sort = self.sort_of(expr);
        expr.sort.clone()
    }

    /// Its parts have their sorts.
    fn sort_of(&mut self, expr: &Expr) -> Sort {
        let part = |at: usize| expr.parts[at].sort.clone();
        let parts = || expr.parts.iter().map(|part| part.sort.clone());
        match &expr.form {
            Form::Constant(value) => Sort::of_value(value),
            Form::Local(local) => self.locals[self.routine][*local].clone(),
            Form::Catalogue(catalogue) => Sort::Entry(*catalogue).listed(),
            Form::Template => Sort::Word,
            Form::List => Sort::any_of(parts()).listed(),
            Form::Map(_) => Sort::Map,
            Form::Property(name) => self.property(&expr.parts[0], name),
            Form::Index => match part(0) {
                Sort::List(item) | Sort::By(item, _) => *item,
                Sort::None => Sort::None,
                _ => Sort::Any,
            },
            Form::Call(call) => self.call(&call.name, call.callee, &expr.parts),
            Form::Optional | Form::Present | Form::Negate | Form::Positive => part(0),
            Form::Not | Form::Compare(_) | Form::In | Form::And | Form::Or => Sort::Flag,
            Form::Binary(operator) => part(0).operated(*operator, &part(1)),
            Form::Coalesce => Sort::any_of(parts()),
            Form::Block => parts().next_back().unwrap_or_default(),
            Form::If => Sort::any_of(parts().skip(1)),
            Form::Switch(_) => Sort::any_of(parts().skip(1).step_by(2)),
            Form::Let(local) => {
                self.bind(*local, &part(0));
                Sort::None
            }
            Form::Assign(operator) => {
                self.assign(
                    &expr.parts[0],
                    operator.map_or_else(|| part(1), |it| part(0).operated(it, &part(1))),
                );
                Sort::None
            }
            Form::Return => {
                self.returned = self.returned.or(&part(0));
                Sort::None
            }
            Form::Break | Form::Continue | Form::Throw => Sort::None,
            Form::Global(_) | Form::Closure(_) | Form::While { .. } | Form::For(..) => Sort::Any,
        }
    }

    fn assign(&mut self, target: &Expr, sort: Sort) {
        match (&target.form, target.parts.first()) {
            (Form::Local(local), _) => self.bind(*local, &sort),
            (Form::Index | Form::Property(_), Some(holder)) => match holder.sort {
                Sort::List(_) => self.assign(holder, sort.listed()),
                Sort::By(_, by) if !matches!(sort, Sort::By(..) | Sort::List(_)) => {
                    self.assign(holder, Sort::By(sort.into(), by))
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn property(&mut self, subject: &Expr, name: &str) -> Sort {
        match (&subject.form, &subject.sort, name) {
            (Form::Constant(Value::Params), ..) => {
                self.rules.params.get(name).map_or(Sort::Any, Sort::of_value)
            }
            (Form::Constant(Value::Board), ..) => Sort::Thing(PLACE).listed(),
            (_, Sort::None, _) => Sort::None,
            (_, Sort::Thing(_) | Sort::Entry(_), _) => self.member(name, std::slice::from_ref(&subject.sort)),
            (_, Sort::By(item, by), _) if self.rules.catalogues[*by].entries.contains_key(name) => {
                (**item).clone()
            }
            (_, Sort::By(item, _), "total") => Sort::Integer.operated(Operator::Total, item),
            (_, Sort::By(_, by), "keys") => Sort::Entry(*by).listed(),
            (_, Sort::Bag(card), "cards") => Sort::List(card.clone()),
            (_, Sort::Bag(_), "size") | (_, Sort::List(_), "len") => Sort::Integer,
            (_, Sort::List(_), "is_empty") => Sort::Flag,
            (_, Sort::List(item), _) => (**item).clone(),
            (_, _, "places") if self.rules.member_name(name).is_none() && subject.sort != Sort::Map => {
                Sort::Thing(PLACE).listed()
            }
            _ => Sort::Any,
        }
    }

    /// `args` start with the subject. If that could be anything, so could every entry's code be called.
    fn member(&mut self, name: &str, args: &[Sort]) -> Sort {
        let rules = self.rules;
        let declared = match args[0] {
            Sort::None => return Sort::None,
            Sort::Thing(kind) => {
                rules.kinds[kind].members.get(name).map(|member| self.of_thing(kind, member))
            }
            Sort::Entry(catalogue) => self.of_entry(catalogue, name, args),
            _ => {
                (0..rules.catalogues.len()).for_each(|catalogue| _ = self.of_entry(catalogue, name, args));
                return Sort::Any;
            }
        };
        declared.unwrap_or_else(|| match (&args[0], name) {
            (_, "id") | (Sort::Thing(_), "kind") | (Sort::Entry(_), "catalogue") => Sort::Word,
            (Sort::Thing(_), "exists" | "waypoint") => Sort::Flag,
            (Sort::Thing(GAME), "players" | "seats") => Sort::Thing(PLAYER).listed(),
            (Sort::Thing(PLACE), "neighbours") => Sort::Thing(PLACE).listed(),
            (Sort::Thing(PLACE), "column" | "row") => Sort::Integer,
            (Sort::Thing(PLACE), _) if rules.board.directions().any(|(id, _)| id == name) => {
                Sort::Thing(PLACE)
            }
            (Sort::Thing(PLAYER), "score") => Sort::Number,
            _ => Sort::Any,
        })
    }

    fn of_thing(&self, kind: usize, member: &Member) -> Sort {
        match member {
            Member::Field(slot) => Sort::of_type(&self.rules.kinds[kind].fields[*slot].of),
            Member::Derived(formula) => self.results[formula.id].clone(),
            Member::Referrers { kind, .. } => Sort::Thing(*kind).listed(),
            Member::Stat(stat) if self.rules.stats[*stat].is_flag => Sort::Flag,
            Member::Stat(stat) => self.of_stat(&self.rules.stats[*stat]),
        }
    }

    fn of_stat(&self, stat: &Stat) -> Sort {
        let mut amounts = stat.effects.iter().map(|effect| &effect.amount).chain([&stat.base]);
        let is_fraction = |amount: &Formula| {
            let sort = &self.results[amount.id];
            *sort == Sort::Fraction || sort.item() == Sort::Fraction
        };
        if stat.rounding.is_none() && amounts.any(is_fraction) { Sort::Fraction } else { Sort::Number }
    }

    fn of_entry(&mut self, index: usize, name: &str, args: &[Sort]) -> Option<Sort> {
        let catalogue = &self.rules.catalogues[index];
        let (cell, _, field) = catalogue.fields.get_full(name)?;
        if let Shape::Data(of) = &field.shape {
            return Some(Sort::of_type(of));
        }
        let code = |entry: &Entry| match entry.cells.get(cell) {
            Some(Cell::Code(formula)) => Some((formula.id, formula.offered)),
            _ => None,
        };
        let (mut formulas, args): (Vec<_>, _) = (
            catalogue.entries.values().filter_map(code).collect(),
            [&[Sort::Entry(index)], &args[1..]].concat(),
        );
        formulas.dedup();
        formulas.iter().for_each(|(id, offered)| self.feed(*id, &args[..args.len().min(*offered)]));
        Some(Sort::any_of(formulas.iter().map(|(id, _)| self.results[*id].clone())))
    }

    fn call(&mut self, name: &str, callee: Callee, args: &[Expr]) -> Sort {
        let sorts: Vec<Sort> = args.iter().map(|arg| arg.sort.clone()).collect();
        match callee {
            Callee::Function(id) => {
                self.feed(id, &sorts);
                self.results[id].clone()
            }
            Callee::Member(or) => {
                Some(self.member(name, &sorts)).filter(|_| or.is_none()).unwrap_or(Sort::Any)
            }
            Callee::BuiltIn(built_in) => self.built_in(built_in, args, &sorts),
            Callee::Unknown => Sort::Any,
        }
    }

    fn built_in(&mut self, built_in: &BuiltIn, args: &[Expr], sorts: &[Sort]) -> Sort {
        let id = built_in.named.and_then(|(position, _)| args[position].as_word()).map_or("", |id| id);
        self.pass_on(built_in, id, args, sorts);
        match (built_in.gives, sorts.first()) {
            (Gives::Nothing, _) => Sort::None,
            (Gives::Flag, _) => Sort::Flag,
            (Gives::Integer, _) => Sort::Integer,
            (Gives::Number, _) => Sort::Number,
            (Gives::Word, _) => Sort::Word,
            (Gives::Same, Some(list)) => list.item().listed(),
            (Gives::Item, Some(list)) => list.item(),
            (Gives::Drawn, Some(Sort::Bag(card))) => (**card).clone(),
            (Gives::Drawn, Some(Sort::None)) => Sort::None,
            (Gives::Special, _) => self.special(built_in.does, id, sorts),
            _ => Sort::Any,
        }
    }

    /// Tells reactions, ratings and lists what they are given.
    fn pass_on(&mut self, built_in: &BuiltIn, id: &str, args: &[Expr], sorts: &[Sort]) {
        let asked = |own: usize, option: Sort| {
            [&[Sort::Entry(0), Sort::Thing(PLAYER)], &sorts[own..], &[option]].concat()
        };
        match built_in.does {
            Does::Act(Deed::Choose | Deed::ChooseSecretly) => {
                self.feed_ratings(id, &asked(3, sorts[2].item()))
            }
            Does::Act(Deed::Confirm) => self.feed_ratings(id, &asked(2, Sort::Flag)),
            Does::Act(Deed::Announce) if let Some(moment) = self.rules.moments.get(id) => {
                let mut scope = sorts[1..].to_vec();
                // A reaction may have changed the outcome to anything.
                moment
                    .outcome
                    .and_then(|outcome| scope.get_mut(outcome))
                    .into_iter()
                    .for_each(|it| *it = Sort::Any);
                for reaction in &moment.reactions {
                    let entry = reaction.source.map_or(Sort::Any, |entry| Sort::Entry(entry.catalogue));
                    self.feed_all(
                        reaction.when.iter().chain([&reaction.script]),
                        &[&scope[..], &[Sort::Any, entry]].concat(),
                    );
                }
            }
            Does::Change(Native::Pushed) => self.assign(&args[0], sorts[1].clone().listed()),
            _ => {}
        }
    }

    fn special(&self, does: Does, id: &str, sorts: &[Sort]) -> Sort {
        let kind = || self.rules.kinds.get_index_of(id).map_or(Sort::Any, Sort::Thing);
        let total =
            |item: &Sort| if item.is_number() || *item == Sort::None { item.clone() } else { Sort::Any };
        match (does, sorts) {
            (Does::Act(Deed::Choose | Deed::ChooseSecretly), [_, _, options, ..]) => options.item(),
            (Does::Act(Deed::Roll), [Sort::Table(outcome)]) => (**outcome).clone(),
            (Does::Act(Deed::Roll), _) => match self.rules.tables.get(id) {
                Some(table) => Sort::any_of(table.outcomes.iter().map(Sort::of_value)),
                None => self.rules.dice(id).map_or(Sort::Any, |_| Sort::Integer),
            },
            (Does::Act(Deed::TurnsLeft), _) => Sort::Thing(PLAYER).listed(),
            (Does::Write(Native::Create), _) => kind(),
            (Does::Read(Native::Every), _) => kind().listed(),
            (Does::Write(Native::Reveal) | Does::Read(Native::Abs), [value, ..]) => value.clone(),
            (Does::Read(Native::Fraction), [a, b]) => a.operated(Operator::Fraction, b),
            (Does::Read(Native::Min | Native::Max), [a, b]) => a.operated(Operator::Min, b),
            (Does::Read(Native::RoundDown | Native::RoundUp), [value]) => value.rounded(),
            (Does::Read(Native::PathTo), _) => Sort::Thing(PLACE).listed(),
            (Does::Read(Native::Range), _) => Sort::Range,
            (Does::Read(Native::Counts), [entries, _]) if let Sort::Entry(by) = entries.item() => {
                Sort::By(Sort::Integer.into(), by)
            }
            (Does::Read(Native::Sum), [list]) => total(&list.item()),
            (Does::Loop(Pass::Sum), [_, amount]) => total(amount),
            (Does::Loop(Pass::Map), [_, result]) => result.clone().listed(),
            (Does::Loop(Pass::FlatMap), [_, Sort::List(item)]) => Sort::List(item.clone()),
            (Does::Loop(Pass::FlatMap), [_, result]) => result.clone().listed(),
            (Does::Suppose, [.., result]) => result.clone(),
            _ => Sort::Any,
        }
    }
}
