fn begin_turn(player) {
    game.active = player;
    player.has_acted = false;
    player.has_fresh_cubes = false;
    player.took_target = false;
    player.bonuses_taken = [];
    player.producers_used = [];
    player.converted = 0;
    player.transferred = 0;
}

// The cube must leave its space, and then stays where it went.
fn is_open(player, wanted) {
    if player.has_acted { player.space == wanted } else { player.space != wanted }
}

fn take_space(player, space) {
    if !player.has_acted {
        player.space = space;
        player.has_acted = true;
        log(`${player} chooses ${space}.`);
    }
}

// An action of several parts goes on, and cubes can be converted or transferred between them.
fn finish_action(player) {
    while player.has_acted && offer(player, player.space.goes_on) {}
    fuel(player, 0);
}

fn take_bonus(player, reward) {
    log(`${player} takes a bonus: ${reward}.`);
    burn(player, player.bonus_price);
    player.bonuses_taken.push(reward);
    reward.give(player);
}
