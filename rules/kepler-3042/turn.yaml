params:
  burn: 1   # cubes for a bonus

kinds:
  game:
    fields:
      active: {type: player, name: {en: whose turn it is, fr: joueur actif}}
  player:
    fields:
      space: {type: spaces, default: terraform, name: {en: action cube, fr: cube Action}}
      has_acted: {type: flag, name: {en: has acted, fr: a agi}}
      bonuses_taken: {type: list of rewards, name: {en: bonuses taken, fr: bonus pris}}
    derived:
      # Ruling 11: only the second is ever cheaper.
      bonus_price: if player.bonuses_taken.is_empty() { params.burn } else { player.second_burn }

catalogues:
  spaces:
    fields:
      bonuses: {type: list of rewards, name: bonus}
      # The actions that are offered, again and again, until the player passes.
      goes_on: {type: list of word, default: [], name: {en: goes on with, fr: se poursuit par}}

# The grid in reading order. Each space has its row's bonus, then its column's.
spaces:
  build: {name: {en: Build, fr: Construire}, bonuses: [ship, colonial], goes_on: [build, convert, transfer]}
  colonise: {name: {en: Colonise, fr: Coloniser}, bonuses: [ship, sprint], goes_on: [colonise, convert, transfer], reconstructed: true}
  research: {name: {en: Research, fr: Rechercher}, bonuses: [ship, asteroid], goes_on: [research, convert, transfer], reconstructed: true}
  propel: {
    name: {en: Propel, fr: Propulser}, bonuses: [collider, colonial],
    goes_on: [fly, move, skirt, convert, transfer], reconstructed: true}
  terraform: {name: {en: Terraform, fr: Terraformer}, bonuses: [collider, sprint], goes_on: [terraform, convert, transfer], reconstructed: true}
  survey: {name: {en: Survey, fr: Cartographier}, bonuses: [collider, asteroid], reconstructed: true}
  store: {name: {en: Store, fr: Stocker}, bonuses: [technological, colonial], reconstructed: true}
  produce: {name: {en: Produce, fr: Produire}, bonuses: [technological, sprint], goes_on: [produce, convert, transfer], reconstructed: true}
  generate: {name: {en: Generate, fr: Générer}, bonuses: [technological, asteroid], reconstructed: true}

stats:
  second_burn: {name: {en: cubes for a second bonus, fr: cubes pour un second bonus}, of: player, base: params.burn}

actions:
  idle:
    name: {en: Idle, fr: Patienter}
    text:
      en: Move the cube without acting.
      fr: Déplacez le cube sans agir.
    hint: {en: "move the cube, for its bonuses only", fr: "déplacer le cube, pour ses seuls bonus"}
    phase: main
    compulsory: true
    choose:
      space:
        from: spaces.without(player.space)
        ask: {en: Where does your action cube go?, fr: Où va votre cube Action ?}
        hint: "{space.bonuses}"
    do: player.space = space; log("idles", player, space);
  bonus:
    name: Bonus
    text: ""
    hint:
      en: "burn {player.bonus_price}: {player.space.bonuses.without(player.bonuses_taken)}"
      fr: "sacrifier {player.bonus_price} : {player.space.bonuses.without(player.bonuses_taken)}"
    phase: bonuses
    choose:
      reward:
        from: player.space.bonuses.without(player.bonuses_taken)
        ask: {en: Which bonus?, fr: Quel bonus ?}
        hint: "{reward.text}"
    requires:
      has_a_cube: can_burn(player, player.bonus_price)
      is_of_use: reward.is_of_use(player)
    do: take_bonus(player, reward)

messages:
  acts: {args: [player, space], en: "{player} chooses {space}.", fr: "{player} choisit : {space}."}
  idles: {args: [player, space], en: "{player} idles on {space}.", fr: "{player} patiente sur la case {space}."}
  bonus: {args: [player, reward], en: "{player} takes a bonus: {reward}.", fr: "{player} prend un bonus : {reward}."}
