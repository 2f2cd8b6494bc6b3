# The words of hints.rhai that need a plural or a sign.
messages:
  status:
    args: [player]
    en: >-
      Gold {player.gold} ({player.net_gold:+}) · Science {player.science}/{cheapest_level(player)}
      ({player.science_income:+})
  takes_rounds: {args: [rounds], en: "{rounds:round/rounds} to settle"}
  ship_at: {args: [where, steps], en: "at {where}, {steps:step/steps} a round"}
  in_unrest: {args: [rounds], en: "unrest for {rounds:round/rounds}"}
  rounds_left: {args: [rounds], en: "{rounds:round/rounds} left"}
  unlimited: unlimited
