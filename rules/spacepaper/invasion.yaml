params:
  least_resistance: 1   # of outposts and of asteroids (ruling 12)
  # Ruling 21: a cruiser may invade in the round it arrives, unless it has attacked.
  invade_on_arrival: true

kinds:
  planet:
    fields:
      lost_resistance: {type: integer, name: resistance lost}
      captured_from: player
    derived:
      # A planet under invasion makes and builds nothing, unless it is a capital.
      is_blockaded: planet.lost_resistance > 0 && planet.status != "capital"

stats:
  invasion: {name: invasion, of: player}
  defence: {of: player}
  shield: {name: defence, of: planet, base: player.defence}
  resistance:
    of: planet
    base: max(params.least_resistance, planet.population) - planet.lost_resistance

moments:
  invasion_launched:
    text: A ship invades a planet; the two powers have not been compared yet.
    args: [planet, ship]
  planet_captured:
    text: A planet has changed hands.
    args: [planet, loser]

actions:
  invade:
    name: Invade
    text: the planet below a cruiser, with no rival ship in its orbit or in wide orbit. It ends the move.
    phase: [orders, arrivals]
    choose:
      ship:
        from: player.ships.filter(|ship| ship.class.invades && ship.orbit != ())
        ask: Which ship invades?
        hint: "{invasion_hint(player, ship.orbit)}"
    requires:
      has_power: player.invasion > 0   # ruling 13
      is_ready: if params.invade_on_arrival { !ship.spent } else { !ship.moved }
      has_not_attacked: "!ship.disarmed"   # ruling 22
      is_hostile: ship.orbit.owner != () && are_rivals(player, ship.orbit.owner)
      skies_are_clear: "!is_guarded(ship.orbit, ship)"
    do: invade(ship, ship.orbit)

messages:
  invaded:
    args: [ship, planet, owner, attack, defence]
    alert: true
    en: "{ship.owner}'s {ship} invades {owner}'s {planet}: {attack} against {defence}."
  invasion_foiled: {args: [ship, planet], en: "{ship} cannot invade {planet}, which a ship now guards."}
  resists: {args: [planet, resistance], en: "{planet} is worn down to resistance {resistance}."}
  settlers_driven_off:
    args: [player, planet, owner]
    alert: true
    en: "{player} drives {owner}'s settlers off {planet}."
  captured: {args: [player, planet, loser], alert: true, en: "{player} takes {planet} from {loser}."}
  eliminated: {args: [loser], alert: true, en: "{loser} has lost the capital and is out."}
