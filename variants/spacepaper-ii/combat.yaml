kinds:
  # The ships in one slot of a formation. It lasts for one combat.
  squad:
    fields:
      owner: player
      slot: slots
      ships: list of ship
      damage: fraction
      fired: {type: flag, name: has fired}
      escorted: flag
    derived:
      defence_left: squad.defence - squad.damage
  # These are set only during a combat, and only once both sides have shown their cards.
  player:
    fields:
      role: roles
      tactic: {type: tactics, held: true}
      combat_tile: tiles
      focus: {type: squad, name: target}
    derived:
      squads: {all: squad, by: owner}
      # Ruling 40: a combat tile's figures replace those of the card.
      combat_figures: player.combat_tile ?? player.tactic

stats:
  power: {of: ship, base: player.military * ship.class.power}
  initiative:
    of: player
    base: if player.tactic == () { 0 } else { player.role.initiative + player.combat_figures.initiative }
  most_shots: {name: shots for each side, of: player, base: params.unlimited}
  multiplier: {of: squad, base: player.combat_figures.multiplier}
  # Ruling 14: the card multiplies both, shields come after, and nothing is rounded.
  attack:
    of: squad
    base: >-
      squad.ships.filter(|ship| ship.class.armed).sum(|ship| ship.power)
      * squad.slot.rank.attack * squad.multiplier
  defence:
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
    ask: >-
      Combat at {point}, as {role}: {strength_hint(player, point)} against {strength_hint(enemy, point)}.
      Which tactic, in secret?
    hint:
      - ×{option.multiplier}, initiative {role.initiative + option.initiative:+}, {option.ranks.join(" ")}
      - "{option.text}"
  combat_tile:
    ask: Do you add a tile to your card, in secret?
    options: &keep_the_tile
      keep: Keep it
  late_tile:
    ask: Do you play a tile before the first shot?
    options: *keep_the_tile
  slot:
    args: [class, left, plan]
    ask: "{left} × {class} to place, in secret. In which slot?"
    hint:
      - "{option.rank.attack * 100}% to attack, {option.rank.defence * 100}% to defence"
      - "{planned_for(option, plan)}"
  slot_count:
    args: [class, slot]
    ask: "{class}: how many go in {slot}?"
  escorted:
    ask: Which lone ship is escorted?
    hint: "{squad_hint(squad_in(player, option))}"
  focus:
    args: [enemy]
    ask: Which enemy slot takes all your shots?
    hint: "{squad_hint(squad_in(enemy, option))}"
  shooter:
    ask: Which of your slots fires?
    hint: "{squad_hint(squad_in(player, option))}"
  target:
    args: [enemy, attack]
    ask: Which enemy slot takes {attack} damage?
    hint: "{squad_hint(squad_in(enemy, option))}"

messages:
  combat:
    args: [attacker, attackers, defender, defenders, point]
    alert: true
    en: "Combat at {point}: {attacker} ({attackers}) attacks {defender} ({defenders})."
  tactic_shown:
    args: [player, cards, multiplier, initiative]
    en: "{player} plays {cards}: ×{multiplier}, initiative {initiative:+}."
  destroyed: destroyed
  ships_lost: {args: [player, ships], alert: true, en: "{player} loses {ships}."}
