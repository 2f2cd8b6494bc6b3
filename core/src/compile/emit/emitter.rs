//! Registers, labels and instructions: what the rest of this folder writes a function with.

use std::collections::HashMap;

use engine::model::code::{Args, FEW, FRAME_SIZES, Op, Reg, Site, Target, Test};
use engine::model::{Function, Heap, Model, Val, Value};

use super::plans::Plan;
use crate::compile::check::Facts;
use crate::compile::rules::Ruleset;
use crate::compile::syntax::say;
use crate::compile::syntax::tree::{Body, Expr, Form, Position};
use crate::text::Text;

/// Every call copies these into its frame. Any more are loaded where they are needed.
const PRELOADED: usize = 24;
const MOST_REGISTERS: usize = 60_000;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub rules: &'a Ruleset,
    pub model: &'a Model,
    /// What is known of the rules' own code, when that is what is compiled.
    pub whole: Option<(&'a Facts, &'a [Plan])>,
    pub has_secrets: bool,
}

impl Setting<'_> {
    /// Whether a routine may change the game. Typed code may.
    pub fn acts(&self, id: usize) -> bool {
        self.whole.is_none_or(|(facts, _)| facts.acts[id])
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operand {
    Reg(Reg),
    Constant(Val),
}

pub const NOTHING: Operand = Operand::Constant(Val::NONE);

/// Until the function is finished, a jump holds one of these in place of its target.
pub type Label = Target;

/// Where the value of an expression goes. It is written last, so it may be a variable that the expression reads.
#[derive(Clone, Copy)]
pub enum Dest {
    Nowhere,
    Into(Reg),
    Return,
    /// Jumps if the value, which must be a flag, is this one.
    Branch(bool, Label),
}

/// The variables of the routine that is being written, which may be one compiled into another.
pub struct Scope<'a> {
    pub id: u32,
    pub body: &'a Body,
    pub locals: Vec<Operand>,
    pub is_changed: Vec<bool>,
    /// For a variable whose items are assigned to, the register that holds its list while nothing else does.
    pub owners: HashMap<usize, Reg>,
}

pub struct Emitter<'a> {
    pub setting: Setting<'a>,
    pub heap: &'a mut Heap,
    pub scope: Scope<'a>,
    pub at: Position,
    /// Where `return` leads; where `break` does, and `continue`; and where `?.` does.
    pub returns: Vec<(Dest, Label)>,
    pub loops: Vec<(Dest, Label, Label)>,
    pub absences: Vec<Label>,
    /// How many times the loops that are being written out will write the code at hand.
    pub copies: usize,
    /// Whether the code at hand may keep or hand on what it works out from a secret.
    pub veils: bool,
    /// Targets of assignments, each with the mark of the looks that its branch rests on.
    pub shrouded: std::collections::HashMap<*const Expr, Option<Reg>>,
    function: Function,
    labels: Vec<Target>,
    constants: HashMap<Val, Reg>,
    taken: Vec<Reg>,
    free: Vec<Reg>,
}

impl<'a> Scope<'a> {
    pub fn new(id: u32, body: &'a Body) -> Self {
        let (mut is_changed, mut owners) = (vec![false; body.locals.len()], HashMap::new());
        for (local, change) in
            body.root.all().filter_map(|expr| Some((expr.changed_local()?, expr.target()?)))
        {
            is_changed[local] = true;
            if matches!(change.form, Form::Index) && change.parts[0].as_local().is_some() {
                owners.insert(local, 0);
            }
        }
        Scope { id, body, locals: vec![NOTHING; body.locals.len()], is_changed, owners }
    }
}

impl<'a> Emitter<'a> {
    pub fn compile(
        setting: Setting<'a>,
        heap: &'a mut Heap,
        body: &'a Body,
        id: u32,
    ) -> Result<Function, Text> {
        let uses = body.uses();
        let mut emitter = Emitter::new(setting, heap, body, id, uses.last().map_or(0, |last| last + 1));
        uses.iter().for_each(|local| emitter.adopt(*local, *local as Reg));
        emitter.function.is_read = std::array::from_fn(|at| uses.contains(&at));
        emitter.function.uses = uses;
        emitter.function.constant = emitter.constant(&body.root);
        emitter.returning(&body.root, Dest::Return);
        emitter.finish()
    }

    /// Starts a function whose first registers are this many arguments.
    pub fn new(setting: Setting<'a>, heap: &'a mut Heap, body: &'a Body, id: u32, needs: usize) -> Self {
        let at = Site { function: id, line: 0, column: 0 };
        let function = Function { needs, frame: vec![Val::NONE; needs], at, ..Function::default() };
        let (scope, at) = (Scope::new(id, body), body.root.at);
        let (returns, loops, absences, labels, constants, taken, free) = Default::default();
        Emitter {
            setting,
            heap,
            scope,
            at,
            returns,
            loops,
            absences,
            copies: 1,
            shrouded: std::collections::HashMap::new(),
            veils: setting.has_secrets && setting.acts(id as usize),
            function,
            labels,
            constants,
            taken,
            free,
        }
    }

    pub fn finish(self) -> Result<Function, Text> {
        let Emitter { mut function, labels, .. } = self;
        if function.frame.len() > MOST_REGISTERS {
            return Err(say::too_many_variables(MOST_REGISTERS));
        }
        super::shortcuts::link(&mut function.ops, &labels);
        let size = FRAME_SIZES.into_iter().find(|size| *size >= function.frame.len());
        function.frame.resize(size.unwrap_or(function.frame.len()), Val::NONE);
        Ok(function)
    }

    pub fn op(&mut self, op: Op) {
        self.function.ops.push(op);
        self.function.sites.push(Site {
            function: self.scope.id,
            line: self.at.line as u32,
            column: self.at.column as u32,
        });
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label as usize] = self.function.ops.len() as Target;
    }

    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.place(label);
        label
    }

    pub fn jump(&mut self, target: Label) {
        self.op(Op::Jump { target });
    }

    fn fresh(&mut self, value: Val) -> Reg {
        self.function.frame.push(value);
        (self.function.frame.len() - 1) as Reg
    }

    /// A register, until the end of the innermost [`Emitter::scoped`].
    pub fn temporary(&mut self) -> Reg {
        let register = self.free.pop().unwrap_or_else(|| self.fresh(Val::NONE));
        self.taken.push(register);
        register
    }

    pub fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let (taken, at) = (self.taken.len(), self.at);
        let written = write(self);
        self.free.extend(self.taken.drain(taken..));
        self.at = at;
        written
    }

    /// A register that holds the operand, and must not be written.
    pub fn reg(&mut self, operand: Operand) -> Reg {
        match operand {
            Operand::Reg(register) => register,
            Operand::Constant(value) if let Some(register) = self.constants.get(&value) => *register,
            Operand::Constant(_) if self.constants.len() >= PRELOADED => self.copy(operand),
            Operand::Constant(value) => {
                let register = self.fresh(value);
                self.constants.insert(value, register);
                register
            }
        }
    }

    pub fn copy(&mut self, operand: Operand) -> Reg {
        let to = self.temporary();
        self.deliver(operand, Dest::Into(to));
        to
    }

    pub fn args(&mut self, operands: &[Operand]) -> Args {
        let registers: Vec<Reg> = operands.iter().map(|operand| self.reg(*operand)).collect();
        if registers.len() <= FEW && registers.iter().all(|register| *register <= u8::MAX.into()) {
            let few = std::array::from_fn(|at| registers.get(at).map_or(0, |register| *register as u8));
            return Args::Few(registers.len() as u8, few);
        }
        self.function.operands.push(registers);
        Args::Many(self.function.operands.len() as u32 - 1)
    }

    pub fn pack(&mut self, value: &Value) -> Val {
        super::layout::pack(self.setting.model, self.heap, value)
    }

    pub fn word(&mut self, text: &str) -> Val {
        self.setting.model.names.word(self.heap, text)
    }

    pub fn deliver(&mut self, operand: Operand, dest: Dest) {
        match (dest, operand) {
            (Dest::Nowhere, _) => {}
            (Dest::Into(to), Operand::Reg(from)) if to == from => {}
            (Dest::Into(to), Operand::Reg(from)) => self.op(Op::Move { to, from }),
            (Dest::Into(to), Operand::Constant(value)) => self.op(Op::Load { to, value }),
            (Dest::Return, _) => {
                let from = self.reg(operand);
                self.op(Op::Return { from });
            }
            (Dest::Branch(wanted, target), Operand::Constant(flag @ (Val::TRUE | Val::FALSE))) => {
                (Val::flag(wanted) == flag).then(|| self.jump(target));
            }
            (Dest::Branch(wanted, target), _) => self.test(Op::IfTrue, [operand; 2], wanted, target),
        }
    }

    /// Writes an instruction that puts its result in a register.
    pub fn produce(&mut self, dest: Dest, op: impl FnOnce(Reg) -> Op) {
        let to = if let Dest::Into(to) = dest { to } else { self.temporary() };
        self.op(op(to));
        self.deliver(Operand::Reg(to), dest);
    }

    pub fn test(&mut self, op: fn(Test) -> Op, operands: [Operand; 2], wanted: bool, target: Label) {
        let [a, b] = operands.map(|operand| self.reg(operand));
        self.op(op(Test { a, b, wanted, target }));
    }

    /// Gives a flag, by code that jumps to a label if the flag is the one wanted.
    pub fn decide(&mut self, dest: Dest, branch: impl FnOnce(&mut Self, bool, Label)) {
        if let Dest::Branch(wanted, target) = dest {
            return branch(self, wanted, target);
        }
        let (no, end) = (self.label(), self.label());
        branch(self, false, no);
        self.deliver(Operand::Constant(Val::TRUE), dest);
        self.leave(dest, end);
        self.place(no);
        self.deliver(Operand::Constant(Val::FALSE), dest);
        self.place(end);
    }

    /// Goes on at `end`, once a value has been delivered.
    pub fn leave(&mut self, dest: Dest, end: Label) {
        if !matches!(dest, Dest::Return) {
            self.jump(end);
        }
    }

    /// Makes a variable stand for an operand that will not change. One that is changed itself gets a copy.
    pub fn bind(&mut self, local: usize, operand: Operand) {
        if self.scope.is_changed[local] {
            let register = self.copy(operand);
            self.adopt(local, register);
        } else {
            self.scope.locals[local] = operand;
        }
    }

    /// Gives a variable a register of its own.
    pub fn adopt(&mut self, local: usize, register: Reg) {
        self.scope.locals[local] = Operand::Reg(register);
        if self.scope.owners.contains_key(&local) {
            let owner = self.copy(NOTHING);
            self.scope.owners.insert(local, owner);
        }
    }

    /// The body of a function or a closure.
    pub fn returning(&mut self, body: &'a Expr, dest: Dest) {
        let end = self.label();
        self.returns.push((dest, end));
        self.emit(body, dest);
        self.returns.pop();
        self.place(end);
    }
}
