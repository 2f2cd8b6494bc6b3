a_cube_comes_back_in_round_8_and_not_in_round_7:
  arrange: begin(); bury(p1, 2, 0, 0);
  round: 7
  dice: [deep_field, science_prize]
  steps:
    - p1: idle build
    - until: round 7
    - expect: {p1.pit.energy: 2}
    - until: recovery
    - expect: {p1: {pit.energy: 1, storage.energy: 6}}
