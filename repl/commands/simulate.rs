//! `simulate`.

use spacepaper_core::{Autoplay, Finding, Text, Word};
use spacepaper_lab::{Seat, Simulation, Tally, autoplay};

use super::Context;
use crate::cli::Simulate;
use crate::console::{Console, Done, Failure, PLAIN, STRONG};
use crate::input::INTERRUPTED;
use crate::say;

pub fn simulate(context: &Context, options: &Simulate) -> Done {
    let console = context.console;
    let (start, seats) =
        context.table(Some(&options.rules), options.from.as_deref(), options.players.as_deref(), None)?;
    if seats.contains(&Seat::Person) {
        return Err(Failure::Usage(say::bots_only()));
    }
    let (games, seed, jobs) = (options.games, options.seed, options.jobs.map_or(0, usize::from));
    if console.is_interactive() {
        console.aside(&say::simulating(games));
    }
    let tally = Simulation {
        start,
        autoplay: Autoplay { audit: options.invariants, ..autoplay(&seats) },
        games,
        seed,
        jobs,
    }
    .run(&INTERRUPTED)?;
    if tally.games < games {
        console.aside(&say::stopped_early(tally.games, games));
    }
    for mishap in &tally.mishaps {
        let message = say::mishap(&mishap.fault.message, Text::join(&seats, ","), mishap.seed);
        console.findings(&[Finding { message, ..mishap.fault.clone() }]);
    }
    if console.json {
        console.document(&tally.to_json())?
    } else {
        report(console, &tally, &seats)?
    }
    if tally.errors + tally.unfinished == 0 { Ok(()) } else { Err(Failure::Reported) }
}

fn report(console: Console, tally: &Tally, seats: &[Seat]) -> Done {
    console
        .line(STRONG, say::simulated(tally.games, Text::join(seats, ", "), tally.errors, tally.unfinished))?;
    let Some(rounds) = tally.mean_rounds() else { return Ok(()) };
    console.line(PLAIN, say::lengths(format!("{rounds:.1}"), tally.decisions))?;
    let percent = |part: f64, whole: u64| format!("{:5.1}%", 100.0 * part / whole as f64);
    let table = |header: &[Text], rows: Vec<Vec<String>>| {
        console.raw("")?;
        console.table(&header.iter().map(|title| title.word(console.lang)).collect::<Vec<_>>(), &rows)
    };
    let endings = tally
        .endings
        .iter()
        .map(|(id, count)| vec![id.clone(), count.to_string(), percent(*count as f64, tally.games)]);
    table(&[say::ending(), say::games()], endings.collect())?;
    let mut groups: Vec<_> = tally.wins.iter().collect();
    groups.sort_by_key(|(group, _)| *group != "seat");
    for (group, members) in groups {
        let rows = members
            .iter()
            .map(|(id, wins)| vec![id.clone(), wins.games.to_string(), percent(wins.won(), wins.games)]);
        table(&[Text::same(group), say::games(), say::won()], rows.collect())?;
    }
    Ok(())
}
