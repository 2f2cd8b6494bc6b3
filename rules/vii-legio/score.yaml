params:
  goal: 30
  last_round: 60   # ruling 2: ours, so that every game ends

kinds:
  game:
    derived:
      goal_is_reached: game.seats.some(|player| player.points >= params.goal)
      # Ruling 1.
      is_charted: board.places.all(|sector| sector.uncharted == 0) && game.x_contacts == zones.x.in_play
  player:
    fields:
      earned: {type: integer by feats, name: VP}
    derived:
      points: player.earned.total

catalogues:
  feats: {}

feats:
  discoveries: {name: discovery}
  contacts: {name: contact}
  trophies: {name: trophy}
  missions: {name: special mission}

score:
  discoveries:
    name: Discoveries
    text: "{params.discovery_points} VP each"
    points: player.earned.discoveries
  contacts:
    name: Contacts
    text: the last threshold passed with each alien
    points: player.earned.contacts
  trophies:
    name: Trophies
    text: as on each hostile ship's card
    points: player.earned.trophies
  missions:
    name: Special missions
    text: "{params.mission_points} VP, in that order; no more can be done"
    points: player.earned.missions
  # Ruling 10: it counts at the end, but brings neither the end nor a promotion nearer.
  under_way:
    name: Contact under way
    text: the threshold passed, only once the game is over
    points: player.pending_points

# Everyone meets these at once, so `ties` picks the winner. Equal scores share the win.
victories:
  glory:
    name: most VP, with the goal reached
    text: a round ends with a player on {params.goal} VP or more
    check: round
    when: game.goal_is_reached
  charted:
    name: most VP, with the nebula charted
    text: every planet is discovered, and every Sector X contact made
    check: round
    when: game.is_charted
  time:
    name: most VP after the last round
    text: round {params.last_round} ends
    check: round
    when: game.round >= params.last_round

ties:
  points: player.score

script: |
  fn earn(player, feat, points) {
      player.earned[feat] += points;
      log(`${player} scores ${points} VP (${feat}), and has ${player.points}.`);
  }
