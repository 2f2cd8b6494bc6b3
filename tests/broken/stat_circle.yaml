extends: spacepaper
effects:
  interest: {stat: gold_income, add: player.net_gold / 10}
