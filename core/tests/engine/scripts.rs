use spacepaper_core::Game;

use crate::{game, value};

fn fleet() -> Game {
    let mut game = game(
        "
catalogues:
  ores: {}
ores: {iron: {}, tin: {}}
kinds:
  player:
    fields: {stock: integer by ores, mined: list of ores, share: fraction}
    derived:
      ships: {all: ship, by: owner}
      size: player.ships.len()
  ship:
    named_after: cargo
    fields: {owner: player, cargo: ores, mood: {one_of: [calm, angry]}}
script: |
  fn price(x) { x }
  fn dearer(list) { let price = 1; list.filter(|x| x > price) }
",
    );
    game.edit("create(\"ship\", #{owner: p1, cargo: \"tin\"});").unwrap();
    game
}

fn after(script: &str, expression: &str) -> String {
    let mut game = fleet();
    match game.edit(script) {
        Ok(()) => value(&game, expression),
        Err(fault) => format!("fault: {fault}"),
    }
}

#[test]
fn the_natural_spellings_write_through() {
    assert_eq!(after("tin_1.owner.gold += 2", "p1.gold"), "2");
    assert_eq!(after("p1.mined.push(\"iron\")", "p1.mined"), "iron");
    assert_eq!(after("tin_1.owner.stock[ores.tin] += 3; p1.stock.iron = 1", "p1.stock.total"), "4");
    assert_eq!(after("game.first_player = p2", "game.players"), "Player 2, Player 1");
    assert_eq!(after("p1.mined += [ores.tin]", "\"tin\" in p1.mined"), "yes");
}

#[test]
fn a_write_that_would_be_lost_is_refused() {
    assert!(after("p2.ships.push(tin_1)", "").contains("`ships` cannot be changed"));
    assert!(after("game.round = 5", "").contains("`round` cannot be changed"));
    assert!(after("p1.gold = \"3\"", "").contains("expected `integer`"));
    assert!(after("remove(tin_1); tin_1.mood = \"angry\"", "").contains("has been removed"));
}

#[test]
fn comparing_with_a_misspelt_id_is_an_error() {
    assert_eq!(value(&fleet(), "tin_1.mood == \"calm\" && \"tin\" == tin_1.cargo"), "yes");
    assert!(value(&fleet(), "tin_1.mood == \"clam\"").ends_with("did you mean `calm`?"));
    assert!(value(&fleet(), "tin_1.owner == 1").contains("cannot be compared"));
    assert!(value(&fleet(), "p1.ships.filter(|ship| ship.owner)").contains("expected true or false"));
}

#[test]
fn closures_capture_what_they_seem_to() {
    assert_eq!(value(&fleet(), "let me = p1; me.ships.count(|ship| ship.owner == me)"), "1");
    assert_eq!(value(&fleet(), "dearer([1, 2, 3])"), "2, 3");
}

#[test]
fn fractions_are_exact_and_mix_with_integers() {
    assert_eq!(value(&fleet(), "fraction(1, 3) + fraction(1, 6)"), "1/2");
    assert_eq!(
        value(&fleet(), "[fraction(7, 2) > 3, 4 > fraction(7, 2), fraction(4, 2) == 2]"),
        "yes, yes, yes"
    );
    assert_eq!(value(&fleet(), "[round_down(fraction(-7, 2)), round_up(fraction(-7, 2))]"), "-4, -3");
    assert_eq!(after("p1.share += fraction(3, 4); p1.share *= 2", "p1.share"), "3/2");
    assert!(after("p1.gold = fraction(1, 2)", "").contains("expected `integer`"));
    assert!(value(&fleet(), "fraction(1, 0)").contains("divided by zero"));
}

#[test]
fn ids_are_never_reused() {
    assert_eq!(
        after("remove(tin_1); create(\"ship\", #{owner: p1, cargo: \"tin\"})", "p1.ships.map(|it| it.id)"),
        "tin_2"
    );
}

#[test]
fn a_derived_value_follows_what_it_reads() {
    assert_eq!(
        after("p1.gold = p1.size; tin_1.owner = p2; p2.gold = p1.size + 10 * p2.size", "[p1.gold, p2.gold]"),
        "1, 10"
    );
}

#[test]
fn supposing_leaves_no_trace() {
    assert_eq!(
        value(&fleet(), "[p1.size, tin_1.supposing(#{owner: p2}, |ship| p1.size), p1.size]"),
        "1, 0, 1"
    );
}

#[test]
fn reading_cannot_write_roll_or_ask() {
    for expression in ["p1.gold = 1", "roll(\"d6\")", "remove(tin_1)", "end_turn()"] {
        assert!(value(&fleet(), expression).contains("only works out a value"), "{expression}");
    }
}

#[test]
fn no_place_takes_a_players_id() {
    let game = game("board: {grid: {shape: square, columns: 17, rows: 2}}");
    assert_eq!(value(&game, "[p1.seat, distance(o1, q1), distance(a1, r1)]"), "1, 1, 16");
    assert!(crate::complaints("board: {places: {p2: {}}}").contains("the name `p2` is already taken"));
}

#[test]
fn a_view_has_a_row_for_each_number_of_a_range() {
    let game = game("views: {squares: {rows: 1..=3, columns: {square: {show: '{row * row}'}}}}");
    assert_eq!(
        game.view(Some(0), spacepaper_core::Lang::En).page("squares").unwrap().rows,
        [["1"], ["4"], ["9"]]
    );
}

#[test]
fn a_hex_has_six_neighbours_and_routes_go_round() {
    let game = game("board: {grid: {shape: hex, columns: 5, rows: 5}}");
    assert_eq!(value(&game, "c3.neighbours.len()"), "6");
    assert_eq!(value(&game, "[distance(a1, e1), distance(a1, c5), distance(e1, a5)]"), "4, 4, 6");
    let stopped = "let ways = routes(a1, #{stop_at: [a1, b1, a2]}); [ways.path_to(b1), ways.cost_to(c1)]";
    assert_eq!(value(&game, stopped), "b1, –");
    let cut =
        "let ways = routes(a1, #{shortcuts: [[b1, e5]], limit: 1}); [ways.cost_to(e5), ways.cost_to(d5)]";
    assert_eq!(value(&game, cut), "1, –");
    assert_eq!(value(&game, "routes(a1, #{avoid: [b1]}).path_to(c1)"), "a2, b2, c1");
}

#[test]
fn a_closure_may_read_the_list_that_it_walks() {
    assert_eq!(
        value(&fleet(), "let list = [3, 1, 3]; list.map(|n| list.count(|other| other == n))"),
        "2, 1, 2"
    );
    assert_eq!(value(&fleet(), "let span = 1..=2; span.map(|n| span.len())"), "2, 2");
}

#[test]
fn a_closure_may_change_a_thing_or_a_variable() {
    assert_eq!(
        after("let rich = p1; [1, 2].map(|n| { rich.gold += n; rich.stock.tin += n; })", "p1.gold"),
        "3"
    );
    let script = "let list = [0]; let stock = p1.stock; [1, 2].map(|n| { list.push(n); stock.tin += n; })";
    assert_eq!(value(&fleet(), &format!("{script}; list + [stock.tin]")), "0, 1, 2, 3");
}

#[test]
fn amounts_by_entry_add_up_and_compare_entry_by_entry() {
    let stocked = |expression| after("p1.stock.iron = 5; p1.stock.tin = 2; p2.stock = 3;", expression);
    assert_eq!(
        stocked("[p1.stock + p2.stock, round_down(p1.stock * fraction(1, 2))]"),
        "iron 8, tin 5, iron 2, tin 1"
    );
    assert_eq!(stocked("[p1.stock >= p2.stock, p1.stock <= p2.stock, p1.stock >= 2]"), "no, no, yes");
    assert_eq!(stocked("game.seats.sum(|it| min(it.stock, 4))"), "iron 7, tin 5");
}

#[test]
fn the_chance_of_a_total_is_exact() {
    assert_eq!(value(&fleet(), "[7, 2, 13].map(|least| chance_of(\"2d6\", least))"), "7/12, 1, 0");
}
