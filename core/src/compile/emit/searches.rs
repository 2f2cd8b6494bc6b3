//! The searches through an action's parameters, as loops with its conditions written into them.

use engine::model::code::{Gathering, Native, Op, Reg};
use engine::model::tables::{Action, Search};
use engine::model::{Function, FunctionId, Heap, Val};

use super::emitter::{Dest, Emitter, Label, Operand, Scope, Setting};
use crate::compile::syntax::tree::{Position, Sort};
use crate::text::Text;

/// An observer must see each formula begin and end, so its searches call them all.
pub fn compile(
    setting: Setting,
    heap: &mut Heap,
    action: &Action,
    (search, is_observed): (Search, bool),
) -> Result<Function, Text> {
    let body = &setting.rules.program.routines[action.script].body;
    let (given, is_given_options) = match search {
        Search::Whole => (1, false),
        Search::Any(parameter) => (parameter + 1, false),
        Search::All(parameter) => (parameter + 1, true),
    };
    let needs = given + usize::from(is_given_options);
    let mut emitter = Emitter::new(setting, heap, body, action.script as u32, needs);
    (emitter.veils, emitter.at) = (false, Position::default());
    let scope = (0..given).map(|register| Operand::Reg(register as Reg)).collect();
    let mut searcher = Searcher { emitter, action, scope, is_observed };
    match search {
        Search::Whole => searcher.whole(),
        Search::Any(_) => searcher.any(),
        Search::All(_) => searcher.all(Operand::Reg(given as Reg)),
    }
    searcher.emitter.finish()
}

struct Searcher<'a> {
    emitter: Emitter<'a>,
    action: &'a Action,
    /// The player, then the parameters so far.
    scope: Vec<Operand>,
    is_observed: bool,
}

impl Searcher<'_> {
    fn whole(&mut self) {
        let no = self.emitter.label();
        self.go_on(no);
        self.answer(true);
        self.emitter.place(no);
        self.answer(false);
    }

    fn any(&mut self) {
        let options = self.formula(self.action.parameters[self.scope.len() - 1]);
        self.each_allowed(options, |it, _| it.answer(true));
        self.answer(false);
    }

    fn all(&mut self, options: Operand) {
        let start = self.emitter.temporary();
        self.emitter.op(Op::Begin { start });
        self.each_allowed(options, |it, from| it.emitter.op(Op::Gather { from }));
        self.emitter.produce(Dest::Return, |to| Op::End { how: Gathering::List, to, start });
    }

    fn answer(&mut self, flag: bool) {
        self.emitter.deliver(Operand::Constant(Val::flag(flag)), Dest::Return);
    }

    fn each_allowed(&mut self, options: Operand, take: impl FnOnce(&mut Self, Reg)) {
        self.blame(self.action.parameters[self.scope.len() - 1]);
        let it = &mut self.emitter;
        let (of, [cursor, range, item], next) =
            (it.reg(options), [(); 3].map(|()| it.temporary()), it.label());
        it.op(Op::Walk { are_options: true, cursor, range, of, target: next });
        let (top, mark, tried) = (it.here(), it.temporary(), it.label());
        it.op(Op::Mark { mark });
        self.scope.push(Operand::Reg(item));
        self.go_on(tried);
        take(self, item);
        self.scope.pop();
        self.blame(self.action.parameters[self.scope.len() - 1]);
        self.emitter.place(tried);
        // The lists that conditions make would otherwise add up over all the options.
        self.emitter.op(Op::Release { mark });
        self.emitter.place(next);
        self.emitter.op(Op::Next { item, cursor, range, target: top });
    }

    /// Jumps unless the parameters so far meet the conditions that the last settles, and the rest can be chosen.
    fn go_on(&mut self, no: Label) {
        let (action, chosen) = (self.action, self.scope.len() - 1);
        action.requires[chosen].iter().for_each(|condition| self.require(*condition, no));
        let Some(from) = action.parameters.get(chosen) else { return };
        if chosen + 1 == action.parameters.len() && action.requires[chosen + 1].is_empty() {
            let options = self.formula(*from);
            return self.emitter.native(Native::HasOption, &[options], Dest::Branch(false, no));
        }
        self.blame(*from);
        let any = action.search(Search::Any(chosen), self.is_observed);
        self.emitter.plain_function(any, &self.scope, Dest::Branch(false, no));
    }

    fn require(&mut self, condition: FunctionId, no: Label) {
        // Whatever else it gives is the fault of the condition as a whole.
        if self.emitter.setting.rules.program.routines[condition].body.root.sort == Sort::Flag {
            return self.work_out(condition, Dest::Branch(false, no));
        }
        let holds = self.formula(condition);
        self.emitter.deliver(holds, Dest::Branch(false, no));
    }

    fn formula(&mut self, formula: FunctionId) -> Operand {
        let to = self.emitter.temporary();
        self.work_out(formula, Dest::Into(to));
        Operand::Reg(to)
    }

    fn work_out(&mut self, formula: FunctionId, dest: Dest) {
        self.blame(formula);
        let scope = &self.scope;
        self.emitter.scoped(|it| match self.is_observed {
            true => {
                let id = Operand::Constant(Val::count(formula));
                it.native(Native::Evaluate, &[&[id], &scope[..]].concat(), dest);
            }
            false => it.function(formula, scope, dest),
        });
    }

    /// Makes what is written next a part of this formula.
    fn blame(&mut self, formula: FunctionId) {
        let body = &self.emitter.setting.rules.program.routines[formula].body;
        self.emitter.scope = Scope::new(formula as u32, body);
    }
}
