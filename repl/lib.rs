//! The commands of `spacepaper`, and its REPL.

mod bundled;
mod cli;
mod commands;
mod console;
mod drawing;
mod input;
mod interrupt;
mod markdown;
mod paper;
mod play;
mod say;
mod session;
mod store;
mod table;
mod workers;

use std::ffi::OsString;
use std::process::ExitCode;

pub use self::bundled::bundle;
use self::cli::language;
use self::session::Session;

/// Runs the command line, whose first item is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let args: Vec<OsString> = args.into_iter().collect();
    let (cli, lang) = match language::parse(&args, language::locale()) {
        Ok(parsed) => parsed,
        Err(reply) => return ExitCode::from(console::reply(&reply)),
    };
    let console = console::Console::new(lang, cli.json);
    let result = commands::run(cli, None, console).and_then(|game| {
        game.map_or(Ok(()), |game| input::play(Session::new(game, console, commands::run), console))
    });
    ExitCode::from(result.map_or_else(|failure| console.report(&failure), |()| 0))
}
