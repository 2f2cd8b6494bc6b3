params:
  discovery_points: 1

kinds:
  game:
    fields:
      pile_a: {type: bag of aliens, name: pile A}
      pile_b: {type: bag of aliens, name: pile B}
      pile_x: {type: bag of aliens, name: pile X}
      # The cards left in the box are simply those that are never drawn, so nobody can have seen them.
      dealt: {type: integer by zones, name: {en: aliens dealt, fr: Extrasolaires tirés}}
    derived:
      planets: every("planet")
      active_planets: game.planets.filter(|planet| planet.sector != ())
      free_tokens: game.planets.filter(|planet| planet.sector == () && !planet.token.is_for_x)
  # A slot of the board with its token. It stands for a planet while it has a sector.
  planet:
    name: {en: planet, fr: planète}
    fields:
      token: {type: tokens, name: {en: token, fr: pion}}
      sector: {type: place, name: {en: sector, fr: secteur}}
      # The card is in one field or the other. Rules read only `alien`, so they cannot give the secret away.
      face_down: {type: aliens, name: {en: face-down card, fr: carte face cachée}}
      alien: {type: aliens, name: {en: alien, fr: Extrasolaire}}
      scanned_by: {type: list of player, name: {en: scanned by, fr: scannée par}}
    derived:
      ships: {all: player, by: planet}
  place:
    derived:
      active_planets: {all: planet, by: sector}
  player:
    fields:
      planet: {type: planet, name: {en: planet, fr: planète}}

catalogues:
  tokens:
    fields:
      players: {type: integer, name: {en: fewest players, fr: minimum de joueurs}}
      is_for_x: {type: flag, default: false, name: {en: for Sector X, fr: pour le Secteur X}}
  zones:
    fields:
      pile: formula
      in_play: {type: integer, name: {en: aliens in a game, fr: Extrasolaires par partie}}

tokens:
  alpha: {name: Alpha, players: 2}
  beta: {name: {en: Beta, fr: Bêta}, players: 2}
  gamma: {name: Gamma, players: 3}
  delta: {name: Delta, players: 4}
  x: {name: X, players: 2, is_for_x: true}

zones:
  a: {name: A, pile: game.pile_a, in_play: 10}
  b: {name: B, pile: game.pile_b, in_play: 10}
  x: {name: X, pile: game.pile_x, in_play: 5}

actions:
  # Ruling 24.
  scan:
    before: dock
    name: {en: Scan, fr: Scanner}
    text:
      en: >-
        In space, use a scanner to look in secret at any face-down alien; at Sector X's, only from inside.
        You may do so even after turning a card over, before it takes effect.
      fr: >-
        En vol, utilisez un scanner pour regarder en secret un Extrasolaire face cachée ; celui du Secteur X,
        seulement sur place. Vous le pouvez même après avoir retourné une carte, avant son effet.
    hint: {en: a private look at an alien card, fr: regarder en secret une carte Extrasolaire}
    phase: turn
    choose:
      planet:
        from: game.active_planets
        ask: {en: Which planet do you scan?, fr: Quelle planète scannez-vous ?}
        hint: "{planet.sector}"
    requires:
      in_space: player.berth == "space"
      has_a_scanner: player.ready.scanner > 0
      unseen: planet.face_down != () && !planet.scanned_by.contains(player)
      in_range: "!planet.token.is_for_x || player.is_in_x"
    do: scan(player, planet)
  # Ruling 31: a face-down card never forbids the attempt.
  land:
    before: dock
    name: {en: Land, fr: Atterrir}
    text:
      en: >-
        Reveal the alien of a planet in your sector. If you have its squads, land in Observation or, if you meet its
        first threshold, in Contact; each holds one ship. Either way, your turn ends. You never land in a turn in
        which you took off.
      fr: >-
        Révélez l'Extrasolaire d'une planète de votre secteur. Si vous avez les escouades, posez-vous en Observation
        ou, si son premier seuil est à votre portée, en Contact : un vaisseau dans chacun. Posé ou non, votre tour se
        termine. On ne se pose jamais le tour où l'on a décollé.
    hint: {en: ends the turn, fr: termine le tour}
    phase: turn
    choose:
      planet:
        from: player.sector.active_planets
        ask: {en: On which planet?, fr: Sur quelle planète ?}
        hint: "{landing_hint(player, planet)}"
    requires:
      may_land: player.may_land
      has_squads: planet.alien == () || player.ship.squad >= planet.alien.squads
      has_a_berth: planet.alien == () || !open_berths(player, planet).is_empty()
    do: land(player, planet)

questions:
  token:
    ask: {en: Which token marks the planet?, fr: Quel pion marque la planète ?}
  berth:
    args: [alien]
    ask: {en: In which zone do you land?, fr: Dans quelle zone vous posez-vous ?}
    options: {observation: Observation, contact: Contact}
    hint: "{if option == \"contact\" { contact_hint(player, alien) } else { text(\"observation_hint\", alien) }}"

messages:
  dealt:
    args: [planet, sector]
    en: "Planet {planet} lies in {sector}, with its card face down."
    fr: "La planète {planet} est dans le {sector}, sa carte face cachée."
  scanned: {args: [player, planet], en: "{player} scans {planet}.", fr: "{player} scanne {planet}."}
  inhabitants: {args: [planet, alien], en: "On {planet}: {alien_in_words(alien)}.", fr: "Sur {planet} : {alien_in_words(alien)}."}
  landed: {args: [player, planet, berth], en: "{player} lands on {planet}, {berth}.", fr: "{player} se pose sur {planet}, {berth}."}
  turned_back: {args: [player, planet], en: "{player} cannot land on {planet}.", fr: "{player} ne peut pas se poser sur {planet}."}

invariants:
  every_alien_is_somewhere: >-
    zones.sum(|zone| zone.pile.size) + game.active_planets.count(|planet| !planet.is_won)
    + game.seats.sum(|other| other.contacts.len()) == aliens.len()
  one_ship_in_each_zone: player.planet == () || player.planet.ships.count(|other| other.berth == player.berth) == 1
  a_landed_ship_is_in_its_planets_sector: player.planet == () || player.planet.sector == player.sector
