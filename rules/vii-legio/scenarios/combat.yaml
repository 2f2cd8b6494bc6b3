e11_the_bireme_takes_a_detector_and_leaves_a_trophy:
  arrange: launch(2, s1); p1.class = "spatha"; p1.ship = classes.spatha.start;
  dice: [xeno_bireme, 7]
  steps:
    - p1: explore
    - p1: "no"
    - until: question
    - expect: {asked: p1, p1: {ship.detector: 0, points: 1, experience.science: 1, hand: 5}}

ruling_21_the_rolls_and_the_trophy_are_settled_first:
  about: The first roll takes the only laser. There is no third roll, and the second finds an empty track.
  arrange: launch(2, s1); p1.ship.laser = 1;
  dice: [xeno_trireme, 3, 4]
  steps:
    - p1: explore
    - expect: {p1: {points: 2, ship: {thruster: 2, laser: 0, scanner: 1, squad: 1}}}

an_unarmed_ship_takes_the_full_damage_and_no_trophy:
  arrange: launch(2, s1);
  dice: [xeno_trireme, 2, 5, 10, xeno_skiff, 8]
  steps:
    - p1: explore
    - p1: explore
    - expect: {p1: {points: 0, experience.science: 2, ship: {thruster: 1, scanner: 0, squad: 0}}}
