//! Two rulesets on the same seeds.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ops::Range;

use serde::Serialize;
use serde_json::{Value as Json, json};
use spacepaper_core::support::{EVERYONE_OUT, suggest};
use spacepaper_core::{Difference, Ruleset, Text};

use crate::run::Simulation;
use crate::run::row::Row;
use crate::run::tally::{Tally, in_order};
use crate::run::workers::Workers;
use crate::say;
use crate::statistics::{Estimate, Paired, threshold};

/// A change is tried on this many games at most, to see whether it does anything.
const PROBED_GAMES: u64 = 200;
/// With more changes than this, it is another game, and they are not tried one by one.
const PROBED_CHANGES: usize = 24;
/// With fewer games than this behind a figure, its difference is not judged.
const FEWEST_GAMES: f64 = 10.0;

/// How one figure differs from A to B.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Gap {
    /// `rounds`, `score`, `ending`, or a group.
    pub figure: String,
    /// The ending, or the member of the group; empty for the others.
    pub member: String,
    /// Under A.
    pub a: f64,
    /// Under B.
    pub b: f64,
    /// B less A.
    pub difference: Estimate,
    /// Whether it is too large to be luck, given how many figures are compared.
    pub clear: bool,
}

impl Gap {
    pub(crate) fn is_share(&self) -> bool {
        is_share(&self.figure) || !self.member.is_empty()
    }
}

/// What two runs on the same seeds come to.
#[non_exhaustive]
pub struct Comparison {
    /// Each run on its own.
    pub tallies: [Tally; 2],
    /// Each figure, over the games that finished under both.
    pub gaps: Vec<Gap>,
    /// The paths of the changes that never came into play.
    pub idle_changes: Vec<String>,
    /// The figures that were asked for, and did not come up on both sides.
    pub(crate) missing: Vec<String>,
    /// The positions of the gaps that luck cannot explain, but a learner's manner could.
    pub(crate) slight: Vec<usize>,
}

/// Even an idle rule changes a learner's manner a little. A mean must move by this share, and a rate by as many points.
const MANNER: f64 = 0.05;

/// One figure to compare: `rounds`, `score`, `ending` or a group, the last two perhaps with `=MEMBER`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub(crate) name: String,
    pub(crate) member: Option<String>,
}

impl Figure {
    /// Reads one that a run has.
    ///
    /// # Errors
    /// If it has none of that name.
    pub fn parse(written: &str, run: &Simulation) -> Result<Figure, Text> {
        let (name, member) =
            written.split_once('=').map_or((written, None), |(name, member)| (name, Some(member)));
        let known =
            [["rounds", "score", "ending", "seat", "bot"].map(String::from).into(), run.groups()].concat();
        let (name, id) =
            (name.trim().to_owned(), |member: &str| run.start.rules().id_of(member.trim()).to_owned());
        let (rules, member) = (run.start.rules(), member.map(id));
        let members: Option<Vec<String>> = match name.as_str() {
            _ if !known.contains(&name) => return Err(suggest(say::no_such_figure(&name), &name, known)),
            "rounds" | "score" => Some(Vec::new()),
            "ending" => Some(rules.victories().map(String::from).collect()),
            "seat" => Some((1..=run.seats.len()).map(|seat| seat.to_string()).collect()),
            _ => None,
        };
        match member.as_ref().zip(members) {
            Some((own, members)) if !members.contains(own) => {
                Err(suggest(say::no_such_figure(written), own, members))
            }
            _ => Ok(Figure { name, member }),
        }
    }
}

/// A rank in the report, a figure and its member.
type Key = (usize, String, String);
type Figures = BTreeMap<Key, [f64; 4]>;

fn is_share(figure: &str) -> bool {
    !["rounds", "score"].contains(&figure)
}

/// Adds a game's numerators and denominators, under a key that sorts as the report does.
fn add_figures(figures: &mut Figures, side: usize, row: &Row, endings: &[&str]) {
    let mut add = |rank, figure: &str, member: &str, value: f64| {
        let sums = figures.entry((rank, figure.to_owned(), member.to_owned())).or_default();
        sums[2 * side] += value;
        sums[2 * side + 1] += 1.0;
    };
    add(0, "rounds", "", row.rounds as f64);
    endings.iter().for_each(|id| add(1, "ending", id, f64::from(row.ending.as_deref() == Some(id))));
    for (seat, player) in row.players.iter().enumerate() {
        player.score.into_iter().for_each(|score| add(0, "score", "", score));
        for (rank, (group, member)) in row.memberships(seat).enumerate() {
            add(2 + rank.min(2), group, &member, row.share(seat));
        }
    }
}

impl Comparison {
    /// Plays the games of `a`, and the same games of `b`.
    pub fn run(a: &Simulation, b: &Simulation, workers: &Workers) -> Comparison {
        Comparison::on(a, b, &[], workers)
    }

    /// The same for only some figures, if any are given. The fewer they are, the less it takes for one to be clear.
    pub fn on(a: &Simulation, b: &Simulation, figures: &[Figure], workers: &Workers) -> Comparison {
        let Pairs { tallies, paired, first_rows, are_alike } =
            Pairs::play([a, b], 0..a.games, figures, workers);
        let mut changes = a.start.rules().diff(b.start.rules());
        changes.retain(|change| !change.is_wording() && !workers.are_stopped());
        let is_few = changes.len() <= PROBED_CHANGES;
        let is_one = changes.len() == 1;
        changes.retain(|change| {
            are_alike
                || was_never_chosen(&change.path, &tallies)
                || is_few && !is_one && changes_nothing(change, b, &first_rows, workers)
        });
        let (mut gaps, mut slight) = (gaps(paired, 1), Vec::new());
        for (at, gap) in
            gaps.iter_mut().enumerate().filter(|_| b.seats.iter().any(|seat| seat.learner().is_some()))
        {
            if gap.clear && (gap.b - gap.a).abs() < MANNER * if gap.is_share() { 1.0 } else { gap.a.abs() } {
                gap.clear = false;
                slight.push(at);
            }
        }
        let has = |it: &Figure| {
            gaps.iter()
                .any(|gap| gap.figure == it.name && it.member.as_ref().is_none_or(|own| *own == gap.member))
        };
        let written = |it: &Figure| {
            [Some(&it.name), it.member.as_ref()].into_iter().flatten().cloned().collect::<Vec<_>>().join("=")
        };
        Comparison {
            missing: figures.iter().filter(|it| !has(it)).map(written).collect(),
            tallies,
            gaps,
            slight,
            idle_changes: changes.into_iter().map(|change| change.path).collect(),
        }
    }

    /// The document that `compare --json` prints.
    pub fn to_json(&self) -> Json {
        let [a, b] = self.tallies.each_ref().map(Tally::to_json);
        json!({"idle_changes": self.idle_changes, "differences": self.gaps, "a": a, "b": b})
    }
}

/// Whether any of these figures is clearly not the same under both, where this is one of so many such questions.
pub(crate) fn differ(
    sides: [&Simulation; 2],
    games: Range<u64>,
    figures: &[Figure],
    questions: usize,
    workers: &Workers,
) -> bool {
    gaps(Pairs::play(sides, games, figures, workers).paired, questions).iter().any(|gap| gap.clear)
}

struct Pairs {
    tallies: [Tally; 2],
    paired: BTreeMap<Key, Paired>,
    /// Those of B.
    first_rows: Vec<Row>,
    are_alike: bool,
}

impl Pairs {
    fn play(sides: [&Simulation; 2], games: Range<u64>, wanted: &[Figure], workers: &Workers) -> Pairs {
        let labels = sides.map(Simulation::labels);
        let mut endings: Vec<&str> = sides.iter().flat_map(|side| side.start.rules().victories()).collect();
        endings.push(EVERYONE_OUT);
        endings.sort_unstable();
        endings.dedup();
        let (mut tallies, mut paired) = (<[Tally; 2]>::default(), BTreeMap::<_, Paired>::new());
        let (mut first_rows, mut are_alike) = (Vec::new(), true);
        let play = |index| {
            let rows = [0, 1].map(|side| sides[side].play(index, &labels[side]).row);
            rows.iter().all(|row| workers.counts(row)).then_some(rows)
        };
        let Ok(()) = workers.each::<_, Infallible>(games, play, |rows| {
            let Some(rows) = rows else { return Ok(()) };
            let mut figures = Figures::new();
            for (side, row) in rows.iter().enumerate() {
                tallies[side].add(row);
                add_figures(&mut figures, side, row, &endings);
            }
            if rows.iter().all(|row| row.ending.is_some()) {
                figures.into_iter().for_each(|(key, sums)| paired.entry(key).or_default().add(sums));
            }
            are_alike &= rows[0].went_like(&rows[1]);
            first_rows.extend(rows.into_iter().skip(1).filter(|row| row.game < PROBED_GAMES));
            Ok(())
        });
        let is_reached = tallies.iter().any(|tally| tally.endings.contains_key(EVERYONE_OUT));
        paired.retain(|(_, figure, member), _| {
            let is_wanted =
                |it: &Figure| it.name == *figure && it.member.as_ref().is_none_or(|own| own == member);
            (is_reached || (&**figure, &**member) != ("ending", EVERYONE_OUT))
                && (wanted.is_empty() || wanted.iter().any(is_wanted))
        });
        let repeats = |tally: &Tally, figure: &str| {
            tally.wins.iter().any(|(id, _)| &**id == figure)
                && tally.groups().all(|(_, (id, _))| &**id != figure)
        };
        paired.retain(|(_, figure, _), _| {
            !wanted.is_empty() || !tallies.iter().all(|tally| repeats(tally, figure))
        });
        Pairs { tallies, paired, first_rows, are_alike }
    }
}

fn gaps(paired: BTreeMap<Key, Paired>, questions: usize) -> Vec<Gap> {
    let least = threshold(questions * paired.values().filter_map(Paired::result).count());
    let gap = |((_, figure, member), paired): (Key, Paired)| {
        let ([a, b], games) = paired.result()?;
        let clear = games >= FEWEST_GAMES && (b - a).abs() > (least * paired.error_if_equal()).max(1e-9);
        let mut difference = Estimate::around(b - a, paired.error([a, b]));
        // Two rates are never further apart than 1, and a few games tell nothing more.
        if is_share(&figure) {
            let is_known = games >= FEWEST_GAMES;
            difference.low = if is_known { difference.low.max(-1.0) } else { -1.0 };
            difference.high = if is_known { difference.high.min(1.0) } else { 1.0 };
        }
        Some(Gap { figure, member, a, b, difference, clear })
    };
    let mut paired: Vec<_> = paired.into_iter().collect();
    paired.sort_by(|(a, _), (b, _)| (a.0, &a.1).cmp(&(b.0, &b.1)).then_with(|| in_order(&a.2, &b.2)));
    paired.into_iter().filter_map(gap).collect()
}

/// Whether the change is to an action, entry or victory that was only ever passed over.
fn was_never_chosen(path: &str, tallies: &[Tally; 2]) -> bool {
    let covers =
        |item: &str| path.strip_prefix(item).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    let [a, b] = tallies.each_ref().map(|tally| tally.ever_chosen(covers));
    a.max(b) == Some(false)
}

/// Whether the first games of `b` go just the same with this one change taken back.
fn changes_nothing(change: &Difference, b: &Simulation, rows: &[Row], workers: &Workers) -> bool {
    let mut sources = b.start.rules().sources().clone();
    sources.set(&format!(
        "{}={}",
        change.path,
        change.before.as_ref().map_or("!remove".into(), Json::to_string)
    ));
    let Some(without) = Ruleset::load(sources).ok().and_then(|rules| b.under(&rules).ok()) else {
        return false;
    };
    let mut rows = rows.iter();
    let is_same =
        |played: crate::Played| rows.next().filter(|row| row.went_like(&played.row)).map(drop).ok_or(());
    without.run(workers, 0..b.games.min(PROBED_GAMES), is_same).is_ok() && !workers.are_stopped()
}
