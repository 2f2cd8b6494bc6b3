# Paying, and failing to. Most start at upkeep, so that no income arrives first.
ruling_17_the_favourites_gold_comes_first:
  about: Humans under Colonialism get 2 gold before paying 4, even under unrest.
  arrange: realm(p1, "humans", "colonialism"); p1.gold = 2; p1.unrest = 3;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {p1: {gold: 0, bankrupt: false}}

ruling_17_no_selling_while_solvent:
  about: With just enough gold for upkeep, nothing can be sold or abandoned.
  arrange: realm(p1, "humans", "republic"); one_of_each(p1); p1.gold = 3;
  start: upkeep
  steps:
    - refuse: {p1: sell scout_1}
    - refuse: {p1: abandon virgo0_a}

ruling_17_selling_stops_once_upkeep_is_covered:
  about: A scout sells for 4, a cruiser for 6 and a transport for 10, but only while the treasury is short.
  arrange: |
    realm(p1, "humans", "democrature");
    for class in ["scout", "cruiser", "transport", "scout"] { ship(p1, class, terra); }
  start: upkeep
  steps:
    - p1: sell scout_1
    - expect: {p1: {gold: 4, upkeep: 13}}
    - p1: sell cruiser_1
    - expect: {p1: {gold: 10, upkeep: 12}}
    - p1: sell transport_1
    - expect: {p1: {gold: 20, upkeep: 11}}
    - refuse: {p1: sell scout_2}

abandoning_a_colony_pays_5:
  about: >-
    The colony loses its people and buildings, and its 5 gold pay for the capital, which cannot be abandoned.
  arrange: |
    realm(p1, "humans", "technocracy");
    dwarf_colonies(p1, ["lava"]);
    virgo0_a.buildings.push("spaceport");
  start: upkeep
  steps:
    - refuse: {p1: abandon terra}
    - p1: abandon virgo0_a
    - expect: {p1.gold: 5, virgo0_a: {status: abandoned, owner: null, population: 0, buildings: []}}
    - until: upkeep
    - expect: {p1: {gold: 0, bankrupt: false}}

ruling_11_abandoning_a_foothold_pays_nothing:
  about: An outpost and an adapting planet bring no gold, but giving them up ends their upkeep.
  arrange: realm(p1, "humans", "republic"); foothold(p1, "outpost"); foothold(p1, "adapting");
  start: upkeep
  steps:
    - p1: abandon virgo0_a
    - p1: abandon virgo0_b
    - until: upkeep
    - expect: {p1: {gold: 0, bankrupt: false, planets: [terra]}}

unpaid_planets_riot_or_are_lost:
  about: The capital and a colony get a round of unrest; an outpost and an adapting planet are lost.
  arrange: realm(p1, "humans", "technocracy"); one_of_each(p1);
  start: upkeep
  steps:
    - until: upkeep
    - expect:
        p1: {bankrupt: true, unrest: 0}
        terra.unrest: 1
        virgo0_a.unrest: 1
        virgo0_b: {owner: null, status: unsettled}
        virgo0_c: {owner: null, status: unsettled}
    - until: resources
    - expect: {p1: {gold: 0, science: 0}}

an_unpaid_ship_misses_a_move:
  about: The ship cannot move in the next round; once paid for, it can again, and the bankruptcy is over.
  arrange: realm(p1, "humans", "republic"); ship(p1, "scout", terra); chart(virgo0);
  start: upkeep
  steps:
    - until: round 1
    - refuse: {p1: move scout_1 virgo0}
    - expect: {game.round: 2, p1.bankrupt: true}
    - p1: move scout_1 virgo0
    - expect: {game.round: 3, p1.bankrupt: false}

an_unpaid_ship_is_lost_under_global_unrest:
  about: Global unrest destroys a ship that goes unpaid.
  arrange: realm(p1, "humans", "republic"); ship(p1, "scout", terra); p1.unrest = 2;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {p1.ships: []}

unrest_falls_before_upkeep_is_paid:
  about: In the last round of global unrest, an unpaid ship survives.
  arrange: realm(p1, "humans", "republic"); ship(p1, "scout", terra); p1.unrest = 1;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {p1: {ships: [scout_1], bankrupt: true}}

ruling_17_the_player_chooses_what_to_pay:
  about: >-
    With 2 gold for three bills of 1, the player keeps the outpost and the scout; free planets suffer nothing.
  arrange: realm(p1, "humans", "republic"); one_of_each(p1); p1.gold = 2;
  start: upkeep
  steps:
    - p1: virgo0_b
    - p1: scout_1
    - expect:
        p1: {gold: 0, bankrupt: true, planets: [terra, virgo0_a, virgo0_b]}
        scout_1.moved: false
        terra.unrest: 0

ruling_17_capitalisms_gold_helps_a_bankrupt:
  about: With an empty treasury, the 1 gold that the capital earns pays for the scout, but not for adapting.
  arrange: realm(p1, "humans", "capitalism"); foothold(p1, "adapting"); ship(p1, "scout", terra);
  start: upkeep
  steps:
    - until: upkeep
    - expect: {p1: {gold: 0, bankrupt: true, planets: [terra]}, scout_1.moved: false}

stability_softens_bankruptcy:
  about: Stability 2 spares an unpaid capital its unrest, and gold that pays for nothing is kept.
  arrange: realm(p1, "humans", "democrature"); p1.tech.stability = 2; p1.gold = 9;
  start: upkeep
  steps:
    - until: upkeep
    - expect: {p1: {gold: 9, bankrupt: true}, terra.unrest: 0}
