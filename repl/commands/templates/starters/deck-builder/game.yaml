# yaml-language-server: $schema=schema.json
name: NAME
players: [2, 4]
library: [decks]

params:
  hand_size: 4
  seasons: 10
  purchases: 1

catalogues:
  cards:
    fields:
      price: integer
      coins: {type: integer, default: 0}
      fame: {type: integer, default: 0}
      # Extra cards that it draws when it is played.
      draws: {type: integer, default: 0}
      icon: {type: word, default: ship, name: ""}
      colour: {type: word, default: royalblue, name: ""}

cards:
  dinghy: {copies: 28, price: 0, coins: 1, icon: boat}
  trawler: {copies: 10, price: 3, coins: 2, icon: fish}
  clipper: {like: trawler, price: 5, coins: 3, icon: ship}
  pilot: {copies: 8, price: 4, coins: 1, draws: 1, icon: compass}
  beacon: {copies: 10, price: 2, fame: 1, icon: flame, colour: gold}
  lighthouse: {like: beacon, price: 5, fame: 3, icon: lighthouse}
  citadel: {copies: 6, price: 7, fame: 6, icon: tower, colour: gold}

kinds:
  game:
    fields:
      supply: {type: bag of cards, default: cards}
  player:
    fields:
      deck: {type: bag of cards, default: {dinghy: 6, beacon: 1}}
      discards: bag of cards
      hand: list of cards
      in_play: list of cards
      purse: integer
      fame: integer

setup:
  first_hand:
    each: player
    first: |
      take_out(game.supply, player.deck.cards);
      player.fame = player.deck.cards.sum(|card| card.fame);
      draw_into_hand(player, params.hand_size);

phases:
  voyage:
    each: player
    first: play_hand(player)
    then: clean_up(player)

actions:
  buy:
    phase: voyage
    limit: {times: params.purchases, per: round}
    choose:
      card: {from: game.supply.cards}
    requires: card.price <= player.purse
    do: |
      player.purse -= card.price;
      player.fame += card.fame;
      take_out(game.supply, card);
      mix_in(player.discards, card);

score: player.fame

victories:
  last_season: {check: round, when: game.round == params.seasons}

ties:
  highest_score: player.score

script: |
  fn draw_into_hand(player, count) {
      player.hand += draw_or_reshuffle(player.deck, player.discards, count, player);
  }

  fn play_hand(player) {
      while !player.hand.is_empty() {
          let card = reveal(player.hand.pop());
          player.in_play.push(card);
          player.purse += card.coins;
          draw_into_hand(player, card.draws);
      }
      log("sails", player, player.in_play, player.purse);
  }

  fn clean_up(player) {
      mix_in(player.discards, player.in_play);
      player.in_play = [];
      player.purse = 0;
      draw_into_hand(player, params.hand_size);
  }
