# Ruling 19 gives the scope of each event. One is offered whenever its owner is asked to act, and its
# reactions offer it at the other moments when it could change what happens.
kinds:
  player:
    fields:
      drafted_event: {type: events, name: {en: event drafted, fr: événement choisi}}
      hand: {type: list of events, held: true, name: {en: event in hand, fr: événement en main}}
  planet:
    fields:
      boons: {type: list of boons, held: true, name: {en: boons, fr: faveurs}}
  ship:
    fields:
      boons: {type: list of boons, held: true, name: {en: boons, fr: faveurs}}

catalogues:
  events:
    fields:
      amount: {type: integer, default: 0, name: {en: amount, fr: quantité}}
      # What it can be played on. While there is nothing, it cannot be played.
      targets: {type: formula, args: [player], default: player}
      play: {type: script, args: [player, target]}
  # What an event leaves on a planet or a ship.
  boons:
    fields:
      lasts:
        name: {en: lasts, fr: durée}
        one_of:
          game: {en: the game, fr: la partie}
          round: {en: a round, fr: un tour}
          move: {en: a move, fr: un déplacement}

events:
  free_spaceport:
    name: {en: Free Spaceport, fr: Spatioport offert}
    text: {en: "a spaceport on one colony, with no technology", fr: "un spatioport sur une colonie, sans technologie"}
    targets: player.colonies.filter(|planet| has_room_for(planet, buildings.spaceport))
    play: target.buildings.push("spaceport")
  galactic_lottery:
    name: {en: Galactic Lottery, fr: Loterie galactique}
    text: {en: "{entry.amount} gold", fr: "{entry.amount} d'or"}
    amount: 15
    play: player.gold += entry.amount
  neutron_star:
    name: {en: Neutron Star, fr: Étoile à neutrons}
    text:
      en: "{boons.overcharge.text} for one ship, on its next move"
      fr: "{boons.overcharge.text} pour un vaisseau, la prochaine fois qu'il bouge"
    targets: player.ships
    play: target.boons.push("overcharge")
  supernova:
    name: Supernova
    text: {en: reveals any one system in full, fr: révèle entièrement un système au choix}
    targets: board.places.filter(|system| !system.explored)
    play: explore(player, target)
  vanished_black_hole:
    name: {en: Vanished Black Hole, fr: Trou noir disparu}
    text: {en: removes one black hole, fr: supprime un trou noir}
    targets: game.holes
    play: erase_hole(player, target)
  ship_recovered:
    name: {en: Ship Recovered, fr: Vaisseau retrouvé}
    text: {en: a scout at your capital, fr: un éclaireur à votre capitale}
    targets: if has_room_in_fleet(player, ship_classes.scout) { player.capital }
    play: launch(target, ship_classes.scout)
    on:
      invasion_launched:
        when: planet == holder.capital && entry.targets(holder) != ()
        do: offer_event_against(holder, ship, planet)
  galactic_cup:
    name: {en: Galactic Cup, fr: Coupe galactique}
    text:
      en: "{entry.amount:round/rounds} less of unrest, global or on one planet"
      fr: "{entry.amount:tour/tours} de mécontentement en moins, global ou sur une planète"
    amount: 1
    targets: ([player] + player.planets).filter(|subject| subject.unrest > 0)
    play: target.unrest = max(0, target.unrest - entry.amount)
    on:
      invasion_launched: {when: is_restless(planet), do: "offer_event_against(holder, ship, planet)"}
      income_due:
        when: entry.targets(holder).some(|subject| subject.unrest <= entry.amount)
        do: offer(holder, ["event"])
  symbiotic_life:
    name: {en: Symbiotic Life, fr: Vie symbiotique}
    text:
      en: "one planet adapts and grows faster, for good ({boons.symbiosis.text})"
      fr: "une planète s'adapte et croît plus vite, pour toujours ({boons.symbiosis.text})"
    targets: player.planets.filter(|planet| planet.status != "outpost")
    play: target.boons.push("symbiosis")
  great_discovery:
    name: {en: Great Discovery, fr: Grande découverte}
    text: {en: one technology level, fr: un niveau de technologie}
    targets: player.open_technologies
    play: gain_level(player, target)
    on:
      combat_joined: offer_event_against(holder, foe, ship)
      invasion_launched: offer_event_against(holder, ship, planet)
  unexpected_help:
    name: {en: Unexpected Help, fr: Aide inattendue}
    text:
      en: "{boons.militia.text} on one planet for a round; playable as it is invaded"
      fr: "{boons.militia.text} sur une planète pendant un tour ; jouable quand elle est envahie"
    targets: player.planets
    play: target.boons.push("militia")
    on:
      invasion_launched: |
        if confirm(holder, "call_for_help", planet, ship) {
            play_event(holder, events.unexpected_help, planet);
        }

boons:
  overcharge:
    name: {en: overcharge, fr: surcharge}
    lasts: move
    effects:
      steps: {add: 5}
  symbiosis:
    name: {en: symbiosis, fr: symbiose}
    lasts: game
    effects:
      rounds_per_step: {add: -1}
  militia:
    name: {en: militia, fr: milice}
    lasts: round
    effects:
      shield: {add: 1}

actions:
  event:
    name: {en: Play event, fr: Jouer l'événement}
    text:
      en: once a game, even in a rival's turn, just before a combat or an invasion is settled.
      fr: une fois par partie, même au tour d'un rival, juste avant de résoudre un combat ou une invasion.
    hint: "{player.hand}"
    anytime: true
    # Several events can avert a bankruptcy, or soften it.
    quiet: "!(player.is_paying && player.is_short)"
    choose:
      event:
        from: player.hand
        ask: {en: Which event?, fr: Quel événement ?}
      target:
        from: event.targets(player)
        ask: {en: "{event}: on what?", fr: "{event} : sur quoi ?"}
        hint: "{target_hint(player, target)}"
    do: play_event(player, event, target)

questions:
  call_for_help:
    args: [planet, ship]
    ask:
      en: "{ship} invades {planet} with {ship.owner.invasion} against your {planet.shield}. Play Unexpected Help?"
      fr: "{ship} envahit {planet} avec {ship.owner.invasion} contre vos {planet.shield}. Jouer Aide inattendue ?"

messages:
  threatened:
    args: [player, foe, target]
    en: "{target} faces {foe.owner}'s {foe}, and {player} may first play an event."
    fr: "{target} affronte {foe} de {foe.owner}, et {player} peut d'abord jouer un événement."
  played: {args: [player, event], en: "{player} plays {event}.", fr: "{player} joue {event}."}
  played_on: {args: [player, event, target], en: "{player} plays {event} on {target}.", fr: "{player} joue {event} sur {target}."}
