kinds:
  game:
    fields:
      # The two cards that are set aside are simply those that are never drawn.
      progress_deck: {type: bag of progress_cards, name: progress cards}
      progress: {type: progress_cards, name: progress card}
    derived:
      nations: game.players + every("ghost")

catalogues:
  standings:
    fields:
      figure: {type: formula, args: [nation]}
  progress_cards:
    fields:
      favours:
        one_of: {everyone: everyone, first: first, last: last}
      standing: {type: standings, default: null, name: in}
      reward: rewards
      solo: {type: flag, default: true, name: used in solo play}
      icon: {type: word, default: rocket, name: ""}

standings:
  colonial: {name: colonial leadership, figure: nation.track.colonial}
  technological: {name: technological leadership, figure: nation.track.technological}
  travel: {name: space travel, figure: nation.tech.travel, reconstructed: true}
  levels: {name: levels known, figure: nation.tech.total, reconstructed: true}
  medals: {figure: nation.medals, reconstructed: true}

progress_cards:
  alien_knowledge: {name: Alien Knowledge, favours: everyone, reward: free_level, icon: alien}
  expansion_accord: {
    name: Expansion Accord, reconstructed: true,
    favours: everyone, reward: ship, solo: false, icon: speech}
  pioneer_spirit: {
    name: Pioneer Spirit, reconstructed: true,
    favours: first, standing: colonial, reward: technological, icon: compass}
  frontier_trade: {
    name: Frontier Trade, reconstructed: true,
    favours: first, standing: colonial, reward: ore, icon: scales}
  land_reclamation: {
    name: Land Reclamation, reconstructed: true,
    favours: first, standing: colonial, reward: regeneration, icon: leaf}
  settlers_wanted: {
    name: Settlers Wanted, reconstructed: true,
    favours: last, standing: colonial, reward: colonial, icon: people}
  relief_convoy: {
    name: Relief Convoy, reconstructed: true,
    favours: last, standing: colonial, reward: supplies, icon: crate}
  spare_hull: {
    name: Spare Hull, reconstructed: true,
    favours: last, standing: colonial, reward: ship, icon: rocket}
  solar_wind: {
    name: Solar Wind, reconstructed: true,
    favours: last, standing: colonial, reward: sprint, icon: sun}
  brain_gain: {
    name: Brain Gain, reconstructed: true,
    favours: first, standing: technological, reward: colonial, icon: person}
  lucky_collision: {
    name: Lucky Collision, reconstructed: true,
    favours: first, standing: technological, reward: collider, icon: atom}
  closed_loop: {
    name: Closed Loop, reconstructed: true,
    favours: first, standing: technological, reward: regeneration, icon: cycle}
  open_archives: {
    name: Open Archives, reconstructed: true,
    favours: last, standing: technological, reward: technological, icon: book}
  shared_grid: {
    name: Shared Grid, reconstructed: true,
    favours: last, standing: technological, reward: power_cells, icon: bolt}
  salvage_rights: {
    name: Salvage Rights, reconstructed: true,
    favours: last, standing: technological, reward: regeneration, icon: gear}
  deep_field: {
    name: Deep Field, reconstructed: true,
    favours: first, standing: travel, reward: sighting, icon: galaxy}
  science_prize: {
    name: Science Prize, reconstructed: true,
    favours: first, standing: levels, reward: collider, icon: trophy}
  consolation_fund: {
    name: Consolation Fund, reconstructed: true,
    favours: last, standing: medals, reward: supplies, icon: coin}
