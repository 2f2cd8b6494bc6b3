//! Two games that differ only in a secret look the same to whoever does not know it.

use std::fmt::Write;

use spacepaper_core::{Autoplay, Bot, Game, Lang, Manner, Question};
use spacepaper_lab::{Seat, autoplay};

use crate::suite::{for_every_table, mixed_bot, played};

/// How many questions the twins are followed for.
const HORIZON: usize = 130;

/// Everything that a player can be shown or advised.
pub fn sight(game: &Game, seat: usize) -> String {
    let view = game.view(Some(seat), Lang::En);
    let mut seen = format!(
        "{:?}",
        (view.status(), view.prompt(), view.quiet_actions(), view.chart(), view.log_since(0))
    );
    for subject in view.subjects() {
        writeln!(seen, "{:?}", view.page(&subject)).unwrap();
    }
    for player in (1..=game.players()).map(|seat| format!("p{seat}")) {
        view.stat_ids().iter().for_each(|stat| writeln!(seen, "{:?}", view.why(&[stat, &player])).unwrap());
    }
    view.actions().iter().for_each(|action| writeln!(seen, "{:?}", view.why_not(&[&action.id])).unwrap());
    writeln!(seen, "{:?}", view.nearly_possible()).unwrap();
    if game.question().and_then(Question::seat) == Some(seat) {
        let adviser = Seat::default_bot(game.rules()).bot().unwrap();
        writeln!(seen, "{:?}", (game.options(), game.consult(&*adviser))).unwrap();
    }
    seen
}

/// What `search` and outside bots go by.
fn foresight(game: &Game, seat: usize) -> String {
    let table = autoplay(&vec![Seat::default_bot(game.rules()); game.players()]);
    format!("{:?}\n{}", game.imagine(seat, 7, &table).unwrap(), game.view(Some(seat), Lang::En).state())
}

fn answer(game: &mut Game, option: &str) {
    game.answer(option).unwrap();
    game.run(&Autoplay::default()).unwrap();
}

fn some_option(game: &Game, bot: &dyn Bot) -> String {
    game.consult(bot)
        .unwrap_or_else(|_| game.options().swap_remove(game.answers().len() % game.options().len()))
}

/// Gives both the same answer, or lets one catch up on secret questions. False once they part in public.
fn keep_in_step([one, other]: &mut [Game; 2], bot: &dyn Bot) -> bool {
    let (Some(first), Some(second)) = (one.question().cloned(), other.question().cloned()) else {
        return false;
    };
    let option = some_option(one, bot);
    if (first.id(), first.seat()) == (second.id(), second.seat()) && other.options().contains(&option) {
        answer(one, &option);
        answer(other, &option);
    } else if first.is_secret() {
        answer(one, &option);
    } else if second.is_secret() {
        answer(other, &some_option(other, bot));
    } else {
        return false;
    }
    true
}

/// Plays two answers to a secret question side by side, and tells how often it could compare them.
fn compare_twins(game: &Game, options: [&str; 2], bot: &dyn Bot) -> usize {
    let mut twins = options.map(|option| {
        let mut twin = game.clone();
        answer(&mut twin, option);
        twin
    });
    let (mut outsiders, mut compared): (Vec<usize>, _) = ((0..game.players()).collect(), 0);
    for step in 0..HORIZON {
        let asked = twins
            .each_ref()
            .map(|twin| twin.question().map(|question| (question.id().to_owned(), question.seat())));
        let known = |twin: &Game, seat| twin.view(Some(seat), Lang::En).known_secrets();
        if asked[0] == asked[1] {
            outsiders.retain(|seat| known(&twins[0], *seat) == known(&twins[1], *seat));
            if let Some(seat) = outsiders.last().filter(|_| [0, 3, HORIZON - 1].contains(&step)) {
                let [one, other] =
                    twins.each_ref().map(|twin| [sight(twin, *seat), foresight(twin, *seat)].concat());
                let difference = one.lines().zip(other.lines()).find(|(one, other)| one != other);
                assert_eq!(difference, None, "{}: {options:?}", game.rules().sources().name());
                compared += 1;
            }
        }
        if outsiders.is_empty() || !keep_in_step(&mut twins, bot) {
            break;
        }
    }
    compared
}

#[test]
fn no_bundled_ruleset_lets_a_secret_out() {
    for_every_table(|rules, players| {
        let bot = mixed_bot(rules, 2);
        let game = played(rules, &bot, players, 10);
        let mut secrets: Vec<_> =
            game.answers().iter().enumerate().filter(|(_, it)| it.manner == Manner::Secret).collect();
        // The first time that each secret question comes up.
        secrets.sort_by_key(|(_, answer)| answer.question.clone());
        secrets.dedup_by_key(|(_, answer)| answer.question.clone());
        let mut compared = 0;
        for (index, given) in &secrets {
            let before = game.rewound(*index).unwrap();
            if let Some(other) = before.options().iter().rfind(|option| **option != *given.option) {
                compared += compare_twins(&before, [&given.option, other], &*bot);
            }
        }
        assert!(secrets.is_empty() || players == 1 || compared > 0, "{}", rules.sources().name());
    });
}
