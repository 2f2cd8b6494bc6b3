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
  invasion: {of: player}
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
        hint:
          - "{ship.orbit}: {player.invasion} against defence {ship.orbit.shield}"
          - resistance {ship.orbit.resistance}
          - when: ship.orbit.is_colony && !has_room_for_colony(player)
            show: taking it forces a change of government
        refusal: you have no cruiser in a planet's orbit
    requires:
      has_power: player.invasion > 0   # ruling 13
      is_ready:
        when: if params.invade_on_arrival { !ship.spent } else { !ship.moved }
        refusal: it has {invasion_bar()} this round, or went unpaid
      has_not_attacked: {when: "!ship.disarmed", refusal: it cannot attack again this round}   # ruling 22
      is_hostile:
        when: ship.orbit.owner != () && are_rivals(player, ship.orbit.owner)
        refusal: no rival holds {ship.orbit}
      skies_are_clear: {when: "!is_guarded(ship.orbit, ship)", refusal: "a rival ship guards {ship.orbit}"}
    do: invade(ship, ship.orbit)

messages:
  invaded:
    args: [ship, planet, owner, attack, defence]
    alert: true
    en: "{ship.owner}'s {ship} invades {owner}'s {planet}: {attack} against {defence}."
  settlers_driven_off:
    args: [player, planet, owner]
    alert: true
    en: "{player} drives {owner}'s settlers off {planet}."
  captured: {args: [player, planet, loser], alert: true, en: "{player} takes {planet} from {loser}."}
  eliminated: {args: [loser], alert: true, en: "{loser} has lost the capital and is out."}
