//! The engine through its public interface, on small rulesets made for each test.

mod choices;
mod clashes;
mod decks;
mod dice;
mod findings;
mod flow;
mod fuzz;
mod limits;
mod memory;
mod oracle;
mod overlays;
mod properties;
mod reloads;
mod saves;
mod scores;
mod scripts;
mod secrets;
mod shortcuts;
mod slips;
mod stats;
mod twins;
mod types;
mod wording;

use std::path::Path;
use std::sync::Arc;

use spacepaper_core::{Autoplay, Bundle, Finding, Game, Lang, Ruleset};

/// Two players with gold, who may always `wait`, in a game that nobody wins.
const BASE: &str = "
players: 2
kinds:
  player: {fields: {gold: integer}}
phases:
  turn: {each: player}
actions:
  wait: {phase: turn, do: end_turn()}
victories:
  riches: {when: player.gold >= 1000}
";

/// Loads `rules` from a bundle of `base` and these files.
fn stack(rules: &str, files: &[(&str, &str)]) -> Result<Arc<Ruleset>, Vec<Finding>> {
    let mut bundle = Bundle::default();
    for (path, text) in [("base.yaml", BASE)].iter().chain(files) {
        bundle.add(Path::new(path), text.to_string().leak().as_bytes());
    }
    Ruleset::load(bundle.gather(rules).map_err(|finding| vec![finding])?)
}

/// `base` with `patch` on top. The patch starts on line 2 of `patch.yaml`.
fn patched(patch: &str) -> Result<Arc<Ruleset>, Vec<Finding>> {
    stack("patch", &[("patch.yaml", &format!("extends: base\n{}", patch.trim_start_matches('\n')))])
}

fn lines(findings: Vec<Finding>) -> String {
    findings.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn complaints(patch: &str) -> String {
    lines(patched(patch).err().expect("the patch is at fault"))
}

fn start(rules: Result<Arc<Ruleset>, Vec<Finding>>, seed: u64) -> Game {
    let mut game = Game::new(&rules.map_err(lines).unwrap(), 2, seed).unwrap();
    game.run(&Autoplay::with([])).unwrap();
    game
}

fn game(patch: &str) -> Game {
    start(patched(patch), 1)
}

/// Enters each line, with seeded dice.
fn play(game: &mut Game, lines: &[&str]) {
    for line in lines {
        game.enter(line).unwrap();
        game.run(&Autoplay::with([])).unwrap();
    }
}

/// What the first player sees `expression` come to.
fn value(game: &Game, expression: &str) -> String {
    game.view(Some(0), Lang::En).eval(expression).unwrap_or_else(|fault| format!("fault: {fault}"))
}

fn log(game: &Game, seat: usize) -> Vec<String> {
    game.view(Some(seat), Lang::En).log_since(0).into_iter().map(|line| line.text).collect()
}
