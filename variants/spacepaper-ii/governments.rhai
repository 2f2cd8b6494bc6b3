fn is_allowed(player, government) {
    government.level <= player.politics && !is_banned(government)
}

// Ruling 25: down to any tendency, or up within one. Anarchy heads all three.
fn is_a_step_from(current, government) {
    let keeps_trend = current.trend in [(), government.trend];
    government.level < current.level || government.level > current.level && keeps_trend
}

fn may_turn_to(player, government) {
    is_allowed(player, government) && is_a_step_from(player.government, government)
}

fn costs_the_round(player, government) {
    government.level > player.government.level && government != player.race.favourite
}

fn change_government(player, government) {
    player.sits_out = costs_the_round(player, government);
    adopt(player, government);
    if player.sits_out {
        log(`${player} sits out the rest of the round.`);
    }
}

fn adopt(player, government) {
    player.government = government;
    player.government_granted = false;
    log("government_changed", player, government);
    shed_colonies(player);
}

fn may_keep_government(player) {
    is_allowed(player, player.government) || player.government_granted && !is_banned(player.government)
}

fn fallbacks(player) {
    governments.filter(|other| other.level < player.government.level && is_allowed(player, other))
}

// Ruling 25: the victim of a forced regression picks the government, and the colonies to lose.
fn enforce_politics(player) {
    if !may_keep_government(player) {
        log(`${player} no longer has the right to ${player.government}.`);
        offer_reform(player);
    }
    // A tile may just have saved the player from it.
    if !may_keep_government(player) {
        adopt(player, choose(player, "regression", fallbacks(player)));
    }
    shed_colonies(player);
}

// Ruling 42, a guess: one ore for each point of energy that is left as a round ends.
fn transform_energy(player, ore) {
    gain_ore(player, only(ores, ore, player.planets.sum(|planet| planet.spare_energy)));
}
