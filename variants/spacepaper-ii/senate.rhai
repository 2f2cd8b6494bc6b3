fn gain_advantage(player, amount) {
    let gain = min(round_down(amount * player.advantage_gain), params.most_advantage - player.advantage);
    if gain > 0 {
        player.advantage += gain;
        log("gains", player, text("advantage", gain));
    }
}

fn pass_measure(player, measure) {
    log(`${player} passes a ${measure.sort}, ${measure}: ${measure.text}.`);
    game.passed[measure] = true;
    measure.enact(player);
    for each in game.players {
        enforce_politics(each);
    }
}

fn reopen_decrees() {
    for decree in measures.filter(|measure| measure.sort == "decree") {
        game.passed[decree] = false;
    }
}

// Ruling 43, a guess: the age is left out, and not just spared its penalties.
fn is_skipped(age) {
    game.in_force.some(|measure| age in measure.skips)
}

fn is_banned(government) {
    game.in_force.some(|measure| government in measure.bans)
}
