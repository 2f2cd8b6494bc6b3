fn has_room(player) {
    player.colonies.len() < player.colony_limit
}

fn is_free_planet(point) {
    !point.waypoint && point.owner == ()
}

fn settle(player, planet) {
    let settler = planet.ships.find(|ship| ship.class.settles);
    let bonus = colonisation_bonus(player, planet);
    planet.built.habitat = first_habitats(player, planet);
    planet.owner = player;
    planet.left_by = ();
    log("settled", player, planet, planet.population);
    for building in planet.idle_lines {
        light_if_able(planet, building);
    }
    gain_ore(player, bonus);
    if is_a_return(player, planet) {
        lose_ship(settler);
    } else {
        remove(settler);
        announce("colony_founded", player, planet);
    }
}

fn colonisation_bonus(player, planet) {
    let is_earned = player.affinity >= params.bonus_affinity && !is_a_return(player, planet);
    if is_earned { planet.bonus } else { counts(ores, 0) }
}

// Ruling 26: only those who left habitats get them back.
fn first_habitats(player, planet) {
    if planet.left_by == player {
        return planet.built.habitat;
    }
    if is_a_return(player, planet) { 0 } else { free_habitats(player, planet) }
}

// Ruling 37, a guess: this is all that the affinity table does.
fn free_habitats(player, planet) {
    min(max(0, player.affinity + player.race.affinities[planet.type]), planet.size.population)
}

fn abandon(planet) {
    log("abandoned", planet.owner, planet);
    vacate(planet);
}

fn dismantle(planet) {
    let player = planet.owner;
    log("sold", player, planet);
    gain_ore(player, fixed_refund(planet) + pick_any_ore(player, wildcard_refund(planet)));
    vacate(planet);
    planet.built = 0;
    planet.mines = [];
}

fn vacate(planet) {
    remember_colony(planet.owner, planet);
    planet.left_by = planet.owner;
    planet.owner = ();
    planet.lines = false;
    planet.switched = false;
    planet.energy_spent = 0;
    planet.hull = ();
}

fn shed_colonies(player) {
    while player.colonies.len() > player.colony_limit {
        abandon(choose(player, "give_up", player.colonies));
    }
}

// Buildings sell at a share of this age's prices.
fn fixed_refund(planet) {
    refund_on(buildings.sum(|building| building.price * planet.built[building]))
}

fn wildcard_refund(planet) {
    refund_on(buildings.sum(|building| building.wildcard * planet.built[building]))
}
