// What the player is told beside each option and in the views. No rule depends on any of it.

fn player_status(player) {
    if player.government == () {
        return if player.race == () { "" } else { [player.race] + [player.leader].flat_map(|it| it) };
    }
    let ore = if player.ore.total > 0 { text("with_ore", player.ore) };
    let unrest = if player.unrest > 0 { text("in_unrest", player.unrest) };
    [text("status", player), ore, unrest].join(" · ")
}

fn cheapest_level(player) {
    player.open_technologies.map(|technology| player.research_cost(technology)).min_by(|cost| cost)
}

fn planet_in_words(planet) {
    text("planet_kind", planet.type, planet.size)
}

fn race_hint(race) {
    text("race_hint", race, race.home)
}

fn government_hint(player, government) {
    text("government_hint", government.net_gold(player), government.text)
}

fn research_hint(player, technology) {
    text("research_hint", player.tech[technology] + 1, technology_outlook(player, technology))
}

fn technology_outlook(player, technology) {
    if technology !in player.open_technologies {
        return text("at_its_best", technology.text, technology.reading(player));
    }
    let tech = player.tech;
    tech[technology] += 1;
    let next = player.supposing(#{tech: tech}, |it| technology.reading(it));
    text("outlook", technology.text, technology.reading(player), next)
}

fn hole_abilities(player) {
    if player.destroys_holes { return text("hole_destroy"); }
    if player.jumps_to_farthest { return text("hole_farthest"); }
    if player.jumps_to_nearest { return text("hole_nearest"); }
    if player.crosses_holes { text("hole_cross") } else { text("hole_enter") }
}

fn latest_unlocked(player) {
    let unlocked = buildings.filter(|building| building.infrastructure == player.tech.infrastructure);
    if player.deposits_worked > 1 { unlocked + [text("second_deposit")] } else { unlocked }
}

fn target_hint(player, target) {
    if target in technologies {
        research_hint(player, target)
    } else if target in player.planets {
        [planet_in_words(target)] + planet_state(target)
    } else if target in player.ships {
        ship_hint(target)
    } else {
        ""
    }
}

fn planet_state(planet) {
    let state = [planet.status] + planet.buildings;
    if planet.status == "adapting" {
        state.push(text("rounds_left", planet.steps_left * planet.rounds_per_step - planet.progress));
    }
    if planet.project != () { state.push(text("under_way", planet.project, planet.work_left)); }
    if planet.unrest > 0 { state.push(text("in_unrest", planet.unrest)); }
    if planet.lost_resistance > 0 { state.push(text("besieged", planet.resistance)); }
    state
}

fn free_worlds(player) {
    if player.capital?.system == () {
        return [];
    }
    let free = every("planet").filter(|planet| planet.owner == ());
    free.sorted_by(|planet| [player.supply.cost_to(planet.system), rounds_to_settle(player, planet)])
}

fn site_hint(player, planet) {
    let rounds = rounds_to_settle(player, planet);
    text("site_hint", planet, if rounds == 0 { text("at_once") } else { text("takes_rounds", rounds) })
}

fn settling_hint(player, planet, status) {
    let upkeep = player.government.upkeep;
    let rounds = rounds_to_settle(player, planet);
    if status == "outpost" {
        text("outpost_hint", upkeep.outpost)
    } else if rounds == 0 {
        text("colony_at_once", upkeep.colony)
    } else {
        text("colony_later", rounds, upkeep.adapting, upkeep.colony)
    }
}

fn worksite_hint(planet) {
    text("worksite_hint", planet)
}

fn project_hint(planet, item) {
    let energy = energy_for(planet, item);
    let rounds = round_up(fraction(energy, planet.energy));
    if is_ship(item) {
        text("hull_hint", energy, rounds, planet.owner.government.upkeep.ship, item.text)
    } else {
        text("building_hint", price_of(planet, item), rounds, item.upkeep[planet.type], item.text)
    }
}

fn ship_hint(ship) {
    let hint = [text("ship_at", ship.orbit ?? ship.at, ship.steps)];
    if ship.disarmed { hint.push(text("cannot_attack")); }
    if ship.destination == () { hint } else { hint + [text("bound_for", ship.destination)] }
}

fn destination_hint(ship, point) {
    if point.waypoint {
        return [text("open_space", way_to(ship, point).len())] + rival_notes(ship, point.ships);
    }
    let steps = way_to(ship, point).len();
    let hint = [text("way", steps, rounds_of_travel(ship, point))] + [point.star].flat_map(|star| star);
    if way_to(ship, point).without(point).some(|step| step in game.unexplored) { hint.push(text("stops_to_explore")); }
    if !point.explored { hint.push(text("unexplored")); }
    if !point.planets.is_empty() { hint.push(text("planet_count", point.planets.len())); }
    let owners = point.planets.flat_map(|planet| planet.owner).unique();
    hint + owners.map(|owner| text("held_by", owner)) + rival_notes(ship, point.ships)
}

// A move ends in each system that it has to reveal.
fn rounds_of_travel(ship, goal) {
    let rounds = 0;
    let steps_left = 0;
    for point in way_to(ship, goal) {
        if steps_left == 0 {
            rounds += 1;
            steps_left = ship.steps;
        }
        steps_left = if point in game.unexplored { 0 } else { steps_left - 1 };
    }
    rounds
}

fn orbit_hint(ship, orbit) {
    if orbit == zones.wide {
        return [text("guards_system")];
    }
    let about = if orbit.owner == () { [site_hint(ship.owner, orbit)] } else { [planet_in_words(orbit), text("held_by", orbit.owner)] };
    about + rival_notes(ship, orbit.ships)
}

fn rival_notes(ship, others) {
    others.filter(|other| are_rivals(ship.owner, other.owner)).map(|other| text("rival_ship", other))
}

fn invasion_hint(player, planet) {
    let odds = [text("invasion_odds", player, planet)];
    if planet.is_colony && !has_room_for_colony(player) { odds + [text("one_colony_too_many")] } else { odds }
}

fn shortfall(player) {
    text("shortfall", player)
}

fn penalty_hint(possession) {
    let is_ship = possession.kind == "ship";
    let is_lost = if is_ship { possession.owner.unrest > 0 } else { !possession.is_colony };
    let penalty = if is_lost { text("is_lost") } else if is_ship { text("is_grounded") } else { text("gets_unrest") };
    text("or_else", upkeep_of(possession), penalty)
}

fn map_mark(point) {
    if point.waypoint {
        if point.occupant == () { "•" } else { ship_token(point.occupant) }
    } else if point.is_hole {
        "@"
    } else if point.explored {
        "*"
    } else if point.star == () {
        "?"
    } else {
        "+"
    }
}

fn map_notes(point) {
    if point.waypoint {
        return "";
    }
    let owners = point.planets.flat_map(|planet| planet.owner).unique().map(|owner| `[${owner.seat}]`);
    (owners + point.ships.map(|ship| ship_token(ship)).unique()).join(" ")
}

fn ship_token(ship) {
    `${ship.class.letter}${ship.owner.seat}`
}
