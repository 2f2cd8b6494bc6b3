# The round, and what it brings in.
a_round_has_five_phases:
  about: Income pays for research, which allows building, before ships move and upkeep is paid.
  arrange: |
    realm(p1, "humans", "republic");
    p1.science = 17;
    p1.gold = 3;
    ship(p1, "scout", terra);
    chart(virgo0);
  steps:
    - until: resources
    - expect: {p1: {gold: 6, science: 20}}
    - p1: research infrastructure
    - p1: build terra spaceport
    - p1: move scout_1 virgo0
    - expect: {p1.gold: 1, terra.buildings: [spaceport]}
    - until: upkeep
    - expect: {p1.gold: 0, game.round: 1}

the_first_player_token_passes:
  about: The token goes clockwise at the end of each movement phase.
  players: 3
  arrange: two_empires(p1, p2); empire(p3, "mecas", "republic", olho2);
  steps:
    - until: construction
    - expect: {game.first_player: p1}
    - until: movement
    - expect: {game.players: [p2, p3, p1]}
    - until: round 2
    - expect: {game.first_player: p3}
    - until: round 3
    - expect: {game.first_player: p1}

the_first_player_token_skips_who_is_out:
  about: The token goes to the next player who is still in the game.
  players: 3
  arrange: two_empires(p1, p2); empire(p3, "mecas", "republic", olho2); eliminate(p2);
  steps:
    - until: movement
    - expect: {game.first_player: p3}

ruling_23_the_token_of_a_conquered_player_goes_to_the_next:
  about: The first player loses the capital to the second, who opens the next round.
  players: 3
  arrange: |
    charted_empires(p1, p2);
    empire(p3, "mecas", "republic", olho2);
    p2.tech.invasion = 5;
    terra.population = 1;
    ship(p2, "cruiser", terra);
  start: movement
  steps:
    - p2: invade cruiser_1
    - until: movement
    - expect: {p1.out: true, game.first_player: p2}

ruling_23_government_may_change_before_the_capital_moves:
  about: Communism, adopted first, spares the old capital its unrest.
  arrange: realm(p1, "humans", "militarism"); dwarf_colonies(p1, ["terran"]);
  steps:
    - p1: government communism
    - p1: capital virgo0_a
    - expect: {game.round: 1, p1.unrest: 2, terra.unrest: 0}

only_colonies_yield:
  about: >-
    Terra and a small lava colony add up, round after round; an outpost and an adapting planet give nothing.
  arrange: |
    realm(p1, "humans", "republic");
    colony(p1, virgo0, "lava", "small");
    foothold(p1, "outpost");
    foothold(p1, "adapting");
  steps:
    - until: resources
    - expect: {p1: {gold: 8, science: 5}}
    - until: round 2
    - expect: {p1: {gold: 12, science: 10}}   # less 2 gold of upkeep a round

e5_a_large_terran_planet:
  about: It gives 3 science and 1 gold at any population, and 4 energy at population 10.
  arrange: |
    realm(p1, "humans", "republic");
    colony(p1, virgo0, "terran", "large");
    virgo0_a.population = 1;
    virgo0_a.buildings.push("habitats");
  steps:
    - expect: {virgo0_a: {science_yield: 3, gold_yield: 1, energy: 1}}
    - do: virgo0_a.population = 10;
    - expect: {virgo0_a: {science_yield: 3, gold_yield: 1, energy: 4}}

e10_the_first_terran_deposit:
  about: Asteroids need no mine, small to large planets need Mine 1, and Mine 2 works them all.
  arrange: |
    realm(p1, "humans", "militarism");
    for size in sizes { colony(p1, virgo0, "terran", size); }
  steps:
    - expect: {'sizes_mining(p1, "corundum")': [asteroids]}
    - do: for world in virgo0.planets { world.buildings = ["mine_1"]; }
    - expect: {'sizes_mining(p1, "corundum")': [asteroids, small, medium, large]}
    - do: for world in virgo0.planets { world.buildings = ["mine_2"]; }
    - expect: {'sizes_mining(p1, "corundum")': [asteroids, dwarf, small, medium, large, giant]}

ruling_7_the_second_deposit:
  about: Terran antimatter needs Infrastructure 5, and then a mine everywhere but on a dwarf.
  arrange: |
    realm(p1, "humans", "militarism");
    for size in sizes { colony(p1, virgo0, "terran", size); }
    p1.tech.infrastructure = 4;
  steps:
    - expect: {'sizes_mining(p1, "antimatter")': []}
    - do: p1.tech.infrastructure = 5;
    - expect: {'sizes_mining(p1, "antimatter")': [dwarf]}
    - do: for world in virgo0.planets { world.buildings = ["mine_1"]; }
    - expect: {'sizes_mining(p1, "antimatter")': [dwarf, small, medium, large]}

ruling_7_ore_is_counted_afresh:
  about: Each worked deposit gives one unit, which does not pile up and goes when the deposit does.
  arrange: |
    realm(p1, "humans", "republic");
    terra.buildings = ["mine_1", "mine_2"];
    colony(p1, virgo0, "terran", "asteroids");
    colony(p1, virgo0, "gas", "asteroids");
  steps:
    - until: round 2
    - expect: {p1.ore: {corundum: 2, oganesson: 1, antimatter: 0}}
    - do: desert(virgo0_a);
    - until: resources
    - expect: {p1.ore: {corundum: 1, oganesson: 1, antimatter: 0}}
