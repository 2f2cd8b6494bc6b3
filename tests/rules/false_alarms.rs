//! On fair games, intervals cover the truth as often as they claim, and the lab seldom cries wolf.
//!
//! Each bound is what a true rate of 5% would pass about 99 times in 100.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde_json::Value as Json;
use spacepaper_core::{Game, Ruleset};
use spacepaper_lab::{Comparison, Seat, Simulation, Tuning, Workers};

const RUNS: u64 = 200;
const MOST_FLUKES: usize = 18;

/// A die picks the winner. All players share one score, whose mean is 50.5, and tags mean nothing.
const LOTTERY: &str = r#"
players: [2, 8]
params: {idle_rolls: 0}
kinds:
  game: {fields: {lucky: integer, pot: integer}}
  player: {fields: {tag: integer}}
phases:
  draw:
    first: |
      for each in 0..params.idle_rolls { roll("d8"); roll("d20"); }
      game.lucky = roll("d8");
      game.pot = roll("d100");
      for player in game.players { player.tag = roll("d20"); }
victories:
  lucky: {check: round, when: "player.seat == 1 + game.lucky % game.seats.len()"}
score: game.pot
groups: {tag: player.tag, side: player.seat % 2}
"#;

/// Each leaves a side to win one game in two.
const TEAMS: &str = "victories.lucky.winners=game.seats.filter(|other| other.seat % 2 == player.seat % 2)";
const TOGETHER: &str = "victories.lucky.winners=game.seats.filter(|other| game.lucky > 4)";

fn lottery(settings: &[&str]) -> Arc<Ruleset> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lottery.yaml");
    std::fs::write(&file, LOTTERY).unwrap();
    let mut sources = spacepaper::bundle().gather(file.to_str().unwrap()).unwrap();
    settings.iter().for_each(|setting| sources.set(setting));
    Ruleset::load(sources).unwrap()
}

fn run(rules: &Arc<Ruleset>, players: usize, seed: u64) -> Simulation {
    Simulation::new(Game::new(rules, players, 0).unwrap(), vec![Seat::Random; players], 150, seed)
}

fn over_seeds<T>(work: impl Fn(u64, &Workers) -> T) -> Vec<T> {
    let stop = AtomicBool::new(false);
    let workers = Workers::new(1, &stop, || {}).unwrap();
    (0..RUNS).map(|seed| work(seed, &workers)).collect()
}

fn misses(estimate: &Json, truth: f64) -> bool {
    !(estimate["low"].as_f64().unwrap()..=estimate["high"].as_f64().unwrap()).contains(&truth)
}

#[test]
fn simulate_takes_the_game_for_its_trial() {
    for (settings, fair) in [(&[][..], 0.125), (&[TEAMS], 0.5), (&[TOGETHER], 0.5)] {
        let rules = lottery(settings);
        let runs = over_seeds(|seed, workers| run(&rules, 8, seed).tally(workers, 0..150).to_json());
        let count = |is_fluke: &dyn Fn(&Json) -> bool| runs.iter().filter(|run| is_fluke(run)).count();
        let misses = [
            count(&|run| misses(&run["score"], 50.5)),
            count(&|run| misses(&run["wins"]["side"]["0"]["rate"], fair)),
            count(&|run| misses(&run["wins"]["tag"]["7"]["rate"], fair)),
        ];
        assert!(misses.iter().all(|misses| (2..=MOST_FLUKES).contains(misses)), "{settings:?}: {misses:?}");
        let alarms = count(&|run| run["outliers"] != Json::Array(Vec::new()));
        assert!(alarms <= MOST_FLUKES, "{settings:?}: {alarms}");
    }
}

#[test]
fn compare_seldom_finds_a_difference_between_like_games() {
    for settings in [&[][..], &[TEAMS]] {
        let [a, b] = [lottery(settings), lottery(&[settings, &["params.idle_rolls=3"]].concat())];
        let alarms = over_seeds(|seed, workers| {
            Comparison::run(&run(&a, 4, seed), &run(&b, 4, seed), workers).gaps.iter().any(|gap| gap.clear)
        });
        let alarms = alarms.into_iter().filter(|alarm| *alarm).count();
        assert!(alarms <= MOST_FLUKES, "{settings:?}: {alarms}");
    }
}

#[test]
fn tune_seldom_moves_a_value_that_does_nothing() {
    let rules = lottery(&[]);
    let alarms = over_seeds(|seed, workers| {
        let (dial, goal) = ("params.idle_rolls=0..3".parse().ok(), "fair:tag".parse().ok());
        let tuning = Tuning::new(run(&rules, 2, seed), Vec::from_iter(dial), Vec::from_iter(goal), 4);
        let tuned = tuning.run(workers).unwrap();
        tuned.values != ["0"] || tuned.idle_dials != [true] || tuned.clear_misses != [false]
    });
    let alarms = alarms.into_iter().filter(|alarm| *alarm).count();
    assert!(alarms <= MOST_FLUKES, "{alarms}");
}
