# Ruling 19 gives the scope of each event. One is offered whenever its owner is asked to act, and its
# reactions offer it at the other moments when it could change what happens.
kinds:
  player:
    fields:
      drafted_event: {type: events, name: event drafted}
      hand: {type: list of events, held: true, name: event in hand}
  planet:
    fields:
      boons: {type: list of boons, held: true}
  ship:
    fields:
      boons: {type: list of boons, held: true}

catalogues:
  events:
    fields:
      amount: {type: integer, default: 0}
      # What it can be played on. While there is nothing, it cannot be played.
      targets: {type: formula, args: [player], default: player}
      play: {type: script, args: [player, target]}
      icon: {type: word, default: comet, name: ""}
  # What an event leaves on a planet or a ship.
  boons:
    fields:
      lasts:
        one_of:
          game: the game
          round: a round
          move: a move

events:
  free_spaceport:
    name: Free Spaceport
    text: a spaceport on one colony, with no technology
    targets: player.colonies.filter(|planet| has_room_for(planet, buildings.spaceport))
    play: target.buildings.push("spaceport")
    icon: satellite
  galactic_lottery:
    name: Galactic Lottery
    text: "{entry.amount} gold"
    amount: 15
    play: player.gold += entry.amount
    icon: coin
  neutron_star:
    name: Neutron Star
    text: "{boons.overcharge.text} for one ship, on its next move"
    targets: player.ships
    play: target.boons.push("overcharge")
    icon: bolt
  supernova:
    name: Supernova
    text: reveals any one system in full
    targets: board.places.filter(|system| !system.explored)
    play: explore(player, target)
    icon: sun
  vanished_black_hole:
    name: Vanished Black Hole
    text: removes one black hole
    targets: game.holes
    play: erase_hole(player, target)
    icon: vortex
  ship_recovered:
    name: Ship Recovered
    text: a scout at your capital
    targets: if has_room_in_fleet(player, ship_classes.scout) { player.capital }
    play: launch(target, ship_classes.scout)
    on:
      invasion_launched:
        when: planet == holder.capital && entry.targets(holder) != ()
        do: offer_event_against(holder, ship, planet)
        text: ""
    icon: rocket
  galactic_cup:
    name: Galactic Cup
    text: "{entry.amount:round/rounds} less of unrest, global or on one planet"
    amount: 1
    targets: ([player] + player.planets).filter(|subject| subject.unrest > 0)
    play: target.unrest = max(0, target.unrest - entry.amount)
    on:
      invasion_launched: {when: is_restless(planet), do: "offer_event_against(holder, ship, planet)", text: ""}
      income_due:
        text: ""
        when: entry.targets(holder).some(|subject| subject.unrest <= entry.amount)
        do: offer(holder, ["event"])
    icon: trophy
  symbiotic_life:
    name: Symbiotic Life
    text: one planet adapts and grows faster, for good ({boons.symbiosis.text})
    targets: player.planets.filter(|planet| planet.status != "outpost")
    play: target.boons.push("symbiosis")
    icon: leaf
  great_discovery:
    name: Great Discovery
    text: one technology level
    targets: player.open_technologies
    play: gain_level(player, target)
    on:
      combat_joined: {do: "offer_event_against(holder, foe, ship)", text: ""}
      invasion_launched: {do: "offer_event_against(holder, ship, planet)", text: ""}
    icon: flask
  unexpected_help:
    name: Unexpected Help
    text: "{boons.militia.text} on one planet for a round; playable as it is invaded"
    targets: player.planets
    play: target.boons.push("militia")
    on:
      invasion_launched:
        text: ""
        do: |
          if confirm(holder, "call_for_help", planet, ship) {
              play_event(holder, events.unexpected_help, planet);
          }
    icon: shield

boons:
  overcharge:
    lasts: move
    effects:
      steps: {add: 5}
  symbiosis:
    lasts: game
    effects:
      rounds_per_step: {add: -1}
  militia:
    lasts: round
    effects:
      shield: {add: 1}

actions:
  event:
    name: Play event
    text: once a game, even in a rival's turn, just before a combat or an invasion is settled.
    hint: "{player.hand}"
    anytime: true
    # Several events can avert a bankruptcy, or soften it.
    quiet: "!(player.is_paying && player.is_short)"
    choose:
      event:
        from: player.hand
        ask: Which event?
        refusal: you have no event in hand
      target:
        from: event.targets(player)
        ask: "{event}: on what?"
        hint:
          - {when: target in technologies, show: "{research_hint(player, target)}"}
          - {when: target in player.planets, show: "{planet_in_words(target)}, {planet_state(target)}"}
          - {when: target in player.ships, show: "{ship_hint(target)}"}
        refusal: there is nothing to play it on now
    do: play_event(player, event, target)

questions:
  call_for_help:
    args: [planet, ship]
    ask: >-
      {ship} invades {planet} with {ship.owner.invasion} against your {planet.shield}. Play Unexpected Help?
