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

standings:
  colonial: {name: colonial leadership, figure: nation.track.colonial}
  technological: {name: technological leadership, figure: nation.track.technological}
  travel: {name: space travel, figure: nation.tech.travel, reconstructed: true}
  levels: {name: levels known, figure: nation.tech.total, reconstructed: true}
  medals: {figure: nation.medals, reconstructed: true}

progress_cards:
  alien_knowledge: {name: Alien Knowledge, favours: everyone, reward: free_level}
  expansion_accord: {
    name: Expansion Accord, reconstructed: true,
    favours: everyone, reward: ship, solo: false}
  pioneer_spirit: {
    name: Pioneer Spirit, reconstructed: true,
    favours: first, standing: colonial, reward: technological}
  frontier_trade: {
    name: Frontier Trade, reconstructed: true,
    favours: first, standing: colonial, reward: ore}
  land_reclamation: {
    name: Land Reclamation, reconstructed: true,
    favours: first, standing: colonial, reward: regeneration}
  settlers_wanted: {
    name: Settlers Wanted, reconstructed: true,
    favours: last, standing: colonial, reward: colonial}
  relief_convoy: {
    name: Relief Convoy, reconstructed: true,
    favours: last, standing: colonial, reward: supplies}
  spare_hull: {
    name: Spare Hull, reconstructed: true,
    favours: last, standing: colonial, reward: ship}
  solar_wind: {
    name: Solar Wind, reconstructed: true,
    favours: last, standing: colonial, reward: sprint}
  brain_gain: {
    name: Brain Gain, reconstructed: true,
    favours: first, standing: technological, reward: colonial}
  lucky_collision: {
    name: Lucky Collision, reconstructed: true,
    favours: first, standing: technological, reward: collider}
  closed_loop: {
    name: Closed Loop, reconstructed: true,
    favours: first, standing: technological, reward: regeneration}
  open_archives: {
    name: Open Archives, reconstructed: true,
    favours: last, standing: technological, reward: technological}
  shared_grid: {
    name: Shared Grid, reconstructed: true,
    favours: last, standing: technological, reward: power_cells}
  salvage_rights: {
    name: Salvage Rights, reconstructed: true,
    favours: last, standing: technological, reward: regeneration}
  deep_field: {
    name: Deep Field, reconstructed: true,
    favours: first, standing: travel, reward: sighting}
  science_prize: {
    name: Science Prize, reconstructed: true,
    favours: first, standing: levels, reward: collider}
  consolation_fund: {
    name: Consolation Fund, reconstructed: true,
    favours: last, standing: medals, reward: supplies}
