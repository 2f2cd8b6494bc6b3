// Ruling 6: called whenever a player's sensor reach or position changes.
fn scan(player) {
    if player.sensor_reach == 0 {
        return;
    }
    let origins = player.planets.map(|planet| planet.system) + player.ships.map(|ship| ship.at);
    let in_reach = routes(origins, #{limit: player.sensor_reach}).places;
    for system in in_reach.filter(|point| !point.waypoint && !point.explored) {
        if player.sees_planets { explore(player, system); } else { sight(player, system); }
    }
}

// A partial reveal: the star alone.
fn sight(player, system) {
    if system.star == () {
        system.star = roll("star");
        system.explored = system.is_hole;
        log("star_seen", player, system, system.star);
    }
}

// A full reveal: the star, the number of planets, each one's type, then each one's size.
fn explore(player, system) {
    system.star = system.star ?? roll("star");
    system.explored = true;
    if system.is_hole {
        log("star_seen", player, system, system.star);
    } else {
        roll_planets(system);
        log("explored", player, system, system.star, system.planets.map(|planet| planet_in_words(planet)));
    }
    announce("system_explored", player, system);
}

fn roll_planets(system) {
    let count = roll(system.star.planet_count);
    for type in (0..count).map(|each| roll(system.star.planet_type)) {
        create("planet", #{system: system, type: type, size: size_at_reveal(type)});
    }
}

fn size_at_reveal(type) {
    roll(type.size_roll)
}
