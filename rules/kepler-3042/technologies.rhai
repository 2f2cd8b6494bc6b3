fn next_level(player, technology) {
    player.next_levels.find(|level| level.technology == technology)
}

fn pick_starting_levels(player) {
    for turn in 0..params.starting_levels {
        let untouched = technologies.filter(|technology| player.tech[technology] == 0);
        learn(player, next_level(player, choose(player, "starting_level", untouched)));
    }
}

fn research(world, level) {
    spend(world, level.cost);
    learn(world.owner, level);
}

fn adoption_price(level) {
    level.steps * params.burn
}

fn adopt(player, level) {
    burn(player, adoption_price(level));
    learn(player, level);
}

// Ruling 12: however a level is reached, it gives its steps and is shared.
fn learn(player, level) {
    player.known.push(level);
    log(`${player} reaches ${level.technology} ${level.rank}: ${level}.`);
    advance(player, tracks.technological, level.steps);
    for rival in game.players.without(player) {
        while rival.tech[level.technology] < level.shares {
            learn(rival, next_level(rival, level.technology));
        }
    }
}
