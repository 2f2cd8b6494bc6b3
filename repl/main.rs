//! The `spacepaper` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    spacepaper::run(std::env::args_os())
}
