//! Generated card games, in which the second player's secrets are moved about and worked on.

use std::fmt::Write;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use spacepaper_core::{Autoplay, Bot, Finding, Game, Lang, Manner, Random, Ruleset, Save, Turn};

use crate::{lines, patched, value};

/// A card's weight is a power of 4, so that a sum tells which cards are there.
const TABLE: &str = "
catalogues: {cards: {fields: {rank: integer, weight: integer, red: flag}}}
cards:
  a: {rank: 1, weight: 1, red: true, copies: 2, effects: {luck: {add: 1}}}
  b: {rank: 2, weight: 4, red: false, copies: 2}
  c: {rank: 3, weight: 16, red: true, effects: {luck: {add: 3}}}
  d: {rank: 4, weight: 64, red: false}
  e: {rank: 5, weight: 256, red: true}
  f: {rank: 6, weight: 1024, red: false}
kinds:
  game: {fields: {deck: {type: bag of cards, default: cards}, pile: bag of cards, down: list of cards, claim: integer}}
  player:
    fields: {hand: {type: list of cards, held: true}, card: cards, sure: flag, tally: integer by cards}
    derived: {best: 'player.hand.max_by(|card| card.rank)'}
stats: {luck: {of: player, base: player.gold}}
score: {gold: player.gold, luck: player.luck}
tables: {coin: {dice: d2, results: {0: 1, 1: 2}}, purse: {dice: 2d4, results: {3: 2-4, 5: 5-8}}}
questions: {which: {ask: Which?}}
messages: {note: {args: [what], en: 'noted {what}'}}
actions:
  steal: {phase: turn, choose: {card: 'game.seats[1].hand'}, do: throw card}
  misuse: {phase: turn, do: 'player.sure = game.seats[1].hand.first() ?? game.down.first()'}
views:
  all:
    rows: game.seats
    columns: {red: {show: '{row.hand.some(|card| card.red)}'}, best: {show: '{row.best?.rank}'}, luck: {show: '{row.luck > 2}'}}
invariants:
  each_card_once: >-
    (game.deck.cards + game.pile.cards + game.down + game.seats.flat_map(|it| it.hand)).sum(|card| card.weight) == 1370
  the_claim_holds: game.claim == 0 || (game.claim == 1) == game.seats[1].hand.some(|card| card.red)
search: {rounds: 1, clear_lead: 1, worth: player.hand.sum(|card| card.weight)}
";

/// `p` is the rival, who holds a card whenever one of these runs, and `q` is the viewer.
const MOVES: &[&str] = &[
    "if game.deck.size > 0 { p.hand.push(draw_secretly(game.deck, p)); }",
    "if game.deck.size > 0 { q.hand.push(draw_secretly(game.deck, q)); }",
    "if game.deck.size > 0 { game.down.push(draw(game.deck)); }",
    "if game.pile.size > 0 { game.down.push(draw_secretly(game.pile, p)); }",
    "let card = choose_secretly(p, \"which\", p.hand); p.hand = p.hand.without(card); game.down.push(card);",
    "let card = choose_secretly(p, \"which\", p.hand); p.hand = p.hand.without(card); put_on_top(game.deck, card);",
    "let card = pick(p.hand); p.hand = p.hand.without(card); mix_in(game.pile, card);",
    "let card = p.best; p.hand = p.hand.without(card); put_under(game.deck, card);",
    "mix_in(game.deck, p.hand.pop());",
    "mix_in(game.deck, game.pile); shuffle(game.deck);",
    "if game.pile.size == 0 { game.pile = game.down; game.down = []; }",
    "p.hand = p.hand.sorted_by(|card| card.rank);",
    "p.gold = p.hand.sum(|card| card.rank);",
    "p.gold += choose_secretly(p, \"which\", 1..=3);",
    "p.gold = p.hand.unique().len() + game.deck.cards.count(|card| card.red);",
    "p.sure = p.hand[0].red && p.luck > 1;",
    "p.card = if p.hand[0].red { cards.a } else { cards.b };",
    "if p.hand[0].red { p.card = cards.a; } else if p.luck > 9 { p.card = cards.c; } else { p.card = cards.b; }",
    "switch p.hand[0].rank { 1 | 2 => p.gold += 1, _ => { p.gold -= 1; } }",
    "p.gold = roll(`${p.hand[0].rank}d6`);",
    "p.gold = roll(if p.hand[0].red { \"coin\" } else { \"purse\" });",
    "p.tally = counts(cards, 0); p.tally.a = p.hand.count(|card| card == cards.a);",
    "let total = 0; for card in p.hand { total += card.rank; } q.gold = total;",
    "log(\"note\", p.hand[0].rank * 2); log_to(q, \"note\", p.best);",
];
const CLAIM: &str = "game.claim = 2; if p.hand.some(|card| card.red) { game.claim = 1; }";

fn card_game(moves: &[&str]) -> Arc<Ruleset> {
    let deal = "for n in 0..3 { p.hand.push(draw_secretly(game.deck, p)); } q.hand.push(draw_secretly(game.deck, q));";
    let mut rules = format!("{TABLE}setup:\n");
    for (at, script) in [deal].iter().chain(moves).enumerate() {
        let guard = if at == 0 { "true" } else { "!p.hand.is_empty()" };
        writeln!(
            rules,
            "  m{at}: {{first: 'let q = game.seats[0]; let p = game.seats[1]; if {guard} {{ {script} }}'}}"
        )
        .unwrap();
    }
    patched(&rules).map_err(lines).unwrap()
}

struct Idler;

impl Bot for Idler {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        Ok(if turn.question().is_menu() { turn.options() - 1 } else { turn.random.below(turn.options()) })
    }
}

fn idlers() -> Autoplay {
    let mut table = Autoplay::with([(); 2].map(|()| Some(Arc::new(Idler) as Arc<dyn Bot>)));
    table.audit = true;
    table
}

fn answered(game: &Game, option: &str) -> Game {
    let mut game = game.clone();
    game.answer(option).unwrap();
    game.run(&Autoplay::default()).unwrap();
    game
}

/// Two games at the viewer's first turn, which have differed only in what the viewer did not see.
fn twins(rules: &Arc<Ruleset>, seed: u64) -> Option<[Game; 2]> {
    let (mut game, mut random) = (Game::new(rules, 2, seed).unwrap(), Random::new(seed, 0, 0));
    game.run(&Autoplay::default()).unwrap();
    let mut twins = [game.clone(), game];
    let mut any = |options: Vec<String>| options.get(random.below(options.len())).cloned();
    while twins[0].round() == 0 {
        let known = |game: &Game| game.view(Some(0), Lang::En).known_secrets().len();
        let (count, trial) = (twins[0].answers().len(), answered(&twins[0], &twins[0].options()[0]));
        let mut common = twins[0].options();
        common.retain(|option| twins[1].options().contains(option));
        let is_unseen = trial.answers()[count].manner == Manner::Secret && known(&trial) == known(&twins[0]);
        let shared = if is_unseen { None } else { Some(any(common)?) };
        // An open draw with one card to offer is not asked, so the twins cannot be kept in step.
        twins = twins.map(|twin| answered(&twin, &shared.clone().or_else(|| any(twin.options())).unwrap()));
        let seen = |game: &Game| {
            let open =
                game.answers().iter().filter(|it| it.manner != Manner::Secret).map(ToString::to_string);
            (open.collect::<Vec<_>>(), game.view(Some(0), Lang::En).known_secrets())
        };
        (seen(&twins[0]) == seen(&twins[1])).then_some(())?;
    }
    Some(twins)
}

/// All that the viewer can be shown, be told in an error, or imagine.
fn surfaces(game: &Game) -> Vec<String> {
    let view = game.view(Some(0), Lang::En);
    let mut seen = vec![
        view.state().to_string(),
        format!("{:?}", (view.prompt(), view.log_since(0), view.score_sheet(), view.nearly_possible())),
    ];
    seen.extend(view.subjects().iter().map(|subject| format!("{:?}", view.page(subject))));
    seen.push(format!(
        "{:?}",
        (view.why(&["luck", "p2"]), view.why_not(&["steal"]), view.why_not(&["steal", "a"]))
    ));
    let expressions = [
        "p2.hand.unique()",
        "p2.gold > 3",
        "cards.a in p2.hand",
        "game.deck.cards",
        "game.pile.cards",
        "p2.card.x",
    ];
    seen.extend(expressions.map(|expression| value(game, expression)));
    seen.extend(
        ["steal x", "steal a", "steal 1", "misuse"].map(|line| format!("{:?}", game.clone().enter(line))),
    );
    let mut imagination = game.imagination(0);
    seen.extend((0..3).map(|seed| format!("{:?}", imagination.play(seed, &idlers()).unwrap())));
    seen
}

fn moves() -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(select(MOVES), 1..7)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn twin_games_look_the_same_from_every_surface(moves in moves(), seed: u64) {
        let twins = twins(&card_game(&moves), seed);
        prop_assume!(twins.is_some());
        let [one, other] = twins.unwrap();
        let reopened = Save::parse("save", &Save::text(&other, &[])).unwrap().game;
        for twin in [other, reopened] {
            prop_assert_eq!(surfaces(&one).into_iter().zip(surfaces(&twin)).find(|(one, other)| one != other), None);
        }
    }

    #[test]
    fn an_imagined_game_has_each_card_once_and_agrees_with_a_clue(mut moves in moves(), seed: u64) {
        moves.push(CLAIM);
        let (mut game, mut table) = (Game::new(&card_game(&moves), 2, seed).unwrap(), idlers());
        table.bots[0] = None;
        game.run(&table).unwrap();
        let mut imagination = game.imagination(0);
        for seed in 0..8 {
            // The invariants are checked after each imagined step.
            let own = imagination.play(seed, &idlers()).map(|outlook| outlook.worths[0].to_string());
            prop_assert_eq!(own, Ok(value(&game, "p1.hand.sum(|card| card.weight)")));
        }
    }
}

/// Ways to move one unseen die face, each of which ends with it in `p.face`.
const ROADS: &[&str] = &[
    "mix_in(game.cup, p.face); p.face = draw_secretly(game.cup, p);",
    "put_on_top(game.faces, p.face); p.face = draw_secretly(game.faces, p);",
    "game.faces = [1, 2, 3, 4, 5, 6];",
    "game.cup = [p.face]; p.face = game.cup.cards[0]; game.cup = [];",
    "p.face = 7 - p.face;",
    "p.face = choose_secretly(p, \"which\", [p.face]);",
    "p.face = pick([p.face, p.face % 6 + 1]);",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_one_in_six_guess_stays_one_in_six(roads in prop::collection::vec(select(ROADS), 0..4), seed: u64) {
        let rules = patched(&format!("
kinds:
  game: {{fields: {{faces: {{type: bag of integer, default: [1, 2, 3, 4, 5, 6]}}, cup: bag of integer}}}}
  player: {{fields: {{face: integer}}}}
questions: {{which: {{ask: Which?}}}}
search: {{rounds: 1, clear_lead: 1, worth: player.face}}
setup: {{hide: {{first: 'let p = game.seats[1]; p.face = draw_secretly(game.faces, p); {}'}}}}", roads.join(" ")));
        let (mut game, mut table) = (Game::new(&rules.map_err(lines).unwrap(), 2, seed).unwrap(), idlers());
        table.bots[0] = None;
        game.run(&table).unwrap();
        let (mut imagination, mut counts) = (game.imagination(0), [0; 6]);
        (0..240).for_each(|seed| counts[imagination.play(seed, &idlers()).unwrap().worths[1] as usize - 1] += 1);
        // 40 each, give or take 3.5 standard deviations.
        prop_assert!(counts.iter().all(|count| (20..=60).contains(count)), "{counts:?}");
    }
}
