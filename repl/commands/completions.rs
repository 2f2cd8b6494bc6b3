//! `completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use crate::bundled::bundle;
use crate::cli::Cli;
use crate::console::{Console, Done};

/// The arguments that take RULES.
const OF_RULES: [&str; 6] = ["rules", "extends", "a", "b", "before", "after"];

pub fn completions(console: Console, shell: Shell) -> Done {
    let ids: Vec<String> = bundle().ids().map(str::to_owned).collect();
    let with_ids = |arg: Arg| {
        if OF_RULES.contains(&arg.get_id().as_str()) {
            arg.value_parser(PossibleValuesParser::new(&ids))
        } else {
            arg
        }
    };
    let mut command = Cli::command().mut_subcommands(|command: Command| command.mut_args(with_ids));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "spacepaper", &mut script);
    console.raw(String::from_utf8_lossy(&script).trim_end())
}
