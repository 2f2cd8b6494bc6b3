# What a system turns out to hold. Every roll is 2d6.
kinds:
  place:
    name: system
    fields:
      star: stars
      explored: flag
    derived:
      planets: {all: planet, by: system}
      owners: place.planets.flat_map(|planet| planet.owner).unique()
      adjacent: "routes(place, #{stop_at: board.places}).places.skip(1).filter(|point| !point.waypoint)"

tables:
  star:
    dice: 2d6
    of: stars
    results:
      brown_dwarf: 2
      red_dwarf: 6-7
      yellow_dwarf: 8-9
      red_giant: 3-4
      blue_giant: 5
      red_supergiant: 11
      double_star: 12
      black_hole: 10

catalogues:
  stars:
    fields:
      # A hole has no planets, and follows the rules in black_holes.yaml.
      hole: {type: flag, default: false, name: black hole}
      planet_count: {type: table of integer, dice: 2d6, default: null}
      planet_type: {type: table of planet_types, dice: 2d6, default: null}

stars:
  brown_dwarf:
    planet_count: {1: 5-8, 2: 9-11, 3: 4, 4: 3, 5: 2, 6: 12}
    planet_type: {terran: 2, gas: 10-12, frozen: 5-7, ocean: 4, barren: 8-9, lava: 3}
  red_dwarf:
    planet_count: {1: 11-12, 2: 5-6, 3: 7-8, 4: 9-10, 5: 3-4, 6: 2}
    planet_type: {terran: 11, gas: 9-10, frozen: 6-7, ocean: 8, barren: 2-4, lava: 5, living: 12}
  yellow_dwarf:
    planet_count: {1: 12, 2: 2-3, 3: 4-5, 4: 6-7, 5: 8-9, 6: 10-11}
    planet_type: {terran: 7-8, gas: 10, frozen: 9, ocean: 5-6, barren: 2, lava: 11-12, living: 3-4}
  red_giant:
    planet_count: {1: 8-9, 2: 6-7, 3: 2-5, 4: 10-11, 5: 12}
    planet_type: {terran: 11-12, gas: 5-6, frozen: 2, ocean: 4, barren: 9-10, lava: 7-8, living: 3}
  blue_giant:
    planet_count: {1: 6-7, 2: 8-10, 3: 2-5, 4: 11-12}
    planet_type: {terran: 12, gas: 5, ocean: 4, barren: 6-8, lava: 9-11, living: 2-3}
  red_supergiant:
    planet_count: {1: 7-11, 2: 2-6, 3: 12}
    planet_type: {terran: 11-12, gas: 4-5, barren: 2-3, lava: 6-10}
  double_star:
    planet_count: {1: 2-3, 2: 4-5, 3: 6-7, 4: 8-9, 5: 10-11, 6: 12}
    planet_type: {terran: 2-4, gas: 5-6, frozen: 10, barren: 7-9, living: 11-12}
  black_hole:
    hole: true

stats:
  sensor_reach: {of: player}
  sees_planets: {name: sensors show planets, of: player, base: false}

moments:
  system_explored:
    text: A player has revealed a system in full.
    args: [player, system]

messages:
  star_seen: {args: [player, system, star], en: "{player} sights {system}: {star}."}
  explored:
    args: [player, system, star, planets]
    alert: true
    en: "{player} explores {system}: {star}, with {planets}."
