//! What must hold of every bundled ruleset, at every player count.

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;
use spacepaper_core::{Autoplay, Bot, Finding, Game, Lang, Ruleset, Save};
use spacepaper_lab::{Erratic, RandomBot, Styled};

use crate::{bundled, load};

/// Purely random players reach little of a deep game, so most answers follow the default bot.
pub fn mixed_bot(rules: &Ruleset, one_in: usize) -> Arc<dyn Bot> {
    match rules.bots().next() {
        Some(style) => Arc::new(Erratic { bot: Styled(style.to_owned()), one_in }),
        None => Arc::new(RandomBot),
    }
}

fn table(bot: &Arc<dyn Bot>, players: usize) -> Autoplay {
    let mut table = Autoplay::with(vec![Some(bot.clone()); players]);
    table.audit = true;
    table
}

pub fn played(rules: &Arc<Ruleset>, bot: &Arc<dyn Bot>, players: usize, seed: u64) -> Game {
    let mut game = Game::new(rules, players, seed).unwrap();
    let name = rules.sources().name();
    game.run(&table(bot, players))
        .unwrap_or_else(|fault| panic!("{name}, {players} players, seed {seed}: {fault}"));
    game
}

/// Every ruleset at every player count, shared out over the cores.
pub fn for_every_table(check: impl Fn(&Arc<Ruleset>, usize) + Sync) {
    let tables: Vec<_> = bundled()
        .into_iter()
        .flat_map(|(_, rules)| rules.players().map(move |players| (rules.clone(), players)))
        .collect();
    tables.par_iter().for_each(|(rules, players)| check(&shortened(rules), *players));
}

/// A variant plays mostly by its base's rules, which get the long games; its own are cut short.
pub fn shortened(rules: &Arc<Ruleset>) -> Arc<Ruleset> {
    let mut sources = rules.sources().clone();
    sources.set("victories.time_is_up={when: game.round > 12}");
    if rules.is_house_rule() { Ruleset::load(sources).unwrap() } else { rules.clone() }
}

#[test]
fn rules_load_without_a_warning() {
    for (id, rules) in bundled() {
        assert_eq!(rules.warnings(), [], "{id}");
    }
}

#[test]
fn seeded_games_end_and_keep_the_invariants() {
    for_every_table(|rules, players| {
        for (seed, one_in) in [(1, 1), (2, 1), (3, 10), (4, 300)] {
            assert!(played(rules, &mixed_bot(rules, one_in), players, seed).ending().is_some());
        }
    });
}

#[test]
fn a_save_opens_and_replays_to_the_same_state() {
    for_every_table(|rules, players| {
        let ended = played(rules, &mixed_bot(rules, 300), players, 5);
        assert_eq!(ended.replay(rules).unwrap(), ended);
        for game in [ended.rewound(ended.answers().len() / 2).unwrap(), ended] {
            let opened = Save::parse("save", &Save::text(&game, &[])).unwrap().game;
            assert_eq!(opened, game);
            assert_eq!(opened.replay(opened.rules()).unwrap(), game);
        }
    });
}

/// Words all that a player can be shown, and checks that no text is at fault.
fn read_everything(game: &Game, seat: usize) {
    for lang in [Lang::En, Lang::Fr] {
        let view = game.view(Some(seat), lang);
        let _ = (
            view.status(),
            view.chart(),
            view.quiet_actions(),
            view.score_sheet().unwrap(),
            view.log_since(view.log_end().saturating_sub(30)),
        );
        view.page_ids().iter().chain(&["victories".to_owned()]).for_each(|id| drop(view.page(id).unwrap()));
        assert_eq!(view.faults(), []);
    }
}

/// Tries every option of the current question, with seeded dice.
fn try_every_option(game: &Game, seat: usize) {
    let (options, view) = (game.options(), game.view(Some(seat), Lang::Fr));
    assert_eq!(options.iter().collect::<BTreeSet<_>>().len(), options.len(), "ids are distinct");
    assert_eq!(view.prompt().unwrap().choices.len(), options.len());
    assert_eq!(view.faults(), []);
    for option in options {
        let mut fork = game.clone();
        fork.enter(&option).unwrap_or_else(|fault| panic!("{option}: {fault}"));
        fork.step(&table(&(Arc::new(RandomBot) as Arc<dyn Bot>), game.players()))
            .unwrap_or_else(|fault| panic!("{option}: {fault}"));
    }
}

#[test]
fn asked_one_question_at_a_time_a_game_is_the_same_and_no_option_fails() {
    for_every_table(|rules, players| {
        let (bot, dice) = (mixed_bot(rules, 300), Autoplay::with([]));
        let whole = played(rules, &bot, players, 6);
        let stride = (whole.decisions() / 60).max(1);
        let mut game = Game::new(rules, players, 6).unwrap();
        game.run(&dice).unwrap();
        while let Some(seat) = game.question().and_then(spacepaper_core::Question::seat) {
            if game.decisions().is_multiple_of(stride)
                || !game.question().unwrap().is_menu() && game.decisions().is_multiple_of(3)
            {
                try_every_option(&game, seat);
            }
            if game.round() == 0 || game.decisions().is_multiple_of(stride * 10) {
                read_everything(&game, seat);
            }
            game.answer(&game.consult(&*bot).unwrap()).unwrap();
            game.run(&dice).unwrap();
        }
        assert_eq!(game, whole);
        (0..players).for_each(|seat| read_everything(&game, seat));
    });
}

#[test]
fn undo_then_redo_is_the_identity() {
    for_every_table(|rules, players| {
        let game = played(rules, &mixed_bot(rules, 20), players, 7);
        let answers = game.answers().len();
        for kept in [0, answers / 2, answers - 2] {
            let mut again = game.rewound(kept).unwrap();
            let dropped = &game.answers()[again.answers().len()..];
            again.redo(dropped).unwrap();
            assert_eq!(again, game);
        }
    });
}

#[test]
fn mixed_spacepaper_games_reach_settling_combat_and_invasion() {
    let rules = load("spacepaper");
    let bot = mixed_bot(&rules, 300);
    let mut missing = vec!["has a new colony", "attacks", "invades", " takes "];
    for seed in 0..40 {
        let log = played(&rules, &bot, 4, seed).view(None, Lang::En).log_since(0);
        missing.retain(|words| !log.iter().any(|line| line.text.contains(words)));
        if missing.is_empty() {
            break;
        }
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn all_the_variants_of_a_game_stack_and_play_to_the_end() {
    let all = bundled();
    for (base, _) in &all {
        let variants: Vec<&str> = all
            .iter()
            .filter(|(_, rules)| rules.is_house_rule() && rules.extends() == [base])
            .map(|(id, _)| id.as_str())
            .collect();
        for order in
            [variants.clone(), variants.into_iter().rev().collect()].iter().filter(|order| !order.is_empty())
        {
            let rules = load(&order.join("+"));
            // Two house rules may well move the same figure.
            let is_clash = |warning: &&Finding| warning.to_string().contains("this later one wins");
            assert_eq!(rules.warnings().iter().find(|warning| !is_clash(warning)), None);
            assert!(played(&rules, &mixed_bot(&rules, 100), *rules.players().start(), 8).ending().is_some());
        }
    }
}

#[test]
fn every_variant_plays_a_whole_game() {
    bundled().par_iter().filter(|(_, rules)| rules.is_house_rule()).for_each(|(_, rules)| {
        assert!(played(rules, &mixed_bot(rules, 300), *rules.players().start(), 9).ending().is_some());
    });
}
