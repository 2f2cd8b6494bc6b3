//! `odds`.

use spacepaper_core::support::Word;
use spacepaper_core::{Odds, Text};

use super::Context;
use crate::console::{Done, PLAIN};
use crate::drawing::bar;
use crate::say;

/// Longer fractions are left to `--json`, since they would crowd out the rest.
const LONGEST_FRACTION: usize = 24;

pub fn odds(context: &Context, rules: &str, table: &str) -> Done {
    let (odds, console) = (context.load(rules)?.odds(table)?, context.console);
    if console.json {
        return console.document(&odds.iter().map(|odds| (&odds.outcome, odds.fraction.as_str())).collect());
    }
    let lang = console.lang;
    let numbers: Option<Vec<i64>> = odds.iter().map(|odds| odds.outcome.parse().ok()).collect();
    let shares = || numbers.iter().flatten().zip(odds.iter().map(Odds::share));
    let percent = |share: f64| format!("{:>7}", Text::percent(share).get(lang));
    let at_least =
        |least: &i64| percent(shares().filter(|(own, _)| *own >= least).map(|(_, share)| share).sum());
    let likeliest = odds.iter().map(Odds::share).fold(0.0, f64::max);
    let cells = |cell: &dyn Fn(&Odds) -> String| Some(odds.iter().map(cell).collect::<Vec<_>>());
    let has_rolls = odds.iter().any(|odds| odds.rolls() != odds.outcome);
    let has_room = odds.iter().all(|odds| odds.fraction.len() <= LONGEST_FRACTION);
    let columns = [
        (say::outcome(), cells(&|odds| odds.name.word(lang))),
        (say::roll(), cells(&Odds::rolls).filter(|_| has_rolls)),
        (say::odds(), cells(&|odds| odds.fraction.clone()).filter(|_| has_room)),
        (if has_room { Text::default() } else { say::odds() }, cells(&|odds| percent(odds.share()))),
        (say::at_least(), numbers.as_ref().map(|numbers| numbers.iter().map(at_least).collect())),
        (Text::default(), cells(&|odds| bar(odds.share() / likeliest))),
    ];
    let (header, columns): (Vec<String>, Vec<Vec<String>>) =
        columns.into_iter().filter_map(|(title, cells)| Some((title.word(lang), cells?))).unzip();
    let row = |at: usize| columns.iter().map(|cells| cells[at].clone()).collect();
    console.table(&header, &(0..odds.len()).map(row).collect::<Vec<_>>())?;
    let mean = shares().map(|(number, share)| *number as f64 * share).reduce(|a, b| a + b);
    mean.map_or(Ok(()), |mean| {
        console.line(PLAIN, say::mean(Text::figures(format!("{:.2}", (mean * 100.0).round() / 100.0 + 0.0))))
    })
}
