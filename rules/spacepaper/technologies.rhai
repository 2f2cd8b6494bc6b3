fn gain_level(player, technology) {
    player.tech[technology] += 1;
    log("researched", player, technology, player.tech[technology]);
    announce("level_gained", player, technology);
    scan(player);
}
