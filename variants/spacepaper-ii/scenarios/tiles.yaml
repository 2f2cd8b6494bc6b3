ruling_10_two_players_have_two_of_each_normal_tile_and_one_of_each_major:
  arrange: two_empires();
  start: turns
  steps:
    - expect: {game.tiles_left: {favour: 2, prestige: 1, total: 30}}

ruling_10_three_players_still_have_one_set_of_major_tiles:
  players: 3
  arrange: two_empires(); empire(p3, "kelvins", "iris");
  start: turns
  steps:
    - expect: {game.tiles_left: {favour: 3, prestige: 1, total: 40}}

ruling_10_four_players_have_all_sixty_tiles:
  players: 4
  arrange: two_empires(); empire(p3, "kelvins", "iris"); empire(p4, "ethers", "magnus");
  start: turns
  steps:
    - expect: {game.tiles_left: {favour: 4, prestige: 2, total: 60}}

ruling_31_a_tile_is_picked_among_those_of_its_grade_on_display:
  arrange: normal_tile_in_reach(); game.tiles_left.favour = 0;
  start: turns
  steps:
    - p1: build terre entertainment
    - refuse: {p1: favour}
    - refuse: {p1: prestige}
    - p1: veterans
    - expect: {p1.kept_tiles: [veterans], game.tiles_left.veterans: 1}

ruling_31_there_is_no_tile_once_they_are_gone:
  arrange: normal_tile_in_reach(); game.tiles_left = 0;
  start: turns
  steps:
    - p1: build terre entertainment
    - until: question
    - expect: {asked: p2, terre.built.entertainment: 1, p1.kept_tiles: []}

the_second_entertainment_of_a_colony_still_brings_a_normal_tile:
  arrange: major_tile_in_reach(); abyss.built.entertainment = 1;
  start: turns
  steps:
    - p1: build abyss entertainment
    - refuse: {p1: elite}
    - p1: veterans
    - expect: {p1.kept_tiles: [veterans]}

# Tiles that act at once.

ore_vein_gives_seven_of_any_ore:
  arrange: normal_tile_in_reach();
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: ore_vein
    - p1: 4 2
    - expect: {p1: {ore: {steel: 4, gold: 2, uranium: 1}, kept_tiles: []}}

mother_lode_gives_twenty_of_any_ore:
  arrange: major_tile_in_reach();
  start: turns
  steps:
    - p1: build abyss entertainment
    - p1: mother_lode
    - p1: 0 5
    - expect: {p1.ore: {steel: 0, gold: 5, uranium: 15}}

favour_gives_two_av:
  arrange: normal_tile_in_reach();
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: favour
    - expect: {p1.advantage: 2}

prestige_gives_eight_av:
  arrange: major_tile_in_reach();
  start: turns
  steps:
    - p1: build abyss entertainment
    - p1: prestige
    - expect: {p1.advantage: 8}

volunteers_give_a_fighter:
  arrange: normal_tile_in_reach();
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: volunteers
    - expect: {p1.ships: [fighter_1], fighter_1.at: terre}

pioneers_give_a_colony_ship:
  arrange: major_tile_in_reach();
  start: turns
  steps:
    - p1: build abyss entertainment
    - p1: pioneers
    - p1: terre
    - expect: {p1.ships: [colony_ship_1], colony_ship_1.at: terre}

insight_gives_five_science:
  arrange: normal_tile_in_reach();
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: insight
    - expect: {p1.science: 5}

breakthrough_gives_a_technology_point:
  arrange: major_tile_in_reach();
  start: turns
  steps:
    - p1: build abyss entertainment
    - p1: breakthrough
    - expect: {p1.tech_points: 1}

new_town_gives_a_habitat_where_there_is_room:
  arrange: major_tile_in_reach();
  start: turns
  steps:
    - p1: build abyss entertainment
    - p1: new_town
    - expect: {terre.population: 2, abyss.population: 4}

ruling_44_wormhole_jumps_eight_segments_whatever_the_speed_and_range:
  arrange: normal_tile_in_reach(); fleet(p1, ellya, ["colony_ship"]);
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: wormhole
    - p1: jump
    - refuse: {p1: eka_b_elyion_iii_1}
    - p1: eka_b
    - expect: {colony_ship_1: {at: eka_b, moved: false}}

# Permanent tiles.

ruling_44_academy_scores_two_for_each_later_level:
  arrange: normal_tile_in_reach(); p1.science = 10; p2.science = 10;
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: academy
    - expect: {p1.tile_points: 0}
    - p2: research range
    - p1: research range
    - expect: {p1.tile_points: 2, p2.tile_points: 0}

university_scores_six_for_each_later_level:
  arrange: major_tile_in_reach(); p1.science = 10;
  start: turns
  steps:
    - p1: build abyss entertainment
    - p1: university
    - p1: research range
    - expect: {p1.tile_points: 6}

charter_scores_four_for_each_later_colony:
  arrange: normal_tile_in_reach(); govern(p1, governments.dictatorship); fleet(p1, lowa_b, ["colony_ship"]);
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: charter
    - p1: settle lowa_b
    - expect: {p1.tile_points: 4}

dominion_scores_twelve_for_each_later_colony:
  arrange: major_tile_in_reach(); govern(p1, governments.federation); fleet(p1, lowa_b, ["colony_ship"]);
  start: turns
  steps:
    - p1: build abyss entertainment
    - p1: dominion
    - p1: settle lowa_b
    - expect: {p1.tile_points: 12}

dockyard_scores_two_for_each_copy_and_each_ship_built:
  arrange: normal_tile_in_reach(); stock(p1, 2, 10, 0); p1.tiles.dockyard = 1;
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: dockyard
    - p1: ship terre fighter
    - expect: {p1: {tiles: {dockyard: 2}, tile_points: 4}}

admiralty_scores_six_for_each_ship_built:
  arrange: major_tile_in_reach(); stock(p1, 2, 10, 0);
  start: turns
  steps:
    - p1: build abyss entertainment
    - p1: admiralty
    - p1: ship terre fighter
    - expect: {p1.tile_points: 6}

ruling_44_a_free_ship_is_not_built_and_scores_nothing:
  arrange: normal_tile_in_reach(); p1.tiles.dockyard = 1;
  start: turns
  steps:
    - p1: build terre entertainment
    - p1: volunteers
    - expect: {p1: {ships: [fighter_1], tile_points: 0}}

# Tiles that are kept, and used once.

ruling_40_veterans_replace_the_multiplier_and_initiative_of_the_card:
  about: Retreat's 1/2 and -2 become 3 and 0. Its rank stays.
  arrange: standoff(["cruiser"], ["cruiser"]); p2.tiles.veterans = 1;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: retreat
    - p2: veterans
    - until: question
    - expect: {p2.initiative: 1, options: [s4a, s4b]}
    - p2: s4a
    - expect: {squad_2.damage: 9, p2: {ships: [cruiser_2], kept_tiles: []}}   # 3 × 3 + 1 holds

ruling_40_elite_is_played_in_secret_and_fires_first:
  arrange: standoff(["cruiser"], ["cruiser"]); p1.tiles.elite = 1;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: normal
    - p1: elite
    - expect: {p1: {combat_tile: null, kept_tiles: [elite]}}
    - p2: normal
    - expect: {p1: {initiative: 2, kept_tiles: []}}
    - p1: s1
    - p2: s1
    - expect: {squad_2.damage: 9, p1.ships: [cruiser_1], p2.ships: []}

ruling_40_a_combat_tile_may_be_kept_for_later:
  arrange: standoff(["cruiser"], ["cruiser"]); p1.tiles.elite = 1;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p1: keep
    - p2: normal
    - expect: {p1: {initiative: -1, kept_tiles: [elite]}}

ruling_40_a_kept_tile_may_be_played_once_the_formations_are_shown:
  about: The defender's initiative of 1 beats Assault's -1, but not Elite's 2.
  arrange: standoff(["cruiser"], ["cruiser"]); p1.tiles.elite = 1;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p1: keep
    - p2: normal
    - p2: s1
    - until: question
    - expect: {question: late_tile, asked: p1}
    - p1: elite
    - expect: {p1: {ships: [cruiser_1], kept_tiles: []}, p2.ships: []}

ruling_40_an_attacker_who_held_back_may_answer_the_defenders_tile:
  about: Veterans give the defender an initiative of 1, and Elite gives the attacker 2.
  arrange: standoff(["cruiser"], ["cruiser"]); p1.tiles.elite = 1; p2.tiles.veterans = 1;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p1: keep
    - p2: normal
    - p2: keep
    - p2: s1
    - p1: keep
    - p2: veterans
    - p1: elite
    - expect: {p1: {ships: [cruiser_1], kept_tiles: []}, p2: {ships: [], kept_tiles: []}}

ruling_41_treaty_adopts_federation_with_no_level_and_costs_no_action:
  arrange: two_empires(); at_end_of("dawn"); p1.tiles.treaty = 1;
  start: turns
  steps:
    - refuse: {p1: reform treaty democracy}
    - p1: reform treaty federation
    - until: question
    - expect: {asked: p1, p1: {government: federation, politics: 0, kept_tiles: []}}
    - until: round 1
    - until: income
    - expect: {game.age: prelude, p1.government: federation}

ruling_41_federation_by_treaty_outlasts_a_later_fall_in_politics:
  about: The player had the level when the tile was used, and Decline takes it away.
  arrange: two_empires(); at_end_of("apogee"); p1.tech.politics = 2; p1.tiles.treaty = 1;
  start: turns
  steps:
    - p1: reform treaty federation
    - until: round 1
    - until: income
    - expect: {game.age: decline, p1: {politics: 0, government: federation}}

ruling_41_revolution_adopts_any_government_that_the_level_allows:
  about: It goes up and into another tendency, and the turn is still to be played.
  arrange: two_empires(); p1.government = "democracy"; p1.tech.politics = 3; p1.tiles.revolution = 1;
  start: turns
  steps:
    - refuse: {p1: reform revolution colonialism}
    - p1: reform revolution galactic_empire
    - until: question
    - expect: {asked: p1, game.round: 1, p1: {government: galactic_empire, kept_tiles: []}}

ruling_41_a_federation_may_use_treaty_ahead_of_a_fall_but_only_once:
  arrange: two_empires(); at_end_of("apogee"); govern(p1, governments.federation); p1.tiles.treaty = 2;
  start: turns
  steps:
    - p1: reform treaty federation
    - refuse: {p1: reform treaty federation}
    - until: round 1
    - until: income
    - expect: {game.age: decline, p1: {politics: 0, government: federation, tiles: {treaty: 1}}}

ruling_41_treaty_saves_a_federation_as_it_falls:
  arrange: |
    two_empires(); at_end_of("apogee"); govern(p1, governments.federation); p1.tiles.treaty = 1;
    colony(p1, abyss, 1); colony(p1, gaia, 1);
  start: reckoning
  steps:
    - until: question
    - expect: {game.age: decline, asked: p1}
    - p1: reform treaty federation
    - expect: {p1: {government: federation, kept_tiles: []}, p1.colonies.len(): 2}

ruling_41_a_player_may_keep_the_tile_and_let_the_government_fall:
  arrange: two_empires(); at_end_of("apogee"); govern(p1, governments.federation); p1.tiles.treaty = 1;
  start: reckoning
  steps:
    - decline: {p1: reform}
    - expect: {game.age: decline, p1: {government: anarchy, kept_tiles: [treaty]}}

ruling_41_revolution_answers_a_ban_on_a_rivals_turn:
  arrange: |
    two_empires(); p1.advantage = 20; p2.government = "galactic_empire"; p2.tech.politics = 5;
    p2.tiles.revolution = 1; for planet in [iris, urans, terra_1] { colony(p2, planet, 1); }
  start: turns
  steps:
    - p1: senate tyranny_ban
    - refuse: {p2: reform revolution dictatorship}
    - p2: reform revolution communism
    - expect: {p2.government: communism, p2.colonies.len(): 3}

ruling_41_a_defender_may_use_revolution_before_the_tactics_are_picked:
  arrange: standoff(["cruiser"], ["cruiser"]); p2.tech.politics = 3; p2.tiles.revolution = 1;
  start: turns
  steps:
    - p1: move terre abyss
    - p2: reform revolution galactic_empire
    - until: question
    - expect: {question: tactic, asked: p1, cruiser_2.power: 5}   # military 3, and 2 from the Empire

ruling_41_a_player_who_has_passed_may_use_a_tile_before_the_period_scores:
  about: Mining pays 8 each for Terre's one steel and the Federation's two.
  arrange: |
    two_empires(); at_end_of("expansion"); game.period_cards.first_period = "mining"; p1.tiles.treaty = 1;
  start: turns
  steps:
    - p1: pass
    - p1: reform treaty federation
    - expect: {game.round: 1, p1.period_points.first_period: 24}
