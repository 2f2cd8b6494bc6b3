params:
  seat_advantage: [0, 2, 3, 4]
  capital_habitats: 1   # ruling 8

setup:
  table:
    name: Table
    text: Deal a victory card face up to each period, and one in secret to each player. The first age opens.
    then: lay_out_tiles(); deal_victory_cards(); open_age(ages.first());
  race_draft: {name: Races, each: player, turn: one_action}

actions:
  pick_race:
    text: >-
      Take one of its capitals, with {params.capital_habitats:habitat/habitats} and its ships, then its ore
      and a level of its head start. By seat, gain {params.seat_advantage} advantage points (AV).
    choose:
      race:
        hint:
          - "{race.capitals}"
          - "{price_in_words(race.ore, 0)}"
          - '{race.fleet.join(", ")}'
          - "{race.head_start} +1"
          - "{race.text}"
          - favours {race.favourite}

questions:
  capital:
    ask: Which planet is your capital? See the `map`.
    hint: '{text("site", option)}'
