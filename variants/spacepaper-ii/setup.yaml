params:
  seat_advantage: [0, 2, 3, 4]
  capital_habitats: 1   # ruling 8

setup:
  table:
    name: Table
    then: lay_out_tiles(); deal_victory_cards(); open_age(ages.first());
  race_draft: {name: Races, each: player, turn: one_action}

questions:
  capital:
    ask: {en: Which planet is your capital? `map` draws the galaxy., fr: Quelle planète est votre capitale ? `map` dessine la galaxie.}
    hint: "{site_hint(option)}"

messages:
  starts_on: {args: [player, planet], en: "{player} starts on {planet}.", fr: "{player} commence sur {planet}."}
