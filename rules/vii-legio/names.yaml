# Names for the ids that have no `name` of their own.
names:
  # Catalogues and tables.
  cards: Exploration cards
  classes: ship classes
  devices: exo-technologies
  skills: fields of experience
  tokens: planet tokens
  zones: zones

  # Params.
  cards_by_thrusters: cards drawn, from no thruster up
  device_experience: experience for an exo-technology
  discovery_points: VP for a discovery
  first_thruster_price: price of a first thruster
  goal: VP that end the game
  hopeless_shortfall: lasers short that forfeit a trophy
  mission_points: VP for each special mission
  promotion_points: VP for promotion
  purchase_experience: Trade for a purchase
  rolls_by_shortfall: damage rolls, from no laser short
  symbol_experience: experience for a card
  x_entry: cards to enter Sector X
  x_exit: cards to leave Sector X

  # Entries, fields, phases, curves and terms.
  active: active
  contacts: contacts
  expert: expert
  laser: laser
  points: VP
  promotion: promotion
  scanner: scanner
  table: table
  zone: zone
