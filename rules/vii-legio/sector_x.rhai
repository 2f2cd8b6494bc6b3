// Ruling 26: the opener stays where they are.
fn open_x(player) {
    game.x_is_open = true;
    log("x_opened", player);
}

// Ruling 27: an unfinished card waits for the next ship, and a new one is not a discovery.
fn enter_x(player) {
    discard(player, params.x_entry);
    player.sector = game.sector_x;
    log("moved", player, game.sector_x);
    if game.x_planet.sector == () && has_aliens_left(zones.x) {
        deal_alien(game.x_planet, game.sector_x);
    }
}

fn leave_x(player) {
    discard(player, player.x_exit_price);
    player.must_leave_x = false;
    return_to_base(player);
}
