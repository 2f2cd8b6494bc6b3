//! Copies, entries that are like others, sealed turns, changes of order, and grids.

use spacepaper_core::{Lang, Question, Ruleset};

use crate::{complaints, game, lines, log, patched, play, value};

const TOOLS: &str = "
catalogues: {tools: {fields: {price: integer, weight: integer}}}
stats: {haul: {of: player}}
tools:
  wagon: {like: big_cart, effects: null, copies: 0}
  cart: {name: Cart, price: 4, weight: 2, copies: 3, text: {en: Small, fr: Petite}, effects: {haul: {add: entry.price}}}
  big_cart: {like: cart, price: 6, copies: 2}
kinds:
  game: {fields: {shop: {type: bag of tools, default: tools}}}
  player: {fields: {kit: {type: list of tools, default: {big_cart: 1, wagon: 2}, held: true}}}
sheets: {tools: {layout: cards, of: tools}}
";

#[test]
fn an_entry_follows_a_patch_of_its_model() {
    let mut sources = patched(TOOLS).unwrap().sources().clone();
    sources.set("tools.cart.weight=9");
    let rules = Ruleset::load(sources).unwrap();
    assert_eq!(rules.value(Some("tools.big_cart.weight")).unwrap(), 9);
    let game = crate::start(Ok(rules), 1);
    assert_eq!(
        value(&game, "[tools.wagon.weight, tools.wagon.price, tools.big_cart, player.haul]"),
        "9, 6, big cart, 6"
    );
}

#[test]
fn a_model_must_exist_and_be_no_circle() {
    assert!(complaints(&TOOLS.replace("like: cart", "like: carte")).contains("did you mean `cart`"));
    assert!(complaints(&TOOLS.replace("like: cart", "like: wagon")).contains("is `like` itself"));
}

#[test]
fn copies_serve_the_deck_and_the_paper() {
    let game = game(TOOLS);
    assert_eq!(value(&game, "game.shop.cards"), "Cart, Cart, Cart, big cart, big cart");
    assert_eq!(
        value(&game, "[tools.with_copies() == game.shop.cards, tools.cart.copies, player.kit.len()]"),
        "yes, 3, 3"
    );
    let sheets = game.rules().sheets(Lang::En).unwrap();
    assert_eq!(sheets[0].items.iter().map(|item| item.copies).collect::<Vec<_>>(), [3, 2]);
    assert!(complaints(&TOOLS.replace("copies: 2", "copies: -2")).contains("patch.yaml:7"));
    let slip = patched(&format!("{TOOLS}setup: {{stock: {{first: game.shop = tools}}}}")).unwrap();
    assert!(lines(slip.warnings().to_vec()).contains("write `tools.with_copies()`"));
}

#[test]
fn a_random_card_counts_copies() {
    let rules = patched("setup: {steal: {first: 'game.seats[0].gold = pick([1, 1, 1, 2])'}}");
    let ones = (0..400).filter(|seed| value(&crate::start(rules.clone(), *seed), "p1.gold") == "1").count();
    assert!((270..=330).contains(&ones), "{ones}");
}

const SEALED: &str = "
kinds: {game: {fields: {pot: {type: integer, default: 3}}}}
phases: {turn: {turn: sealed}}
actions:
  take: {phase: turn, choose: {n: 1..=game.pot}, do: game.pot -= n; player.gold += n;}
";

#[test]
fn a_sealed_choice_is_unseen_until_all_have_chosen_and_may_then_be_too_late() {
    let [mut game, mut twin] = [(); 2].map(|()| game(SEALED));
    play(&mut game, &["take 2"]);
    play(&mut twin, &["pass"]);
    let seen =
        |game: &spacepaper_core::Game| (game.view(Some(1), Lang::En).state(), log(game, 1), game.options());
    assert_eq!(seen(&game), seen(&twin));
    play(&mut game, &["take 3"]);
    assert_eq!(value(&game, "[p1.gold, p2.gold, game.pot]"), "2, 0, 1");
    assert_eq!(
        log(&game, 0),
        ["Player 1: take 2", "Player 2: take 3", "Player 2: take 3 is no longer possible."]
    );
    assert!(
        complaints(&SEALED.replace("take: {", "take: {free: true, ")).contains("each player chooses once")
    );
}

#[test]
fn the_order_of_play_can_change_in_mid_phase() {
    let rules = patched(
        "
players: 4
phases: {turn: {turn: alternate}}
actions: {flip: {phase: turn, do: reorder(turns_left().reversed())}}",
    );
    let mut game = spacepaper_core::Game::new(&rules.unwrap(), 4, 1).unwrap();
    game.run(&spacepaper_core::Autoplay::default()).unwrap();
    let next = ["wait", "flip", "wait", "wait", "wait"].map(|line| {
        play(&mut game, &[line]);
        game.question().and_then(Question::seat).unwrap() + 1
    });
    assert_eq!(next, [2, 1, 4, 3, 2]);
}

#[test]
fn a_cell_knows_its_column_row_and_directions() {
    let squares = game("board: {grid: {shape: square, columns: 7, rows: 6}}");
    assert_eq!(
        value(&squares, "[c2.column, c2.row, c2.north, c2.south_west, a1.west, g6.south_east]"),
        "3, 2, c1, b3, –, –"
    );
    assert_eq!(value(&squares, "board.directions.map(|way| b2[way])"), "b1, c1, c2, c3, b3, a3, a2, a1");
    assert!(value(&squares, "c2.x").contains("column, row"));
    let hexes = game("board: {grid: {shape: hex, columns: 4, rows: 5}}");
    assert_eq!(value(&hexes, "[b2.north_east, b3.north_east, b3.south_west]"), "c1, b2, a4");
    let around = "board.directions.map(|way| place[way]).filter(|it| it != ())";
    assert_eq!(
        value(
            &hexes,
            &format!(
                "board.places.all(|place| {around}.without(place.neighbours) == [] && {around}.len() == place.neighbours.len())"
            )
        ),
        "yes"
    );
    let own =
        game("board: {grid: {shape: square, columns: 2, rows: 2}}\nkinds: {place: {fields: {row: word}}}");
    assert_eq!(value(&own, "[b2.row == \"\", b2.column]"), "yes, 2");
}
