kinds:
  ship:
    fields:
      # Ruling 22: it has attacked, or went unpaid, so it starts no combat and no invasion this round.
      disarmed: {type: flag, name: {en: cannot attack this round, fr: ne peut plus attaquer ce tour}}

stats:
  weapons:
    name: {en: weapons, fr: armement}
    of: player
    args: {class: ship_classes}
  power:
    name: {en: power, fr: puissance}
    of: ship
    base: player.weapons(ship.class)

moments:
  combat_joined:
    text: A ship is in a combat, and the powers have not been compared yet. The attacker comes first.
    args: [ship, foe]
  ship_beaten:
    text: A ship has lost a combat at that point and is about to be destroyed. Cancel this to spare it.
    args: [ship, victor, point]

actions:
  # Ruling 4: a ship that shares a planet's orbit with rivals can attack one as its move.
  attack:
    name: {en: Attack, fr: Attaquer}
    text:
      en: a rival in the same planet's orbit, as the ship's move.
      fr: un rival en orbite de la même planète, en guise de déplacement.
    hint: {en: a rival in the same orbit, fr: un rival sur la même orbite}
    phase: orders
    choose:
      ship:
        from: player.ready_ships.filter(|ship| ship.orbit != () && is_contested(ship, ship.at, ship.orbit))
        ask: {en: Which ship attacks?, fr: Quel vaisseau attaque ?}
        hint: "{ship_hint(ship)}"
    requires: "!ship.disarmed"
    do: attack(ship, rivals_in(ship, ship.at, ship.orbit), ship.at, ship.orbit, [ship.at])

questions:
  fire:
    args: [ship, rival, point]
    ask:
      en: Your {ship} (power {ship.power}) meets {rival.owner}'s {rival} (power {rival.power}) at {point}. Fire?
      fr: "Votre {ship} (puissance {ship.power}) croise {rival} de {rival.owner} (puissance {rival.power}) : {point}. Faire feu ?"
  target:
    args: [ship]
    ask: {en: "Whose ships does {ship} attack?", fr: "À qui {ship} s'attaque-t-il ?"}
  defend:
    args: [attacker]
    ask:
      en: "{attacker.owner} attacks with {attacker} (power {attacker.power}). Which ship fights it?"
      fr: "{attacker.owner} attaque avec {attacker} (puissance {attacker.power}). Quel vaisseau l'affronte ?"
    hint: {en: "power {option.power}", fr: "puissance {option.power}"}
  retreat:
    args: [ship]
    ask: {en: "To which planet does {ship} retreat?", fr: "Vers quelle planète {ship} se replie-t-il ?"}
    hint: "{planet_in_words(option)}, {option.system}"

messages:
  met:
    args: [ship, rival, point]
    alert: true
    en: "{ship.owner}'s {ship} passes {rival.owner}'s {rival} at {point}."
    fr: "{ship} de {ship.owner} croise {rival} de {rival.owner} : {point}."
  combat:
    args: [attacker, attack, defender, defence]
    alert: true
    en: "{attacker.owner}'s {attacker} attacks {defender.owner}'s {defender}: {attack} against {defence}."
    fr: "{attacker} de {attacker.owner} attaque {defender} de {defender.owner} : {attack} contre {defence}."
  retreated: {args: [ship, planet], alert: true, en: "{ship} retreats to {planet}.", fr: "{ship} se replie sur {planet}."}
