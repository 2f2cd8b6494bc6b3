fn former_colony_on(player, planet) {
    player.former_colonies.find(|former| former.planet == planet)
}

fn remember_colony(player, planet) {
    let former = former_colony_on(player, planet)
        ?? create("former_colony", #{owner: player, planet: planet});
    former.built = max(former.built, planet.built);
}

fn is_a_return(player, planet) {
    former_colony_on(player, planet) != ()
}

// The most of a building that the planet's owner has ever left there.
fn built_before(planet, building) {
    let former = former_colony_on(planet.owner, planet);
    if former == () { 0 } else { former.built[building] }
}

// Whether the latest one goes beyond those.
fn is_new(planet, building) {
    planet.built[building] > built_before(planet, building)
}

fn lose_ship(ship) {
    ship.owner.ships_to_replace[ship.class] += 1;
    remove(ship);
}

// Whether the next ship of this class that the player finishes only makes up for a lost one.
fn is_a_replacement(player, class) {
    player.ships_to_replace[class] > 0
}

fn count_replacement(player, class) {
    if is_a_replacement(player, class) {
        player.ships_to_replace[class] -= 1;
    }
}
