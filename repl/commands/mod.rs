//! One function for each command. The REPL calls them too, on the rules in play.

mod completions;
mod create;
mod games;
mod import;
mod inspect;
mod lab;
mod map;
mod odds;
mod print;
mod serve;
mod source;
mod transcripts;
mod verify;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use spacepaper_core::{Finding, Game, Ruleset, Save, Sources, scenario_position};
use spacepaper_lab::Seat;

use crate::bundled::{DEFAULT_GAME, bundle};
use crate::cli::{Cli, Command, IN_PLAY, Table};
use crate::console::{Console, Done, Failure};
use crate::play::Play;
use crate::say;

const USUAL_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
struct Context<'a> {
    console: Console,
    settings: &'a [String],
    in_play: Option<&'a Ruleset>,
}

/// Runs a command. Those that start a game give it back, ready to begin.
pub fn run(cli: Cli, in_play: Option<&Ruleset>, console: Console) -> Done<Option<Play>> {
    let context = Context { console, settings: &cli.set, in_play };
    let command = match cli.command {
        None => Command::Play { rules: None, table: cli.table },
        Some(command) if cli.table == Table::default() => command,
        Some(_) => return Err(Failure::Usage(say::options_after_command())),
    };
    match command {
        Command::List
        | Command::New { .. }
        | Command::Report { .. }
        | Command::Source { .. }
        | Command::Completions { .. }
            if !cli.set.is_empty() =>
        {
            Err(Failure::Usage(say::nothing_to_set()))
        }
        Command::Play { rules, table } => {
            // Small enough to read out and type again.
            return games::play(&context, rules.as_deref(), &table, rand::random::<u32>().into()).map(Some);
        }
        Command::Serve(options) => serve::serve(&context, &options),
        Command::Resume { file } => return games::resume(&context, file, false).map(Some),
        Command::Replay { file, rules } => games::replay(&context, &file, rules.as_deref()),
        Command::List => inspect::list(&context),
        Command::Rules { rules, path: Some(catalogue), csv: true } => {
            inspect::csv(&context, &rules, &catalogue)
        }
        Command::Rules { rules, path, .. } => inspect::rules(&context, &rules, path.as_deref()),
        Command::Odds { rules, table } => odds::odds(&context, &rules, &table),
        Command::Check { rules, translations } => verify::check(&context, &rules, translations),
        Command::Test { rules, show, update, coverage } => {
            verify::test(&context, &rules, show.as_deref(), update, coverage)
        }
        Command::New { name, from: Some(spreadsheet), .. } => import::new(&context, &name, &spreadsheet),
        Command::New { name, extends, starter, .. } => {
            create::new(&context, &name, extends.as_deref(), starter)
        }
        Command::Diff { before, after } => inspect::diff(&context, &before, &after),
        Command::Schema { rules } => context.console.document(&context.load(&rules)?.schema()),
        Command::Simulate(options) => lab::simulate::simulate(&context, &options),
        Command::Report { files, html } => lab::simulate::report(console, &files, html.as_deref()),
        Command::Compare(options) => lab::compare::compare(&context, &options),
        Command::Exploit(options) => lab::exploit::exploit(&context, &options),
        Command::Tune(options) => lab::tune::tune(&context, &options),
        Command::Print(options) => print::print(&context, &options),
        Command::Map { position, svg } => map::map(&context, position.as_deref(), svg.as_deref()),
        Command::Source { path, out } => source::source(console, path.as_deref(), out.as_deref()),
        Command::Completions { shell } => completions::completions(console, shell),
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
        crate::cli::language::of_the_rules().inspect(|code| sources.speak(code));
        Ruleset::load(sources)
    }

    fn load(&self, rules: &str) -> Done<Arc<Ruleset>> {
        self.loaded(self.sources(rules)?)
    }

    /// Rules to compare with, or those of a save. `--set` is for the other side.
    fn earlier(&self, rules: &str) -> Done<Arc<Ruleset>> {
        if crate::store::is_save(Path::new(rules)) {
            return Ok(Save::open_in(Path::new(rules), crate::cli::language::of_the_rules().as_deref())?
                .game
                .rules()
                .clone());
        }
        Ok(Context { settings: &[], ..*self }.patched(self.sources(rules)?)?)
    }

    fn loaded(&self, sources: Sources) -> Done<Arc<Ruleset>> {
        let rules = self.patched(sources)?;
        self.console.findings(rules.warnings());
        Ok(rules)
    }

    /// The game at `--from`: a save, a file of scenarios, or a scenario's id.
    fn position(&self, rules: Option<&str>, from: &str) -> Done<Game> {
        let path = Path::new(from);
        let is_yaml = path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"));
        if let Some(saved) = games::saved_position(from).filter(|_| !is_yaml) {
            let saved = saved?;
            let rules = rules.map_or_else(
                || Ok(self.patched(saved.rules().sources().clone())?),
                |rules| self.load(rules),
            )?;
            return Ok(if rules.diff(saved.rules()).is_empty() { saved } else { saved.reloaded(&rules)? });
        }
        if !path.is_file() {
            return Ok(scenario_position(&*self.load(rules.unwrap_or(DEFAULT_GAME))?, Some(from), None)?);
        }
        // A file in a `scenarios` folder belongs to the ruleset around it; any other is a ruleset itself.
        let own = path
            .parent()
            .filter(|folder| folder.ends_with("scenarios"))
            .map_or(path, |folder| folder.parent().unwrap_or(folder));
        let own = Path::new(".").join(own).display().to_string();
        let stack = rules.map_or(own.clone(), |rules| format!("{own}+{rules}"));
        Ok(scenario_position(&*self.load(&stack)?, None, path.file_name().and_then(|name| name.to_str()))?)
    }

    /// A game to play, and who sits where. A count of players gives the first seat to `first`.
    fn table(
        &self,
        rules: Option<&str>,
        from: Option<&str>,
        players: Option<&str>,
        first: Option<Seat>,
    ) -> Done<(Game, Vec<Seat>)> {
        let Some(from) = from else {
            let rules = self.load(rules.unwrap_or(DEFAULT_GAME))?;
            let seats = seats(players, first, &rules)?;
            return Ok((Game::new(&rules, seats.len(), 0)?, seats));
        };
        let game = self.position(rules, from)?;
        let seats = seats(Some(players.unwrap_or(&game.players().to_string())), first, game.rules())?;
        if seats.len() == game.players() {
            Ok((game, seats))
        } else {
            Err(Failure::Usage(say::position_has(game.players())))
        }
    }
}

/// Reads `--players`. A count gives the first seat to `first` and the rest to the default bot.
fn seats(players: Option<&str>, first: Option<Seat>, rules: &Arc<Ruleset>) -> Done<Vec<Seat>> {
    let (allowed, check) =
        (rules.players(), |count| Game::new(rules, count, 0).map_err(|it| Failure::Usage(it.message)));
    let seats = match players.map(|players| (players, players.trim().parse::<usize>())) {
        Some((list, Err(_))) => split_seats(list)
            // Only here, where it was typed, can a seat name a program.
            .map(|name| match name.trim().strip_prefix("exec:") {
                Some(command) => Ok(Seat::Outside(command.to_owned(), USUAL_PATIENCE)),
                None => Seat::parse(name, rules),
            })
            .collect::<Result<_, _>>()
            .map_err(Failure::Usage)?,
        count => {
            let count = count.and_then(|(_, count)| count.ok()).unwrap_or(*allowed.start());
            check(count)?;
            [
                vec![first.unwrap_or_else(|| Seat::default_bot(rules))],
                vec![Seat::default_bot(rules); count - 1],
            ]
            .concat()
        }
    };
    check(seats.len()).map(|_| seats)
}

/// A comma inside quotes belongs to an outside program's command.
fn split_seats(list: &str) -> impl Iterator<Item = &str> {
    let mut quote = None;
    list.split(move |c: char| {
        if quote == Some(c) || quote.is_none() && ['"', '\''].contains(&c) {
            quote = quote.xor(Some(c));
        }
        c == ',' && quote.is_none()
    })
}

fn with_patience(seats: Vec<Seat>, patience: Option<Duration>) -> Vec<Seat> {
    let seat = |seat| match (seat, patience) {
        (Seat::Outside(command, _), Some(patience)) => Seat::Outside(command, patience),
        (seat, _) => seat,
    };
    seats.into_iter().map(seat).collect()
}
