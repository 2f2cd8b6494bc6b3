# yaml-language-server: $schema=schema.json
name: NAME
players: [2, 4]
library: [seating]

params:
  purse: 14
  lots: 8
  patron_bonus: 3
  coins_per_point: 3

catalogues:
  patrons:
    fields:
      icon: {type: word, default: person, name: ""}
      colour: {type: word, default: teal, name: ""}
  relics:
    fields:
      worth: integer
      wanted_by: patrons
      icon: {type: word, default: gem, name: ""}

patrons:
  astronomer: {copies: 2, icon: star, colour: navy}
  botanist: {like: astronomer, icon: leaf, colour: green}
  composer: {like: astronomer, icon: note, colour: firebrick}

relics:
  lens: {copies: 3, worth: 2, wanted_by: astronomer, icon: lens}
  orrery: {like: lens, copies: 1, worth: 5, icon: planet}
  fern: {like: lens, wanted_by: botanist, icon: leaf}
  herbal: {like: orrery, wanted_by: botanist, icon: book}
  flute: {like: lens, wanted_by: composer, icon: flute}
  spinet: {like: orrery, wanted_by: composer, icon: note}

kinds:
  game:
    fields:
      attic: {type: bag of relics, default: relics}
      letters: {type: bag of patrons, default: patrons}
      lot: relics
  player:
    fields:
      patron: patrons
      coins: integer
      bid: integer
      cabinet: list of relics

setup:
  commission:
    each: player
    first: |
      player.coins = params.purse;
      player.patron = draw_secretly(game.letters, player);

phases:
  viewing: {first: game.lot = draw(game.attic)}
  # Everyone chooses unseen. The choices are then shown, and carried out.
  bidding: {each: player, turn: sealed}
  hammer: {first: sell_lot()}
  unmasking: {each: player, when: game.round == params.lots, first: reveal(player.patron)}

actions:
  bid:
    phase: bidding
    compulsory: true
    choose:
      amount: {from: 0..=player.coins}
    do: player.bid = amount

score:
  cabinet: {points: player.cabinet.sum(|relic| relic.worth)}
  patron: {points: params.patron_bonus * player.cabinet.count(|relic| relic.wanted_by == player.patron)}
  coins: {points: player.coins / params.coins_per_point}

victories:
  last_lot: {check: round, when: game.round == params.lots}

ties:
  highest_score: player.score

script: |
  // Of equal bids, the first in turn order wins. The buyer then goes last.
  fn sell_lot() {
      let buyer = game.players.max_by(|player| player.bid);
      buyer.coins -= buyer.bid;
      buyer.cabinet.push(game.lot);
      game.first_player = player_after(buyer);
      log("sold", game.lot, buyer, buyer.bid);
  }
