// What the player and the bot are told. No rule depends on any of it.

fn stocks_in_words(player) {
    let stocks = resources.map(|it| text("stock", it, player.stock[it], player.storage, player.harvest[it]));
    stocks.join(" · ")
}

fn odds(player, system) {
    if player.has_envoy { 1 } else { chance_of(params.die, system.resistance - player.military) }
}

fn prospects(player, deck) {
    fraction(deck.pile.cards.sum(|system| odds(player, system)), deck.pile.size)
}

fn percent(chance) {
    round_down(chance * 100)
}
