# What to call the ids that have no `name` of their own.
names:
  # Params
  unlimited: figure that stands for no limit
  lead_advantage: AV for leading an age's contest
  line_energy: energy that a line holds
  bonus_affinity: affinity for a colonisation bonus
  resale: share refunded on a sale
  trend_income: ore from a government's tendency
  market_values: values on the market's track
  trade_advantage: AV for each rival on a trade
  largest_trade: most ore sold in a trade
  secret_share: share scored by the secret card
  award_points: VP for the end of the ages
  award_reach: range factor at the end of the ages
  most_advantage: most AV
  seat_advantage: starting AV by seat
  capital_habitats: starting habitats
  escort_factor: factor of an escorted ship
  tech_cost: science for a level
  advantage_levels: levels that give AV
  level_advantage: AV for such a level

  # Rewards
  military_4: first military reward
  military_5: last military reward
  shields_2: first shields reward
  shields_5: last shields reward
  speed_2: first speed reward
  speed_4: second speed reward
  speed_5: last speed reward
  affinity_2: first affinity reward
  affinity_5: last affinity reward
  politics_5: politics reward
