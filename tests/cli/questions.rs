//! The lab answers the question that was asked.

use serde_json::{Value as Json, json};

use crate::Desk;
use crate::lab::racecourse;

fn keys(object: &Json) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

fn simulated(rules: &str, args: &str) -> Json {
    let desk = Desk::new();
    desk.write("game.yaml", rules);
    desk.run(&format!("simulate game.yaml {args} --json")).json()
}

#[test]
fn a_list_gives_a_rate_for_each_item_and_numbers_sort_as_numbers() {
    let rules = r#"
players: 2
catalogues: {cards: {}}
cards: {axe: {}, bow: {}}
kinds: {player: {fields: {hand: list of cards}}}
phases: {day: {first: "game.seats[0].hand = [cards.bow, cards.axe]; game.seats[1].hand = [cards.bow];"}}
victories: {over: {check: round, when: player.seat == 1}}
groups: {card: player.hand, size: 8 + player.hand.len()}
"#;
    let wins = &simulated(rules, "--games 10")["wins"];
    assert_eq!((keys(&wins["card"]), keys(&wins["size"])), (vec!["axe", "bow"], vec!["9", "10"]));
    let rate = |card: &str| wins["card"][card]["rate"]["value"].as_f64();
    assert_eq!([rate("axe"), rate("bow")], [Some(1.0), Some(0.5)]);
}

#[test]
fn a_pick_is_told_from_what_is_held_at_the_end() {
    let desk = racecourse();
    desk.write("v.yaml", "extends: ./race.yaml\nphases: {swap: {before: running, each: player, then: player.mount = mounts.hare}}");
    let wins = &desk.run("simulate v.yaml --games 10 --pick mount=mule,hare --json").json()["wins"];
    assert_eq!((keys(&wins["mount"]), &wins["mount_picked"]["mule"]["games"]), (vec!["hare"], &json!(10)));
}

#[test]
fn a_pick_can_be_fixed_in_a_dealt_hand() {
    let rules = r#"
players: 2
catalogues: {leaders: {}}
leaders: {poet: {}, banker: {}, smith: {}, envoy: {}, scholar: {}, pioneer: {}}
kinds:
  game: {fields: {deck: bag of leaders}}
  player: {fields: {leader: leaders}}
setup:
  shuffle: {then: game.deck = leaders}
  draft: {each: player, then: 'player.leader = choose(player, "leader", [draw(game.deck), draw(game.deck)]);'}
questions: {leader: {ask: Which do you keep?}}
phases: {day: {each: player}}
victories: {time: {check: round, when: game.round == 1}}
groups: {leader: player.leader}
"#;
    let run = simulated(rules, "--games 40 --players random,random --pick leader=poet,banker");
    assert_eq!((&run["errors"], keys(&run["wins"]["leader"])), (&json!(0), vec!["banker", "poet"]));
    assert_eq!(run["wins"]["leader"]["poet"]["games"], 40);
}

#[test]
fn watch_counts_uses_and_refuses_what_the_rules_lack() {
    let desk = racecourse();
    let run =
        desk.run("simulate race.yaml --games 10 --pick mount=hare,mule --watch hare,pick --json").json();
    let (hare, pick) = (&run["watched"]["mounts.hare"], &run["watched"]["actions.pick"]);
    assert_eq!(
        [&hare["times"], &hare["users"]["wins"], &hare["others"]["wins"], &pick["times"]],
        [10, 10, 0, 20]
    );
    assert!(desk.run("simulate race.yaml --watch hre").err.contains("did you mean `hare`?"));
}

#[test]
fn compare_on_one_figure_looks_at_no_other() {
    let desk = racecourse();
    let compare =
        "compare race.yaml race.yaml --set params.hare_speed=1 --deal mount --players bot,bot --games 40";
    let gaps = desk.run(&format!("{compare} --on mount=hare --json")).json()["differences"].clone();
    let [gap] = &gaps.as_array().unwrap()[..] else { panic!("{gaps}") };
    assert_eq!((&gap["member"], &gap["clear"]), (&json!("hare"), &json!(true)));
    assert_eq!(desk.run(&format!("{compare} --on mont=hare")).code, 2);
    assert_eq!(desk.run(&format!("{compare} --on seat=3")).code, 2);
    assert!(desk.run(&format!("{compare} --on rounds,mount=hre")).out.contains("Cannot tell"));
}

#[test]
fn exploit_tells_a_rule_with_its_condition() {
    // Each step gains 1 up to the fourth, and the fifth loses everything.
    let desk = Desk::new();
    desk.write(
        "ledge.yaml",
        "players: 2
kinds: {player: {fields: {height: integer}}}
phases: {day: {each: player}}
actions: {climb: {phase: day, do: 'player.height += 1; if player.height > 4 { player.height = -9; end_turn(); }'}}
victories: {highest: {check: round, when: true}}
ties: {height: player.height}
score: player.height
bots: {timid: {rates: {climb: player.height < 3}}}",
    );
    let found = desk.run("exploit ledge.yaml --json").json();
    assert_eq!(found["strategy"][0], "Take the action “climb” while your height is 3 or less.");
    assert_eq!(found["rate"]["value"], 1.0);
}

#[test]
fn tune_looks_past_a_plateau_and_says_when_a_value_makes_no_difference() {
    let desk = Desk::new();
    desk.write(
        "far.yaml",
        "players: 1
params: {goal: 1, idle: 0}
phases: {day: {when: params.idle >= 0}}
victories: {over: {check: round, when: 'game.round == max(2, params.goal - 90)'}}",
    );
    let tuned = desk
        .run("tune far.yaml --vary params.goal=1..100 params.idle=0..9 --goal rounds=7..7 --games 20 --json")
        .json();
    assert_eq!(tuned["values"], json!({"params.goal": 97, "params.idle": 0}));
    assert_eq!(tuned["no_difference"], json!(["params.idle"]));
    assert_eq!(tuned["tried"].as_array().map(|tried| tried.len() as u64), tuned["trials"].as_u64());
}

#[test]
fn search_can_play_for_score() {
    // A sure 3 wins by a little. The gamble wins one time in two, and gains more.
    let rules = r#"
players: 2
kinds: {player: {fields: {chips: integer}}}
phases: {turn: {each: player, when: player.seat == 1, turn: one_action}}
actions:
  save: {phase: turn, compulsory: true, do: player.chips += 3}
  gamble: {phase: turn, do: 'player.chips += if roll("d2") == 1 { 40 } else { -1 };'}
victories: {over: {check: round, when: true}}
ties: {chips: player.chips}
score: player.chips
"#;
    let unused = |aim: &str| {
        simulated(rules, &format!("--games 9 --no-rotation --players search,random --set search.aim={aim}"))["never_chosen"].clone()
    };
    assert_eq!([unused("win"), unused("score")], [json!(["actions.gamble"]), json!(["actions.save"])]);
}

#[test]
fn search_is_not_led_astray_by_a_short_look() {
    // To spend looks good at the end of the round, and loses the game.
    let rules = r#"
players: 2
kinds: {player: {fields: {fame: integer, gold: integer}}}
phases: {day: {each: player, turn: one_action}}
actions:
  save: {phase: day, do: player.gold += 1}
  spend: {phase: day, do: player.fame += 1}
victories: {over: {check: round, when: game.round == 5}}
ties: {gold: player.gold}
bots: {miser: {rates: {save: 1, spend: 0}}}
search: {rounds: 1, worth: player.fame, iterations: 20}
"#;
    assert_eq!(
        simulated(rules, "--games 4 --players search,bot")["wins"]["bot"]["miser"]["rate"]["value"],
        0.5
    );
}
