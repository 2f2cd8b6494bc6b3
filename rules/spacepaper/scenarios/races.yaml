humans_at_the_start:
  about: Humans start on a medium terran planet with Adaptability 2, and favour Colonialism.
  dice: [p1]
  steps:
    - p1: pick_race humans
    - expect:
        p1.capital: {type: terran, size: medium, population: 6, gold_yield: 3, science_yield: 3, energy: 2}
        technologies.filter(|technology| p1.tech[technology] > 1): [adaptability]
        p1.tech.adaptability: 2
        p1.race.favourite: colonialism
        adaptation_numbers(p1): [0, 1, 2, 5, 4, 3]

brachies_at_the_start:
  about: Brachiès start on a large ocean planet with Sensors 2, and favour Technocracy.
  dice: [p1]
  steps:
    - p1: pick_race brachies
    - expect:
        p1.capital: {type: ocean, size: large, population: 8, gold_yield: 1, science_yield: 5, energy: 1}
        technologies.filter(|technology| p1.tech[technology] > 1): [sensors]
        p1.tech.sensors: 2
        p1.race.favourite: technocracy
        adaptation_numbers(p1): [1, 0, 3, 4, 2, 5]

vulcans_at_the_start:
  about: Vulcans start on a small lava planet with Weapons 2, and favour Capitalism.
  dice: [p1]
  steps:
    - p1: pick_race vulcans
    - expect:
        p1.capital: {type: lava, size: small, population: 4, gold_yield: 5, science_yield: 2, energy: 1}
        technologies.filter(|technology| p1.tech[technology] > 1): [weapons]
        p1.tech.weapons: 2
        p1.race.favourite: capitalism
        adaptation_numbers(p1): [2, 3, 0, 1, 5, 4]

mecas_at_the_start:
  about: Mecas start on a dwarf barren planet with Invasion 2, and favour Nationalism.
  dice: [p1]
  steps:
    - p1: pick_race mecas
    - expect:
        p1.capital: {type: barren, size: dwarf, population: 2, gold_yield: 2, science_yield: 1, energy: 5}
        technologies.filter(|technology| p1.tech[technology] > 1): [invasion]
        p1.tech.invasion: 2
        p1.race.favourite: nationalism
        adaptation_numbers(p1): [5, 4, 1, 0, 3, 2]

kelvins_at_the_start:
  about: Kelvins start on a large frozen planet with Defence 2, and favour Democrature.
  dice: [p1]
  steps:
    - p1: pick_race kelvins
    - expect:
        p1.capital: {type: frozen, size: large, population: 8, gold_yield: 2, science_yield: 3, energy: 3}
        technologies.filter(|technology| p1.tech[technology] > 1): [defence]
        p1.tech.defence: 2
        p1.race.favourite: democrature
        adaptation_numbers(p1): [4, 2, 5, 3, 0, 1]

ethers_at_the_start:
  about: >-
    Ethers start on a giant gas planet with a technology of their choice at level 2, and favour Federalism.
  dice: [p1]
  steps:
    - p1: pick_race ethers
    - p1: range
    - expect:
        p1.capital: {type: gas, size: giant, population: 10, gold_yield: 2, science_yield: 2, energy: 3}
        technologies.filter(|technology| p1.tech[technology] > 1): [range]
        p1.tech.range: 2
        p1.race.favourite: federalism
        adaptation_numbers(p1): [3, 5, 4, 2, 1, 0]
