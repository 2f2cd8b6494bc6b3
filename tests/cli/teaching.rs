//! A game explains itself: costs, refusals, prompts, `help` and the rulebook.

use crate::Desk;

const SHOP: &str = r#"
name: The Shop
players: 2
params: {goal: 3, fee: 1}
catalogues:
  goods: {}
  tools: {fields: {price: integer, parts: {type: integer by goods, default: 0}}}
  guilds: {fields: {room: integer}}
goods: {wood: {}, iron: {}}
tools:
  cart: {price: 4, parts: {wood: 1}}
  saw: {price: 2, parts: {iron: 1, wood: 1}}
guilds:
  pedlars: {name: Pedlars, room: 0}
  drapers: {name: Drapers, room: 2, effects: {price: {add: -1}}}
kinds:
  player:
    fields:
      gold: {type: integer, default: 3}
      stock: {type: integer by goods, default: 1}
      shed: list of tools
      stalls: integer
      guild: {type: guilds, default: pedlars, held: true}
stats:
  price: {of: player, args: {tool: tools}, base: tool.price}
  stall_limit: {of: player, base: player.guild.room}
phases: {day: {each: player}}
actions:
  buy:
    phase: day
    text: Add a tool to your shed.
    choose:
      tool: {from: tools, hint: [{when: tool.price > 3, show: dear}, {when: tool in player.shed, show: owned}]}
    cost: {gold: player.price(tool), stock: tool.parts}
    do: |
      player.shed.push(tool);
      log(`${player} buys ${tool}, and has ${player.gold} gold.`);
  swap:
    phase: day
    choose: {sold: goods, bought: goods.without(sold)}
    cost: {"stock[sold]": params.fee}
    do: player.stock[bought] += 1
  rent: {phase: day, requires: has_room(player), do: player.stalls += 1}
  haggle:
    phase: day
    do: |
      player.gold += choose(player, "bid", [1, 2]);
      player.gold += roll("d2");
      player.gold += choose(player, "bid", [1, 2]);
questions: {bid: {ask: How much?}}
victories: {rich: {text: "{params.goal} tools", when: player.shed.len() >= params.goal}}
glossary: {vp: {name: VP (victory points), text: "one for each of {params.goal} tools"}}
script: fn has_room(player) { player.stalls < player.stall_limit }
"#;

const RULEBOOK: &str = "# The goal

Own **{params.goal} tools**. <script>alert(1)</script> ![a cart](https://example.org/cart.png)

# Buying

A cart costs {tools.cart.price}.

# Selling

Nobody sells.
";

pub fn shop() -> Desk {
    let desk = Desk::new();
    desk.write("shop/game.yaml", SHOP);
    desk.write("shop/rulebook.md", RULEBOOK);
    desk
}

/// All that is printed, on one line.
pub fn played(desk: &Desk, args: &str, lines: &[&str]) -> String {
    let output = desk.type_in(&format!("play {args} --players me,me --seed 1"), lines);
    [output.out, output.err].concat().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_says(said: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(said.contains(part), "`{part}` is not in: {said}"));
}

#[test]
fn one_cost_gives_the_hint_the_refusal_the_payment_and_the_printed_line() {
    let desk = shop();
    let said =
        played(&desk, "./shop", &["why not buy cart", "buy saw", "eval [player.gold, player.stock.total]"]);
    assert_says(
        &said,
        &[
            "saw: 2 gold, wood 1, iron 1",
            "cart: you have 3 gold, and need 4",
            "buys saw, and has 1 gold.",
            " 1, 0 ",
        ],
    );
    assert_says(&desk.run("print ./shop --json").out, &["Costs 1 stock (sold)."]);
}

#[test]
fn an_effect_changes_a_cost_and_why_traces_it_to_the_setting() {
    let said = played(
        &shop(),
        "./shop --set tools.cart.price=3",
        &["set guild drapers", "why price cart", "buy", "cart"],
    );
    assert_says(
        &said,
        &["3 cart's price --set:1", "cart 2 gold, wood 1 2 saw", "buys cart, and has 1 gold."],
    );
}

#[test]
fn a_variant_that_pays_a_cost_again_is_warned() {
    let desk = shop();
    desk.write("v.yaml", "extends: ./shop\nactions: {buy: {do: player.gold -= tool.price}}");
    assert_says(&desk.run("check v.yaml --json").out, &["paid twice"]);
}

#[test]
fn a_refusal_follows_a_function_and_a_stat_to_their_cause() {
    let reason = "you have 0 of 0 stalls. Pedlars allows 0; Drapers would allow 2.";
    assert_says(&played(&shop(), "./shop", &[]), &[&format!("Not yet · rent: {reason}")]);
    assert_says(&played(&shop(), "./shop", &["rent"]), &[&format!("is not possible now: {reason}")]);
}

#[test]
fn a_condition_that_cannot_be_worded_is_never_quoted() {
    let desk = shop();
    let refusal = |condition: &str| {
        desk.write("v.yaml", format!("extends: ./shop\nactions:\n  haggle:\n    requires: {condition}"));
        played(&desk, "v.yaml", &["why not haggle"])
    };
    assert_says(&refusal("{well_equipped: player.shed.some(|it| true)}"), &["“well equipped” is not met"]);
    assert_says(&refusal("player.shed.some(|it| true)"), &["one of its conditions is not met"]);
    assert_says(&refusal("{a: {when: false, refusal: 'only {player.gold} gold'}}"), &["only 3 gold"]);
    assert_says(&refusal("tools.saw in player.shed || player.gold > 5"), &["you have 3 gold, and need 6"]);
}

#[test]
fn a_question_names_its_action_and_back_leaves_it_until_a_die_is_rolled() {
    let desk = shop();
    desk.write("v.yaml", "extends: ./shop\ngoods: {wool: {}}");
    assert_says(&played(&desk, "v.yaml", &["swap wood"]), &["swap: wood › "]);
    assert_says(
        &played(&desk, "./shop", &["haggle", "back", "buy saw"]),
        &["haggle › How much?", "has 1 gold."],
    );
    assert_says(&played(&desk, "./shop", &["haggle", "1", "back"]), &["already shown you something"]);
}

#[test]
fn a_number_keeps_its_meaning_through_a_turn() {
    // Buy is 1, and Swap 2. The saw takes all the goods, so neither is left.
    let said = played(&shop(), "./shop", &["1", "1", "2", "4", "1"]);
    assert_says(
        &said,
        &["3 haggle 4 Pass", "1 was buy, which is no longer", "2 was swap", "Player 2 buys saw"],
    );
}

#[test]
fn a_word_never_lands_on_the_next_parameter() {
    let said = played(&shop(), "./shop", &["set stock.wood 0", "swap wood", "eval player.stock.iron"]);
    assert_says(&said, &["`wood` is not an option", "you have 0 wood, and need 1", " 1 The game is saved"]);
}

#[test]
fn a_field_resets_itself() {
    let desk = Desk::new();
    let field = |when| format!("    {when}: {{type: integer, default: 10, resets: {when}}}");
    let fields = ["turn", "phase", "dusk", "round"].map(field).join("\n").replace("round: {", "daily: {");
    desk.write(
        "v.yaml",
        format!(
            "players: 2
kinds:
 game:
  fields:
{fields}
phases:
  dawn: {{each: player, then: count()}}
  dusk: {{each: player, then: count()}}
  night: {{each: player, then: count()}}
victories: {{over: {{check: round, when: game.round == 2}}}}
script: fn count() {{ game.turn += 1; game.phase += 1; game.dusk += 1; game.daily += 1; }}"
        ),
    );
    assert_says(
        &played(&desk, "v.yaml", &["eval [game.turn, game.phase, game.dusk, game.daily]"]),
        &["11, 12, 14, 16"],
    );
}

#[test]
fn an_ending_says_what_broke_a_tie() {
    let desk = Desk::new();
    let rules = "players: 2\nphases: {day: {}}\nvictories: {done: {check: round, when: true}}\nscore: 5";
    desk.write("v.yaml", format!("{rules}\nties: {{points: player.score, age: player.seat}}"));
    assert_says(
        &played(&desk, "v.yaml --save g.save", &[]),
        &["Tie broken by age: Player 1 (1), Player 2 (2)."],
    );
    assert_says(&desk.run("resume g.save").out, &["Tie broken by age"]);
    assert!(!played(&desk, "v.yaml --set score=player.seat", &[]).contains("Tie"));
}

#[test]
fn help_explains_the_game_and_any_word_in_the_figures_in_play() {
    let desk = shop();
    let help = |word: &str| played(&desk, "./shop --set params.goal=7", &[&format!("help {word}")]);
    assert_says(&help(""), &["The goal Own 7 tools."]);
    assert_says(&help("rules"), &["Add a tool to your shed.", "rich 7 tools", "Buying · Selling"]);
    assert_says(&help("vp"), &["one for each of 7 tools"]);
    assert_says(&help("victory points"), &["one for each of 7 tools"]);
    assert_says(&help("gold"), &["You have: 3.", "It pays for: buy."]);
    assert_says(&help("price"), &["Changed by: Drapers."]);
    assert_says(&help("buying"), &["A cart costs 4."]);
    assert_says(&help("undo"), &["take your last move back"]);
    assert_says(&help("bye"), &["nothing called `bye`"]);
}

#[test]
fn a_rulebook_is_checked_patched_by_heading_and_printed_as_text() {
    let desk = shop();
    desk.write("v/game.yaml", "extends: ../shop\nparams: {goal: 5}");
    desk.write("v/rulebook.md", "# buying\n\nAsk first.\n\n# Renting\n\nIt is free.\n\n# Selling\n");
    let titles = |args: &str| {
        let sheets = desk.run(&format!("print ./v {args} --json")).json()["sheets"].clone();
        let book = sheets.as_array().unwrap().iter().find(|it| it["layout"] == "rulebook").unwrap();
        book["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["title"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(titles(""), ["The goal", "buying", "Renting"]);
    assert_eq!(titles("--changes"), ["buying", "Renting"]);
    desk.run("print ./v --out a.html");
    let page = desk.read("a.html");
    assert_says(&page, &["<strong>5 tools</strong>", "&lt;script&gt;", "a cart", "VP (victory points)"]);
    assert!(
        !page.contains("<script>alert") && !page.contains("example.org") && !page.contains("A cart costs")
    );
    desk.write("v/rulebook.md", "# Buying\n\nOne line.\nIt costs {params.prise}.\n");
    let finding = &desk.run("check ./v --json").json()["findings"][0];
    assert_eq!((finding["file"].as_str(), finding["line"].as_u64()), (Some("./v/rulebook.md"), Some(4)));
}

#[test]
fn what_a_variant_removes_leaves_the_rulebook_and_the_glossary() {
    let desk = Desk::new();
    let rules = "extends: pig\ncatalogues: {charms: {}}\ncharms: {ring: {name: Ring}, ring_2: {name: Band}}";
    desk.write("lucky/game.yaml", format!("{rules}\nglossary: {{luck: 'from a {{charms.ring}}'}}"));
    desk.write("lucky/rulebook.md", "# Charms\n\n- Wear a\n  {charms.ring}.\n- Or a {charms.ring_2}.\n");
    desk.write("plain.yaml", "extends: ./lucky\ncharms:\n  ring: !remove");
    assert_says(&desk.run("check plain.yaml").out, &["said of `charms.ring` is left out", "errors: 0"]);
    desk.run("print plain.yaml --out a.html");
    let page = desk.read("a.html");
    assert!(page.contains("Or a Band.") && !page.contains("Wear a") && !page.contains("from a"), "{page}");
}

#[test]
fn a_house_rule_is_warned_of_what_players_hold_and_cannot_see() {
    let desk = Desk::new();
    let findings = |more: &str| {
        desk.write(
            "v.yaml",
            format!("extends: microspace-empire\nkinds: {{player: {{fields: {{fame: {more}"),
        );
        desk.run("check v.yaml --json").json()["findings"].as_array().unwrap().len()
    };
    assert_eq!(findings("integer}}}"), 1);
    assert_eq!(findings("{type: integer, name: ''}}}}"), 0);
    assert_eq!(findings("integer}}}\nstatus: '{fame_of(player)}'\nscript: fn fame_of(it) { it.fame }"), 0);
}
