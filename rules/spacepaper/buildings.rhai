fn is_ship(item) {
    item.catalogue == "ship_classes"
}

fn buildable(planet) {
    let player = planet.owner;
    let unlocked = buildings.filter(|building| building.infrastructure <= player.tech.infrastructure);
    let ships = ship_classes.filter(|class| planet.shipyards > 0 && has_room_in_fleet(player, class));
    unlocked.filter(|building| has_room_for(planet, building)) + ships
}

fn has_room_for(planet, building) {
    let is_new = building !in planet.buildings && building != planet.project;
    planet.type.buildable && is_new && building.fits(planet)
}

fn price_of(planet, item) {
    if is_ship(item) { item.price } else { item.price[planet.type] }
}

fn energy_for(planet, item) {
    if is_ship(item) { planet.owner.ship_energy(item) } else { item.energy }
}

// Ruling 10: work starts in the phase of the order.
fn start_building(planet, item) {
    if is_ship(item) { planet.ship_ordered = item; } else { planet.building_ordered = item; }
    planet.work_left = energy_for(planet, item);
    log(`${planet.owner} orders ${item} on ${planet}.`);
}

fn finish_construction(player) {
    for planet in player.idle_colonies {
        if planet.offers > planet.offers_declined {
            log_to(player, "standing_idle", planet);
        }
        planet.offers_declined = planet.offers;
    }
    for planet in player.worksites {
        planet.offers_declined = 0;
        work_on_project(planet);
    }
}

// Energy that the project does not need is lost.
fn work_on_project(planet) {
    planet.work_left = max(0, planet.work_left - planet.energy);
    if planet.work_left == 0 {
        let item = planet.project;
        cancel_project(planet);
        if is_ship(item) { launch(planet, item); } else { complete_building(planet, item); }
    }
}

fn complete_building(planet, building) {
    planet.buildings.push(building);
    log("built", planet.owner, planet, building);
    announce("building_completed", planet, building);
}

fn cancel_project(planet) {
    planet.building_ordered = ();
    planet.ship_ordered = ();
    planet.work_left = 0;
}
