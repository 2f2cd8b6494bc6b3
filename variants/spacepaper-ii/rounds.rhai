fn finish_action(player) {
    player.has_acted = true;
    for planet in player.planets {
        planet.switched = false;
    }
}

fn close_round() {
    for player in game.players {
        announce("round_ending", player);
    }
    if game.round == game.age_ends {
        close_age();
    }
}
