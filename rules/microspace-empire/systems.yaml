params:
  die: d6
  military_lost: 1   # by a failed attack

kinds:
  game:
    fields:
      near: {type: bag of systems, name: {en: near systems, fr: systèmes proches}}
      distant: {type: bag of systems, name: {en: distant systems, fr: systèmes lointains}}
      unaligned: {type: list of systems, name: {en: unaligned, fr: sans allégeance}}
  player:
    fields:
      # In the order that they joined, which an invasion looks at.
      empire: {type: list of systems, default: [home_world]}
      has_envoy: {type: flag, name: {en: next conquest is free, fr: prochaine conquête offerte}}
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
      deck: {type: decks, default: null, name: {en: deck, fr: paquet}}
      resistance: {type: integer, default: 0, name: {en: resistance, fr: résistance}}
      yields: {type: integer by resources, default: 0, name: {en: yields, fr: produit}}
      points: {type: integer, default: 1, name: {en: VP, fr: PV}}

decks:
  near:
    name: {en: near, fr: proche}
    pile: game.near
  distant:
    name: {en: distant, fr: lointain}
    pile: game.distant
    open: player.reaches_distant && game.unaligned.is_empty()   # ruling 1

systems:
  home_world: {name: {en: Home World, fr: Monde Natal}, yields: {metal: 1, wealth: 1}, points: 0}
  tau_ceti: {name: {en: Tau Ceti, fr: Tau Ceti}, deck: near, resistance: 4}
  cygnus: {name: Cygnus, deck: near, resistance: 5, yields: {wealth: 1}}
  wolf_359: {name: Wolf 359, deck: near, resistance: 5, yields: {metal: 1}}
  proxima: {name: Proxima, deck: near, resistance: 6, yields: {metal: 1}}
  sirius: {name: Sirius, deck: near, resistance: 6}
  procyon: {name: Procyon, deck: near, resistance: 7, yields: {wealth: 1}}
  epsilon_eridani: {name: {en: Epsilon Eridani, fr: Epsilon Eridani}, deck: near, resistance: 8}
  canopus: {name: Canopus, deck: distant, resistance: 9, yields: {wealth: 1}, points: 2}
  polaris: {name: Polaris, deck: distant, resistance: 9, yields: {metal: 1}, points: 2}
  galaxys_edge: {name: {en: "Galaxy's Edge", fr: Confins de la Galaxie}, deck: distant, resistance: 10, points: 3}

stats:
  reaches_distant: {name: {en: reaches distant systems, fr: atteint les systèmes lointains}, of: player, base: false}

actions:
  # Ruling 3: the player names the deck.
  explore:
    name: {en: Explore, fr: Explorer}
    text:
      en: >-
        Reveal a system from a deck, and attack it. The distant deck takes the technology that reaches it, and no
        unaligned system.
      fr: >-
        Révélez un système d'un paquet, et attaquez-le. Le paquet lointain demande la technologie qui l'atteint, et
        aucun système sans allégeance.
    hint: {en: reveal a system and attack it, fr: révéler un système et l'attaquer}
    phase: conquest
    choose:
      deck:
        from: decks.filter(|deck| deck.pile.size > 0)
        ask: {en: Which deck?, fr: Quel paquet ?}
        hint: "{text(\"prospects\", deck.pile.size, percent(prospects(player, deck)))}"
    requires: deck.open(player)
    do: explore(player, deck)
  # Rulings 2 and 17: any unaligned system, however far or strong.
  attack:
    name: {en: Attack, fr: Attaquer}
    text:
      en: >-
        Roll {params.die} + your military against an unaligned system. If that reaches its resistance, it joins as
        your newest. If not, it stays unaligned, and you lose {params.military_lost} military if you can.
      fr: >-
        Lancez {params.die} + votre puissance militaire contre un système sans allégeance. Si le total atteint sa
        résistance, il devient votre système le plus récent. Sinon, il reste sans allégeance, et vous perdez
        {params.military_lost} de puissance si possible.
    hint: "{game.unaligned}"
    phase: conquest
    choose:
      system:
        from: game.unaligned
        ask: {en: Which system do you attack?, fr: Quel système attaquez-vous ?}
        hint: "{text(\"odds\", system, percent(odds(player, system)))}"
    do: attack(player, system)

messages:
  revealed: {args: [system], en: "You find {system}.", fr: "Vous découvrez {system}."}
  attacked:
    args: [system, roll, military]
    en: "You attack {system}: {roll} + {military} against {system.resistance}."
    fr: "Vous attaquez {system} : {roll} + {military} contre {system.resistance}."
  negotiated: {args: [system], en: "Your envoys win {system} over.", fr: "Vos émissaires rallient {system}."}
  joined: {args: [system], en: "{system} joins your empire.", fr: "{system} rejoint votre empire."}
  repelled:
    args: [system, military]
    en: "{system} stays unaligned, and your military is {military}."
    fr: "{system} reste sans allégeance, et votre puissance militaire est de {military}."

invariants:
  every_system_is_somewhere: player.empire.len() + game.unaligned.len() + decks.sum(|deck| deck.pile.size) == systems.len()
