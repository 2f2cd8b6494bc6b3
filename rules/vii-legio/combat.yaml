params:
  rolls_by_shortfall: [0, 1, 2, 3]   # from no laser short of the enemy's strength
  hopeless_shortfall: 3              # no trophy from here on

tables:
  # Only 7-8 is published. The die's 0 counts as 10 (ruling 21).
  damage:
    dice: d10
    of: fittings
    results: {thruster: 1-2, laser: 3-4, scanner: 5-6, detector: 7-8, squad: 9-10}
