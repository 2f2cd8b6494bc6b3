// Ruling 11: an outpost can be settled again, as a colony.
fn is_open_to(planet, player) {
    planet.owner == () || (planet.owner == player && planet.status == "outpost")
}

fn settle(player, planet, status) {
    // Ruling 11: the transport is used up, unless a colony in the system does the work.
    if planet !in player.colony_neighbours {
        scrap(player.settlers.find(|ship| ship.orbit == planet));
    }
    announce("planet_reached", planet, player);
    let rounds = rounds_to_settle(player, planet);
    planet.owner = player;
    if status == "outpost" {
        found_outpost(planet);
    } else if rounds == 0 {
        found_colony(planet);
    } else {
        begin_adapting(planet, rounds);
    }
    scan(player);
}

// Ruling 12: native and living planets, and asteroids, are settled at once.
// Ruling 11: so is an abandoned colony, by its former owner alone.
fn rounds_to_settle(player, planet) {
    if player.race.adaptation[planet.type] == 0 || planet.former_owner == player {
        return 0;
    }
    planet.size.population * planet.supposing(#{owner: player}, |it| it.rounds_per_step)
}

fn found_outpost(planet) {
    planet.status = "outpost";
    planet.population = params.first_population;
    log(`${planet.owner} sets up an outpost on ${planet}.`);
}

fn begin_adapting(planet, rounds) {
    planet.status = "adapting";
    planet.population = 0;
    planet.steps_left = planet.size.population;
    log("adaptation_begun", planet.owner, planet, rounds);
}

fn found_colony(planet) {
    planet.status = "colony";
    planet.population = min(params.first_population, planet.size.population);
    planet.former_owner = ();
    log("colony_founded", planet.owner, planet);
    announce("colony_founded", planet, planet.owner);
}

// Ruling 12: adaptation and growth advance at the start of upkeep, at the same pace.
fn develop(planet) {
    let is_growing = planet.is_colony && planet.population < planet.population_limit;
    if planet.status != "adapting" && !is_growing {
        return;
    }
    planet.progress += 1;
    if planet.progress >= planet.rounds_per_step {
        planet.progress = 0;
        if is_growing { grow(planet); } else { adapt_one_step(planet); }
    }
}

// Under siege, resistance stays where the invasions have left it.
fn grow(planet) {
    planet.population += 1;
    if planet.lost_resistance > 0 {
        planet.lost_resistance += 1;
    }
}

fn adapt_one_step(planet) {
    planet.steps_left -= 1;
    if planet.steps_left == 0 {
        found_colony(planet);
    }
}

// A colony is left abandoned; an outpost or an adapting planet leaves no trace.
fn desert(planet) {
    if planet.is_colony {
        planet.former_owner = planet.owner;
    }
    planet.status = if planet.former_owner == () { "unsettled" } else { "abandoned" };
    planet.owner = ();
    planet.population = 0;
    planet.steps_left = 0;
    planet.progress = 0;
    planet.unrest = 0;
    planet.lost_resistance = 0;
    planet.captured_from = ();
    planet.buildings.clear();
    expire_boons(planet, "round");
    cancel_project(planet);
}

// Ruling 9: above the largest size's population, the last column.
fn population_column(planet) {
    sizes.find(|size| planet.population <= size.population) ?? sizes.last()
}

fn worked_ores(planet) {
    let deposits = planet.type.deposits.take(planet.owner.deposits_worked);
    deposits.filter(|ore| planet.type.mine_needed[ore][planet.size] <= planet.mine_level)
}
