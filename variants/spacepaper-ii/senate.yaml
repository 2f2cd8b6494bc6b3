params:
  most_advantage: 20

kinds:
  player:
    fields:
      advantage: {type: integer, name: AV}
  game:
    fields:
      # Ruling 29: one marker for the whole table.
      passed: {type: flag by measures, held: true, name: {en: measures passed, fr: mesures votées}}
    derived:
      in_force: measures.filter(|measure| game.passed[measure])

catalogues:
  measures:
    fields:
      # A decree comes back with each age; a resolution stands for good.
      sort: {one_of: {decree: {en: decree, fr: décret}, resolution: {en: resolution, fr: résolution}}, name: {en: sort, fr: type}}
      cost: {type: integer, name: AV}
      amount: {type: integer, default: 0, name: {en: amount, fr: quantité}}
      skips: {type: list of ages, default: [], name: {en: skips, fr: supprime}}
      bans: {type: list of governments, default: [], name: {en: bans, fr: interdit}}
      possible: {type: formula, args: [player], default: true}
      enact: {type: script, args: [player], default: ()}

# Ruling 43 gives the reading of each.
measures:
  subsidy:
    name: {en: Subsidy, fr: Subvention}
    text: {en: "{entry.amount} of any ore", fr: "{entry.amount} de minerai au choix"}
    sort: decree
    cost: 2
    amount: 5
    enact: gain_ore(player, pick_any_ore(player, entry.amount))
  market_reset:
    name: {en: Market Reset, fr: Remise à zéro}
    text: {en: every market token goes back to the middle, fr: tous les jetons du marché reviennent au milieu}
    sort: decree
    cost: 4
    enact: game.market = 0   # ruling 6
  festival:
    name: Festival
    text: {en: "a free entertainment, with its tile", fr: "un divertissement gratuit, avec sa tuile"}
    sort: decree
    cost: 8
    possible: "!sites_for(player, buildings.entertainment).is_empty()"
    enact: build_free(player, buildings.entertainment)
  renewal:
    name: {en: Renewal, fr: Renouveau}
    text: {en: "the age of {entry.skips} is skipped", fr: "supprime un âge : {entry.skips}"}
    sort: resolution
    cost: 12
    skips: [decline]
    possible: entry.skips.some(|age| age.number > game.age.number)
  colony_cap:
    name: {en: Colony Cap, fr: Plafond colonial}
    sort: resolution
    cost: 15
    amount: 3
    effects:
      colony_limit: {max: entry.amount, text: {en: for everyone, fr: pour tous}}
  tyranny_ban:
    name: {en: Ban on Tyranny, fr: Interdiction de la tyrannie}
    text: {en: "bans {entry.bans}", fr: "interdit : {entry.bans}"}
    sort: resolution
    cost: 20
    bans: [dictatorship, galactic_empire]

stats:
  advantage_gain: {name: {en: AV gained, fr: AV gagnés}, of: player, base: 1}

actions:
  senate:
    name: {en: Senate, fr: Sénat}
    text:
      en: "Spend AV on a measure that is still open."
      fr: "Dépensez des AV pour une mesure encore ouverte."
    hint: {en: "spend your {player.advantage} AV", fr: "dépenser vos AV ({player.advantage})"}
    phase: turns
    choose:
      measure:
        from: measures
        ask: {en: Which measure do you pass?, fr: Quelle mesure faites-vous voter ?}
        hint: "{measure.cost} AV: {measure.text}"
    requires:
      not_passed_yet: "!game.passed[measure]"
      affordable: player.advantage >= measure.cost
      possible: measure.possible(player)
    do: pass_measure(player, measure)

messages:
  advantage: {args: [amount], en: "{amount} AV", fr: "{amount} AV"}
  passes:
    args: [player, measure]
    en: "{player} passes a {measure.sort}, {measure}: {measure.text}."
    fr: "{player} fait voter {measure} ({measure.sort}) : {measure.text}."

invariants:
  advantage_in_range: player.advantage in 0..=params.most_advantage
