ruling_8_each_seat_takes_a_race_and_a_capital_with_one_habitat:
  dice: [mining, colonial, military, crushing]
  steps:
    - p1: pick_race humans
    - refuse: {p1: gaia}
    - p1: terra_1
    - refuse: {p2: pick_race humans}
    - p2: pick_race ethers
    - expect:
        p1: {capital: terra_1, planets: [terra_1], government: anarchy, science: 0, culture: 0, advantage: 0}
        p2: {capital: magnus, advantage: 2}
        terra_1: {population: 1, built: {habitat: 1}}
        colony_ship_1: {owner: p1, at: terra_1}
        ship_classes_of(p2): [fighter, fighter]
        game.period_cards: {first_period: mining, second_period: colonial}
        p1.secret_card.value: military
        p2.secret_card.value: crushing
        game.victory_deck.size: 6

ruling_9_four_players_pick_among_six_races_and_later_seats_get_advantage:
  players: 4
  seed: 1
  steps:
    - p1: pick_race vulcans
    - p2: pick_race brachies
    - p2: uzai
    - p3: pick_race mecas
    - p3: elyion_iii
    - p4: pick_race kelvins
    - p4: ellya
    - expect:
        races.len(): 6
        game.seats.map(|player| player.advantage): [0, 2, 3, 4]
        ship_classes_of(p1): []
        ship_classes_of(p2): [cruiser]
        ship_classes_of(p3): [fighter]
        ship_classes_of(p4): [fighter]

ruling_34_vulcans_double_the_advantage_of_their_seat:
  seed: 1
  steps:
    - p1: pick_race ethers
    - p2: pick_race vulcans
    - expect: {p2.advantage: 4}

the_first_round_opens_in_dawn_with_an_income:
  seed: 1
  steps:
    - p1: pick_race ethers
    - p2: pick_race vulcans
    - until: income
    - expect:
        game: {round: 1, age: dawn, age_ends: 5}
        by_ore(p1.ore): [6, 11, 6]
        p1.science: 1

players_take_one_action_each_and_a_pass_is_final:
  arrange: two_empires(); p1.science = 30; p2.science = 30;
  start: turns
  steps:
    - p1: research range
    - until: question
    - expect: {asked: p2}
    - p2: pass
    - p1: research range
    - until: question
    - expect: {asked: p1}
    - p1: research range
    - expect: {game.round: 1, p1.tech.range: 3, p2.science: 30}

ruling_32_the_first_seat_opens_every_round:
  arrange: two_empires(); p2.science = 10;
  start: turns
  steps:
    - p1: pass
    - p2: research range
    - until: round 1
    - until: question
    - expect: {game.round: 2, asked: p1}

income_adds_production_and_readies_ships_and_energy:
  arrange: |
    two_empires(); in_age("expansion"); stock(p1, 1, 2, 3); colony(p1, terre, 2);
    powered_row(terre, "laboratory", 2); powered_row(terre, "entertainment", 1);
    terre.energy_spent = 2; fleet(p1, terre, ["fighter"]); for ship in p1.ships { ship.moved = true; }
  start: income
  steps:
    - until: income
    - expect:
        by_ore(p1.ore): [3, 4, 4]
        p1: {science: 2, culture: 1}
        terre.energy_spent: 0
        fighter_1.moved: false

the_planets_have_their_printed_figures:
  about: Type, size, energy at each population, deposits and colonisation bonus.
  arrange: two_empires();
  steps:
    - expect:
        colony_sheet(mecatron): [barren, large, [3, 2, 1, 0], [1, 1, 4], [0, 0, 2]]
        colony_sheet(eka_a): [barren, medium, [4, 2], [1, 1, 2], [0, 0, 1]]
        colony_sheet(eka_b): [barren, medium, [4, 2], [1, 1, 2], [0, 0, 1]]
        colony_sheet(autosyx): [barren, small, [5], [1, 1, 2], [0, 0, 1]]
        colony_sheet(gaia): [telluric, large, [3, 2, 1, 0], [3, 2, 2], [2, 1, 1]]
        colony_sheet(terre): [telluric, medium, [3, 2], [2, 2, 1], [1, 1, 1]]
        colony_sheet(terra_1): [telluric, medium, [3, 2], [2, 2, 1], [1, 1, 1]]
        colony_sheet(sigma): [telluric, small, [3], [1, 1, 1], [1, 0, 0]]
        colony_sheet(fresca): [frozen, large, [3, 2, 1, 0], [1, 4, 1], [0, 2, 1]]
        colony_sheet(ellya): [frozen, medium, [3, 2], [1, 3, 1], [0, 1, 1]]
        colony_sheet(iris): [frozen, medium, [3, 2], [1, 3, 1], [0, 1, 1]]
        colony_sheet(mollis): [frozen, small, [2], [0, 2, 1], [0, 1, 0]]
        colony_sheet(magnus): [gas, large, [3, 2, 1, 0], [4, 1, 1], [2, 1, 1]]
        colony_sheet(lowa_a): [gas, medium, [3, 2], [3, 1, 1], [2, 0, 0]]
        colony_sheet(lowa_b): [gas, medium, [3, 2], [3, 1, 1], [2, 0, 0]]
        colony_sheet(erytma): [gas, small, [3], [1, 0, 1], [1, 0, 0]]
        colony_sheet(elysium): [volcanic, large, [3, 2, 1, 0], [2, 1, 3], [0, 1, 2]]
        colony_sheet(elyion_i): [volcanic, medium, [3, 2], [2, 0, 2], [1, 0, 1]]
        colony_sheet(elyion_ii): [volcanic, medium, [3, 2], [2, 0, 2], [1, 0, 1]]
        colony_sheet(elyion_iii): [volcanic, small, [5], [1, 1, 1], [0, 0, 1]]
        colony_sheet(abyss): [oceanic, large, [3, 2, 1, 0], [1, 3, 2], [0, 2, 1]]
        colony_sheet(urans): [oceanic, medium, [3, 2], [1, 2, 1], [0, 1, 1]]
        colony_sheet(uzai): [oceanic, medium, [3, 2], [1, 2, 1], [0, 1, 1]]
        colony_sheet(steros): [oceanic, small, [3], [0, 1, 1], [0, 1, 0]]

the_galaxy_has_its_printed_lanes:
  about: 76 segments join 24 planets and 50 anchors.
  arrange: two_empires();
  steps:
    - expect:
        board.places.len(): 24
        board.points.len(): 74
        board.points.sum(|point| point.neighbours.len()) / 2: 76
        abyss.distance(ellya): 3
        abyss.distance(terre): 2
        autosyx.distance(gaia): 2
        eka_b.distance(lowa_a): 3
        elyion_ii.distance(mecatron): 4
        elyion_iii.distance(eka_b): 3
        elyion_iii.distance(mollis): 4
        elyion_iii.distance(urans): 3
        erytma.distance(uzai): 3
        fresca.distance(eka_a): 2
        fresca.distance(elyion_i): 3
        gaia.distance(ellya): 3
        gaia.distance(mecatron): 5
        iris.distance(elysium): 2
        iris.distance(urans): 2
        lowa_a.distance(gaia): 2
        lowa_b.distance(elyion_ii): 4
        lowa_b.distance(steros): 3
        magnus.distance(elyion_i): 3
        magnus.distance(uzai): 3
        mecatron.distance(erytma): 2
        steros.distance(sigma): 3
        terra_1.distance(iris): 3
        terre.distance(lowa_b): 2
        urans.distance(eka_a): 4
        uzai.distance(autosyx): 3
