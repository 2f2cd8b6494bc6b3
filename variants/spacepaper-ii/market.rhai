// How far a token can go either way.
fn market_end() {
    params.market_values.len() / 2
}

fn exchange_rate(sold, bought) {
    fraction(game.market_value(sold), game.market_value(bought))
}

// Ruling 5: the price is set before the tokens move.
fn trade(player, sold, bought, amount) {
    let received = round_down(amount * exchange_rate(sold, bought));
    player.ore[sold] -= amount;
    player.ore[bought] += received;
    game.market[sold] = min(game.market[sold] + 1, market_end());
    game.market[bought] = max(game.market[bought] - 1, -market_end());
    log(`${player} trades ${amount} ${sold} for ${received} ${bought}.`);
    for rival in game.players.without(player) {
        gain_advantage(rival, params.trade_advantage);
    }
}
