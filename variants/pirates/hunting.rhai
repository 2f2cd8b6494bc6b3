// The base's `combat_strength` and `defeat` let other house rules on combat apply here too.
// A tie changes nothing.
fn hunt(ship, band) {
    spend(ship);
    ship.disarmed = true;
    let attack = combat_strength(ship);
    log(`${ship.owner}'s ${ship} attacks the pirates: ${attack} against ${band.strength}.`);
    if attack > band.strength {
        beat_band(ship.owner, band);
    } else if attack < band.strength {
        defeat(ship, band, band.at);
    }
}

fn beat_band(player, band) {
    let gold = band.loot + player.bounty;
    player.gold += gold;
    player.bands_beaten += 1;
    log("band_beaten", player, band.at, gold);
    remove(band);
}

// A bot also sends its ships after the bands that they can beat.
fn errand_worth(bot, ship, system) {
    previous(bot, ship, system) + system.bands.count(|band| ship.power > band.strength)
}
