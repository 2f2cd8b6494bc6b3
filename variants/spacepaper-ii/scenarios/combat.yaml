# In `standoff` a cruiser's power is 3, and each slot has 1 of shields. Filled slots are numbered in
# order, the attacker's first: `squad_1`, `squad_2`.

e3_e4_e5_ruling_14_assault_meets_barricade:
  about: Two cruisers in S1 have a power of 6, which the card triples. The shields are not multiplied.
  arrange: standoff(["cruiser", "cruiser"], ["cruiser", "cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss 2
    - p1: assault
    - p2: barricade
    - expect: {p1.initiative: -1, p2.initiative: 0}
    - p2: s4a 1
    - p2: s4b
    - expect:
        squad_1.ships.sum(|ship| ship.power): 6
        squad_1: {slot: s1, attack: 18, defence: 1}
        squad_2: {attack: 0, defence: 10}
    - p1: s4b
    - expect: {p2.ships: [cruiser_3], p1.ships: [cruiser_1, cruiser_2]}

e3_the_higher_initiative_fires_first:
  about: At -1 against 1, the attacker is destroyed before it can fire.
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: normal
    - p2: s1
    - expect: {p1.ships: [], p2.ships: [cruiser_2]}

ruling_16_the_defender_wins_tied_initiative:
  about: Surprise Attack brings the attacker to the defender's 1.
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: surprise_attack
    - p2: normal
    - p1: s1
    - p2: s1
    - expect: {p1.ships: [], p2.ships: [cruiser_2]}

ruling_16_nothing_is_shown_until_both_sides_have_chosen:
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: guerrilla
    - expect: {p1.tactic: null}
    - p2: turtle
    - p1: s3a
    - expect: {p1: {tactic: guerrilla, squads: []}}

ruling_16_a_card_is_never_used_up_and_damage_does_not_last:
  about: Twice, an attack of 9 falls short of a defence of 10.
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: barricade
    - p2: s4a
    - until: round 1
    - p1: move terre abyss
    - p1: assault
    - p2: barricade
    - p2: s4a
    - expect: {p2.ships: [cruiser_2], squad_4.damage: 9}

ruling_13_each_rank_has_its_share_of_attack_and_defence:
  about: A cruiser under the Normal card has 6 to share, and shields are added once for each slot.
  arrange: standoff(["cruiser"], ["cruiser", "cruiser", "cruiser", "cruiser", "cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: normal
    - p2: s1 1
    - p2: s2a 1
    - p2: s3a 1
    - p2: s4a 2
    - expect:
        squad_2: {slot: s1, attack: 6, defence: 1}
        squad_3: {slot: s2a, attack: 9/2, defence: 5/2}
        squad_4: {slot: s3a, attack: 3, defence: 4}
        squad_5: {slot: s4a, attack: 0, defence: 13}
    - until: question
    - expect: {question: shooter, options: [s1, s2a, s3a]}

ruling_14_fractions_are_kept:
  about: The fighter's 3/2 × 3/4 × 2 falls a quarter short of the cruiser's 3 × 1/4 × 2 + 1.
  arrange: standoff(["cruiser"], ["fighter"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: normal
    - p2: normal
    - p1: s2a
    - p2: s2a
    - expect: {squad_1.damage: 9/4, p1.ships: [cruiser_1], p2.ships: [], cruiser_1.at: abyss}

ruling_3_a_colony_ship_defends_but_never_fires:
  about: In S3 it has 3/4 × 1/2 × 2 + 1.
  arrange: standoff(["cruiser"], ["colony_ship", "colony_ship"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: normal
    - p2: s3a 1
    - p2: s3b
    - until: question
    - expect: {asked: p1, question: target, squad_1.damage: 0, squad_2: {attack: 0, defence: 7/4}}

e12_only_the_frontmost_rank_can_be_hit:
  about: S1 is the only target, so the shot goes there unasked. S2 is open once S1 is gone, and S4 is not.
  arrange: standoff(["cruiser", "cruiser"], ["colony_ship", "colony_ship", "colony_ship", "fighter"]);
  start: turns
  steps:
    - p1: move terre abyss 2
    - p1: normal
    - p2: normal
    - p1: s2a 1
    - p1: s2b
    - p2: s4a
    - p2: s1 1
    - p2: s2a 1
    - p2: s2b
    - p1: s2a
    - expect: {p2.ships: [colony_ship_2, colony_ship_3, fighter_1]}
    - refuse: {p1: s4a}
    - p1: s2b
    - expect: {p2.ships: [colony_ship_2, fighter_1]}

the_sides_fire_in_turn_and_a_destroyed_slot_loses_its_shot:
  about: Each shot is 9/2 against 5/2. The attacker takes the slot that has not fired.
  arrange: standoff(["cruiser", "cruiser"], ["cruiser", "cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss 2
    - p1: normal
    - p2: normal
    - p1: s2a 1
    - p1: s2b
    - p2: s2a 1
    - p2: s2b
    - p2: s2a s2a
    - p1: s2b
    - expect: {p1.ships: [cruiser_2], p2.ships: [cruiser_3]}

damage_adds_up_and_a_slot_dies_whole:
  about: Two fighters in a Barricade have 10. They hold against 9/2, and fall to 6 more.
  arrange: standoff(["cruiser", "cruiser"], ["fighter", "fighter"]);
  start: turns
  steps:
    - p1: move terre abyss 2
    - p1: normal
    - p2: barricade
    - p1: s1 1
    - p1: s2a
    - p2: s4a 2
    - expect: {squad_3.defence: 10}
    - p1: s2a
    - expect: {squad_3.damage: 21/2, p2.ships: [], abyss.ships: [cruiser_1, cruiser_2]}

ruling_15_a_slot_with_no_defence_dies_only_when_it_is_hit:
  arrange: standoff(["cruiser"], ["colony_ship"]); p1.tech.shields = 0;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: normal
    - p2: s1
    - expect: {p1.ships: [cruiser_1], p2.ships: []}

ruling_15_damage_beyond_a_defence_is_lost:
  about: An attack of 9 would cover both slots, of 5/2 each.
  arrange: standoff(["cruiser"], ["colony_ship", "colony_ship"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: turtle
    - p2: s4a 1
    - p2: s4b
    - p1: s4a
    - expect: {p2.ships: [colony_ship_2], squad_3.damage: 0}

a_hit_equal_to_the_defence_destroys:
  arrange: standoff(["cruiser"], ["cruiser"]); p2.tech.shields = 0;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: barricade
    - p2: s4a
    - expect: {squad_2.damage: 9, p2.ships: []}

ruling_17_the_attacker_goes_back_if_both_sides_survive:
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: barricade
    - p2: s4a
    - expect: {cruiser_1: {at: terre, moved: true}, abyss.ships: [cruiser_2]}

nobody_can_fire_in_dawn:
  arrange: standoff(["cruiser"], ["cruiser"]); in_age("dawn"); p2.tech.shields = 0;
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: normal
    - p2: s1
    - expect: {terre.ships: [cruiser_1], abyss.ships: [cruiser_2]}

ruling_38_a_ship_launched_under_rivals_is_attacked:
  about: The visitor's 9 falls short of 10, so it goes back where it came from.
  arrange: |
    standoff(["cruiser"], []); govern(p2, governments.dictatorship); colony(p2, abyss, 1); stock(p2, 3, 0, 2);
  start: turns
  steps:
    - p1: move terre abyss
    - p2: ship abyss cruiser
    - p1: assault
    - p2: barricade
    - p2: s4a
    - expect: {terre.ships: [cruiser_1], abyss.ships: [cruiser_2]}

ruling_38_visitors_whose_way_back_is_held_go_to_the_nearest_free_point:
  arrange: |
    standoff([], ["cruiser"]); stock(p1, 3, 0, 2);
    cruiser_1.at = terre; cruiser_1.came_from = abyss_terre_1; fleet(p1, abyss_terre_1, ["fighter"]);
  start: turns
  steps:
    - p1: ship terre cruiser
    - p2: assault
    - p1: barricade
    - p1: s4a
    - expect: {terre.ships: [cruiser_2], abyss.ships: [cruiser_1]}
