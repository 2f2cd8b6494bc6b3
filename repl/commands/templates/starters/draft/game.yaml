# yaml-language-server: $schema=schema.json
name: NAME
players: [2, 5]
library: [hands]

params:
  hand_size: 6
  nights: 2

catalogues:
  wares:
    fields:
      # What a stall scores with 1, 2, 3… of them. The last figure serves for any more.
      points: list of integer
      icon: {type: word, default: crate, name: ""}
      colour: {type: word, default: teal, name: ""}

wares:
  rice: {copies: 14, points: [2, 4, 6, 7, 8], icon: bowl, colour: wheat}
  tea: {copies: 14, points: [0, 6, 6, 12], icon: cup, colour: sienna}
  spice: {copies: 14, points: [1, 3, 6, 10, 15, 21], icon: flame, colour: firebrick}
  kite: {copies: 10, points: [0, 0, 11], icon: kite, colour: skyblue}
  silk: {copies: 4, points: [5, 3, 0], icon: spool, colour: purple}
  jade: {like: silk, points: [4, 8, 0], icon: gem, colour: green}

kinds:
  game:
    fields:
      deck: {type: bag of wares, default: wares}
  player:
    fields:
      hand: list of wares
      stall: integer by wares

phases:
  dealing:
    first: deal(game.deck, params.hand_size)
  drafting:
    while: game.players.some(|player| !player.hand.is_empty())
    phases:
      # Everyone chooses unseen. The choices are then shown, and carried out.
      choosing: {each: player, turn: sealed}
      passing:
        first: pass_hands(if game.round.is_odd() { 1 } else { -1 })

actions:
  keep:
    phase: choosing
    compulsory: true
    choose:
      ware: {from: player.hand}
    do: |
      player.hand = player.hand.without(ware);
      player.stall[ware] += 1;

score:
  stall:
    points: wares.sum(|ware| points_for(ware, player.stall[ware]))

victories:
  closing_time: {check: round, when: game.round == params.nights}

ties:
  highest_score: player.score

script: |
  fn points_for(ware, count) {
      ware.points.take(count).last() ?? 0
  }
