use spacepaper_core::{Game, Lang};

use crate::{game, log, value};

fn holding(script: &str) -> Game {
    let mut game = game(
        "
kinds:
  game: {fields: {age: {type: cards, held: true}}}
  player: {fields: {cards: {type: list of cards, held: true}, skills: {type: integer by skills, held: true}}}
  ship: {fields: {owner: player, hurt: flag}}
catalogues: {cards: {}, skills: {}}
stats:
  income: {of: player, base: 5, min: 0}
  power: {of: ship, args: {against: ship}, base: player.income, round: up}
cards:
  double: {effects: {income: {multiply: 2}}}
  plus: {effects: {income: {add: 2}}}
  fixed: {effects: {income: {set: 1}}}
  capped: {effects: {income: {max: 6}}}
  debt: {effects: {income: {add: -9}}}
  small: {effects: {income: {add: 1, group: best}}}
  large: {effects: {income: {add: player.gold, group: best}}}
  bully: {effects: {power: {multiply: 3/2, when: against.hurt}}}
  shield: {on: {hit: {do: change(damage - 1), order: 2}}}
  mirror: {on: {hit: {do: change(damage * 2), order: 1}}}
  dodge: {on: {hit: {when: damage > 5, do: cancel()}}}
  gloat: {on: {hit: {anyone: true, do: 'log(\"gloats\", holder)'}}}
skills:
  trade: {effects: {income: {add: [0, 10, 20]}}}
moments:
  hit: {args: [ship, damage], outcome: damage}
messages:
  gloats: {args: [who], en: '{who} gloats'}",
    );
    game.edit(&format!(
        "create(\"ship\", #{{owner: p1}}); create(\"ship\", #{{owner: p2, hurt: true}}); {script}"
    ))
    .unwrap();
    game
}

fn income(cards: &str) -> String {
    value(&holding(&format!("p1.gold = 3; p1.cards = {cards}")), "p1.income")
}

#[test]
fn effects_apply_as_set_add_multiply_bounds() {
    assert_eq!(income(r#"["double", "plus"]"#), "14");
    assert_eq!(income(r#"["double", "plus", "fixed"]"#), "6");
    assert_eq!(income(r#"["capped", "double"]"#), "6");
    assert_eq!(income(r#"["debt"]"#), "0");
}

#[test]
fn only_the_best_of_a_group_counts() {
    assert_eq!(income(r#"["small", "large", "plus"]"#), "10");
}

#[test]
fn a_list_is_read_by_level_and_its_last_figure_goes_on() {
    let at_level = |level: u8| value(&holding(&format!("p1.skills.trade = {level}")), "p1.income");
    assert_eq!([0, 1, 2, 3, 4].map(at_level), ["5", "5", "15", "25", "25"]);
}

#[test]
fn effects_come_from_the_owner_and_the_game_and_see_arguments() {
    let game = holding("p1.cards.push(\"bully\"); game.age = \"plus\"");
    assert_eq!(
        value(&game, "[ship_1.power(ship_2), ship_1.power(ship_1), ship_2.power(ship_2)]"),
        "11, 7, 7"
    );
}

#[test]
fn why_gives_each_reason_with_its_line() {
    let game = holding("p1.cards = [\"double\", \"plus\"]");
    let rows = game.view(Some(0), Lang::En).why(&["income"]).unwrap().rows;
    let expected = [
        ["5", "base", "patch.yaml:8"],
        ["+2", "plus", "patch.yaml:12"],
        ["×2", "double", "patch.yaml:11"],
        ["14", "income", ""],
    ];
    assert_eq!(rows, expected);
}

#[test]
fn reactions_change_or_cancel_the_outcome_in_their_stated_order() {
    let hit = |cards: &str, damage: u8| {
        value(
            &holding(&format!("p1.cards = {cards}; p1.gold = announce(\"hit\", ship_1, {damage}) ?? -1")),
            "p1.gold",
        )
    };
    assert_eq!(hit(r#"["shield", "mirror"]"#, 3), "5");
    assert_eq!(hit(r#"["dodge"]"#, 6), "-1");
    assert_eq!(hit(r#"["dodge"]"#, 5), "5");
}

#[test]
fn a_rivals_card_reacts_only_if_it_says_anyone() {
    let game = holding("p2.cards = [\"shield\", \"gloat\"]; p1.gold = announce(\"hit\", ship_1, 3)");
    assert_eq!(value(&game, "p1.gold"), "3");
    assert_eq!(log(&game, 0), ["Player 2 gloats"]);
}

#[test]
fn holding_an_entry_holds_those_that_it_brings_once_each_even_in_a_circle() {
    let mut game = game(
        "
catalogues: {ranks: {fields: {pay: integer, keeps: {type: list of ranks, default: [], held: true}}}}
ranks:
  page: {pay: 1, effects: &pay {wage: {add: entry.pay}}}
  knight: {pay: 10, keeps: [page, lord], effects: *pay}
  lord: {pay: 100, keeps: [knight, page], effects: *pay}
kinds: {player: {fields: {rank: {type: ranks, held: true}}}}
stats: {wage: {of: player}}",
    );
    game.edit("p1.rank = \"lord\"; p2.rank = \"page\";").unwrap();
    assert_eq!(value(&game, "[p1.wage, p2.wage]"), "111, 1");
}
