params:
  bonus_change_unrest: 1

kinds:
  player:
    fields:
      leader: {type: leaders, held: true}
      bonus: {type: bonuses, held: true}

catalogues:
  leaders:
    fields:
      # The player has one of these at a time.
      bonuses: {type: list of bonuses, default: []}
      extra_ore: {type: integer, default: 0}
      icon: {type: word, default: person, name: ""}
  bonuses: {}

# A leader without a `text` is described by its effects.
leaders:
  scientist:
    name: Scientist
    effects:
      science_income: {add: 2}
    icon: flask
  financier:
    name: Financier
    effects:
      gold_income: {add: 2}
    icon: coin
  industrialist:
    name: Industrialist
    effects:
      productivity: {add: 2}
    icon: gear
  # Ruling 18: one of the three bonuses, energy going to the capital.
  opportunist:
    name: Opportunist
    text: 'one bonus, which can be changed: {entry.bonuses.map(|bonus| bonus.text).join(" / ")}'
    bonuses: [gold, science, energy]
    icon: die
  biologist:
    name: Biologist
    effects:
      adaptability: {add: 2}
    icon: leaf
  fighter:
    name: Fighter
    effects:
      ship_energy: {set: 8, when: class == "cruiser"}
      weapons: {add: 1, when: 'class in ["cruiser", "transport"]'}
    icon: sword
  explorer:
    name: Explorer
    effects:
      range: {add: 4}
      sensor_reach: {add: 4}
    icon: compass
  # Ruling 18: the ore is picked each round, after any doubling.
  geologist:
    name: Geologist
    extra_ore: 1
    on:
      income_collected:
        text: each round, {entry.extra_ore:more unit/more units} of an ore that you mine
        when: player.ore.total > 0
        do: |
          let ore = choose(player, "extra_ore", ores.filter(|ore| player.ore[ore] > 0));
          player.ore[ore] += entry.extra_ore;
    icon: pickaxe
  guardian:
    name: Guardian
    effects:
      defence: {add: 2}
    icon: shield
  diplomat:
    name: Diplomat
    effects:
      unrest_relief: {add: 2}
    icon: speech

bonuses:
  gold:
    name: Gold
    effects:
      gold_income: {add: 1}
  science:
    name: Science
    effects:
      science_income: {add: 1}
  energy:
    name: Energy
    effects:
      energy: {add: 1, when: planet.status == "capital", text: on the capital}

actions:
  bonus:
    name: Change bonus
    text: if your leader has several, for {params.bonus_change_unrest:round/rounds} of global unrest.
    hint: "{params.bonus_change_unrest:round/rounds} of global unrest"
    phase: resources
    quiet: true
    limit: {times: 1, per: round}
    requires:
      has_a_bonus: {when: player.bonus != (), refusal: your leader gives no choice of bonus}
    choose:
      bonus:
        from: player.leader.bonuses.without(player.bonus)
        ask: Which bonus from now on?
    do: |
      player.bonus = bonus;
      log("picked", player, bonus);
      raise_unrest(player, params.bonus_change_unrest, "bonus");

questions:
  first_bonus:
    ask: Which bonus does your leader give?
  extra_ore:
    ask: Which ore do you get more of?
    hint: you mine {player.ore[option]}
