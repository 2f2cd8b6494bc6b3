# Pirates never attack a ship, but a ship may attack them.
params:
  bounty: 3

kinds:
  player:
    fields:
      bands_beaten: {type: integer, name: {en: bands of pirates beaten, fr: bandes de pirates vaincues}}

stats:
  bounty: {name: {en: bounty on a band, fr: prime par bande}, of: player, base: params.bounty}

actions:
  hunt:
    name: {en: Hunt pirates, fr: Chasser les pirates}
    text:
      en: >-
        with a ship in their system that has not attacked, jumped or invaded; it is the ship's attack, and
        ends its move. Stronger than the band, it beats it and takes its loot and a bounty of {params.bounty}
        gold. Weaker, it loses the combat. A tie changes nothing.
      fr: >-
        avec un vaisseau de leur système qui n'a ni attaqué, ni sauté, ni envahi ; c'est son attaque, et il ne
        bouge plus. Plus fort que la bande, il la vainc et prend son butin et une prime de {params.bounty}
        d'or. Plus faible, il perd le combat. Une égalité ne change rien.
    hint: {en: in a ship's system, fr: dans le système d'un vaisseau}
    phase: [orders, arrivals]
    choose:
      ship:
        from: player.ships.filter(|ship| !ship.spent && !ship.disarmed && !ship.at.bands.is_empty())
        ask: {en: Which ship attacks the pirates?, fr: Quel vaisseau attaque les pirates ?}
        hint:
          en: "{ship.at}: power {ship.power} against {ship.at.bands.first().strength}"
          fr: "{ship.at} : puissance {ship.power} contre {ship.at.bands.first().strength}"
    do: hunt(ship, ship.at.bands.first())

messages:
  hunted:
    args: [ship, attack, strength]
    en: "{ship.owner}'s {ship} attacks the pirates: {attack} against {strength}."
    fr: "{ship} de {ship.owner} attaque les pirates : {attack} contre {strength}."
  band_beaten:
    args: [player, system, gold]
    alert: true
    en: "{player} beats the pirates at {system}, and gains {gold} gold."
    fr: "{system} : {player} vainc les pirates et gagne {gold} d'or."

bots:
  steward:
    rates:
      hunt: if ship.power > ship.at.bands.first().strength { params.unlimited } else { 0 }
