fn travel(player, sector) {
    discard(player, player.sector.distance(sector));
    player.sector = sector;
    log("moved", player, sector);
}

fn lift_off(player) {
    player.berth = "space";
    player.has_taken_off = true;
    log(`${player} takes off into ${player.sector}.`);
}

fn send_home(player) {
    offer_scans(player);
    return_to_base(player);
}

// Ruling 18: forced or not, a return promotes. Ruling 20: it repairs nothing.
fn return_to_base(player) {
    player.sector = game.base_sector;
    player.berth = "base";
    log(`${player} is back at the base.`);
    if player.is_due_promotion {
        promote(player);
    }
    announce("docked", player);
    end_turn();
}
