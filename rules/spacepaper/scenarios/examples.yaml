# The worked examples. Every figure comes from the manual or the sheets.
e2_revealing_a_system:
  about: Rolls of 5, 4 and 12 reveal a blue giant with three planets, the first of them terran.
  arrange: two_empires(p1, p2); ship(p1, "scout", terra);
  start: movement
  dice: [5, 4, 12, lava, gas, 7, 7, 7]
  steps:
    - p1: move scout_1 virgo0
    - expect:
        virgo0.star: blue_giant
        virgo0.planets.map(|planet| planet.type): [terran, lava, gas]
        scout_1: {at: virgo0, orbit: null}

e11_the_gold_rush:
  about: Vulcans with the Financier under Capitalism win by doing nothing, as in the printed game.
  arrange: |
    empire(p1, "vulcans", "capitalism", koi2);
    empire(p2, "mecas", "republic", ft22);
    p1.leader = "financier";
    ship(p1, "scout", elysium);
  steps:
    - until: resources
    - expect: {p1.gold: 14}
    - until: upkeep
    - expect: {p1.gold: 16}
    - until: round 9
    - refuse: {p1: pass}
    - p1: research stability
    - until: end
    - expect: {ending: economic, winners: [p1], game.round: 13, p1.gold: 206}
