//! Random code that pays no heed to types. Nothing may panic, types must not change what code does, and what
//! is kept must be what would be worked out afresh. `FUZZ=200000` tries more programs.

use spacepaper_core::{Autoplay, Game, Random, Save};

use crate::{patched, start, value};

const RULES: &str = r#"
board: {grid: {shape: square, columns: 2, rows: 2}}
params: {half: 1/2, steps: [1, 2]}
catalogues:
  ores: {fields: {price: {type: integer, default: 2}, worth: {type: formula, default: entry.price * 2}}}
ores: {tin: {effects: {power: {add: level}}}, iron: {price: 5, effects: {power: {multiply: 2, when: player.gold > 1}}}}
kinds:
  game: {fields: {deck: {type: bag of ores, default: [tin, tin, iron]}}}
  player:
    fields: {ore: {type: integer by ores, held: true}, hand: list of ores, at: place, share: fraction, word: word}
    derived:
      ships: {all: ship, by: owner}
      fleet: player.ships.sum(|ship| ship.power + ship.size)
      richer: 'player.supposing(#{gold: player.gold + 2}, |it| [it.fleet, it.supposing(#{ore: 1}, |too| too.fleet)])'
      given: 'every("ship").map(|ship| ship.supposing(#{owner: player}, |it| player.fleet))'
  ship: {fields: {owner: player, size: integer, cargo: {type: ores, held: true}}}
stats:
  power: {of: ship, base: "ship.size + params.steps[0]"}
  toll: {of: player, args: {ore: ores}, base: player.fleet + ore.worth * params.half}
moments: {storm: {args: [who, size], outcome: size}}
on: {storm: 'who.gold += 1; if size == 2 { cancel() }'}
questions: {which: {ask: Which?}}
messages: {told: {args: [what], en: "{what}"}}
setup:
  ships: {first: 'for player in game.players { create("ship", #{owner: player, cargo: "tin"}); }'}
"#;

const KEPT: &str = r#"game.seats.map(|it| [it.fleet, it.richer, it.given, it.toll("tin"), it.ships.len()])"#;

#[rustfmt::skip]
const ATOMS: &[&str] = &[
    "0", "1", "2", "(-3)", "9223372036854775807", "params.half", "params.steps", "true", "()", "\"tin\"", "\"\"", "\"d6\"",
    "\"ship\"", "[]", "(0..3)", "(5..=1)", "#{}", "#{gold: 4}", "#{size: 2}", "game", "params", "board", "ores", "ores.iron",
    "game.deck", "game.players", "board.places", "board.places[1]", "p", "p", "p.gold", "p.ore", "p.hand", "p.ships", "s", "s",
    "s.owner", "v", "v", "w",
];
/// `_` is any expression, and `$` any statement.
#[rustfmt::skip]
const EXPRESSIONS: &[&str] = &[
    "(_ + _)", "(_ - _)", "(_ * _)", "(_ / _)", "(_ % _)", "(_ ** _)", "(_ << _)", "(_ & _)", "(-(_))", "(!(_))", "(_ == _)",
    "(_ < _)", "(_ >= _)", "(_ && _)", "(_ ?? _)", "(_ in _)", "(_.._)", "[_, _]", "#{a: _, gold: _}", "`${_}`", "same(_)",
    "same(_)[_]", "same(_)?[_]", "(if _ { _ } else { _ })", "(switch _ { 1 => _, \"tin\" => _, 2..4 => _, _x => _ })", "({ $ _ })",
    "(_).gold", "(_)?.owner", "(_).fleet", "(_).richer", "(_).given", "(_).power", "(_).worth", "(_).tin", "(_).id", "(_).total",
    "(_).size", "(_).cards", "(_).places", "(_).value", "(_).text", "(_).exists", "(_).toll(_)", "(_).len()", "(_).first()",
    "(_).take(_)", "(_).skip(_)", "(_).reversed()", "(_).unique()", "(_).without(_)", "(_).join(_)", "(_).sum()", "(_).index_of(_)",
    "(_).map(|v| _)", "(_).filter(|v| _)", "(_).flat_map(|v, w| _)", "(_).sorted_by(|v| _)", "(_).all_max_by(|v| _)",
    "(_).sum(|v| _)", "(_).find(|v| _)", "(_).some(|v| { $ _ })", "(_).supposing(_, |v| _)", "p.supposing(#{gold: _}, |v| _)",
    "s.supposing(#{owner: game.seats[1], cargo: _}, |v| _)", "fraction(_, _)", "round_up(_)", "abs(_)", "min(_, _)",
    "counts(_, _)", "range(_, _, _)", "chance_of(_, _)", "to_string(_)", "type_of(_)", "distance(_, _)", "routes(_)",
    "routes(_, #{limit: _, avoid: _, shortcuts: _})", "routes(board.places[0]).path_to(_)", "every(same(_))", "text(\"told\", _)",
    "roll(same(_))", "pick(_)", "draw(_)", "draw(game.deck)", "draw_secretly(game.deck, _)", "reveal(_)", "announce(\"storm\", _, _)",
    "choose(_, \"which\", _)", "choose_secretly(p, \"which\", _)", "offer(_, \"wait\")", "create(same(_), _)",
    "create(\"ship\", #{owner: p, size: _})",
];
#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "v = _;", "w = _;", "v += _;", "v[_] = _;", "v.gold = _;", "v.push(_);", "v.pop();", "p.gold = _;", "p.gold += 1;", "p.ore = _;",
    "p.ore[_] += _;", "p.ore.iron += 1;", "p.hand = _;", "p.hand.push(_);", "p.at = _;", "p.share = _;", "p.word = _;", "p.out = _;",
    "s.owner = _;", "s.owner = game.seats[1];", "s.size += 1;", "s.cargo = _;", "game.deck = _;", "game.first_player = _;", "remove(_);",
    "mix_in(game.deck, _);", "put_on_top(_, _);", "take_out(game.deck, _);", "shuffle(_);", "log(\"told\", _);",
    "log_to(_, \"told\", _);", "if _ { $ $ }", "for v in _ { $ }", "for (v, w) in p.ships { $ if _ { break; } }", "return _;", "throw _;",
];

fn write(pattern: &str, depth: usize, random: &mut Random) -> String {
    let (mut code, mut letters) = (String::new(), pattern.chars().peekable());
    while let Some(letter) = letters.next() {
        let is_in_a_name = code.ends_with(char::is_alphabetic);
        let choices = match letter {
            '_' if letters.next_if_eq(&'x').is_some() || is_in_a_name => &["_"][..],
            '_' if depth == 0 || random.below(3) == 0 => ATOMS,
            '_' => EXPRESSIONS,
            '$' if letters.peek() != Some(&'{') => {
                &STATEMENTS[..if depth == 0 { 20 } else { STATEMENTS.len() }]
            }
            _ => {
                code.push(letter);
                continue;
            }
        };
        let chosen = choices[random.below(choices.len())];
        code += &if chosen == "_" { chosen.into() } else { write(chosen, depth.saturating_sub(1), random) };
    }
    code
}

/// The game after `code`, whose questions get their first option.
fn edited(game: &Game, code: &str) -> Option<Game> {
    let (mut game, dice) = (game.clone(), Autoplay::with([]));
    game.edit(code)
        .inspect_err(|fault| assert!(!fault.to_string().contains("::"), "{code}: {fault}"))
        .ok()?;
    while let Some(question) = game.question() {
        if question.seat().is_some() { game.answer(&game.options()[0]) } else { game.step(&dice) }.ok()?;
    }
    Some(game)
}

fn position(game: &Game) -> String {
    let fields =
        "[it.gold, it.ore, it.hand, it.at, it.share, it.word, it.out, it.ships.map(|s| [s.size, s.cargo])]";
    value(game, &format!("[game.seats.map(|it| {fields}), game.deck.cards, game.first_player, {KEPT}]"))
}

#[test]
fn any_code_is_refused_or_runs_alike_with_and_without_types() {
    let programs = std::env::var("FUZZ").map_or(2_000, |count| count.parse().unwrap());
    let (first, mut compared) = (start(patched(&format!("{RULES}script: 'fn same(x) {{ x }}'")), 1), 0);
    let mut game = first.clone();
    for seed in 0..programs {
        let body = write("$", 2, &mut Random::new(seed, 0, 0));
        let code = format!(
            "let p = game.seats[0]; let s = every(\"ship\").last(); let v = [1]; let w = 2; {body} {KEPT}"
        );
        let (untyped, text) =
            (edited(&game, &code), format!("fn same(x) {{ x }}\n  fn program() {{ {code} }}"));
        if let Ok(rules) = patched(&format!("{RULES}script: |\n  {text}")) {
            let typed = edited(&game.reloaded(&rules).unwrap(), "program()");
            assert_eq!(typed.as_ref().map(position), untyped.as_ref().map(position), "{seed}: {body}");
            compared += u64::from(typed.is_some());
        }
        let Some(next) = untyped else { continue };
        let afresh = Save::parse("save", &Save::text(&next, &[])).unwrap().game;
        assert_eq!(position(&next), position(&afresh), "{seed}: {body}");
        crate::log(&next, 0);
        game = if next.answers().len() < 12 { next } else { first.clone() };
    }
    assert!(compared > programs / 10, "only {compared} programs ran");
}
