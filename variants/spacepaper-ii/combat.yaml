kinds:
  # The ships in one slot of a formation. It lasts for one combat.
  squad:
    name: {en: squad, fr: escadre}
    fields:
      owner: {type: player, name: {en: owner, fr: propriétaire}}
      slot: {type: slots, name: {en: slot, fr: emplacement}}
      ships: {type: list of ship, name: {en: ships, fr: vaisseaux}}
      damage: {type: fraction, name: {en: damage, fr: dégâts}}
      fired: {type: flag, name: {en: has fired, fr: a tiré}}
      escorted: {type: flag, name: {en: escorted, fr: escortée}}
    derived:
      defence_left: squad.defence - squad.damage
  # These are set only during a combat, and only once both sides have shown their cards.
  player:
    fields:
      role: {type: roles, name: {en: role, fr: rôle}}
      tactic: {type: tactics, held: true, name: {en: tactic, fr: tactique}}
      combat_tile: {type: tiles, name: {en: combat tile, fr: tuile de combat}}
      focus: {type: squad, name: {en: target, fr: cible}}
    derived:
      squads: {all: squad, by: owner}
      # Ruling 40: a combat tile's figures replace those of the card.
      combat_figures: player.combat_tile ?? player.tactic

stats:
  power: {name: {en: power, fr: puissance}, of: ship, base: player.military * ship.class.power}
  initiative:
    of: player
    base: if player.tactic == () { 0 } else { player.role.initiative + player.combat_figures.initiative }
  most_shots: {name: {en: shots for each side, fr: tirs par camp}, of: player, base: params.unlimited}
  multiplier: {name: {en: multiplier, fr: multiplicateur}, of: squad, base: player.combat_figures.multiplier}
  # Ruling 14: the card multiplies both, shields come after, and nothing is rounded.
  attack:
    name: {en: attack, fr: attaque}
    of: squad
    base: squad.ships.filter(|ship| ship.class.armed).sum(|ship| ship.power) * squad.slot.rank.attack * squad.multiplier
  defence:
    name: {en: defence, fr: défense}
    of: squad
    base: squad.ships.sum(|ship| ship.power) * squad.slot.rank.defence * squad.multiplier + player.shields

moments:
  deployed:
    text: A player's formation has been revealed, and is about to be drawn.
    args: [player]
  formations_drawn:
    text: Both formations are known, and nobody has fired.
    args: [player, enemy]
  firing_over:
    text: The last shot of a combat has been fired.
    args: [player]

questions:
  tactic:
    args: [role, enemy, point]
    ask:
      en: "Combat at {point}, as {role}: {strength_hint(player, point)} against {strength_hint(enemy, point)}. Which tactic, in secret?"
      fr: "Combat sur {point}, comme {role} : {strength_hint(player, point)} contre {strength_hint(enemy, point)}. Quelle tactique, en secret ?"
    hint: "{tactic_hint(option, role)}"
  combat_tile:
    ask: {en: "Do you add a tile to your card, in secret?", fr: "Ajoutez-vous une tuile à votre carte, en secret ?"}
    options: &keep_the_tile
      keep: {en: Keep it, fr: La garder}
  late_tile:
    ask: {en: Do you play a tile before the first shot?, fr: Jouez-vous une tuile avant le premier tir ?}
    options: *keep_the_tile
  slot:
    args: [class, left, plan]
    ask: {en: "{left} × {class} to place, in secret. In which slot?", fr: "{left} × {class} à placer, en secret. Dans quel emplacement ?"}
    hint: "{slot_hint(option, plan)}"
  slot_count:
    args: [class, slot]
    ask: {en: "{class}: how many go in {slot}?", fr: "{class} : combien vont en {slot} ?"}
  escorted:
    ask: {en: Which lone ship is escorted?, fr: Quel vaisseau isolé est escorté ?}
    hint: "{squad_hint(squad_in(player, option))}"
  focus:
    args: [enemy]
    ask: {en: Which enemy slot takes all your shots?, fr: Quel emplacement ennemi reçoit tous vos tirs ?}
    hint: "{squad_hint(squad_in(enemy, option))}"
  shooter:
    ask: {en: Which of your slots fires?, fr: Lequel de vos emplacements tire ?}
    hint: "{squad_hint(squad_in(player, option))}"
  target:
    args: [enemy, attack]
    ask: {en: "Which enemy slot takes {attack} damage?", fr: "Quel emplacement ennemi subit {attack} de dégâts ?"}
    hint: "{squad_hint(squad_in(enemy, option))}"

messages:
  combat:
    args: [attacker, attackers, defender, defenders, point]
    alert: true
    en: "Combat at {point}: {attacker} ({attackers}) attacks {defender} ({defenders})."
    fr: "Combat sur {point} : {attacker} ({attackers}) attaque {defender} ({defenders})."
  tactic_shown:
    args: [player, cards, multiplier, initiative]
    en: "{player} plays {cards}: ×{multiplier}, initiative {initiative:+}."
    fr: "{player} joue {cards} : ×{multiplier}, initiative {initiative:+}."
  shot:
    args: [player, shooter, target, attack, defence, outcome]
    en: "{player}: {shooter} ▲{attack} ──> {target} ■{defence}, {outcome}."
    fr: "{player} : {shooter} ▲{attack} ──> {target} ■{defence}, {outcome}."
  holds: {args: [defence], en: "down to ■{defence}", fr: "réduit à ■{defence}"}
  destroyed: {en: destroyed, fr: détruit}
  ships_lost: {args: [player, ships], alert: true, en: "{player} loses {ships}.", fr: "{player} perd {ships}."}
  falls_back: {args: [player, points], en: "{player} falls back to {points}.", fr: "{player} se replie sur {points}."}
