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
      has_envoy: {type: flag, name: next conquest is free}
    derived:
      # Ruling 4: the Home World is never a target while anything else is held.
      provinces: player.empire.filter(|system| system.deck != ())

catalogues:
  decks:
    fields:
      pile: formula
      open: {type: formula, args: [player], default: true}
  systems:
    fields:
      deck: {type: decks, default: null}
      resistance: {type: integer, default: 0}
      yields: {type: integer by resources, default: 0}
      points: {type: integer, default: 1, name: VP}

decks:
  near:
    name: near
    pile: game.near
  distant:
    name: distant
    pile: game.distant
    open: player.reaches_distant && game.unaligned.is_empty()   # ruling 1

systems:
  home_world: {name: Home World, yields: {metal: 1, wealth: 1}, points: 0}
  tau_ceti: {name: Tau Ceti, deck: near, resistance: 4}
  cygnus: {name: Cygnus, deck: near, resistance: 5, yields: {wealth: 1}}
  wolf_359: {name: Wolf 359, deck: near, resistance: 5, yields: {metal: 1}}
  proxima: {name: Proxima, deck: near, resistance: 6, yields: {metal: 1}}
  sirius: {name: Sirius, deck: near, resistance: 6}
  procyon: {name: Procyon, deck: near, resistance: 7, yields: {wealth: 1}}
  epsilon_eridani: {name: Epsilon Eridani, deck: near, resistance: 8}
  canopus: {name: Canopus, deck: distant, resistance: 9, yields: {wealth: 1}, points: 2}
  polaris: {name: Polaris, deck: distant, resistance: 9, yields: {metal: 1}, points: 2}
  galaxys_edge: {name: Galaxy's Edge, deck: distant, resistance: 10, points: 3}

stats:
  reaches_distant: {name: reaches distant systems, of: player, base: false}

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
        hint: "{text(\"prospects\", deck.pile.size, percent(prospects(player, deck)))}"
    requires: deck.open(player)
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
        hint: "{text(\"odds\", system, percent(odds(player, system)))}"
    do: attack(player, system)

messages:
  revealed: {args: [system], en: "You find {system}."}
  attacked:
    args: [system, roll, military]
    en: "You attack {system}: {roll} + {military} against {system.resistance}."
  negotiated: {args: [system], en: "Your envoys win {system} over."}
  joined: {args: [system], en: "{system} joins your empire."}
  repelled: {args: [system, military], en: "{system} stays unaligned, and your military is {military}."}

invariants:
  every_system_is_somewhere: player.empire.len() + game.unaligned.len() + decks.sum(|deck| deck.pile.size) == systems.len()
