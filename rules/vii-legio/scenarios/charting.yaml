# The VP in all are the planets, the contacts that free their tokens, and 4 for each alien of Sector X.
ruling_38_two_players_can_chart_the_nebula_before_the_goal:
  players: 2
  arrange: chart_all_but_one();
  steps:
    - until: end
    - expect:
        ending: charted
        game.goal_is_reached: false
        game.seats.sum(|player| player.points): 52   # 9 + (6 × 3 + 5) + 20

ruling_38_three_players_can_chart_the_nebula_before_the_goal:
  players: 3
  arrange: chart_all_but_one();
  steps:
    - until: end
    - expect:
        ending: charted
        game.goal_is_reached: false
        game.seats.sum(|player| player.points): 63   # 12 + (7 × 3 + 2 × 5) + 20

ruling_38_four_players_can_chart_the_nebula_before_the_goal:
  players: 4
  arrange: chart_all_but_one();
  steps:
    - until: end
    - expect:
        ending: charted
        game.goal_is_reached: false
        game.seats.sum(|player| player.points): 72   # 15 + (9 × 3 + 2 × 5) + 20
