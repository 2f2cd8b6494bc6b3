params:
  bonus_change_unrest: 1

kinds:
  player:
    fields:
      leader: {type: leaders, held: true, name: {en: leader, fr: dirigeant}}
      bonus: {type: bonuses, held: true}

catalogues:
  leaders:
    fields:
      # The player has one of these at a time.
      bonuses: {type: list of bonuses, default: [], name: {en: bonuses, fr: bonus}}
      extra_ore: {type: integer, default: 0, name: {en: extra ore, fr: minerai en plus}}
  bonuses: {}

# A leader without a `text` is described by its effects.
leaders:
  scientist:
    name: {en: Scientist, fr: Scientifique}
    effects:
      science_income: {add: 2}
  financier:
    name: Financier
    effects:
      gold_income: {add: 2}
  industrialist:
    name: {en: Industrialist, fr: Industriel}
    effects:
      productivity: {add: 2}
  # Ruling 18: one of the three bonuses, energy going to the capital.
  opportunist:
    name: {en: Opportunist, fr: Opportuniste}
    text:
      en: 'one bonus, which can be changed: {entry.bonuses.map(|bonus| bonus.text).join(" / ")}'
      fr: 'un seul bonus, modifiable : {entry.bonuses.map(|bonus| bonus.text).join(" / ")}'
    bonuses: [gold, science, energy]
  biologist:
    name: {en: Biologist, fr: Biologiste}
    effects:
      adaptability: {add: 2}
  fighter:
    name: {en: Fighter, fr: Combattant}
    effects:
      ship_energy: {set: 8, when: class == "cruiser"}
      weapons: {add: 1, when: 'class in ["cruiser", "transport"]'}
  explorer:
    name: {en: Explorer, fr: Explorateur}
    effects:
      range: {add: 4}
      sensor_reach: {add: 4}
  # Ruling 18: the ore is picked each round, after any doubling.
  geologist:
    name: {en: Geologist, fr: Géologue}
    extra_ore: 1
    on:
      income_collected:
        text:
          en: each round, {entry.extra_ore:more unit/more units} of an ore that you mine
          fr: à chaque tour, {entry.extra_ore:unité/unités} de plus d'un minerai que vous extrayez
        when: player.ore.total > 0
        do: |
          let ore = choose(player, "extra_ore", ores.filter(|ore| player.ore[ore] > 0));
          player.ore[ore] += entry.extra_ore;
  guardian:
    name: {en: Guardian, fr: Gardien}
    effects:
      defence: {add: 2}
  diplomat:
    name: {en: Diplomat, fr: Diplomate}
    effects:
      unrest_relief: {add: 2}

bonuses:
  gold:
    name: {en: Gold, fr: Or}
    effects:
      gold_income: {add: 1}
  science:
    name: Science
    effects:
      science_income: {add: 1}
  energy:
    name: {en: Energy, fr: Énergie}
    effects:
      energy: {add: 1, when: planet.status == "capital", text: {en: on the capital, fr: sur la capitale}}

actions:
  bonus:
    name: {en: Change bonus, fr: Changer de bonus}
    text:
      en: if your leader has several, for {params.bonus_change_unrest:round/rounds} of global unrest.
      fr: >-
        si votre dirigeant en a plusieurs, pour {params.bonus_change_unrest:tour/tours} de
        mécontentement global.
    hint:
      en: "{params.bonus_change_unrest:round/rounds} of global unrest"
      fr: "{params.bonus_change_unrest:tour/tours} de mécontentement global"
    phase: resources
    quiet: true
    limit: {times: 1, per: round}
    requires: player.bonus != ()
    choose:
      bonus:
        from: player.leader.bonuses.without(player.bonus)
        ask: {en: Which bonus from now on?, fr: Quel bonus désormais ?}
    do: |
      player.bonus = bonus;
      log("picked", player, bonus);
      raise_unrest(player, params.bonus_change_unrest, "bonus");

questions:
  first_bonus:
    ask: {en: Which bonus does your leader give?, fr: Quel bonus votre dirigeant donne-t-il ?}
  extra_ore:
    ask: {en: Which ore do you get more of?, fr: De quel minerai recevez-vous davantage ?}
    hint: {en: "you mine {player.ore[option]}", fr: "vous en extrayez {player.ore[option]}"}
