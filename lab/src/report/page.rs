//! The report as one HTML page with its plots. It loads nothing and runs no script.

use minijinja::{Environment, context};
use serde_json::{Value as Json, json};
use spacepaper_core::support::{Word, printable};
use spacepaper_core::{Lang, Text};

use super::{Report, Table};
use crate::run::tally::Tally;
use crate::say;

/// The most bars in the plot of lengths.
const BARS: i64 = 40;
/// A curve stops once fewer than this share of the games are still going.
const THINNEST: f64 = 0.05;

/// Maps figures onto 0 to 100, between round ends.
struct Scale {
    low: f64,
    step: f64,
    steps: usize,
}

impl Scale {
    /// Covers these figures, and 0.
    fn over(figures: impl IntoIterator<Item = f64>) -> Scale {
        let (low, high) =
            figures.into_iter().fold((0.0_f64, 0.0_f64), |(low, high), it| (low.min(it), high.max(it)));
        let rough = if high > low { (high - low) / 5.0 } else { 0.01 };
        let power = 10.0_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .map(|it| it * power)
            .find(|step| *step >= rough)
            .unwrap_or(10.0 * power);
        let low = (low / step).floor() * step;
        Scale { low, step, steps: (((high - low) / step).ceil() as usize).max(1) }
    }

    fn at(&self, figure: f64) -> f64 {
        (1000.0 * (figure - self.low) / (self.step * self.steps as f64)).round() / 10.0
    }

    fn ticks(&self, factor: f64, unit: &str, lang: Lang) -> Json {
        let tick = |index| {
            let figure = self.low + self.step * index as f64;
            let label = Text::figures(format!("{}{unit}", (figure * factor * 1e6).round() / 1e6 + 0.0));
            json!({"at": self.at(figure), "label": label.get(lang)})
        };
        (0..=self.steps).map(tick).collect()
    }
}

fn forest(table: &Table, lang: Lang) -> Json {
    let scale = Scale::over(table.estimates.iter().flat_map(|it| [it.low, it.high]));
    let row = |(cells, it): (&Vec<String>, &crate::Estimate)| {
        let cells: Vec<_> = cells.iter().map(|cell| printable(cell)).collect();
        json!({"cells": cells, "low": scale.at(it.low), "value": scale.at(it.value), "high": scale.at(it.high)})
    };
    json!({
        "title": table.page.title,
        "header": table.page.header,
        "rows": table.page.rows.iter().zip(&table.estimates).map(row).collect::<Json>(),
        "neutral": table.neutral.map(|neutral| scale.at(neutral)),
        "ticks": if table.is_share { scale.ticks(100.0, "%", lang) } else { scale.ticks(1.0, "", lang) },
    })
}

/// One series of points for each run, as bars of that width or as lines.
fn plot(title: String, series: &[Vec<(f64, f64)>], bar: Option<f64>, lang: Lang) -> Json {
    let points = || series.iter().flatten();
    let across = Scale::over(points().map(|(x, _)| x + bar.unwrap_or(0.0)));
    let up = Scale::over(points().map(|(_, y)| *y));
    let placed = |points: &Vec<(f64, f64)>| {
        points.iter().map(|(x, y)| json!([across.at(*x), up.at(*y)])).collect::<Json>()
    };
    json!({
        "title": title,
        "axis": say::round().word(lang),
        "across": across.ticks(1.0, "", lang),
        "up": up.ticks(1.0, if bar.is_some() { "%" } else { "" }, lang),
        "bar": bar.map(|width| across.at(width) - across.at(0.0)),
        "series": series.iter().map(placed).collect::<Json>(),
    })
}

impl Report<'_> {
    fn lengths(&self) -> Option<Json> {
        let longest = self.tallies.iter().filter_map(|tally| tally.rounds_at(1.0)).max()?;
        let width = longest.max(0) / BARS + 1;
        let bars = |tally: &Tally| {
            let mut bars = std::collections::BTreeMap::<i64, f64>::new();
            for (rounds, games) in &tally.lengths {
                *bars.entry(rounds / width * width).or_default() +=
                    100.0 * *games as f64 / tally.finished() as f64;
            }
            bars.into_iter().map(|(rounds, share)| (rounds as f64, share)).collect()
        };
        let series: Vec<_> = self.tallies.iter().map(bars).collect();
        Some(plot(say::game_length().word(self.lang), &series, Some(width as f64), self.lang))
    }

    fn curves(&self) -> impl Iterator<Item = Json> {
        self.tallies.iter().take(1).flat_map(|first| first.curves.keys()).map(|id| {
            let means = |tally: &Tally| {
                let rounds = tally.curves.get(id).into_iter().flatten().zip(1..);
                let going = rounds
                    .take_while(|((_, players), _)| *players as f64 >= THINNEST * tally.overall.games as f64);
                going
                    .map(|((sum, players), round)| (f64::from(round), *sum as f64 / (*players).max(1) as f64))
                    .collect()
            };
            let series: Vec<_> = self.tallies.iter().map(means).collect();
            plot(say::over_rounds(self.name("curves", id)).word(self.lang), &series, None, self.lang)
        })
    }

    /// The whole report as a page that needs no other file.
    pub fn html(&self) -> String {
        let names: Vec<_> = (0..self.tallies.len()).map(|side| self.title(side).word(self.lang)).collect();
        let tables = self.plotted();
        let findings = self.findings();
        let failures =
            self.tallies.iter().flat_map(|tally| &tally.failures).map(|(game, (seed, message))| match seed {
                Some(seed) => say::failure(seed, message),
                None => say::seedless_failure(game, message),
            });
        let partial = self
            .tallies
            .iter()
            .take(1)
            .filter(|it| it.games < it.planned)
            .map(|it| say::partial(it.games, it.planned));
        let page = context! {
            lang => self.lang.to_string(),
            title => names.join(" → "),
            names => if names.len() > 1 { names } else { Vec::new() },
            warnings => [self.words(partial), self.warnings(), self.words(failures)].concat(),
            opening => self.opening(),
            summary => self.summary(),
            appendices => self.appendices(),
            findings => context! { title => findings.title, lines => findings.lines },
            tables => tables.iter().map(|table| forest(table, self.lang)).collect::<Vec<_>>(),
            plots => self.lengths().into_iter().chain(self.curves()).collect::<Vec<_>>(),
            legend => say::how_to_read().word(self.lang),
        };
        // The name's ending has every value escaped.
        let rendered = Environment::new().render_named_str("report.html", include_str!("page.html"), page);
        rendered.expect("the template is part of the program, and tested")
    }
}
