kinds:
  player:
    fields:
      race: {type: races, held: true}

catalogues:
  races:
    fields:
      home: {type: home_worlds, name: home world}
      # The technology that starts one level up. With none, the player picks it (ruling 1).
      head_start: {type: technologies, default: null}
      favourite: {type: governments, name: favourite government}
      # Rounds for each step of settling, and for each point of growth.
      adaptation: integer by planet_types
      icon: {type: word, default: alien, name: ""}
      colour: {type: word, default: teal, name: ""}
  home_worlds:
    fields:
      type: planet_types
      size: sizes

races:
  humans:
    name: Humans
    home: terra
    head_start: adaptability
    favourite: colonialism
    adaptation: {terran: 0, ocean: 1, lava: 2, barren: 5, frozen: 4, gas: 3, living: 0}
    icon: person
    colour: green
  brachies:
    name: Brachiès
    home: urans
    head_start: sensors
    favourite: technocracy
    adaptation: {terran: 1, ocean: 0, lava: 3, barren: 4, frozen: 2, gas: 5, living: 0}
    icon: squid
    colour: royalblue
  vulcans:
    name: Vulcans
    home: elysium
    head_start: weapons
    favourite: capitalism
    adaptation: {terran: 2, ocean: 3, lava: 0, barren: 1, frozen: 5, gas: 4, living: 0}
    icon: flame
    colour: firebrick
  mecas:
    name: Mecas
    home: autosyx
    head_start: invasion
    favourite: nationalism
    adaptation: {terran: 5, ocean: 4, lava: 1, barren: 0, frozen: 3, gas: 2, living: 0}
    icon: robot
    colour: dimgray
  kelvins:
    name: Kelvins
    home: iris
    head_start: defence
    favourite: democrature
    adaptation: {terran: 4, ocean: 2, lava: 5, barren: 3, frozen: 0, gas: 1, living: 0}
    icon: snowflake
    colour: lightblue
  ethers:
    name: Ethers
    home: magnus
    favourite: federalism
    adaptation: {terran: 3, ocean: 5, lava: 4, barren: 2, frozen: 1, gas: 0, living: 0}
    icon: wind
    colour: plum

# The first edition leaves most of them unnamed; these names follow the second.
home_worlds:
  terra: {name: Terra, type: terran, size: medium}
  urans: {name: Urans, type: ocean, size: large}
  elysium: {name: Elysium, type: lava, size: small}
  autosyx: {name: Autosyx, type: barren, size: dwarf}
  iris: {name: Iris, type: frozen, size: large}
  magnus: {name: Magnus, type: gas, size: giant}

questions:
  head_start:
    ask: Which technology starts one level up?
    hint: "{research_hint(player, option)}"
