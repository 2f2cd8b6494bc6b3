//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use spacepaper_core::Lang;

/// Play, test and measure paper games whose rules are YAML and Rhai.
///
/// RULES is a bundled id, a folder or a YAML file, or several joined by `+`. With no command, a game
/// starts against a bot.
#[derive(Parser)]
#[command(name = "spacepaper", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub table: Table,
    /// Patch one value of the rules, as in params.tech_cost=10
    #[arg(long, global = true, value_name = "PATH=VALUE", value_parser = setting)]
    pub set: Vec<String>,
    /// Print one JSON document
    #[arg(long, global = true)]
    pub json: bool,
    /// Speak English (en) or French (fr)
    #[arg(long, global = true, default_value = "en")]
    pub lang: Lang,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game
    Play {
        /// By default the bundled game, or the rules of the save that --from names
        rules: Option<String>,
        #[command(flatten)]
        table: Table,
    },
    /// Continue a saved game; by default, the last one played
    Resume { file: Option<PathBuf> },
    /// Run a save's answers again from the start
    Replay {
        file: PathBuf,
        /// Use these rules instead of those in the save
        #[arg(long)]
        rules: Option<String>,
    },
    /// Start a small working game, or with --extends a variant, in a new folder
    New {
        name: PathBuf,
        /// The rules that the variant patches
        #[arg(long, value_name = "RULES")]
        extends: Option<String>,
    },
    /// Say what differs from one ruleset to another
    Diff { before: String, after: String },
    /// Print JSON Schema for a ruleset's files, for editors
    Schema { rules: String },
    /// List the bundled games and variants
    List,
    /// Print the merged rules, or one value
    Rules {
        rules: String,
        /// A dotted path, as in params.tech_cost
        path: Option<String>,
    },
    /// Report everything that is wrong with a ruleset
    Check { rules: String },
    /// Run a ruleset's scenarios
    Test {
        rules: String,
        /// Print the transcript of each scenario whose id contains this, or of all
        #[arg(long, value_name = "TEXT", num_args = 0..=1, default_missing_value = "")]
        show: Option<String>,
        /// Accept the transcripts as they now are, and hold later runs to them
        #[arg(long)]
        update: bool,
        /// List the entries, actions and victories that no scenario exercises
        #[arg(long)]
        coverage: bool,
    },
    /// Give the exact odds of a dice table, or of dice such as 2d6
    Odds { rules: String, table: String },
    /// Play many games among bots
    Simulate(Simulate),
}

#[derive(Args, Default, PartialEq)]
pub struct Table {
    /// A number of players, or who sits in each seat, as in me,bot,random
    #[arg(long, value_name = "SEATS")]
    pub players: Option<String>,
    /// Fix the dice and the bots' choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start from a save, a scenario's id, or the last scenario of a file
    #[arg(long, value_name = "POSITION")]
    pub from: Option<String>,
    /// Who rolls: the seed, or you at the table
    #[arg(long, value_enum, default_value_t)]
    pub dice: Dice,
    /// Keep the game in this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Dice {
    #[default]
    Seed,
    Table,
}

#[derive(Args)]
pub struct Simulate {
    pub rules: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// A number of default bots, or the bot in each seat, as in bot,random
    #[arg(long, value_name = "SEATS")]
    pub players: Option<String>,
    /// Start from a save, a scenario's id, or the last scenario of a file
    #[arg(long, value_name = "POSITION")]
    pub from: Option<String>,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Check the ruleset's invariants after every step, which is slower
    #[arg(long)]
    pub invariants: bool,
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

fn setting(text: &str) -> Result<String, &'static str> {
    if text.contains('=') { Ok(text.to_owned()) } else { Err("expected PATH=VALUE") }
}
