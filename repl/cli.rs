//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use spacepaper_core::Lang;
use spacepaper_lab::{Dial, Goal};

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
    /// Have Rhai run every formula itself: slower, and never different
    #[arg(long, global = true, hide_short_help = true)]
    pub rhai_only: bool,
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
    /// Play many games among bots, and say what stands out
    Simulate(Simulate),
    /// Add up the rows that `simulate --out` wrote
    Report {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Also write a page with plots
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
    },
    /// Play two rulesets on the same seeds, and give each difference
    Compare(Compare),
    /// Learn a strategy that beats the default bots
    Exploit(Exploit),
    /// Search values towards goals, and write them as a variant
    Tune(Tune),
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
    /// How long an exec: bot has for each answer [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub patience: Option<Duration>,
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

/// What all the commands that play many games take.
#[derive(Args)]
pub struct Run {
    /// A number of default bots, or each player, as in bot,random,search:500,exec:./mine
    #[arg(long, value_name = "SEATS")]
    pub players: Option<String>,
    /// Keep each player in one seat, instead of moving them along with each game
    #[arg(long)]
    pub no_rotation: bool,
    /// Deal these picks of the set-up at random, as in race,leader
    #[arg(long, value_name = "PICKS", value_delimiter = ',')]
    pub deal: Vec<String>,
    /// Fix a pick of the set-up for each player in turn, as in colour=red,blue
    #[arg(long, value_name = "PICK=OPTIONS")]
    pub pick: Vec<String>,
    /// Start from a save, a scenario's id, or the last scenario of a file; seats then stay as they are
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
    /// How long an exec: bot has for each answer [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub patience: Option<Duration>,
}

#[derive(Args)]
pub struct Simulate {
    pub rules: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = games())]
    pub games: u64,
    #[command(flatten)]
    pub run: Run,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Also write a row for each game: CSV if the name ends in .csv, or else JSON Lines
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Play only the I-th of N parts of the games; `report` adds the parts up
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<(u32, u32)>,
    /// Also list the rules that cost the most time
    #[arg(long)]
    pub profile: bool,
}

#[derive(Args)]
pub struct Compare {
    pub a: String,
    /// --set applies to this one
    pub b: String,
    /// How many games to play under each
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = games())]
    pub games: u64,
    #[command(flatten)]
    pub run: Run,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Exploit {
    pub rules: String,
    /// About how many games to learn from; the strategy takes the first player's place
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = games())]
    pub games: u64,
    #[command(flatten)]
    pub run: Run,
    /// Keep the example game in this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub struct Tune {
    pub rules: String,
    /// A value to vary, as in params.goal=50..200, params.goal=50..200:10 or params.die=d4,d6
    #[arg(long, value_name = "PATH=RANGE", required = true, num_args = 1..)]
    pub vary: Vec<Dial>,
    /// fair:GROUP, fair:GROUP=20..30, rounds=25..60 (the median), ending=..45, ending:ID=10..30, or
    /// endings=4 (so many reach 5%)
    #[arg(long, required = true, num_args = 1..)]
    pub goal: Vec<Goal>,
    /// How many games to play for each setting
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = games())]
    pub games: u64,
    /// How many settings to try at most
    #[arg(long, value_name = "N", default_value_t = 40)]
    pub trials: usize,
    #[command(flatten)]
    pub run: Run,
    /// The variant to write; it must not exist yet
    #[arg(long, value_name = "FILE", default_value = "tuned.yaml")]
    pub out: PathBuf,
}

fn games() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1_000_000_000_000)
}

fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers = text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers.filter(|(part, parts)| (1..=*parts).contains(part)).ok_or("expected I/N, with I from 1 to N")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds above 0, and up to a day")
}

fn setting(text: &str) -> Result<String, &'static str> {
    if text.contains('=') { Ok(text.to_owned()) } else { Err("expected PATH=VALUE") }
}
