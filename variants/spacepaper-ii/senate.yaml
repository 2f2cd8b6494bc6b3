params:
  most_advantage: 20

kinds:
  player:
    fields:
      advantage: {type: integer, name: AV}
  game:
    fields:
      # Ruling 29: one marker for the whole table.
      passed: {type: flag by measures, held: true, name: measures passed}
    derived:
      in_force: measures.filter(|measure| game.passed[measure])

catalogues:
  measures:
    fields:
      # A decree comes back with each age; a resolution stands for good.
      sort: {one_of: {decree: decree, resolution: resolution}}
      cost: integer
      amount: {type: integer, default: 0}
      skips: {type: list of ages, default: []}
      bans: {type: list of governments, default: []}
      possible: {type: formula, args: [player], default: true}
      enact: {type: script, args: [player], default: ()}

# Ruling 43 gives the reading of each.
measures:
  subsidy:
    name: Subsidy
    text: "{entry.amount} of any ore"
    sort: decree
    cost: 2
    amount: 5
    enact: gain_ore(player, pick_any_ore(player, entry.amount))
  market_reset:
    name: Market Reset
    text: every market token goes back to the middle
    sort: decree
    cost: 4
    enact: game.market = 0   # ruling 6
  festival:
    name: Festival
    text: a free entertainment, with its tile
    sort: decree
    cost: 8
    possible: "!sites_for(player, buildings.entertainment).is_empty()"
    enact: build_free(player, buildings.entertainment)
  renewal:
    name: Renewal
    text: the age of {entry.skips} is skipped
    sort: resolution
    cost: 12
    skips: [decline]
    possible: entry.skips.some(|age| age.number > game.age.number)
  colony_cap:
    name: Colony Cap
    sort: resolution
    cost: 15
    amount: 3
    effects:
      colony_limit: {max: entry.amount, text: for everyone}
  tyranny_ban:
    name: Ban on Tyranny
    text: bans {entry.bans}
    sort: resolution
    cost: 20
    bans: [dictatorship, galactic_empire]

stats:
  advantage_gain: {name: AV gained, of: player, base: 1}

actions:
  senate:
    name: Senate
    text: Spend AV on a measure that is still open.
    hint: spend your {player.advantage} AV
    phase: turns
    choose:
      measure:
        from: measures
        ask: Which measure do you pass?
        hint: "{measure.text}"
    requires:
      not_passed_yet: {when: "!game.passed[measure]", refusal: it has already been passed}
      possible:
        when: measure.possible(player)
        refusal: what it does ({measure.text}) cannot be done now
    cost: {advantage: measure.cost}
    do: pass_measure(player, measure)

messages:
  advantage: {args: [amount], en: "{amount} AV"}

invariants:
  advantage_in_range: player.advantage in 0..=params.most_advantage
