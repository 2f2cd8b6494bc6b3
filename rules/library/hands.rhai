// Hands of cards. Each player needs a list called `hand`, and those who are out are skipped.

// One card at a time round the table. The deck must have enough for everyone.
fn deal(deck, count) {
    for lap in 0..count {
        for player in game.players {
            player.hand.push(draw_secretly(deck, player));
        }
    }
}

// Each hand moves so many players on: 1 to the next seat, -1 to the one before.
fn pass_hands(step) {
    let hands = game.players.map(|player| player.hand);
    for (player, place) in game.players {
        player.hand = reveal(hands[(place - step) % hands.len()], player);
    }
}
