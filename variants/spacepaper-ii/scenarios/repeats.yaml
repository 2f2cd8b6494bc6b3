ruling_46_a_planet_scores_once_for_the_goal_and_for_tiles:
  arrange: |
    two_empires(); in_age("expansion"); governed_by(p1, "dictatorship"); p1.tiles.charter = 1;
    fleet(p1, gaia, ["colony_ship", "colony_ship", "colony_ship"]);
  start: turns
  steps:
    - p1: settle gaia
    - expect: {p1: {goal_points: 5, tile_points: 4}}
    - p1: abandon gaia
    - p1: settle gaia
    - p1: dismantle gaia
    - p1: settle gaia
    - expect: {gaia.owner: p1, p1: {goal_points: 5, tile_points: 4}}

ruling_46_rivals_who_hand_a_planet_back_and_forth_each_gain_once:
  about: Abyss pays 2 gold and 1 uranium. Affinity 4 gives the Humans one habitat there.
  arrange: |
    two_empires(); in_age("expansion"); p1.tech.affinity = 4; p2.tech.affinity = 1;
    for player in game.players { stock(player, 0, 0, 0); governed_by(player, "dictatorship"); }
    fleet(p1, abyss, ["colony_ship"]);
  start: turns
  steps:
    - p1: settle abyss
    - expect: {abyss.population: 1}
    - do: abandon(abyss); fleet(p2, abyss, ["colony_ship"]);
    - p2: settle abyss
    - do: abandon(abyss); fleet(p1, abyss, ["colony_ship"]);
    - p1: settle abyss
    - expect:
        abyss: {owner: p1, population: 0}
        p1: {goal_points: 5, ore: {total: 3}}
        p2: {goal_points: 5, ore: {total: 3}}

ruling_46_a_return_brings_no_free_habitats_to_live_in_or_to_sell:
  about: Affinity 5 would give the Humans three on a new telluric colony. A habitat sells for 2 in Dawn.
  arrange: |
    two_empires(); stock(p1, 0, 0, 0); governed_by(p1, "dictatorship"); p1.tech.affinity = 5;
    colony(p1, gaia, 1); fleet(p1, gaia, ["colony_ship", "colony_ship"]);
  start: turns
  steps:
    - p1: abandon gaia
    - p1: settle gaia
    - expect: {gaia.population: 1}
    - p1: dismantle gaia 2
    - p1: settle gaia
    - expect: {gaia.population: 0, p1.ore.total: 2}

ruling_46_only_a_building_beyond_those_sold_meets_the_goal:
  arrange: |
    two_empires(); stock(p1, 20, 0, 0); governed_by(p1, "dictatorship");
    colony(p1, gaia, 1); fleet(p1, gaia, ["colony_ship"]);
  start: turns
  steps:
    - p1: dismantle gaia 2
    - p1: settle gaia
    - p1: build gaia habitat
    - expect: {gaia.population: 1, p1.goal_points: 0}
    - p1: build gaia habitat
    - expect: {gaia.population: 2, p1.goal_points: 5}

ruling_46_a_rebuilt_entertainment_meets_no_goal_but_takes_its_tile:
  arrange: |
    two_empires(); in_age("apogee"); governed_by(p1, "dictatorship");
    colony(p1, gaia, 1); gaia.built.entertainment = 1; fleet(p1, gaia, ["colony_ship"]);
  start: turns
  steps:
    - p1: dismantle gaia 5
    - p1: settle gaia
    - do: colony(p1, gaia, 1); stock(p1, 0, 10, 0);
    - p1: build gaia entertainment
    - p1: insight
    - expect: {p1: {goal_points: 0, science: 5}}

ruling_46_a_rival_scores_for_building_where_another_sold:
  arrange: |
    two_empires(); stock(p2, 10, 0, 0); governed_by(p1, "dictatorship"); governed_by(p2, "dictatorship");
    colony(p1, gaia, 1); fleet(p2, gaia, ["colony_ship"]);
  start: turns
  steps:
    - p1: dismantle gaia 2
    - p2: settle gaia
    - p2: build gaia habitat
    - expect: {p2.goal_points: 5}

ruling_47_a_ship_that_replaces_a_sold_one_scores_nothing:
  about: Elyion III has the energy for all three ships. Only the first fighter is a replacement.
  arrange: |
    two_empires(); stock(p1, 20, 20, 20); governed_by(p1, "dictatorship"); colony(p1, elyion_iii, 1);
    p1.tiles.admiralty = 1; fleet(p1, terre, ["fighter"]);
  start: turns
  steps:
    - p1: sell fighter_1
    - p1: ship elyion_iii cruiser
    - expect: {p1.tile_points: 6}
    - p1: ship elyion_iii fighter
    - expect: {p1.tile_points: 6}
    - p1: ship elyion_iii fighter
    - expect: {p1.tile_points: 12}

ruling_47_a_ship_thrown_away_in_combat_is_replaced_for_no_points:
  arrange: standoff(["cruiser"], ["cruiser"]); stock(p1, 3, 0, 2); p1.tiles.dockyard = 1;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: kamikaze
    - p2: kamikaze
    - expect: {p1.ships: []}
    - p1: ship terre cruiser
    - expect: {p1: {ships: [cruiser_3], tile_points: 0}}

ruling_47_the_next_colony_ship_scores_after_a_new_colony_but_not_after_a_return:
  about: Elyion III and Autosyx each have the energy for a colony ship.
  arrange: |
    two_empires(); stock(p1, 20, 4, 0); governed_by(p1, "galactic_empire"); p1.tiles.dockyard = 1;
    colony(p1, elyion_iii, 1); colony(p1, autosyx, 1); fleet(p1, gaia, ["colony_ship", "colony_ship"]);
  start: turns
  steps:
    - p1: settle gaia
    - p1: ship elyion_iii colony_ship
    - expect: {p1.tile_points: 2}
    - p1: abandon gaia
    - p1: settle gaia
    - p1: ship autosyx colony_ship
    - expect: {p1.ships.len(): 2, p1.tile_points: 2}
