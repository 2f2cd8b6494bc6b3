// Ruling 4: this alone decides who fights whom, and who wins with whom.
fn are_rivals(player, other) {
    player != other
}

fn collect_income(player) {
    announce("income_due", player);
    // Ruling 7: ore is counted afresh each round, and never spent.
    player.ore = 0;
    player.income = 0;
    // Ruling 14: global unrest stops all income and ore.
    if player.unrest > 0 {
        return;
    }
    for ore in ores {
        player.ore[ore] = player.ore_income(ore);
    }
    player.income = player.gold_income;
    player.gold += player.income;
    player.science += player.science_income;
    announce("income_collected", player);
}

// Ruling 23: counted from whoever moved first, so that nobody is skipped if that player is now out.
fn pass_first_player_token() {
    game.first_player = player_after(game.first_mover ?? game.first_player) ?? game.first_player;
}

// Ruling 13: a player who loses the capital is out.
fn eliminate(player) {
    for ship in player.ships {
        scrap(ship);
    }
    for planet in player.planets {
        desert(planet);
    }
    player.capital = ();
    player.out = true;
}
