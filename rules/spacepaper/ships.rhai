// Ruling 15: ships that are being built count too.
fn fleet_size(player) {
    player.ships.len() + player.planets.count(|planet| planet.ship_ordered != ())
}

fn class_count(player, class) {
    let on_order = player.planets.count(|planet| planet.ship_ordered == class);
    player.ships.count(|ship| ship.class == class) + on_order
}

fn has_room_in_fleet(player, class) {
    class_count(player, class) < class.stock && fleet_size(player) < player.most_ships
}

// Ruling 4: a new ship starts no combat.
fn launch(planet, class) {
    let ship = create("ship", #{owner: planet.owner, class: class, at: planet.system, orbit: planet});
    log("launched", planet.owner, planet, ship);
    announce("ship_launched", ship, planet);
}

fn put_ship(ship, point, orbit) {
    let left = ship.orbit;
    ship.at = point;
    ship.orbit = orbit;
    lift_siege_if_over(left);
    if orbit != () {
        announce("planet_reached", orbit, ship.owner);
    }
}

fn destroy(ship) {
    log("ship_lost", ship.owner, ship);
    scrap(ship);
}

fn scrap(ship) {
    remove(ship);
    lift_siege_if_over(ship.orbit);
}
