kinds:
  ship:
    fields:
      # Ruling 22: it has attacked, or went unpaid, so it starts no combat and no invasion this round.
      disarmed: {type: flag, name: cannot attack this round, resets: upkeep}

stats:
  weapons:
    of: player
    args: {class: ship_classes}
  power:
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
    name: Attack
    text: a rival in the same planet's orbit, as the ship's move.
    hint: a rival in the same orbit
    phase: orders
    choose:
      ship:
        from: player.ready_ships.filter(|ship| ship.orbit != () && is_contested(ship, ship.at, ship.orbit))
        ask: Which ship attacks?
        hint: "{ship_hint(ship)}"
        refusal: no ship of yours that can still move shares a planet's orbit with a rival
    requires:
      has_not_attacked: {when: "!ship.disarmed", refusal: it has already attacked this round}
    do: attack(ship, rivals_in(ship, ship.at, ship.orbit), ship.at, ship.orbit, [ship.at])

questions:
  fire:
    args: [ship, rival, point]
    ask: >-
      Your {ship} (power {ship.power}) meets {rival.owner}'s {rival} (power {rival.power}) at {point}. Fire?
  target:
    args: [ship]
    ask: Whose ships does {ship} attack?
  defend:
    args: [attacker]
    ask: "{attacker.owner} attacks with {attacker} (power {attacker.power}). Which ship fights it?"
    hint: power {option.power}
  retreat:
    args: [ship]
    ask: To which planet does {ship} retreat?
    hint: "{planet_in_words(option)}, {option.system}"

messages:
  met:
    args: [ship, rival, point]
    alert: true
    en: "{ship.owner}'s {ship} passes {rival.owner}'s {rival} at {point}."
  combat:
    args: [attacker, attack, defender, defence]
    alert: true
    en: "{attacker.owner}'s {attacker} attacks {defender.owner}'s {defender}: {attack} against {defence}."
  retreated: {args: [ship, planet], alert: true, en: "{ship} retreats to {planet}."}
