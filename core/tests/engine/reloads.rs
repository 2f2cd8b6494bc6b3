use spacepaper_core::{Autoplay, Save};

use crate::{game, patched, play, value};

const SHOP: &str = "
params: {wage: 2}
catalogues: {tools: {}}
tools: {axe: {}, saw: {}}
kinds: {player: {fields: {tool: tools, skill: {type: integer by tools, default: 1}}}}
actions:
  work: {phase: turn, do: player.gold += params.wage}
  buy: {phase: turn, choose: {tool: tools}, do: player.tool = tool}";

#[test]
fn a_reloaded_game_keeps_its_position_saves_replays_and_goes_back_no_further() {
    let mut before = game(SHOP);
    play(&mut before, &["work", "buy axe"]);
    let richer = SHOP
        .replace("wage: 2", "wage: 10")
        .replace("axe: {},", "awl: {}, axe: {},")
        .replace("tool: tools,", "luck: flag, tool: tools,");
    let mut game = before.reloaded(&patched(&richer).unwrap()).unwrap();
    play(&mut game, &["work", "work"]);
    assert_eq!(value(&game, "[p1.gold, p1.tool, p1.luck, p1.skill.awl]"), "22, axe, no, 1");

    let opened = Save::parse("save", &Save::text(&game, &[])).unwrap().game;
    assert_eq!(opened.replay(opened.rules()).unwrap(), game);
    assert_eq!(value(&opened.rewound(4).unwrap(), "p1.gold"), "12");
    assert!(opened.rewound(1).err().unwrap().to_string().contains("past a reload"));
}

#[test]
fn a_reload_says_what_in_the_position_no_longer_fits() {
    let mut game = game(SHOP);
    play(&mut game, &["buy axe"]);
    let refusal =
        |patch: String| game.reloaded(&patched(&patch).unwrap()).err().map(|fault| fault.to_string());
    assert!(refusal(SHOP.replace("axe: {}, ", "")).unwrap().contains("at `p1`: unknown name `axe`"));
    assert_eq!(refusal(SHOP.replace(", saw: {}", "")), None);
}

#[test]
fn a_reload_mends_a_halted_game() {
    let mut game = game("phases: {tax: {then: 'game.seats[0].gold = 7 / 0'}}");
    play(&mut game, &["wait"]);
    game.enter("wait").unwrap();
    assert!(game.run(&Autoplay::default()).is_err());
    let mended = game
        .reloaded(&patched("phases: {tax: {then: 'let p = game.seats[0]; p.gold = 7'}}").unwrap())
        .unwrap();
    assert_eq!((mended.round(), value(&mended, "p1.gold")), (2, "7".into()));
    assert_eq!(mended.replay(mended.rules()).unwrap(), mended);
}

#[test]
fn moves_that_no_longer_lead_to_the_position_make_no_scenario() {
    let shop = SHOP.replace("tool: tools, skill", "gold: {type: integer, name: Gold}, tool: tools, skill");
    let mut before = game(&shop);
    play(&mut before, &["work"]);
    let scenario = |patch: String| before.reloaded(&patched(&patch).unwrap()).unwrap().to_scenario();
    assert_eq!(scenario(shop.replace(", saw: {}", "")).unwrap()["steps"][2]["expect"]["p1"]["gold"], 2);
    let refusal = scenario(shop.replace("wage: 2", "wage: 10")).unwrap_err();
    assert!(refusal.to_string().contains("no longer lead here"));
}

#[test]
fn a_reload_never_drops_what_play_has_changed() {
    let shop = format!("{SHOP}\nboard: {{places: {{mill: {{}}, ford: {{}}}}}}")
        .replace("kinds: {", "kinds: {place: {fields: {toll: integer}}, ")
        .replace(
            "tool: tools, skill",
            "luck: integer, orders: list of (integer by tools), tool: tools, skill",
        );
    for (edit, gone, lost) in [
        ("p2.skill.saw = 2", ", saw: {}", "p2.skill.saw"),
        ("p1.orders.push(counts(tools, 3))", ", saw: {}", "p1.orders.saw"),
        ("p1.luck = 2", "luck: integer, ", "p1.luck"),
        ("ford.toll = 1", ", ford: {}", "ford.toll"),
    ] {
        let (mut game, without) = (game(&shop), patched(&shop.replace(gone, "")).unwrap());
        assert!(game.reloaded(&without).is_ok(), "{lost}");
        game.edit(edit).unwrap();
        let refusal = game.reloaded(&without).err().unwrap().to_string();
        assert!(refusal.starts_with(&format!("`{lost}` is not as it began")), "{refusal}");
    }
}

#[test]
fn a_reload_keeps_an_emptied_value_and_fills_in_new_entries_at_any_depth() {
    let shop = SHOP.replace(
        "tool: tools, skill",
        "spare: {type: tools by tools, default: saw}, grid: {type: integer by tools by tools, default: 7}, tool: tools, skill",
    );
    let mut before = game(&shop);
    before.edit("p1.spare.axe = ()").unwrap();
    let game = before.reloaded(&patched(&shop.replace("axe: {},", "awl: {}, axe: {},")).unwrap()).unwrap();
    assert_eq!(
        value(&game, "[p1.spare.axe == (), p1.spare.awl, p1.grid.axe.awl, p1.grid.awl.saw]"),
        "yes, saw, 7, 7"
    );
}
