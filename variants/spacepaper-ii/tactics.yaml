# The tactic cards, and the formation board.
catalogues:
  tactics:
    fields:
      roles: {type: list of roles, default: [attacker, defender], name: for}
      multiplier: fraction
      initiative: integer
      ranks: list of ranks
      escorts_in: {type: ranks, default: null, name: rank of the escorted ship}
      icon: {type: word, default: sword, name: ""}
      # Red for the attacker alone, and blue for the defender.
      colour: {type: word, default: dimgray, name: ""}
  roles:
    fields:
      initiative: integer
  # From front to back.
  ranks:
    fields:
      attack: {type: fraction, name: share of power to attack}
      defence: {type: fraction, name: share of power to defence}
  slots:
    fields:
      rank: ranks

roles:
  attacker: {initiative: 0}
  defender: {initiative: 1}

# Ruling 13.
ranks:
  s1: {name: S1, attack: 1, defence: 0}
  s2: {name: S2, attack: 3/4, defence: 1/4}
  s3: {name: S3, attack: 1/2, defence: 1/2}
  s4: {name: S4, attack: 0, defence: 1}

slots:
  s1: {name: S1, rank: s1}
  s2a: {name: S2a, rank: s2}
  s2b: {name: S2b, rank: s2}
  s3a: {name: S3a, rank: s3}
  s3b: {name: S3b, rank: s3}
  s3c: {name: S3c, rank: s3}
  s4a: {name: S4a, rank: s4}
  s4b: {name: S4b, rank: s4}

params:
  escort_factor: 3

# Ruling 39 gives the reading of each special effect.
tactics:
  normal: {name: Normal, multiplier: 2, initiative: 0, ranks: [s1, s2, s3, s4], icon: rocket}
  assault: {
    name: Assault, roles: attacker, multiplier: 3, initiative: -1, ranks: [s1],
    icon: sword, colour: firebrick}
  turtle: {
    name: Turtle, roles: defender, multiplier: 2, initiative: 1, ranks: [s3, s4],
    icon: shield, colour: royalblue}
  surprise_attack: {
    name: Surprise Attack, roles: attacker, multiplier: 3/2, initiative: 1, ranks: [s1, s2],
    icon: bolt, colour: firebrick}
  focused_fire:
    name: Focused Fire
    multiplier: 1
    initiative: -1
    ranks: [s1, s2]
    on:
      formations_drawn:
        text: all your shots go to one slot, in any rank
        do: pick_focus(player, enemy)
    icon: target
  kamikaze:
    name: Kamikaze
    multiplier: 3
    initiative: 2
    ranks: [s1]
    on:
      firing_over:
        text: your fleet is lost after the combat
        do: for squad in player.squads { destroy(squad); }
    icon: skull
  barricade: {
    name: Barricade, roles: defender, multiplier: 3, initiative: -1, ranks: [s4],
    icon: tower, colour: royalblue}
  escort:
    name: Escort
    roles: defender
    multiplier: 1
    initiative: 0
    ranks: [s1, s2, s3]
    escorts_in: s3
    effects:
      multiplier:
        multiply: params.escort_factor
        when: squad.escorted
        text: for one ship alone in an {entry.escorts_in} slot
    on:
      deployed: {text: "", do: "pick_escorted(player, entry.escorts_in)"}
    icon: people
    colour: royalblue
  guerrilla: {
    name: Guerrilla, roles: attacker, multiplier: 2, initiative: -1, ranks: [s3],
    icon: eye, colour: firebrick}
  retreat:
    name: Retreat
    roles: defender
    multiplier: 1/2
    initiative: -2
    ranks: [s4]
    effects:
      most_shots: {set: 1}
    icon: arrow
    colour: royalblue
