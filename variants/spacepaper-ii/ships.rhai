// A hull already has its marker.
fn ships_in_stock(player, class) {
    let hulls = player.planets.count(|planet| planet.hull == class);
    class.stock - player.ships.count(|ship| ship.class == class) - hulls
}

fn work_on_hull(planet, class) {
    if planet.hull == () {
        planet.hull = class;
        planet.hull_needs = class.energy;
    }
    let energy = min(planet.spare_energy, planet.hull_needs);
    planet.energy_spent += energy;
    planet.hull_needs -= energy;
    if planet.hull_needs > 0 {
        log("hull_grows", planet.owner, class, planet, planet.hull_needs);
    } else {
        finish_hull(planet);
    }
}

fn finish_hull(planet) {
    let ships = launch(planet, [planet.hull]);
    planet.hull = ();
    announce("ship_built", planet.owner, ships.first());
    count_replacement(planet.owner, ships.first().class);
    face_visitors(planet);
}

// Ruling 35: free ships appear at one of the player's planets, as far as the markers go.
fn gain_ships(player, wanted) {
    let classes = wanted.unique()
        .flat_map(|class| wanted.filter(|each| each == class).take(ships_in_stock(player, class)));
    if !classes.is_empty() {
        let planet = choose(player, "harbour", player.planets, classes);
        launch(planet, classes);
        face_visitors(planet);
    }
}

fn launch(planet, classes) {
    log(`${planet.owner} launches at ${planet}: ${classes}.`);
    classes.map(|class| create("ship", #{owner: planet.owner, class: class, at: planet}))
}

// Ruling 38: rivals who were waiting over the planet are the attackers.
fn face_visitors(planet) {
    let visitor = rival_at(planet.owner, planet);
    if visitor != () {
        fight(visitor, planet.owner, planet);
    }
}

fn sell(ship) {
    log("sold", ship.owner, ship);
    gain_ore(ship.owner, refund_on(ship.class.price));
    lose_ship(ship);
}
