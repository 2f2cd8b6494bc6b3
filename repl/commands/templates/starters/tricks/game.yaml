# yaml-language-server: $schema=schema.json
name: NAME
players: [2, 3]
library: [hands]

params:
  hand_size: 6
  deals: 9
  trump: storm
  points_per_trick: 1

catalogues:
  suits:
    fields:
      colour: {type: word, default: teal, name: ""}
  cards:
    fields:
      suit: suits
      rank: integer
      fish: {type: integer, default: 0}

suits:
  reed: {colour: green}
  stone: {colour: tan}
  storm: {colour: indigo}

cards:
  reed_1: {suit: reed, rank: 1}
  reed_2: {suit: reed, rank: 2}
  reed_3: {suit: reed, rank: 3, fish: 2}
  reed_4: {suit: reed, rank: 4, fish: 1}
  reed_5: {suit: reed, rank: 5}
  reed_6: {suit: reed, rank: 6}
  stone_1: {suit: stone, rank: 1}
  stone_2: {suit: stone, rank: 2}
  stone_3: {suit: stone, rank: 3, fish: 2}
  stone_4: {suit: stone, rank: 4, fish: 1}
  stone_5: {suit: stone, rank: 5}
  stone_6: {suit: stone, rank: 6}
  storm_1: {suit: storm, rank: 1}
  storm_2: {suit: storm, rank: 2}
  storm_3: {suit: storm, rank: 3, fish: 2}
  storm_4: {suit: storm, rank: 4, fish: 1}
  storm_5: {suit: storm, rank: 5}
  storm_6: {suit: storm, rank: 6}

kinds:
  game:
    fields: {deck: bag of cards, trick: list of cards}
  player:
    fields: {hand: list of cards, haul: integer}

phases:
  dealing:
    first: game.deck = cards; deal(game.deck, params.hand_size);
  tricks:
    while: game.players.some(|player| !player.hand.is_empty())
    phases:
      playing: {each: player, turn: one_action}
      taking: {first: take_trick()}

actions:
  play:
    phase: playing
    compulsory: true
    choose:
      card: {from: playable(player.hand)}
    do: |
      player.hand = player.hand.without(card);
      game.trick.push(reveal(card));

score: player.haul

victories:
  last_deal: {check: round, when: game.round == params.deals}

ties:
  highest_score: player.score

script: |
  fn playable(hand) {
      let of_suit = hand.filter(|card| card.suit == game.trick.first()?.suit);
      if of_suit.is_empty() { hand } else { of_suit }
  }

  fn take_trick() {
      let trumps = game.trick.filter(|card| card.suit == params.trump);
      let rivals = if trumps.is_empty() { playable(game.trick) } else { trumps };
      let taker = game.players[game.trick.index_of(rivals.max_by(|card| card.rank))];
      let points = params.points_per_trick + game.trick.sum(|card| card.fish);
      log("takes", taker, points);
      taker.haul += points;
      game.first_player = taker;
      game.trick = [];
  }
