fn invade(ship, planet) {
    spend(ship);
    if planet.status == "adapting" {
        log("settlers_driven_off", ship.owner, planet, planet.owner);
        desert(planet);
        return;
    }
    announce("invasion_launched", planet, ship);
    // Ruling 19: an event may have brought a defender.
    if is_guarded(planet, ship) {
        log(`${ship} cannot invade ${planet}, which a ship now guards.`);
    } else {
        assault(ship, planet);
    }
}

// Ruling 21: by any rival's ship, around the planet or in wide orbit.
fn is_guarded(planet, ship) {
    [planet, zones.wide].some(|orbit| is_contested(ship, planet.system, orbit))
}

fn assault(ship, planet) {
    let margin = ship.owner.invasion - planet.shield;
    log("invaded", ship, planet, planet.owner, ship.owner.invasion, planet.shield);
    if margin > 0 {
        wear_down(planet, margin, ship.owner);
    } else if margin == 0 {
        retreat(ship, ship.at);
    } else {
        destroy(ship);
    }
}

fn wear_down(planet, margin, invader) {
    planet.lost_resistance += margin;
    if planet.resistance <= 0 || is_restless(planet) {
        capture(planet, invader);
    } else {
        log(`${planet} is worn down to resistance ${planet.resistance}.`);
    }
}

// A planet under unrest falls to one successful invasion. Ruling 21: global unrest counts too.
fn is_restless(planet) {
    planet.unrest > 0 || planet.owner.unrest > 0
}

// The planet keeps its population and buildings.
fn capture(planet, invader) {
    let loser = planet.owner;
    log("captured", invader, planet, loser);
    planet.owner = invader;
    planet.lost_resistance = 0;
    expire_boons(planet, "round");
    if planet.ship_ordered != () {
        cancel_project(planet);
    }
    if planet == loser.capital {
        planet.status = "colony";
        log("eliminated", loser);
        eliminate(loser);
    }
    resent_capture(planet, loser);
    announce("planet_captured", planet, loser);
    scan(invader);
}

// A planet that is won back while it still resents its capture is glad of it.
fn resent_capture(planet, loser) {
    if planet.unrest > 0 && planet.captured_from == planet.owner {
        planet.unrest = 0;
    } else {
        raise_unrest(planet, planet.population, "capture");
    }
    planet.captured_from = if planet.unrest > 0 { loser };
}

fn forget_capture_if_calm(planet) {
    if planet.unrest == 0 {
        planet.captured_from = ();
    }
}

// Ruling 13: lost resistance returns once no invading cruiser is in orbit.
fn lift_siege_if_over(planet) {
    if planet != () && planet.lost_resistance > 0 && !planet.ships.some(|ship| besieges(ship, planet)) {
        planet.lost_resistance = 0;
    }
}

fn besieges(ship, planet) {
    ship.class.invades && are_rivals(ship.owner, planet.owner)
}
