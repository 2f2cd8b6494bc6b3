use spacepaper_core::{Autoplay, Bot, Finding, Game, Lang, Rating, Save, Turn};

use crate::{log, patched, value};

pub const CARDS: &str = "
catalogues: {cards: {fields: {worth: integer}}}
cards:
  ace: {worth: 1, effects: {luck: {add: 1}}}
  king: {worth: 2}
  queen: {worth: 3}
kinds:
  game: {fields: {deck: {type: bag of cards, default: [ace, king, queen]}}}
  player: {fields: {card: {type: cards, held: true}, bid: cards}}
stats: {luck: {of: player}}
setup:
  deal:
    each: player
    when: player.seat == 1
    then: |
      player.card = draw_secretly(game.deck, player);
      log(\"drew\", player.card);
      log_to(player, \"drew\", player.card.value);
actions:
  show: {phase: turn, requires: player.seat == 1, do: reveal(player.card)}
  bid: {phase: turn, do: 'player.bid = choose_secretly(player, \"stake\", [cards.king])'}
messages: {drew: {args: [card], en: 'drew {card}'}}
questions: {stake: {ask: Which?}}
bots: {peeker: {rates: {wait: 'game.seats[0].luck'}}}";

/// The second player's turn, after the first has drawn `card`.
fn dealt(card: &str) -> Game {
    dealt_under(CARDS, card)
}

pub fn dealt_under(patch: &str, card: &str) -> Game {
    let mut game = Game::new(&patched(patch).unwrap(), 2, 0).unwrap();
    for answer in [card, "wait"] {
        game.run(&Autoplay::default()).unwrap();
        game.answer(answer).unwrap();
    }
    game.run(&Autoplay::default()).unwrap();
    game
}

/// Waits if it can tell that the first player is lucky.
struct Peeker;

impl Bot for Peeker {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        Ok(usize::from(turn.ratings("peeker")?[0] == Rating::Worth(0.into())))
    }
}

fn all_seen_by(game: &Game, seat: usize) -> String {
    let view = game.view(Some(seat), Lang::En);
    let values =
        ["p1.card", "p1.card.worth", "p1.card == \"ace\"", "p1.luck", "game.deck.cards", "`${p1.card}`"];
    format!(
        "{:?}",
        (
            values.map(|it| view.eval(it)),
            view.page("p1"),
            view.why(&["luck", "p1"]),
            view.prompt(),
            log(game, seat)
        )
    )
}

#[test]
fn two_games_that_differ_only_in_a_secret_look_the_same_to_a_rival() {
    let (ace, king) = (dealt("ace"), dealt("king"));
    assert_eq!(all_seen_by(&ace, 1), all_seen_by(&king, 1));
    assert_eq!(ace.consult(&Peeker), king.consult(&Peeker));
    assert_ne!(all_seen_by(&ace, 0), all_seen_by(&king, 0));
    assert_eq!(log(&ace, 0), ["drew ace", "drew ace", "Player 1: wait"]);
    assert_eq!(log(&ace, 1), ["drew ?", "Player 1: wait"]);
}

#[test]
fn a_rival_counts_an_unseen_card_as_still_in_its_bag() {
    let game = dealt("king");
    assert_eq!(value(&game, "game.deck.cards"), "ace, queen");
    assert_eq!(
        game.view(Some(1), Lang::En).eval("game.deck.cards + [game.deck.size]").unwrap(),
        "ace, king, queen, 2"
    );
}

#[test]
fn reveal_widens_the_audience_and_counts_as_coming_to_light() {
    let mut game = dealt("ace").rewound(1).unwrap();
    let before = game.clone();
    game.enter("show").unwrap();
    assert_eq!(game.view(Some(1), Lang::En).eval("p1.luck").unwrap(), "1");
    assert!(game.revealed_since(&before));
}

#[test]
fn a_secret_question_is_asked_even_with_one_option_and_only_its_player_sees_it() {
    let mut game = dealt("ace");
    game.enter("bid").unwrap();
    assert_eq!(game.options(), ["king"]);
    assert!(game.view(Some(0), Lang::En).prompt().is_none());
    game.answer("king").unwrap();
    assert_eq!(value(&game, "p2.bid"), "?");
}

#[test]
fn secrets_survive_a_save() {
    let game = dealt("queen");
    let loaded = Save::parse("save", &Save::text(&game, &[])).unwrap().game;
    assert_eq!(loaded, game);
    assert_eq!(all_seen_by(&loaded, 1), all_seen_by(&game, 1));
}

#[test]
fn a_deck_is_drawn_from_its_top_bag_first() {
    let mut game = dealt("ace");
    let script =
        "game.deck.take_out(\"queen\"); game.deck.put_under(\"ace\"); game.deck.put_on_top([\"queen\"]);
        for place in [100, 10, 1] { p1.gold += place * draw(game.deck).worth; }";
    game.edit(script).unwrap();
    assert_eq!(value(&game, "[p1.gold, game.deck.size]"), "321, 0");
    assert!(game.edit("draw(game.deck)").unwrap_err().to_string().contains("is empty"));
}

#[test]
fn a_watched_view_shows_only_what_all_the_watchers_know() {
    let mut game = dealt("ace");
    assert_eq!(game.view(Some(0), Lang::En).watched_by([1]).eval("[p1.card, player.seat]").unwrap(), "?, 1");
    game.enter("bid").unwrap();
    assert!(game.view(Some(1), Lang::En).watched_by([0]).prompt().is_none());
}
