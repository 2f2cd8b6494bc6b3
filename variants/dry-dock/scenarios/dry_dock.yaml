changes: [ruling_20_the_base_repairs_nothing]

the_base_restores_what_is_missing_and_takes_nothing:
  arrange: launch(1, s1); p1.ship.scanner = 0; p1.ship.squad = 3;
  steps:
    - p1: dock
    - expect: {p1.ship: {thruster: 2, laser: 0, scanner: 1, squad: 3}}
