# What is remembered so that nothing scores twice by being given up and made again.
kinds:
  # Ruling 46: one for each planet that a player has left.
  former_colony:
    name: former colony
    fields:
      owner: player
      planet: place
      built: {type: integer by buildings, name: most buildings left}
  player:
    fields:
      # Ruling 47: those sold, destroyed or used up on a return, less those built since.
      ships_to_replace: integer by ship_classes
    derived:
      former_colonies: {all: former_colony, by: owner}
