# Names for the ids that have no `name` of their own.
names:
  # Catalogues.
  technologies: technologies

  # Params.
  exploration_bonus: VP for every system revealed
  military_bonus: VP for every system held
  military_built: military for a build
  military_lost: military lost by a failed attack
  most_military: military cap
  science_bonus: VP for every technology
  technology_points: VP for a technology
  trade_price: given in a trade
  trade_yield: received in a trade

  # Parameters of actions.
  sold: of a resource

  # Fields and curves.
  empire: empire
  force: force
  points: VP
  stock: stock
  stocks: stocks
