fn shuffle_systems() {
    for deck in decks {
        mix_in(deck.pile, systems.filter(|system| system.deck == deck));
    }
}

fn explore(player, deck) {
    let system = draw(deck.pile);
    log(`You find ${system}.`);
    game.unaligned.push(system);
    attack(player, system);
}

fn attack(player, system) {
    if overcomes(player, system) {
        // Ruling 7: a reconquest is the newest system again.
        game.unaligned = game.unaligned.without(system);
        player.empire.push(system);
        log(`${system} joins your empire.`);
    } else {
        player.military = max(0, player.military - params.military_lost);
        log(`${system} stays unaligned, and your military is ${player.military}.`);
    }
}

// Ruling 16: an envoy needs no die, whatever the resistance.
fn overcomes(player, system) {
    if player.has_envoy {
        log(`Your envoys win ${system} over.`);
        return true;
    }
    let die = roll(params.die);
    log(`You attack ${system}: ${die} + ${player.military} against ${system.resistance}.`);
    die + player.military >= system.resistance
}

fn lose(player, system) {
    player.empire = player.empire.without(system);
    game.unaligned.push(system);
}
