params:
  discovery_points: 1

kinds:
  game:
    fields:
      pile_a: {type: bag of aliens, name: pile A}
      pile_b: {type: bag of aliens, name: pile B}
      pile_x: {type: bag of aliens, name: pile X}
      # The cards left in the box are simply those that are never drawn, so nobody can have seen them.
      dealt: {type: integer by zones, name: aliens dealt}
    derived:
      planets: every("planet")
      active_planets: game.planets.filter(|planet| planet.sector != ())
      free_tokens: game.planets.filter(|planet| planet.sector == () && !planet.token.is_for_x)
  # A slot of the board with its token. It stands for a planet while it has a sector.
  planet:
    name: planet
    fields:
      token: tokens
      sector: place
      # The card is in one field or the other. Rules read only `alien`, so they cannot give the secret away.
      face_down: {type: aliens, name: face-down card}
      alien: aliens
      scanned_by: list of player
    derived:
      ships: {all: player, by: planet}
  place:
    derived:
      active_planets: {all: planet, by: sector}
  player:
    fields:
      planet: planet

catalogues:
  tokens:
    fields:
      players: {type: integer, name: fewest players}
      is_for_x: {type: flag, default: false, name: for Sector X}
  zones:
    fields:
      pile: formula
      in_play: {type: integer, name: aliens in a game}
      icon: {type: word, default: planet, name: ""}
      colour: {type: word, default: teal, name: ""}

tokens:
  alpha: {name: Alpha, players: 2}
  beta: {name: Beta, players: 2}
  gamma: {name: Gamma, players: 3}
  delta: {name: Delta, players: 4}
  x: {name: X, players: 2, is_for_x: true}

zones:
  a: {name: A, pile: game.pile_a, in_play: 10, icon: planet, colour: green}
  b: {name: B, pile: game.pile_b, in_play: 10, icon: moon, colour: royalblue}
  x: {name: X, pile: game.pile_x, in_play: 5, icon: vortex, colour: purple}

actions:
  # Ruling 24.
  scan:
    before: dock
    name: Scan
    text: >-
      In space, use a scanner to look in secret at any face-down alien; at Sector X's, only from inside. You
      may do so even after turning a card over, before it takes effect.
    hint: a private look at an alien card
    phase: turn
    choose:
      planet:
        from: game.active_planets
        ask: Which planet do you scan?
        hint: a private look at its alien, in {planet.sector}
        refusal: no planet is active, so explore to discover one
    requires:
      in_space: {when: player.berth == "space", refusal: you must be in space}
      has_a_scanner: {when: player.ready.scanner > 0, refusal: you have no scanner left this turn}
      unseen:
        when: planet.face_down != () && !planet.scanned_by.contains(player)
        refusal: you have already seen its alien
      in_range:
        when: "!planet.token.is_for_x || player.is_in_x"
        refusal: it can be scanned only from inside Sector X
    do: scan(player, planet)
  # Ruling 31: a face-down card never forbids the attempt.
  land:
    before: dock
    name: Land
    text: >-
      Reveal the alien of a planet in your sector. If you have its squads, land in Observation or, if you meet
      its first threshold, in Contact; each holds one ship. Either way, your turn ends. You never land in a
      turn in which you took off.
    hint: ends the turn
    phase: turn
    choose:
      planet:
        from: player.sector.active_planets
        ask: On which planet?
        hint: "{landing_hint(player, planet)}; ends the turn"
        refusal: "{player.sector} has no active planet"
    requires:
      may_land: {when: player.may_land, refusal: you must have begun this turn in space}
      has_squads:
        when: planet.alien == () || player.ship.squad >= planet.alien.squads
        refusal: you have {player.ship.squad:squad/squads}, and need {planet.alien.squads}
      has_a_berth:
        when: planet.alien == () || !open_berths(player, planet).is_empty()
        refusal: neither Observation nor Contact is open to you
    do: land(player, planet)

questions:
  token:
    ask: Which token marks the planet?
  berth:
    args: [alien]
    ask: In which zone do you land?
    options: {observation: Observation, contact: Contact}
    hint:
      - {when: option == "observation", show: '{text("observation_hint", alien)}'}
      - {when: option == "contact", show: "{contact_hint(player, alien)}"}

messages:
  inhabitants: {args: [planet, alien], en: "On {planet}: {alien_in_words(alien)}."}

invariants:
  every_alien_is_somewhere: >-
    zones.sum(|zone| zone.pile.size) + game.active_planets.count(|planet| !planet.is_won)
    + game.seats.sum(|other| other.contacts.len()) == aliens.len()
  one_ship_in_each_zone: >-
    player.planet == () || player.planet.ships.count(|other| other.berth == player.berth) == 1
  a_landed_ship_is_in_its_planets_sector: player.planet == () || player.planet.sector == player.sector
