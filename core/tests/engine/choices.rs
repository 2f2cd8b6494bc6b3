use spacepaper_core::{Autoplay, Game, Manner};
use spacepaper_core::{Bot, Finding, Rating, Turn};

use crate::{game, log, patched, play, start, value};

const SHOP: &str = "
catalogues: {wares: {fields: {price: integer}}}
wares:
  sword: {name: {en: Long Sword, fr: Épée}, price: 3}
  shield: {price: 2}
  crown: {price: 50}
setup: {purse: {each: player, then: player.gold = 6}}
actions:
  buy:
    phase: turn
    choose: {ware: wares, count: 1..=9}
    requires: ware.price * count <= player.gold
    do: player.gold -= ware.price * count
  duel:
    phase: turn
    do: |
      player.gold += roll(\"d6\") * 10;
      log(\"challenge\", player);
      let rivals = game.players.without(player).filter(|rival| confirm(rival, \"accept\"));
      player.gold += rivals.len();
messages: {challenge: {args: [who], en: '{who} challenges'}}
questions: {accept: {ask: Accept?}}";

#[test]
fn an_option_is_offered_only_if_the_action_can_be_completed() {
    let mut game = game(SHOP);
    play(&mut game, &["buy"]);
    assert_eq!(game.options(), ["sword", "shield"]);
    play(&mut game, &["shield"]);
    assert_eq!(game.options(), ["1", "2", "3"]);
}

#[test]
fn a_line_takes_numbers_ids_names_and_their_starts() {
    for line in ["buy sword 2", "2 1 2", "BU sw 2", "buy long sword 2", "buy epee 2", "buy ÉPÉ 2"] {
        let mut game = game(SHOP);
        play(&mut game, &[line]);
        assert_eq!(value(&game, "p1.gold"), "0", "{line}");
    }
}

#[test]
fn a_mistake_is_explained_and_changes_nothing() {
    let mut game = game(SHOP);
    let before = game.clone();
    let mut refusal = |line| game.enter(line).unwrap_err().to_string();
    assert_eq!(refusal("buy swrod"), "`swrod` is not an option; did you mean `sword`?");
    assert_eq!(refusal("buy s"), "`s` could be Long Sword, shield");
    assert_eq!(refusal("buy sword 3"), "choose a number from 1 to 2");
    assert_eq!(refusal("buy sword -1"), "choose a number from 1 to 2");
    assert_eq!(refusal("wait here"), "the answer is complete before `here`");
    assert_eq!(game, before);
}

#[test]
fn one_option_answers_itself_and_may_still_be_typed() {
    for line in ["buy", "buy shield", "buy shield 1", "buy 1"] {
        let mut game = game(SHOP);
        play(&mut game, &["buy shield 2", line]);
        assert_eq!(value(&game, "p1.gold"), "0", "{line}");
        assert_eq!(game.answers().last().unwrap().manner, Manner::Forced);
    }
}

#[test]
fn naming_another_action_backs_out_of_a_half_chosen_one() {
    let mut game = game(SHOP);
    play(&mut game, &["buy sword", "wait"]);
    assert_eq!(game.answers().iter().map(ToString::to_string).collect::<Vec<_>>(), ["p1 action wait"]);
}

#[test]
fn a_question_inside_a_closure_shows_the_game_as_it_stood_and_runs_once() {
    let mut game = game(SHOP);
    game.enter("duel").unwrap();
    assert_eq!((game.question().unwrap().seat(), game.options().len()), (None, 6));
    game.answer("4").unwrap();
    assert_eq!((game.question().unwrap().seat(), value(&game, "p1.gold")), (Some(1), "46".into()));
    assert_eq!(log(&game, 1), ["Player 1 challenges"]);
    play(&mut game, &["yes"]);
    assert_eq!((value(&game, "p1.gold"), log(&game, 1).len()), ("47".into(), 1));
}

#[test]
fn the_same_roll_comes_up_after_going_back() {
    let rolls = |seed| {
        let mut game = start(patched(SHOP), seed);
        let before = game.clone();
        play(&mut game, &["duel", "no"]);
        assert!(game.rolled_since(&before));
        let mut again = game.rewound(0).unwrap();
        assert_eq!(again, before);
        play(&mut again, &["wait", "duel", "no"]);
        (value(&game, "p1.gold"), value(&again, "p2.gold"))
    };
    let all: Vec<_> = (0..12).map(rolls).collect();
    assert!(all.iter().all(|(first, second)| first == second));
    assert!(all.iter().any(|roll| *roll != all[0]), "seeds differ");
}

#[test]
fn replay_names_the_first_answer_that_no_longer_fits() {
    let mut game = game(SHOP);
    play(&mut game, &["buy shield 1", "buy sword"]);
    let dearer = patched(&SHOP.replace("price: 3", "price: 7")).unwrap();
    let fault = game.replay(&dearer).err().unwrap().to_string();
    assert!(fault.contains("answer 5 (`p1 buy.ware sword`) no longer fits"), "{fault}");
}

#[test]
fn replay_skips_a_forced_answer_that_is_no_longer_asked() {
    let asking = "actions: {nod: {phase: turn, choose: {how: '[\"once\"]'}, do: player.gold += 1}}";
    let mut game = game(asking);
    play(&mut game, &["nod", "nod", "wait"]);
    let replayed =
        game.replay(&patched("actions: {nod: {phase: turn, do: player.gold += 1}}").unwrap()).unwrap();
    assert_eq!((value(&replayed, "p1.gold"), replayed.answers().len()), ("2".into(), 3));
}

#[test]
fn a_question_with_no_option_is_an_error() {
    let rules = patched(
        "questions: {q: {ask: Which?}}\nsetup: {ask: {each: player, then: 'choose(player, \"q\", [])'}}",
    );
    let fault = Game::new(&rules.unwrap(), 2, 0).unwrap().run(&Autoplay::default()).unwrap_err();
    assert_eq!(fault.to_string(), "patch.yaml:3: the question `q` has no options");
}

const PAYING: &str = "
kinds: {player: {fields: {paid: list of integer}}}
questions: {share: {ask: How many?}}
actions:
  pay:
    phase: turn
    do: |
      let first = choose(player, \"share\", 0..=0);
      let second = choose(player, \"share\", 0..=8);
      player.paid = [first, second, choose(player, \"share\", [8 - second])];
  bid: {phase: turn, choose: {amount: 1..=500}, do: player.gold = amount}
bots:
  miser: {rates: {wait: 0, pay: 0, bid: 1, bid.amount: {aim: 7}}}
  heir: {like: miser, rates: {bid.amount: {aim: 9999}}}";

#[test]
fn on_one_line_an_amount_that_had_to_be_so_keeps_its_place() {
    for (lines, paid) in
        [(&["pay 0 8"][..], "0, 8, 0"), (&["pay 8"], "0, 8, 0"), (&["pay", "0 8"], "0, 0, 8")]
    {
        let mut game = game(PAYING);
        play(&mut game, lines);
        assert_eq!(value(&game, "p1.paid"), paid, "{lines:?}");
    }
}

struct Keenest(&'static str);

impl Bot for Keenest {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        let worth = |rating: &Rating| if let Rating::Worth(worth) = rating { Some(*worth) } else { None };
        let ratings = turn.ratings(self.0)?;
        Ok((0..ratings.len()).max_by_key(|index| worth(&ratings[*index])).unwrap())
    }
}

#[test]
fn a_bot_aims_at_a_number_and_another_can_be_like_it() {
    let mut game = game(PAYING);
    assert_eq!(game.consult(&Keenest("heir")).unwrap(), "bid");
    game.answer("bid").unwrap();
    assert_eq!(["miser", "heir"].map(|style| game.consult(&Keenest(style)).unwrap()), ["7", "500"]);
}

#[test]
fn a_word_for_a_lone_option_does_not_answer_the_next_question() {
    let mut game = game(
        "
catalogues: {ores: {}}
ores: {iron: {}, tin: {}}
actions: {swap: {phase: turn, choose: {gained: '[ores.tin]', lost: ores}, do: player.gold += 1}}
",
    );
    play(&mut game, &["swap tin"]);
    assert_eq!(game.options(), ["iron", "tin"]);
}
