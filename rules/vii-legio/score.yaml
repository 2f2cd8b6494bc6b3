params:
  goal: 30
  last_round: 60   # ruling 2: ours, so that every game ends

kinds:
  game:
    derived:
      goal_is_reached: game.seats.some(|player| player.points >= params.goal)
      is_charted: board.places.all(|sector| sector.uncharted == 0) && game.x_contacts == zones.x.in_play   # ruling 1
  player:
    fields:
      earned: {type: integer by feats, name: {en: VP, fr: PV}}
    derived:
      points: player.earned.total

catalogues:
  feats: {}

feats:
  discoveries: {name: {en: discovery, fr: découverte}}
  contacts: {name: contact}
  trophies: {name: {en: trophy, fr: trophée}}
  missions: {name: {en: special mission, fr: mission spéciale}}

score:
  discoveries:
    name: {en: Discoveries, fr: Découvertes}
    text: {en: "{params.discovery_points} VP each", fr: "{params.discovery_points} PV chacune"}
    points: player.earned.discoveries
  contacts:
    name: Contacts
    text: {en: "the last threshold passed with each alien", fr: "le dernier seuil franchi avec chaque Extrasolaire"}
    points: player.earned.contacts
  trophies:
    name: {en: Trophies, fr: Trophées}
    text: {en: "as on each hostile ship's card", fr: "selon la carte de chaque vaisseau hostile"}
    points: player.earned.trophies
  missions:
    name: {en: Special missions, fr: Missions spéciales}
    text:
      en: "{params.mission_points} VP, in that order; no more can be done"
      fr: "{params.mission_points} PV, dans cet ordre ; on ne peut en faire plus"
    points: player.earned.missions
  # Ruling 10: it counts at the end, but brings neither the end nor a promotion nearer.
  under_way:
    name: {en: Contact under way, fr: Contact en cours}
    text: {en: "the threshold passed, only once the game is over", fr: "le seuil franchi, une fois la partie finie"}
    points: player.pending_points

# Everyone meets these at once, so `ties` picks the winner. Equal scores share the win.
victories:
  glory:
    name: {en: "most VP, with the goal reached", fr: "le plus de PV, l'objectif étant atteint"}
    text: {en: "a round ends with a player on {params.goal} VP or more", fr: "un tour de table s'achève avec un joueur à {params.goal} PV ou plus"}
    check: round
    when: game.goal_is_reached
  charted:
    name: {en: "most VP, with the nebula charted", fr: "le plus de PV, la nébuleuse étant cartographiée"}
    text:
      en: every planet is discovered, and every Sector X contact made
      fr: toutes les planètes sont découvertes, et tous les contacts X établis
    check: round
    when: game.is_charted
  time:
    name: {en: most VP after the last round, fr: le plus de PV après le dernier tour}
    text: {en: "round {params.last_round} ends", fr: "le tour de table {params.last_round} s'achève"}
    check: round
    when: game.round >= params.last_round

ties:
  points: player.score

messages:
  earned:
    args: [player, points, feat, total]
    en: "{player} scores {points} VP ({feat}), and has {total}."
    fr: "{player} marque {points} PV ({feat}), et en a {total}."

script: |
  fn earn(player, feat, points) {
      player.earned[feat] += points;
      log("earned", player, points, feat, player.points);
  }
