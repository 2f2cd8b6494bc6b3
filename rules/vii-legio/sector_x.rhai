// Ruling 26: the opener stays where they are.
fn open_x(player) {
    game.x_is_open = true;
    log(`${player} opens Sector X for everyone.`);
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

// Ruling 28: a ship that must leave buys with its spare cards, or else the thruster that it needs to leave.
fn spares_the_way_out(player, fitting) {
    if player.draws < player.x_exit_price {
        return fitting == "thruster";
    }
    player.hand - player.price(fitting) >= player.x_exit_price
}

fn leave_x(player) {
    discard(player, player.x_exit_price);
    player.must_leave_x = false;
    return_to_base(player);
}
