# Each of the ten events, with the scope that ruling 19 gives it.
free_spaceport_needs_no_technology:
  about: It goes on a colony at Infrastructure 1, for no gold, but not on a living planet.
  arrange: charted_empires(p1, p2); p1.hand.push("free_spaceport"); colony(p1, ft22, "living", "small");
  start: movement
  steps:
    - refuse: {p1: event free_spaceport ft22_a}
    - p1: event free_spaceport terra
    - expect: {terra.buildings: [spaceport], p1.gold: 50}

galactic_lottery_pays_15_gold_once:
  about: The card leaves the hand.
  arrange: two_empires(p1, p2); p1.hand.push("galactic_lottery");
  start: movement
  steps:
    - p1: event galactic_lottery
    - expect: {p1: {gold: 15, hand: []}}

galactic_lottery_can_prevent_a_bankruptcy:
  about: An event is offered at upkeep too, in time to pay for a ship.
  arrange: two_empires(p1, p2); p1.hand.push("galactic_lottery"); ship(p1, "scout", terra);
  start: upkeep
  steps:
    - p1: event galactic_lottery
    - until: round 1
    - expect: {p1: {gold: 14, bankrupt: false}}

ruling_19_neutron_star_speeds_one_ship_for_one_move:
  about: One cruiser makes 6 steps, and is then as slow as the other.
  arrange: |
    charted_empires(p1, p2);
    p1.hand.push("neutron_star");
    ship(p1, "cruiser", terra);
    ship(p1, "cruiser", terra);
  start: movement
  steps:
    - p1: event neutron_star cruiser_1
    - expect: {cruiser_1.steps: 6, cruiser_2.steps: 1}
    - p1: move cruiser_1 df579
    - expect: {cruiser_1: {at: df579, steps: 1}}

supernova_reveals_any_unexplored_system:
  about: Distance is no bar, but a system that is already explored is.
  arrange: two_empires(p1, p2); p1.hand.push("supernova");
  start: movement
  dice: [brown_dwarf, 5, frozen, small]
  steps:
    - refuse: {p1: event supernova koi2}
    - p1: event supernova mp202
    - expect: {mp202: {explored: true, planets: [mp202_a]}}

vanished_black_hole_opens_the_way:
  about: A scout at Sublight 1 crosses the empty system, which is not rolled again.
  arrange: |
    two_empires(p1, p2);
    p1.hand.push("vanished_black_hole");
    black_hole(virgo0);
    ship(p1, "scout", terra);
  start: movement
  steps:
    - p1: event vanished_black_hole virgo0
    - p1: move scout_1 vgh20_virgo0_1
    - expect: {virgo0.star: null, scout_1.at: vgh20_virgo0_1}

ship_recovered_appears_at_the_capital:
  about: The scout needs no spaceport.
  arrange: two_empires(p1, p2); p1.hand.push("ship_recovered");
  start: movement
  steps:
    - p1: event ship_recovered
    - expect: {scout_1: {owner: p1, at: ft22, orbit: terra}}

ship_recovered_keeps_to_the_limit_on_ships:
  about: A Republic with three ships cannot play it.
  arrange: |
    two_empires(p1, p2);
    p1.hand.push("ship_recovered");
    for class in ship_classes { ship(p1, class, terra); }
  start: movement
  steps:
    - refuse: {p1: event ship_recovered}

galactic_cup_shortens_global_unrest:
  about: It takes a round off the empire's unrest, and none off a planet's.
  arrange: two_empires(p1, p2); p1.hand.push("galactic_cup"); p1.unrest = 3; terra.unrest = 2;
  start: movement
  steps:
    - p1: event galactic_cup p1
    - expect: {p1.unrest: 2, terra.unrest: 2}

galactic_cup_shortens_a_planets_unrest:
  about: Played before income, it gives the planet back that round's 3 gold.
  arrange: two_empires(p1, p2); p1.hand.push("galactic_cup"); terra.unrest = 1;
  steps:
    - p1: event galactic_cup terra
    - until: resources
    - expect: {terra.unrest: 0, p1.gold: 3}

ruling_19_symbiotic_life_helps_one_planet_for_good:
  about: Of two small gas planets, one adapts in 4 rounds instead of 8, and then grows twice as fast.
  arrange: |
    charted_empires(p1, p2);
    p1.hand.push("symbiotic_life");
    for each in 0..2 { settle(p1, planet(ft22, "gas", "small"), "colony"); }
  steps:
    - p1: event symbiotic_life ft22_a
    - until: round 5
    - expect: {ft22_a: {status: colony, population: 2}, ft22_b: {status: adapting, steps_left: 2}}

great_discovery_gives_a_level_for_no_science:
  about: The science in hand is kept, and a technology at level 5 cannot be chosen.
  arrange: two_empires(p1, p2); p1.hand.push("great_discovery"); p1.science = 12; p1.tech.range = 5;
  start: movement
  steps:
    - refuse: {p1: event great_discovery range}
    - p1: event great_discovery speed
    - expect: {p1.tech.speed: 2, p1.science: 12}

ruling_19_unexpected_help_is_offered_when_invaded:
  about: It turns back both cruisers of power 1 that round, on that planet alone, and is then gone.
  arrange: siege(p1, p2, 2); ship(p1, "cruiser", virgo0_a); p2.hand.push("unexpected_help");
  start: movement
  steps:
    - p1: invade cruiser_1
    - p2: "yes"
    - p1: invade cruiser_2
    - expect: {terra.ships: [cruiser_1, cruiser_2], virgo0_a.shield: 1, elysium.shield: 0}
    - until: round 1
    - expect: {virgo0_a.shield: 0, p2.hand: []}

unexpected_help_can_be_kept:
  about: The defender may decline, and an invader who holds the card is not asked.
  arrange: siege(p1, p2, 2); for player in [p1, p2] { player.hand.push("unexpected_help"); }
  start: movement
  steps:
    - p1: invade cruiser_1
    - p2: "no"
    - expect: {virgo0_a.resistance: 5, p2.hand: [unexpected_help]}

unexpected_help_does_not_outlast_the_settlers:
  about: A planet that is lost during the round keeps no defence for its next owner.
  arrange: |
    charted_empires(p1, p2);
    p1.hand.push("unexpected_help");
    outpost_on(p1, planet(virgo0, "gas", "large"));
  start: movement
  steps:
    - p1: event unexpected_help virgo0_a
    - do: abandon(virgo0_a);
    - until: round 1
    - expect: {virgo0_a.boons: []}

unexpected_help_does_not_serve_the_captor:
  about: A planet that falls in spite of it has no defence left.
  arrange: siege(p1, p2, 5); virgo0_a.population = 1; p2.hand.push("unexpected_help");
  start: movement
  steps:
    - p1: invade cruiser_1
    - p2: "yes"
    - expect: {virgo0_a: {owner: p1, boons: []}}
