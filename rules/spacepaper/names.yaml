# What ids are called, where they have no `name` of their own.
names:
  # Params
  abandon_gold: gold for an abandoned colony
  bankruptcy_players: players for the bankruptcy victory
  bonus_change_unrest: unrest for a change of bonus
  favourite_gold: gold from the favourite government
  favourite_relief: unrest spared by the favourite government
  invade_on_arrival: invasion on arrival
  least_rounds_per_step: fewest rounds for a step
  least_steps: fewest steps a move
  living_to_win: living planets to win
  round_limit: last round
  tech_cost: price of a level
  unlimited: no limit
  unpaid_unrest: unrest of an unpaid colony

  # Catalogues
  government_links: changes of government
  unrest_causes: causes of unrest

  # Links between governments
  federalism_capitalism: Federalism – Capitalism
  federalism_colonialism: Federalism – Colonialism
  federalism_nationalism: Federalism – Nationalism
  federalism_republic: Federalism – Republic
  federalism_anarchy: Federalism – Anarchy
  republic_anarchy: Republic – Anarchy
  capitalism_democrature: Capitalism – Democrature
  capitalism_republic: Capitalism – Republic
  colonialism_technocracy: Colonialism – Technocracy
  nationalism_militarism: Nationalism – Militarism
  militarism_communism: Militarism – Communism
