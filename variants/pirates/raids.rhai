// A new band comes last, so that players have a round to meet it before it robs them.
fn run_raids() {
    for band in every("band") {
        raid(band);
    }
    muster_band(roll("pirate_strength"));
}

fn raid(band) {
    for victim in band.at.owners {
        rob(victim, band);
    }
    band.raids_left -= 1;
    if band.raids_left == 0 {
        log(`The pirates leave ${band.at}.`);
        remove(band);
    }
}

fn rob(victim, band) {
    let gold = min(victim.gold, victim.plunder);
    if gold > 0 {
        victim.gold -= gold;
        band.loot += gold;
        log(`Pirates at ${band.at} take ${gold} gold from ${victim}.`);
    }
}

// It comes to a system that has a colony, and no band yet.
fn muster_band(strength) {
    let settled = game.players.flat_map(|player| player.settled_systems).unique();
    let targets = settled.filter(|system| system.bands.is_empty());
    if strength > 0 && !targets.is_empty() {
        let system = pick(targets);
        create("band", #{at: system, strength: strength, raids_left: params.raids_by_a_band});
        log("band_arrived", system, strength);
    }
}
