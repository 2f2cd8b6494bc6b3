# A ship attacks once a round. In `ambush`, a Vulcan cruiser holds Virgo 0, which a Human scout must pass.
ruling_22_a_sentry_fires_once_a_round:
  about: The cruiser destroys one scout and has to let the second by, but may fire again in the next round.
  arrange: ambush(p1, p2); ship(p1, "scout", terra);
  start: movement
  steps:
    - p1: move scout_1 vgh20
    - p1: "no"
    - p2: "yes"
    - p1: move scout_2 vgh20_virgo0_3
    - p1: "no"
    - expect: {p1.ships: [scout_2], scout_2.at: vgh20_virgo0_3}
    - p1: move scout_2 ft22
    - p1: "no"
    - p2: "yes"
    - expect: {p1.ships: [], game.round: 2}

ruling_22_a_sentry_that_fired_may_move_but_not_invade:
  about: The cruiser goes down to a Human colony in the same round, and invades it only in the next.
  arrange: |
    ambush(p1, p2);
    p1.government = "militarism";
    p2.tech.invasion = 3;
    colony(p1, virgo0, "terran", "medium");
  start: movement
  steps:
    - p1: move scout_1 vgh20
    - p1: "no"
    - p2: "yes"
    - p2: orbit cruiser_1 virgo0_a
    - expect: {game.round: 1}
    - refuse: {p2: invade cruiser_1}
    - p2: invade cruiser_1
    - expect: {game.round: 2}

ruling_22_a_sentry_that_fired_keeps_clear_of_rivals:
  about: It can join no rival around a planet, in wide orbit or on a dot, and passes one without a shot.
  arrange: |
    ambush(p1, p2);
    p2.tech.speed = 3;
    p1.government = "militarism";
    p2.tech.range = 5;
    ship(p1, "transport", planet(virgo0, "gas", "large"));
    ship(p1, "transport", ft22);
    ship(p1, "transport", ft22_ne555_1);
    ship(p1, "transport", terra);
  start: movement
  steps:
    - p1: move scout_1 vgh20_virgo0_3
    - p1: "no"
    - p2: "yes"
    - p1: move transport_3 ft22_ne555_2
    - refuse: {p2: orbit cruiser_1 virgo0_a}
    - refuse: {p2: move cruiser_1 ft22_ne555_2}
    - refuse: {p2: move cruiser_1 ft22}
    - p2: move cruiser_1 ft22_rt20_1
    - p1: "no"
    - expect: {cruiser_1.at: ft22_rt20_1, game.round: 1}

ruling_22_a_sentry_driven_home_does_not_attack_there:
  about: A tie sends a scout back beside a Human transport, which it must leave alone until the next round.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "scout", terra);
    ship(p2, "scout", virgo0);
    ship(p1, "transport", elysium);
  start: movement
  steps:
    - p1: move scout_1 vgh20
    - p1: "no"
    - p2: "yes"
    - expect: {scout_2.orbit: elysium}
    - refuse: {p2: attack scout_2}

ruling_22_a_ship_that_attacked_in_its_move_holds_its_fire:
  about: A Human cruiser takes Virgo 0 from one scout, and cannot fire on the next that passes.
  arrange: |
    charted_empires(p1, p2);
    p2.tech.range = 5;
    ship(p1, "cruiser", terra);
    ship(p2, "scout", virgo0);
    ship(p2, "scout", vgh20_virgo0_3);
  start: movement
  steps:
    - p1: move cruiser_1 virgo0
    - p2: move scout_2 ft22_rt20_1
    - p2: "no"
    - expect: {p2.ships: [scout_2], scout_2.at: ft22_rt20_1, game.round: 1}

ruling_22_defending_does_not_use_the_attack:
  about: The cruiser beats a scout that attacks it, and still fires on a second.
  arrange: ambush(p1, p2); ship(p1, "scout", terra);
  start: movement
  steps:
    - p1: move scout_1 virgo0
    - p1: move scout_2 vgh20
    - p1: "no"
    - p2: "yes"
    - expect: {p1.ships: [], game.round: 1}

ruling_22_an_unpaid_ship_holds_its_fire:
  about: The Vulcans cannot pay for the cruiser, so the scout passes it unharmed in the next round.
  arrange: ambush(p1, p2); p2.gold = 0;
  start: upkeep
  steps:
    - p1: move scout_1 vgh20_virgo0_3
    - p1: "no"
    - expect: {scout_1.at: vgh20_virgo0_3, game.round: 2}
