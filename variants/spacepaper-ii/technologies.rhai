fn gain_level(player, technology) {
    player.tech[technology] += 1;
    let level = player.tech[technology];
    log("researched", player, technology, level);
    if level in params.advantage_levels {
        gain_advantage(player, params.level_advantage);
    }
    announce("level_gained", player, technology);
    for reward in rewards_at(technology, level) {
        gain_reward(player, reward);
    }
}

fn rewards_at(technology, level) {
    rewards.filter(|reward| reward.technology == technology && reward.level == level)
}

fn gain_reward(player, reward) {
    gain_ore(player, reward.ore);
    gain_science(player, reward.science);
    gain_tech_points(player, reward.tech_points);
    gain_ships(player, reward.ships);
}

// Ruling 35: a point is kept until `research` spends it.
fn gain_tech_points(player, count) {
    if count > 0 {
        player.tech_points += count;
        log("gains", player, text("tech_points", count));
    }
}
