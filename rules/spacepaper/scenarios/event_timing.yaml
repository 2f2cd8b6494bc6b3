# An event may be played at any time, so its owner is asked when it could change what is about to happen.
ruling_19_the_lottery_is_offered_before_a_bankruptcy:
  about: With nothing to sell, Vulcans who owe 4 gold are still asked, and the Lottery's 15 pay the bill.
  arrange: realm(p1, "vulcans", "colonialism"); p1.hand.push("galactic_lottery");
  start: upkeep
  steps:
    - until: question
    - expect: {game.round: 1, asked: p1, p1.bankrupt: false}
    - p1: event galactic_lottery
    - until: round 1
    - expect: {p1: {gold: 11, bankrupt: false}, elysium.unrest: 0}

ruling_19_a_player_may_keep_the_lottery_and_go_bankrupt:
  about: The offer can be turned down, and is made again at the next upkeep, not before.
  arrange: realm(p1, "vulcans", "democrature"); p1.hand.push("galactic_lottery");
  start: upkeep
  steps:
    - p1: pass
    - until: question
    - expect: {game.round: 2, p1: {bankrupt: true, is_paying: true, hand: [galactic_lottery]}}

ruling_19_great_discovery_answers_an_attack:
  about: Weapons 2 raises the Human cruiser to power 3, so the Vulcan one ties and retreats.
  arrange: |
    charted_empires(p1, p2);
    p1.hand.push("great_discovery");
    ship(p1, "cruiser", df579);
    ship(p2, "cruiser", elysium);
  start: movement
  steps:
    - p2: move cruiser_2 df579
    - p1: event great_discovery weapons
    - expect: {cruiser_1.at: df579, cruiser_2.orbit: elysium}

ruling_19_great_discovery_answers_an_invasion:
  about: Defence 3 turns back a cruiser of power 1.
  arrange: siege(p1, p2, 2); p2.tech.defence = 2; p2.hand.push("great_discovery");
  start: movement
  steps:
    - p1: invade cruiser_1
    - p2: event great_discovery defence
    - expect: {cruiser_1.orbit: terra, virgo0_a.resistance: 6}

ruling_19_galactic_cup_answers_an_invasion:
  about: Calm again, the colony loses 1 resistance and does not fall at the first blow.
  arrange: siege(p1, p2, 2); virgo0_a.unrest = 1; p2.hand.push("galactic_cup");
  start: movement
  steps:
    - p1: invade cruiser_1
    - p2: event galactic_cup virgo0_a
    - expect: {virgo0_a: {owner: p2, resistance: 5}}

ruling_19_galactic_cup_is_offered_before_income_is_lost:
  about: A change of bonus brings a round of unrest, and the Cup ends it in time for that round's income.
  arrange: |
    realm(p1, "humans", "republic");
    p1.leader = "opportunist";
    p1.bonus = "gold";
    p1.hand.push("galactic_cup");
  steps:
    - p1: bonus science
    - until: question
    - expect: {game.round: 1, asked: p1, p1.unrest: 1}
    - p1: event galactic_cup
    - until: resources
    - expect: {p1: {unrest: 0, gold: 3}}

ruling_19_ship_recovered_foils_an_invasion_of_the_capital:
  about: The scout appears above Elysium, which power 4 would have taken, and the cruiser's move is lost.
  arrange: |
    charted_empires(p1, p2);
    p1.tech.invasion = 5;
    ship(p1, "cruiser", elysium);
    p2.hand.push("ship_recovered");
  start: movement
  steps:
    - p1: invade cruiser_1
    - p2: event ship_recovered
    - expect: {elysium: {owner: p2, resistance: 4, ships: [cruiser_1, scout_1]}}
    - refuse: {p1: attack cruiser_1}
