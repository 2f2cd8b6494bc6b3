fn has_plot_for(planet, building) {
    let built = planet.built[building];
    let is_full = building == "habitat" && built >= planet.size.population;
    !is_full && built < building.columns.len() && building.columns[built] <= planet.population
}

fn sites_for(player, building) {
    player.planets.filter(|planet| game.age.number >= building.from_age.number && building in planet.plots)
}

fn build(planet, building, paid) {
    log(`${planet.owner} builds on ${planet}: ${building}, for ${paid}.`);
    planet.built[building] += 1;
    if planet.built[building] == 1 && building.needs_line {
        light_if_able(planet, building);
    }
    while is_short_of_energy(planet) {
        switch_line(planet, choose(planet.owner, "shut_down", planet.live_lines, planet));
    }
    announce("building_built", planet, planet.owner, building);
}

// With no plot for it, the gift is lost.
fn build_free(player, building) {
    let sites = sites_for(player, building);
    if !sites.is_empty() {
        build(choose(player, "site", sites, building), building, text("nothing"));
    }
}

// Ruling 22: a new or restored row goes on at once, if there is energy for it.
fn light_if_able(planet, building) {
    if planet.spare_energy >= params.line_energy {
        switch_line(planet, building);
    }
}

fn would_stay_off(planet, building) {
    building.needs_line && !planet.lines[building] && planet.spare_energy < params.line_energy
}

fn open_mine(planet) {
    let ore = choose(planet.owner, "mined_ore", ores, planet);
    planet.mines.push(ore);
    log(`The new mine on ${planet} yields ${ore}.`);
}

fn switch_line(planet, building) {
    planet.lines[building] = !planet.lines[building];
    log(if planet.lines[building] { "line_on" } else { "line_off" }, planet, building);
}

fn is_short_of_energy(planet) {
    planet.live_lines.len() * params.line_energy > planet.energy
}
