status: >
  {game.year}, {game.turns_left:event/events} to come ·
  Military {player.military}/{player.most_military} · {player.score} VP

  {stocks_in_words(player)}

views:
  empire:
    name: Empire
    lines:
      decks: "Not yet revealed: {game.near} near, {game.distant} distant"
    rows: player.empire + game.unaligned
    as: system
    columns:
      system: {name: "", show: "{system}"}
      held: {show: "{system in player.empire}"}
      resistance: {show: "{if system.deck != () { system.resistance }}"}
      yields: {show: "{system.yields}"}
      points: {name: VP, show: "{system.points}"}
  technologies:
    name: Technologies
    rows: technologies
    as: technology
    columns:
      technology: {name: "", show: "{technology}"}
      known: {show: "{technology in player.known}"}
      price: {name: wealth, show: "{technology.price}"}
      needs: {show: "{technology.needs}"}
      effect: {name: "", show: "{technology.text}"}
  events:
    name: Events not yet seen this year
    rows: game.event_deck.cards
    as: event
    columns:
      event: {name: "", show: "{event}"}
      force: {show: "{if event.force.total > 0 { event.force[game.year] }}"}
      effect: {name: "", show: "{event.text}"}

messages:
  stock: {args: [resource, stock, storage, income], en: "{resource} {stock}/{storage} ({income:+})"}
