//! Looks inside a formula: what each part of it comes to, and what a player would call that part.

use engine::model::code::Native;
use engine::model::{FunctionId, Value};

use super::{View, say};
use crate::compile::rules::kinds::{GAME, Member};
use crate::compile::syntax::built_ins::Does;
use crate::compile::syntax::tree::{Body, Expr, Form};
use crate::text::Text;

/// A formula or a function, with the values that it is given.
#[derive(Clone)]
pub struct Parts<'a> {
    pub view: &'a View<'a>,
    body: &'a Body,
    args: Vec<Value>,
    /// The `let`s that come before the part at hand.
    lets: Vec<&'a Expr>,
}

/// What a part is called, and whose it is.
pub struct Label {
    /// With its holder, unless that is the reader or the game.
    pub name: Text,
    pub bare_name: Text,
    /// If that is a thing, which can be said to have it.
    pub holder: Option<Text>,
    pub is_own: bool,
}

impl<'a> Parts<'a> {
    pub fn of(view: &'a View<'a>, routine: FunctionId, args: &[Value]) -> Self {
        let body = &view.rules().program.routines[routine].body;
        let args = args.iter().cloned().chain(std::iter::repeat(Value::None)).take(body.parameters).collect();
        Parts { view, body, args, lets: Vec::new() }
    }

    pub fn root(&self) -> &'a Expr {
        &self.body.root
    }

    /// The last part of a block, if only `let`s come before it.
    pub fn within(&self, block: &'a Expr) -> Option<(Self, &'a Expr)> {
        let (last, lets) = block.parts.split_last()?;
        let inner = Parts { lets: self.lets.iter().copied().chain(lets).collect(), ..self.clone() };
        lets.iter().all(|it| matches!(it.form, Form::Let(_))).then_some((inner, last))
    }

    /// Nothing if it fails, rests on a secret that the reader lacks, or needs a variable of an inner closure.
    pub fn value(&self, part: &Expr) -> Option<Value> {
        let root =
            Expr::new(Form::Block, self.lets.iter().copied().chain([part]).cloned().collect(), part.at);
        let declares = |local: usize| {
            root.all().any(|it| match &it.form {
                Form::Let(own) => *own == local,
                Form::Closure(own) => own.contains(&local),
                _ => false,
            })
        };
        root.all()
            .filter_map(Expr::as_local)
            .all(|local| local < self.body.parameters || declares(local))
            .then_some(())?;
        let body = Body { parameters: self.body.parameters, locals: self.body.locals.clone(), root };
        let value = self.view.probe.open(&self.view.probe.run(&body, &self.args).ok()?);
        (value != Value::Hidden).then_some(value)
    }

    /// The declaration of the field, stat or derived value that a part reads, with the thing that has it.
    pub fn member(&self, part: &Expr) -> Option<(&'a Member, Value)> {
        let name = match &part.form {
            Form::Property(name) => name,
            Form::Call(call) if call.has_dot => &call.name,
            _ => return None,
        };
        let subject @ Value::Thing(thing) = self.value(&part.parts[0])? else { return None };
        Some((self.view.rules().kinds[self.view.game.state.thing(thing).sort()].members.get(name)?, subject))
    }

    pub fn label(&self, part: &Expr) -> Option<Label> {
        let (rules, first) = (self.view.rules(), part.parts.first());
        let is_count = |it: &Expr| it.built_in().is_some_and(|it| it.does == Does::Read(Native::Len));
        let name = match &part.form {
            Form::Optional | Form::Present | Form::Block if part.parts.len() == 1 => {
                return self.label(first?);
            }
            Form::Property(name) if ["len", "total", "id"].contains(&&**name) => return self.label(first?),
            Form::Call(_) if is_count(part) => return self.label(first?),
            Form::Local(local) if *local < self.body.parameters => {
                let name = rules.name(&self.body.locals[*local]);
                return Some(Label { bare_name: name.clone(), name, holder: None, is_own: false });
            }
            Form::Index => self.view.name_of(&self.value(&part.parts[1])?),
            Form::Property(name) => match self.value(first?)? {
                Value::Keyed(catalogue, _) => rules.catalogues[catalogue].entries.get(name)?.name.clone(),
                Value::Bag(..) => return self.label(first?),
                Value::Thing(thing) => {
                    let field = rules.kinds[self.view.game.state.thing(thing).sort()].fields.get(name);
                    field.map_or_else(|| rules.name(name), |field| field.name.clone())
                }
                Value::Entry(entry) => rules.catalogues[entry.catalogue].fields.get(name)?.name.clone(),
                _ => return None,
            },
            Form::Call(call) if matches!(self.member(part), Some((Member::Stat(_), _))) => {
                rules.name(&call.name)
            }
            _ => return None,
        };
        let holder = first?
            .path()
            .find_map(|it| self.value(it).filter(|it| matches!(it, Value::Thing(_) | Value::Entry(_))));
        let is_own = holder == Some(self.view.player());
        let is_plain = |it: &Value| {
            is_own || matches!(it, Value::Thing(it) if self.view.game.state.thing(*it).sort() == GAME)
        };
        let is_thing = matches!(holder, Some(Value::Thing(_)));
        let holder = holder.filter(|it| !is_plain(it)).map(|it| self.view.name_of(&it));
        let whole = holder.as_ref().map_or(name.clone(), |holder| say::its(holder, &name));
        (!name.is_empty()).then_some(Label {
            name: whole,
            bare_name: name,
            holder: holder.filter(|_| is_thing),
            is_own,
        })
    }
}
