params:
  least_resistance: 1   # of outposts and of asteroids (ruling 12)
  # Ruling 21: a cruiser may invade in the round it arrives, unless it has attacked.
  invade_on_arrival: true

kinds:
  planet:
    fields:
      lost_resistance: {type: integer, name: {en: resistance lost, fr: résistance perdue}}
      captured_from: {type: player, name: {en: captured from, fr: prise à}}
    derived:
      # A planet under invasion makes and builds nothing, unless it is a capital.
      is_blockaded: planet.lost_resistance > 0 && planet.status != "capital"

stats:
  invasion: {name: invasion, of: player}
  defence: {name: {en: defence, fr: défense}, of: player}
  shield: {name: {en: defence, fr: défense}, of: planet, base: player.defence}
  resistance:
    name: {en: resistance, fr: résistance}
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
    name: {en: Invade, fr: Envahir}
    text:
      en: the planet below a cruiser, with no rival ship in its orbit or in wide orbit. It ends the move.
      fr: la planète sous un croiseur, sans vaisseau rival sur son orbite ni en orbite large. Le déplacement prend fin.
    phase: [orders, arrivals]
    choose:
      ship:
        from: player.ships.filter(|ship| ship.class.invades && ship.orbit != ())
        ask: {en: Which ship invades?, fr: Quel vaisseau envahit ?}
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
    fr: "{ship} de {ship.owner} envahit {planet} de {owner} : {attack} contre {defence}."
  invasion_foiled:
    args: [ship, planet]
    en: "{ship} cannot invade {planet}, which a ship now guards."
    fr: "{ship} ne peut envahir {planet}, qu'un vaisseau garde à présent."
  resists: {args: [planet, resistance], en: "{planet} is worn down to resistance {resistance}.", fr: "{planet} n'a plus qu'une résistance de {resistance}."}
  settlers_driven_off:
    args: [player, planet, owner]
    alert: true
    en: "{player} drives {owner}'s settlers off {planet}."
    fr: "{player} chasse de {planet} les colons de {owner}."
  captured:
    args: [player, planet, loser]
    alert: true
    en: "{player} takes {planet} from {loser}."
    fr: "{player} prend {planet} à {loser}."
  eliminated: {args: [loser], alert: true, en: "{loser} has lost the capital and is out.", fr: "{loser} a perdu sa capitale et quitte la partie."}
