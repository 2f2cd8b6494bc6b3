// Shorthand for arranging positions. Only scenarios can call these.

// The first turn of a year, with these systems conquered in this order.
fn reign(player, year, held) {
    shuffle_systems();
    begin_year(years.find(|each| each == year));
    for system in revealed(held) {
        player.empire.push(system);
    }
}

fn unaligned(ids) {
    game.unaligned += revealed(ids);
}

fn revealed(ids) {
    let cards = ids.map(|id| systems.find(|system| system == id));
    for system in cards {
        take_out(system.deck.pile, system);
    }
    cards
}

fn stock(player, metal, wealth) {
    player.stock.metal = metal;
    player.stock.wealth = wealth;
}

// The next event is this year's last.
fn last_turn() {
    take_out(game.event_deck, game.event_deck.cards.without(["peace", "strike"]).take(game.turns_left - 1));
}
