params:
  colonies: 5   # ruling 7

kinds:
  # Earth, or a colony.
  world:
    name: planet
    named_after: card
    fields:
      owner: player
      card: bodies
      at: place
      cubes: integer by cubes
      terraformed: flag
    derived:
      yields: if world.terraformed { world.card.later_yields } else { world.card.yields }
  player:
    fields:
      producers_used: {type: list of world, name: have produced this turn}
    derived:
      worlds: {all: world, by: owner}
      earth: player.worlds.first()
      # Rulings 4 and 5: Earth is no colony, so it neither produces, scores nor meets an objective.
      colonies: player.worlds.skip(1)
      terraformed: player.colonies.filter(|colony| colony.terraformed)
      markers_left: params.colonies - player.colonies.len()
      landings: player.ships.map(|ship| ship.at).filter(|hex| hex.body?.type != ())

stats:
  grade: {of: player}
  producers: {name: colonies that produce, of: player}
  settles_aliens: {name: alien colonies, of: player, base: false}

actions:
  colonise:
    name: Colonise
    text: Take back landed ships, and their planets become your colonies, up to {params.colonies} in all.
    hint: "{player.landings.map(|hex| hex.body)}"
    phase: main
    choose:
      planet:
        from: player.landings.map(|hex| hex.body)
        ask: Which planet?
        hint: "{planet_hint(planet)}"
        refusal: no ship of yours has landed on a planet
    requires:
      open: {when: "is_open(player, spaces.colonise)", refusal: "{why_closed(player)}"}
      has_a_marker: {when: player.markers_left > 0, refusal: "you already have {params.colonies} colonies"}
      can_live_there: {when: "can_settle(player, planet)", refusal: you cannot yet settle an alien planet}
    do: take_space(player, spaces.colonise); colonise(player, player.landings.find(|hex| hex.body == planet));
  terraform:
    name: Terraform
    text: Any colonies within your grade each pay their own cost.
    hint: colonies up to grade {player.grade}
    phase: main
    choose:
      colony:
        from: player.colonies.without(player.terraformed)
        ask: Which colony?
        hint: costs {brief(colony.card.cost)}, for {colony.card.points} VP
        refusal: you have no colony that is still to be terraformed
    requires:
      open: {when: "is_open(player, spaces.terraform)", refusal: "{why_closed(player)}"}
      skilled: player.grade >= colony.card.grade
      affordable: colony.cubes >= colony.card.cost   # ruling 6
    do: take_space(player, spaces.terraform); terraform(colony);
  produce:
    name: Produce
    text: As many colonies as your technology allows take their yield. Earth is no colony.
    hint: on {player.producers - player.producers_used.len():colony/colonies}
    phase: main
    choose:
      colony:
        from: player.colonies.without(player.producers_used)
        ask: Which colony?
        hint: ["+{brief(available(player, colony.yields))}", "{world_hint(colony)}"]
        refusal: you have no colony that has yet to produce this turn
    requires:
      open: {when: "is_open(player, spaces.produce)", refusal: "{why_closed(player)}"}
      skilled:
        when: player.producers_used.len() < player.producers
        refusal: your level of {technologies.terraforming} lets {player.producers:colony/colonies} produce
      has_output:
        when: available(player, colony.yields).total > 0
        refusal: it yields {brief(colony.yields)}, and your storage has none of that
    do: |
      take_space(player, spaces.produce);
      player.producers_used.push(colony);
      produce(colony, colony.yields);

invariants:
  no_more_colonies_than_markers: player.markers_left >= 0
