kinds:
  game:
    fields:
      # The two cards that are set aside are simply those that are never drawn.
      progress_deck: {type: bag of progress_cards, name: {en: progress cards, fr: cartes Progrès}}
      progress: {type: progress_cards, name: {en: progress card, fr: carte Progrès}}
    derived:
      nations: game.players + every("ghost")

catalogues:
  standings:
    fields:
      figure: {type: formula, args: [nation]}
  progress_cards:
    fields:
      favours:
        name: {en: favours, fr: favorise}
        one_of: {everyone: {en: everyone, fr: tout le monde}, first: {en: first, fr: le premier}, last: {en: last, fr: le dernier}}
      standing: {type: standings, default: null, name: {en: in, fr: en}}
      reward: {type: rewards, name: {en: reward, fr: récompense}}
      solo: {type: flag, default: true, name: {en: used in solo play, fr: sert en solo}}

standings:
  colonial: {name: {en: colonial leadership, fr: suprématie coloniale}, figure: nation.track.colonial}
  technological: {name: {en: technological leadership, fr: suprématie technologique}, figure: nation.track.technological}
  travel: {name: {en: space travel, fr: voyage spatial}, figure: nation.tech.travel, reconstructed: true}
  levels: {name: {en: levels known, fr: niveaux connus}, figure: nation.tech.total, reconstructed: true}
  medals: {name: {en: medals, fr: médailles}, figure: nation.medals, reconstructed: true}

progress_cards:
  alien_knowledge: {name: {en: Alien Knowledge, fr: Connaissance Extraterrestre}, favours: everyone, reward: free_level}
  expansion_accord: {
    name: {en: Expansion Accord, fr: "Accord d'Expansion"}, reconstructed: true,
    favours: everyone, reward: ship, solo: false}
  pioneer_spirit: {
    name: {en: Pioneer Spirit, fr: Esprit Pionnier}, reconstructed: true,
    favours: first, standing: colonial, reward: technological}
  frontier_trade: {
    name: {en: Frontier Trade, fr: Commerce Frontalier}, reconstructed: true,
    favours: first, standing: colonial, reward: ore}
  land_reclamation: {
    name: {en: Land Reclamation, fr: Terres Reconquises}, reconstructed: true,
    favours: first, standing: colonial, reward: regeneration}
  settlers_wanted: {
    name: {en: Settlers Wanted, fr: Appel aux Colons}, reconstructed: true,
    favours: last, standing: colonial, reward: colonial}
  relief_convoy: {
    name: {en: Relief Convoy, fr: Convoi de Secours}, reconstructed: true,
    favours: last, standing: colonial, reward: supplies}
  spare_hull: {
    name: {en: Spare Hull, fr: Coque de Réserve}, reconstructed: true,
    favours: last, standing: colonial, reward: ship}
  solar_wind: {
    name: {en: Solar Wind, fr: Vent Solaire}, reconstructed: true,
    favours: last, standing: colonial, reward: sprint}
  brain_gain: {
    name: {en: Brain Gain, fr: Afflux de Talents}, reconstructed: true,
    favours: first, standing: technological, reward: colonial}
  lucky_collision: {
    name: {en: Lucky Collision, fr: Collision Heureuse}, reconstructed: true,
    favours: first, standing: technological, reward: collider}
  closed_loop: {
    name: {en: Closed Loop, fr: Circuit Fermé}, reconstructed: true,
    favours: first, standing: technological, reward: regeneration}
  open_archives: {
    name: {en: Open Archives, fr: Archives Ouvertes}, reconstructed: true,
    favours: last, standing: technological, reward: technological}
  shared_grid: {
    name: {en: Shared Grid, fr: Réseau Partagé}, reconstructed: true,
    favours: last, standing: technological, reward: power_cells}
  salvage_rights: {
    name: {en: Salvage Rights, fr: "Droit d'Épave"}, reconstructed: true,
    favours: last, standing: technological, reward: regeneration}
  deep_field: {
    name: {en: Deep Field, fr: Champ Profond}, reconstructed: true,
    favours: first, standing: travel, reward: sighting}
  science_prize: {
    name: {en: Science Prize, fr: Prix Scientifique}, reconstructed: true,
    favours: first, standing: levels, reward: collider}
  consolation_fund: {
    name: {en: Consolation Fund, fr: Fonds de Consolation}, reconstructed: true,
    favours: last, standing: medals, reward: supplies}

messages:
  progress_shown:
    args: [card]
    en: "Progress card: {card}. At the end of the round, {card_in_words(card)}."
    fr: "Carte Progrès : {card}. En fin de manche, {card_in_words(card)}."
  favoured: {args: [card, player], en: "{card} favours {player}.", fr: "{card} profite à {player}."}
