// Positions for the scenarios on combat and tiles.

// Prelude, which changes no level. The first player's ships are on Terre and fast enough to reach Abyss,
// where the second player's wait. Both sides have military 3 and shields 1.
fn standoff(attackers, defenders) {
    two_empires();
    in_age("prelude");
    for player in game.seats {
        player.tech.military = 3;
        player.tech.shields = 1;
    }
    game.seats[0].tech.speed = 3;
    fleet(game.seats[0], place_called("terre"), attackers);
    fleet(game.seats[1], place_called("abyss"), defenders);
}

// Expansion. The first player has just the gold for an entertainment, which brings a normal tile on Terre.
fn normal_tile_in_reach() {
    two_empires();
    in_age("expansion");
    stock(game.seats[0], 0, game.age.prices.entertainment.gold, 0);
}

// The same, with a colony on Abyss that lacks only its last entertainment.
fn major_tile_in_reach() {
    normal_tile_in_reach();
    let abyss = place_called("abyss");
    govern(game.seats[0], governments.dictatorship);
    colony(game.seats[0], abyss, 4);
    abyss.built.entertainment = 2;
}

// A government, with just the politics that it needs.
fn govern(player, government) {
    player.government = government;
    player.tech.politics = government.level;
}
