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
      en: one small bonus of gold, science or energy, which can be changed
      fr: un petit bonus d'or, de science ou d'énergie, que l'on peut changer
    bonuses: [gold, science, energy]
  biologist:
    name: {en: Biologist, fr: Biologiste}
    effects:
      adaptability: {add: 2}
  fighter:
    name: {en: Fighter, fr: Combattant}
    text:
      en: cruisers take 8 energy; cruisers and transports have weapons +1
      fr: les croiseurs coûtent 8 d'énergie ; croiseurs et transports ont armement +1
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
    text:
      en: each round, one more unit of an ore that you mine
      fr: à chaque tour, une unité de plus d'un minerai que vous extrayez
    on:
      income_collected:
        when: player.ore.total > 0
        do: |
          let ore = choose(player, "extra_ore", ores.filter(|ore| player.ore[ore] > 0));
          player.ore[ore] += 1;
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
    text: {en: energy +1 on the capital, fr: énergie +1 sur la capitale}
    effects:
      energy: {add: 1, when: planet.status == "capital"}

actions:
  bonus:
    name: {en: Change bonus, fr: Changer de bonus}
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
    ask: {en: Which ore do you get one more of?, fr: De quel minerai recevez-vous une unité de plus ?}
    hint: {en: "you mine {player.ore[option]}", fr: "vous en extrayez {player.ore[option]}"}
