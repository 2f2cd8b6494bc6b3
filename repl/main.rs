//! The `spacepaper` command.

use std::process::ExitCode;

/// Playing allocates a great deal, and this is much faster at it than most systems' own.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    spacepaper::run(std::env::args_os())
}
