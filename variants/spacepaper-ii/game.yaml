# The numbered rulings cited in these files are listed in docs/games/spacepaper-ii.md.
name: SpacePaper II
about: >-
  Six ages of growth and decline, with a senate, a black market and fleets in formation. The second edition,
  2019.

# A sequel: it keeps only what is listed here, and the rest of the first edition is gone.
extends: spacepaper
take:
  - credits
  - licence
  - params.unlimited
  - kinds.player.fields.race
  - kinds.player.fields.government
  - kinds.player.fields.ore
  - kinds.player.fields.science
  - kinds.player.derived.ships
  - kinds.player.derived.ready_ships
  - kinds.player.derived.open_technologies
  - kinds.player.derived.points_beyond_range
  - kinds.place.derived.ships
  - kinds.ship.name
  - kinds.ship.named_after
  - kinds.ship.fields.owner
  - kinds.ship.fields.class
  - kinds.ship.fields.at
  - kinds.ship.fields.moved
  - kinds.ship.fields.came_from
  - races.*.name
  - races.*.icon
  - races.*.colour
  - sizes.small.name
  - sizes.medium.name
  - sizes.large.name
  - actions.pick_race
  - moments.level_gained
  - moments.income_collected
  - messages.picked
  - messages.researched
  - messages.government_changed
  - messages.unlimited
  - groups.race
  - groups.government
  - range.rhai
library: [amounts]

players: [2, 4]   # ruling 9

kinds:
  player:
    fields:
      has_acted: {type: flag, resets: round, name: has acted this round}
      sits_out: {type: flag, resets: round, name: done for the round}

# Ruling 32: the first seat opens every round.
phases:
  new_age:
    name: New age
    text: If an age has just ended, the next one's effects replace its own, and the decrees reopen.
    when: game.round > game.age_ends
    then: open_age(game.next_age)
  income:
    name: Income
    text: >-
      Add your production to your stocks. A planet yields, of each ore, the least of its population, its
      deposit and your race's maximum; then add buildings and bonuses.
    each: player
    then: collect_income(player)
  turns:
    name: Actions
    text: From the first seat, one action each until all have passed. A pass is final for the round.
    each: player
    turn: alternate
    when: "!player.sits_out"
    then: finish_action(player)
  reckoning:
    name: Reckoning
    text: >-
      As an age ends, all who tie for the largest stock in its contest gain {params.lead_advantage} AV, unless
      they have none. As a period ends, score its card.
    then: close_round()

# The order of the menu. Each action is written with its topic.
actions:
  {build: {}, research: {}, ship: {}, move: {}, settle: {}, trade: {}, senate: {}, government: {}, line: {}}

moments:
  round_ending:
    text: Everyone has passed, and nothing has been scored yet.
    args: [player]
