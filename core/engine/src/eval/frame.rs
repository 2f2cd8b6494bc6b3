//! The registers of one call. Where their number is fixed, they lie on the stack and need no bounds check.

use smallvec::SmallVec;

use crate::model::code::{Args, FEW, Reg};
use crate::model::{Function, Val};

pub trait Frame: AsRef<[Val]> + AsMut<[Val]> {
    fn of(function: &Function) -> Self;
    fn at(&mut self, register: Reg) -> &mut Val;

    /// Most calls have so few arguments that a loop would cost more than all of them.
    #[inline(always)]
    fn receive(&mut self, args: &[Val]) {
        for register in 0..FEW {
            let Some(arg) = args.get(register) else { return };
            *self.at(register as Reg) = *arg;
        }
        (FEW..args.len()).for_each(|register| *self.at(register as Reg) = args[register]);
    }

    #[inline(always)]
    fn with_arguments<T>(&mut self, function: &Function, args: Args, work: impl FnOnce(&[Val]) -> T) -> T {
        let (few, many): ([Val; FEW], SmallVec<[Val; 8]>);
        work(match args {
            Args::Few(count, registers) => {
                few = registers.map(|register| *self.at(register.into()));
                &few[..usize::from(count).min(FEW)]
            }
            Args::Many(at) => {
                many = fetch(self.as_ref(), &function.operands[at as usize]);
                &many
            }
        })
    }
}

#[inline(never)]
fn fetch(frame: &[Val], registers: &[Reg]) -> SmallVec<[Val; 8]> {
    registers.iter().map(|register| frame[usize::from(*register)]).collect()
}

impl<const SIZE: usize> Frame for [Val; SIZE] {
    #[inline(always)]
    fn of(function: &Function) -> Self {
        *function.frame.first_chunk().expect("the frame is of this size")
    }

    #[inline(always)]
    fn at(&mut self, register: Reg) -> &mut Val {
        &mut self[usize::from(register) % SIZE]
    }
}

impl Frame for Vec<Val> {
    fn of(function: &Function) -> Self {
        function.frame.clone()
    }

    fn at(&mut self, register: Reg) -> &mut Val {
        &mut self[usize::from(register)]
    }
}
