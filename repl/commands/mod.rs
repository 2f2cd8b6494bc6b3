//! One function for each command. The REPL calls them too, on the rules in play.

pub mod games;
mod inspect;
mod simulate;
mod verify;

use std::sync::Arc;

use spacepaper_core::{Finding, Ruleset, Sources, Text};
use spacepaper_lab::Seat;

use crate::bundled::{DEFAULT_GAME, bundle};
use crate::cli::{Cli, Command, Table};
use crate::console::{Console, Done, Failure};
use crate::say;
use crate::session::Session;

/// Stands for RULES in a command typed in the REPL.
pub const IN_PLAY: &str = "<in play>";

struct Context<'a> {
    console: Console,
    settings: &'a [String],
    in_play: Option<&'a Ruleset>,
}

/// Runs a command. Those that start a game give it back, ready to begin.
pub fn run(cli: Cli, in_play: Option<&Ruleset>, console: Console) -> Done<Option<Session>> {
    let context = Context { console, settings: &cli.set, in_play };
    let command = match cli.command {
        None => Command::Play { rules: DEFAULT_GAME.into(), table: cli.table },
        Some(command) if cli.table == Table::default() => command,
        Some(_) => return Err(Failure::Usage(say::options_after_command())),
    };
    match command {
        Command::Play { rules, table } => return games::play(&context, &rules, &table).map(Some),
        Command::Resume { file } => return games::resume(&context, file).map(Some),
        Command::Replay { file, rules } => games::replay(&context, &file, rules.as_deref()),
        Command::List => inspect::list(&context),
        Command::Rules { rules, path } => inspect::rules(&context, &rules, path.as_deref()),
        Command::Odds { rules, table } => inspect::odds(&context, &rules, &table),
        Command::Check { rules } => verify::check(&context, &rules),
        Command::Test { rules, show } => verify::test(&context, &rules, show.as_deref()),
        Command::Simulate(options) => simulate::simulate(&context, &options),
    }
    .map(|()| None)
}

impl Context<'_> {
    fn sources(&self, rules: &str) -> Result<Sources, Finding> {
        match self.in_play.filter(|_| rules == IN_PLAY) {
            Some(in_play) => Ok(in_play.sources().clone()),
            None => bundle().gather(rules),
        }
    }

    fn patched(&self, mut sources: Sources) -> Result<Arc<Ruleset>, Vec<Finding>> {
        self.settings.iter().for_each(|setting| sources.set(setting));
        Ruleset::load(sources)
    }

    fn load(&self, rules: &str) -> Done<Arc<Ruleset>> {
        let rules = self.patched(self.sources(rules)?)?;
        self.console.findings(rules.warnings());
        Ok(rules)
    }
}

/// Reads `--players`. A count gives the first seat to `first` and the rest to the default bot.
fn seats(players: Option<&str>, first: Seat, rules: &Ruleset) -> Done<Vec<Seat>> {
    let allowed = rules.players();
    let refuse = |count: usize| {
        let range = Text::join(
            [allowed.start(), allowed.end()].into_iter().collect::<std::collections::BTreeSet<_>>(),
            "–",
        );
        Failure::Usage(say::player_count(rules.title(), range, count))
    };
    let seats = match players.map(|players| (players, players.trim().parse::<usize>())) {
        Some((list, Err(_))) => list
            .split(',')
            .map(|name| Seat::parse(name, rules))
            .collect::<Result<_, _>>()
            .map_err(Failure::Usage)?,
        Some((_, Ok(count))) if !allowed.contains(&count) => return Err(refuse(count)),
        count => {
            let count = count.and_then(|(_, count)| count.ok()).unwrap_or(*allowed.start());
            [vec![first], vec![Seat::default_bot(rules); count - 1]].concat()
        }
    };
    if allowed.contains(&seats.len()) { Ok(seats) } else { Err(refuse(seats.len())) }
}
