# What is remembered so that nothing scores twice by being given up and made again.
kinds:
  # Ruling 46: one for each planet that a player has left.
  former_colony:
    name: {en: former colony, fr: ancienne colonie}
    fields:
      owner: {type: player, name: {en: owner, fr: propriétaire}}
      planet: {type: place, name: {en: planet, fr: planète}}
      built: {type: integer by buildings, name: {en: most buildings left, fr: maximum de bâtiments laissés}}
  player:
    fields:
      # Ruling 47: those sold, destroyed or used up on a return, less those built since.
      ships_to_replace:
        type: integer by ship_classes
        name: {en: ships to replace, fr: vaisseaux à remplacer}
    derived:
      former_colonies: {all: former_colony, by: owner}
