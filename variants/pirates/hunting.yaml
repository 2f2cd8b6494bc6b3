# Pirates never attack a ship, but a ship may attack them.
params:
  bounty: 3

kinds:
  player:
    fields:
      bands_beaten: {type: integer, name: bands of pirates beaten}

stats:
  bounty: {of: player, base: params.bounty}

actions:
  hunt:
    name: Hunt pirates
    text: >-
      with a ship in their system that has not attacked, jumped or invaded; it is the ship's attack, and ends
      its move. Stronger than the band, it beats it and takes its loot and a bounty of {params.bounty} gold.
      Weaker, it loses the combat. A tie changes nothing.
    hint: in a ship's system
    phase: [orders, arrivals]
    choose:
      ship:
        from: player.ships.filter(|ship| !ship.spent && !ship.disarmed && !ship.at.bands.is_empty())
        ask: Which ship attacks the pirates?
        hint: "{ship.at}: power {ship.power} against {ship.at.bands.first().strength}"
        refusal: no ship of yours that can still attack is in a system with pirates
    do: hunt(ship, ship.at.bands.first())

messages:
  band_beaten:
    args: [player, system, gold]
    alert: true
    en: "{player} beats the pirates at {system}, and gains {gold} gold."

bots:
  steward:
    rates:
      hunt: if ship.power > ship.at.bands.first().strength { params.unlimited } else { 0 }
