# In `standoff` a cruiser's power is 3, and each slot has 1 of shields. Filled slots are numbered in
# order, the attacker's first: `squad_1`, `squad_2`.

each_role_has_its_own_cards:
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - until: question
    - expect: {options: [normal, assault, surprise_attack, focused_fire, kamikaze, guerrilla]}
    - p1: normal
    - until: question
    - expect: {options: [normal, turtle, focused_fire, kamikaze, barricade, escort, retreat]}

normal_doubles_and_opens_every_slot:
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: normal
    - p2: normal
    - until: question
    - expect: {p1.initiative: 0, p2.initiative: 1, options: [s1, s2a, s2b, s3a, s3b, s3c, s4a, s4b]}
    - p1: s3a
    - p2: s1
    - expect: {squad_1.damage: 6, p1.ships: []}

turtle_doubles_in_the_back_ranks_and_fires_early:
  about: Its 3 × 1/2 × 2 destroys a Surprise Attack before that can fire.
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: surprise_attack
    - p2: turtle
    - p1: s1
    - until: question
    - expect: {p2.initiative: 2, options: [s3a, s3b, s3c, s4a, s4b]}
    - p2: s3a
    - expect: {squad_1.damage: 3, squad_2.damage: 0, p1.ships: []}

surprise_attack_fires_before_a_slower_card:
  about: It deals 3 × 3/2, at initiative 1 against Focused Fire's 0.
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: surprise_attack
    - p2: focused_fire
    - until: question
    - expect: {p1.initiative: 1, p2.initiative: 0, options: [s1, s2a, s2b]}
    - p1: s1
    - p2: s1
    - expect: {squad_2.damage: 9/2, p1.ships: [cruiser_1], p2.ships: []}

guerrilla_doubles_in_s3_only:
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: guerrilla
    - p2: barricade
    - until: question
    - expect: {p1.initiative: -1, options: [s3a, s3b, s3c]}
    - p1: s3b
    - until: question
    - expect: {options: [s4a, s4b]}
    - p2: s4a
    - expect: {squad_2.damage: 3}

ruling_39_focused_fire_reaches_any_rank_and_no_second_slot:
  about: Its first shot, of 3, destroys the 5/2 in S4. The second is lost, though S1 has only 1.
  arrange: standoff(["cruiser", "cruiser"], ["colony_ship", "colony_ship"]);
  start: turns
  steps:
    - p1: move terre abyss 2
    - p1: focused_fire
    - p2: normal
    - until: question
    - expect: {p1.initiative: -1, options: [s1, s2a, s2b]}
    - p1: s1 1
    - p1: s2a
    - p2: s1 1
    - p2: s4a
    - p1: s4a   # the target
    - p1: s1    # the first to fire
    - expect: {squad_4.damage: 3, squad_3.damage: 0, p2.ships: [colony_ship_1]}

kamikaze_fires_first_and_is_lost_even_if_it_wins:
  about: It deals 3 × 3, at initiative 2 against 1.
  arrange: standoff(["cruiser"], ["cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: kamikaze
    - p2: normal
    - expect: {p1.initiative: 2}
    - p2: s1
    - expect: {squad_1: {slot: s1, damage: 0}, squad_2.damage: 9, p1.ships: [], p2.ships: []}

a_defender_who_plays_kamikaze_leaves_the_point_to_the_survivors:
  about: Its 9/2 falls short of the 7 in S4.
  arrange: standoff(["cruiser"], ["fighter"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: normal
    - p2: kamikaze
    - p1: s4a
    - expect: {p2.ships: [], cruiser_1.at: abyss}

ruling_39_escort_triples_one_lone_ship_in_s3:
  arrange: standoff(["cruiser"], ["cruiser", "cruiser", "cruiser", "cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss
    - p1: assault
    - p2: escort
    - until: question
    - expect: {p2.initiative: 1, options: [s1, s2a, s2b, s3a, s3b, s3c]}
    - p2: s3a 2
    - p2: s3b 1
    - p2: s3c
    - refuse: {p2: s3a}
    - p2: s3c
    - expect:
        squad_3: {attack: 3/2, defence: 5/2}
        squad_4: {attack: 9/2, defence: 11/2}

ruling_39_retreat_allows_each_side_one_shot:
  about: Each cruiser has 3 × 1/2 + 1, so the attacker's second shot would have destroyed the other.
  arrange: standoff(["cruiser", "cruiser"], ["cruiser", "cruiser"]);
  start: turns
  steps:
    - p1: move terre abyss 2
    - p1: normal
    - p2: retreat
    - p1: s1 1
    - p1: s2a
    - until: question
    - expect: {p2.initiative: -1, options: [s4a, s4b]}
    - p2: s4a 1
    - p2: s4b
    - expect: {squad_3.defence: 5/2}
    - p1: s1 s4a
    - expect: {p2.ships: [cruiser_4], terre.ships: [cruiser_1, cruiser_2]}
