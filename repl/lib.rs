//! The commands of `spacepaper`, and its REPL.

mod bundled;
mod cli;
mod commands;
mod console;
mod drawing;
mod input;
mod say;
mod session;
mod store;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

pub use bundled::bundle;

/// Runs the command line, whose first item is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = match cli::Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(error) => {
            _ = error.print();
            return ExitCode::from(if error.use_stderr() { console::BAD_USAGE } else { 0 });
        }
    };
    let console = console::Console::new(cli.lang, cli.json);
    let result = commands::run(cli, None, console)
        .and_then(|game| game.map_or(Ok(()), |game| input::play(game, console)));
    ExitCode::from(result.map_or_else(|failure| console.report(&failure), |()| 0))
}
