# What unrest stops, how it adds up, and moving the capital. Capture is with the invasions.
ruling_14_global_unrest_stops_everything:
  about: For two rounds there is no gold, science, ore or building, even from bonuses, but upkeep is due.
  arrange: |
    realm(p1, "humans", "republic");
    p1.leader = "financier";
    p1.gold = 5;
    p1.unrest = 2;
    terra.buildings = ["mine_1", "spaceport"];
    start_building(terra, ship_classes.scout);
    ship(p1, "scout", terra);
  steps:
    - until: round 2
    - expect: {p1: {gold: 3, science: 0, unrest: 0}, p1.ore.total: 0, terra.work_left: 8}
    - until: construction
    - expect: {p1: {gold: 8, science: 3}, p1.ore.total: 1, terra.work_left: 7}

ruling_14_unrest_bars_orders_but_not_ships:
  about: Under global unrest nothing can be ordered, but ships still move.
  arrange: |
    realm(p1, "humans", "militarism");
    p1.tech.infrastructure = 2;
    p1.gold = 10;
    p1.unrest = 3;
    ship(p1, "scout", terra);
    chart(virgo0);
  steps:
    - refuse: {p1: build terra spaceport}
    - p1: move scout_1 virgo0
    - expect: {scout_1.at: virgo0, p1.unrest: 3}

local_unrest_stops_one_planet:
  about: Terra yields, mines and builds nothing for a round, while the other colony goes on.
  arrange: |
    realm(p1, "humans", "republic");
    colony(p1, virgo0, "lava", "small");
    terra.buildings = ["mine_1", "spaceport"];
    start_building(terra, ship_classes.scout);
    terra.unrest = 1;
  steps:
    - until: round 1
    - expect: {p1: {gold: 5, science: 2}, p1.ore.total: 0, terra: {work_left: 8, unrest: 0}}

ruling_14_new_unrest_adds_to_what_runs:
  about: A change that costs 5, less 1 for Stability 2 and 2 for the Diplomat, adds 2 to the 3 that run.
  arrange: |
    realm(p1, "vulcans", "colonialism");
    p1.leader = "diplomat";
    p1.tech.stability = 2;
    p1.unrest = 3;
    dwarf_colonies(p1, ["lava", "lava", "lava"]);
  steps:
    - p1: government federalism
    - expect: {p1.unrest: 5}

ruling_14_relief_never_goes_below_zero:
  about: Stability 4 wipes out a change that costs 2, and leaves the running unrest alone.
  arrange: realm(p1, "humans", "republic"); p1.tech.stability = 4; p1.unrest = 3;
  steps:
    - p1: government capitalism
    - expect: {p1.unrest: 3}

moving_the_capital_upsets_the_old_one:
  about: Terra becomes a colony with unrest equal to its population, before this round's income.
  arrange: realm(p1, "humans", "republic"); colony(p1, virgo0, "lava", "small");
  steps:
    - p1: capital virgo0_a
    - expect:
        p1.capital: virgo0_a
        virgo0_a: {status: capital, unrest: 0}
        terra: {status: colony, unrest: 6}
    - until: resources
    - expect: {p1: {gold: 5, unrest: 0}}

the_capital_moves_only_to_a_colony:
  about: An outpost, an adapting planet and a rival's planet cannot become the capital.
  arrange: realm(p1, "humans", "republic"); one_of_each(p1);
  steps:
    - refuse: {p1: capital virgo0_b}
    - refuse: {p1: capital virgo0_c}
    - refuse: {p1: capital autosyx}

ruling_15_the_capital_moves_once_a_round:
  about: The capital cannot move back before the next round.
  arrange: realm(p1, "humans", "republic"); colony(p1, virgo0, "lava", "small");
  steps:
    - p1: capital virgo0_a
    - refuse: {p1: capital terra}
    - p1: capital terra
    - expect: {game.round: 2, virgo0_a.unrest: 4}

ruling_14_stability_5_moves_the_capital_free:
  about: Leaving Terra costs 6 less 4 at Stability 4, and leaving a giant costs nothing at Stability 5.
  arrange: realm(p1, "humans", "republic"); colony(p1, virgo0, "terran", "giant"); p1.tech.stability = 4;
  steps:
    - p1: capital virgo0_a
    - expect: {terra.unrest: 2}
    - do: p1.tech.stability = 5;
    - p1: capital terra
    - expect: {virgo0_a.unrest: 0}

ruling_14_living_planets_have_no_unrest_of_their_own:
  about: A living planet does not mind losing the capital, but global unrest still stops its income.
  arrange: realm(p1, "humans", "republic"); colony(p1, virgo0, "living", "giant");
  steps:
    - p1: capital virgo0_a
    - p1: capital terra
    - expect: {terra.unrest: 5, virgo0_a.unrest: 0, p1.gold: 2}
    - p1: government capitalism
    - until: resources
    - expect: {p1: {unrest: 2, gold: 2}}
