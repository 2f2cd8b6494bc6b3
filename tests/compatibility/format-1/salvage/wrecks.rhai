fn search_wreck(player) {
    player.wrecks -= 1;
    if roll("wreck") == "laden" {
        player.gold += player.salvage;
        log("salvaged", player, player.salvage);
    }
}

fn combat_strength(ship) {
    previous(ship) + ship.owner.wrecks
}
