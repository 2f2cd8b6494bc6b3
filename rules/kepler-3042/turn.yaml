params:
  burn: 1   # cubes for a bonus

kinds:
  game:
    fields:
      active: {type: player, name: whose turn it is}
  player:
    fields:
      space: {type: spaces, default: terraform, name: action cube}
      has_acted: flag
      bonuses_taken: list of rewards
    derived:
      bonuses_left: player.space.bonuses.without(player.bonuses_taken)
      # Ruling 11: only the second is ever cheaper.
      bonus_price: if player.bonuses_taken.is_empty() { params.burn } else { player.second_burn }

catalogues:
  spaces:
    fields:
      bonuses: {type: list of rewards, name: bonus}
      # The actions that are offered, again and again, until the player passes.
      goes_on: {type: list of word, default: [], name: goes on with}

# The grid in reading order. Each space has its row's bonus, then its column's.
spaces:
  build: {name: Build, bonuses: [ship, colonial], goes_on: [build, convert, transfer]}
  colonise: {
    name: Colonise, bonuses: [ship, sprint],
    goes_on: [colonise, convert, transfer], reconstructed: true}
  research: {
    name: Research, bonuses: [ship, asteroid],
    goes_on: [research, convert, transfer], reconstructed: true}
  propel: {
    name: Propel, bonuses: [collider, colonial],
    goes_on: [fly, move, skirt, convert, transfer], reconstructed: true}
  terraform: {
    name: Terraform, bonuses: [collider, sprint],
    goes_on: [terraform, convert, transfer], reconstructed: true}
  survey: {name: Survey, bonuses: [collider, asteroid], reconstructed: true}
  store: {name: Store, bonuses: [technological, colonial], reconstructed: true}
  produce: {
    name: Produce, bonuses: [technological, sprint],
    goes_on: [produce, convert, transfer], reconstructed: true}
  generate: {name: Generate, bonuses: [technological, asteroid], reconstructed: true}

stats:
  second_burn: {name: cubes for a second bonus, of: player, base: params.burn}

actions:
  idle:
    name: Idle
    text: Move the cube without acting.
    hint: move the cube, for its bonuses only
    phase: main
    compulsory: true
    choose:
      space:
        from: spaces.without(player.space)
        ask: Where does your action cube go? Each bonus there burns {params.burn:cube/cubes}.
        hint: "{space.bonuses}"
    do: player.space = space; log(`${player} idles on ${space}.`);
  bonus:
    name: Bonus
    text: ""
    hint: "burns {player.bonus_price:cube/cubes} each: {player.bonuses_left}"
    phase: bonuses
    choose:
      reward:
        from: player.bonuses_left
        ask: Which bonus? A burnt cube goes to your pit, and few come back.
        hint: ["burns {player.bonus_price:cube/cubes}", "{reward.text}"]
        refusal: you have taken every bonus of your space
    requires:
      has_a_cube: {when: "can_burn(player, player.bonus_price)", refusal: you have no cube left to burn}
      is_of_use: {when: reward.is_of_use(player), refusal: it would give you nothing now}
    do: take_bonus(player, reward)
