status:
  en: |
    {game.year}, {game.turns_left:event/events} to come · Military {player.military}/{player.most_military} · {player.score} VP
    {stocks_in_words(player)}
  fr: |
    {game.year}, {game.turns_left:événement/événements} à venir · Puissance {player.military}/{player.most_military} · {player.score} PV
    {stocks_in_words(player)}

views:
  empire:
    name: Empire
    lines:
      decks:
        en: "Not yet revealed: {game.near} near, {game.distant} distant"
        fr: "Non révélés : {game.near.size:proche/proches}, {game.distant.size:lointain/lointains}"
    rows: player.empire + game.unaligned
    as: system
    columns:
      system: {name: "", show: "{system}"}
      held: {name: {en: held, fr: à vous}, show: "{system in player.empire}"}
      resistance: {name: {en: resistance, fr: résistance}, show: "{if system.deck != () { system.resistance }}"}
      yields: {name: {en: yields, fr: produit}, show: "{system.yields}"}
      points: {name: {en: VP, fr: PV}, show: "{system.points}"}
  technologies:
    name: Technologies
    rows: technologies
    as: technology
    columns:
      technology: {name: "", show: "{technology}"}
      known: {name: {en: known, fr: connue}, show: "{technology in player.known}"}
      price: {name: {en: wealth, fr: crédits}, show: "{technology.price}"}
      needs: {name: {en: needs, fr: prérequis}, show: "{technology.needs}"}
      effect: {name: "", show: "{technology.text}"}
  events:
    name: {en: Events not yet seen this year, fr: Événements pas encore vus cette année}
    rows: game.event_deck.cards
    as: event
    columns:
      event: {name: "", show: "{event}"}
      force: {show: '{if event.force.total > 0 { event.force[game.year] } else { "" }}'}
      effect: {name: "", show: "{event.text}"}

messages:
  stock:
    args: [resource, stock, storage, income]
    en: "{resource} {stock}/{storage} ({income:+})"
    fr: "{resource} {stock}/{storage} ({income:+})"
  prospects:
    args: [count, chance]
    en: "{count:card/cards}; {chance}% to conquer the one drawn"
    fr: "{count:carte/cartes} ; {chance} % de chances de conquérir celle tirée"
  odds:
    args: [system, chance]
    en: "resistance {system.resistance}, {system.points} VP, yields {system.yields}; {chance}% to conquer"
    fr: "résistance {system.resistance}, {system.points} PV, produit {system.yields} ; {chance} % de chances de conquérir"
