params:
  colonies: 5   # ruling 7

kinds:
  # Earth, or a colony.
  world:
    name: {en: planet, fr: planète}
    named_after: card
    fields:
      owner: {type: player, name: {en: owner, fr: propriétaire}}
      card: {type: bodies, name: {en: card, fr: carte}}
      at: {type: place, name: {en: at, fr: en}}
      cubes: integer by cubes
      terraformed: {type: flag, name: {en: terraformed, fr: terraformée}}
    derived:
      yields: if world.terraformed { world.card.later_yields } else { world.card.yields }
  player:
    fields:
      producers_used: {type: list of world, name: {en: have produced this turn, fr: ont produit ce tour}}
    derived:
      worlds: {all: world, by: owner}
      earth: player.worlds.first()
      # Rulings 4 and 5: Earth is no colony, so it neither produces, scores nor meets an objective.
      colonies: player.worlds.skip(1)
      terraformed: player.colonies.filter(|colony| colony.terraformed)
      markers_left: params.colonies - player.colonies.len()
      landings: player.ships.map(|ship| ship.at).filter(|hex| hex.body?.type != ())

stats:
  grade: {name: {en: grade, fr: degré}, of: player}
  producers: {name: {en: colonies that produce, fr: colonies qui produisent}, of: player}
  settles_aliens: {name: {en: alien colonies, fr: colonies aliens}, of: player, base: false}

actions:
  colonise:
    name: {en: Colonise, fr: Coloniser}
    text:
      en: Take back landed ships, and their planets become your colonies, up to {params.colonies} in all.
      fr: "Reprenez des vaisseaux posés : leurs planètes deviennent vos colonies, {params.colonies} au plus en tout."
    hint: "{player.landings.map(|hex| hex.body)}"
    phase: main
    choose:
      planet:
        from: player.landings.map(|hex| hex.body)
        ask: {en: Which planet?, fr: Quelle planète ?}
        hint: "{planet_hint(planet)}"
    requires:
      open: is_open(player, spaces.colonise)
      has_a_marker: player.markers_left > 0
      can_live_there: can_settle(player, planet)
    do: take_space(player, spaces.colonise); colonise(player, player.landings.find(|hex| hex.body == planet));
  terraform:
    name: {en: Terraform, fr: Terraformer}
    text:
      en: Any colonies within your grade each pay their own cost.
      fr: Des colonies de votre degré au plus paient chacune leur coût.
    hint: {en: "colonies up to grade {player.grade}", fr: "des colonies jusqu'au degré {player.grade}"}
    phase: main
    choose:
      colony:
        from: player.colonies.without(player.terraformed)
        ask: {en: Which colony?, fr: Quelle colonie ?}
        hint: "{planet_hint(colony.card)}"
    requires:
      open: is_open(player, spaces.terraform)
      skilled: player.grade >= colony.card.grade
      affordable: colony.cubes >= colony.card.cost   # ruling 6
    do: take_space(player, spaces.terraform); terraform(colony);
  produce:
    name: {en: Produce, fr: Produire}
    text:
      en: As many colonies as your technology allows take their yield. Earth is no colony.
      fr: Autant de colonies que le permet votre technologie reçoivent leur production. La Terre n'en est pas une.
    hint:
      en: "on {player.producers - player.producers_used.len():colony/colonies}"
      fr: "sur {player.producers - player.producers_used.len():colonie/colonies}"
    phase: main
    choose:
      colony:
        from: player.colonies.without(player.producers_used)
        ask: {en: Which colony?, fr: Quelle colonie ?}
        hint: "+{brief(available(player, colony.yields))} · {world_hint(colony)}"
    requires:
      open: is_open(player, spaces.produce)
      skilled: player.producers_used.len() < player.producers
      has_output: available(player, colony.yields).total > 0
    do: take_space(player, spaces.produce); player.producers_used.push(colony); produce(colony, colony.yields);

messages:
  colonised: {args: [player, colony], en: "{player} colonises {colony}.", fr: "{player} colonise {colony}."}
  terraformed: {args: [player, colony], en: "{player} terraforms {colony}.", fr: "{player} terraforme {colony}."}

invariants:
  no_more_colonies_than_markers: player.markers_left >= 0
