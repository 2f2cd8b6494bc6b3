params:
  die: d6
  military_lost: 1   # by a failed attack

kinds:
  game:
    fields:
      near: {type: bag of systems, name: near systems}
      distant: {type: bag of systems, name: distant systems}
      unaligned: list of systems
  player:
    fields:
      # In the order that they joined, which an invasion looks at.
      empire: {type: list of systems, default: [home_world]}
      # Ruling 15: it lapses once the conquest phase is over, even after a pass.
      has_envoy: {type: flag, name: next conquest is free, resets: collection}
    derived:
      # Ruling 4: the Home World is never a target while anything else is held.
      provinces: player.empire.filter(|system| system.deck != ())

catalogues:
  decks:
    fields:
      pile: formula
      icon: {type: word, default: sun, name: ""}
      colour: {type: word, default: teal, name: ""}
  systems:
    fields:
      deck: {type: decks, default: null}
      resistance: {type: integer, default: 0}
      yields: {type: integer by resources, default: 0}
      points: {type: integer, default: 1, name: VP}
      icon: {type: word, default: planet, name: ""}

decks:
  near: {pile: game.near}
  distant: {pile: game.distant, icon: galaxy, colour: indigo}

systems:
  home_world: {name: Home World, yields: {metal: 1, wealth: 1}, points: 0}
  tau_ceti: {name: Tau Ceti, deck: near, resistance: 4}
  cygnus: {name: Cygnus, deck: near, resistance: 5, yields: {wealth: 1}, icon: globe}
  wolf_359: {name: Wolf 359, deck: near, resistance: 5, yields: {metal: 1}, icon: moon}
  proxima: {name: Proxima, deck: near, resistance: 6, yields: {metal: 1}, icon: moon}
  sirius: {name: Sirius, deck: near, resistance: 6, icon: sun}
  procyon: {name: Procyon, deck: near, resistance: 7, yields: {wealth: 1}, icon: globe}
  epsilon_eridani: {name: Epsilon Eridani, deck: near, resistance: 8}
  canopus: {name: Canopus, deck: distant, resistance: 9, yields: {wealth: 1}, points: 2, icon: globe}
  polaris: {name: Polaris, deck: distant, resistance: 9, yields: {metal: 1}, points: 2, icon: star}
  galaxys_edge: {name: Galaxy's Edge, deck: distant, resistance: 10, points: 3, icon: galaxy}

stats:
  reaches_distant: {name: access to distant systems, of: player, base: false}

actions:
  # Ruling 3: the player names the deck.
  explore:
    name: Explore
    text: >-
      Reveal a system from a deck, and attack it. The distant deck takes the technology that reaches it, and
      no unaligned system.
    hint: reveal a system and attack it
    phase: conquest
    choose:
      deck:
        from: decks.filter(|deck| deck.pile.size > 0)
        ask: Which deck?
        hint: "{deck.pile.size:card/cards}; {percent(prospects(player, deck))}% to conquer the one drawn"
        refusal: every system is revealed
    requires:
      in_reach:
        when: deck != "distant" || player.reaches_distant
        refusal: they are out of your reach
      nothing_unaligned:   # ruling 1
        when: deck != "distant" || game.unaligned.is_empty()
        refusal: you must first conquer {game.unaligned}
    do: explore(player, deck)
  # Rulings 2 and 17: any unaligned system, however far or strong.
  attack:
    name: Attack
    text: >-
      Roll {params.die} + your military against an unaligned system. If that reaches its resistance, it joins
      as your newest. If not, it stays unaligned, and you lose {params.military_lost} military if you can.
    hint: "{game.unaligned}"
    phase: conquest
    choose:
      system:
        from: game.unaligned
        ask: Which system do you attack?
        hint:
          - resistance {system.resistance}, {system.points} VP
          - {when: system.yields.total > 0, show: "yields {system.yields}"}
          - "{percent(odds(player, system))}% to conquer"
        refusal: no system is unaligned, so explore to find one
    do: attack(player, system)

invariants:
  every_system_is_somewhere: >-
    player.empire.len() + game.unaligned.len() + decks.sum(|deck| deck.pile.size) == systems.len()
