fn begin_round(player) {
    player.has_acted = false;
    player.sits_out = false;
    for ship in player.ships {
        ship.moved = false;
    }
    for planet in player.planets {
        planet.energy_spent = 0;
    }
    collect_income(player);
}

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
