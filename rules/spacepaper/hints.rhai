// What the player is told beside each option and in the views. No rule depends on any of it.

fn player_status(player) {
    if player.government == () {
        return if player.race == () { "" } else { [player.race] + [player.leader].flat_map(|it| it) };
    }
    let ore = if player.ore.total > 0 { text(`Ore: ${player.ore}`) };
    let unrest = if player.unrest > 0 { text("in_unrest", player.unrest) };
    [text("status", player), ore, unrest].join(" · ")
}

fn cheapest_level(player) {
    player.open_technologies.map(|technology| player.research_cost(technology)).min_by(|cost| cost)
}

fn planet_in_words(planet) {
    text(`${planet.type} (${planet.size})`)
}

fn race_hint(race) {
    let type = race.home.type;
    let size = race.home.size;
    let home = text(`${size} ${type} (${type.gold[size]} gold, ${type.science[size]} science)`);
    text(`${home}; ${head_start_in_words(race)} +1; favours ${race.favourite}`)
}

fn head_start_in_words(race) {
    race.head_start ?? text(`any technology`)
}

fn research_hint(player, technology) {
    text(`level ${player.tech[technology] + 1}, ${technology_outlook(player, technology)}`)
}

fn technology_outlook(player, technology) {
    let now = technology.reading(player);
    if technology !in player.open_technologies {
        return text(`${technology.text}: ${now}`);
    }
    let tech = player.tech;
    tech[technology] += 1;
    let next = player.supposing(#{tech: tech}, |it| technology.reading(it));
    text(`${technology.text}: ${now} → ${next}`)
}

fn hole_abilities(player) {
    if player.destroys_holes { return text(`destroy them`); }
    if player.jumps_to_farthest { return text(`jump to the farthest`); }
    if player.jumps_to_nearest { return text(`jump to the nearest`); }
    if player.crosses_holes { text(`cross them`) } else { text(`enter them`) }
}

fn sensor_abilities(player) {
    let steps = player.sensor_reach;
    if player.sees_planets { text(`${steps} (planets)`) } else { text(`${steps} (stars)`) }
}

fn stability_in_words(player) {
    let rounds = player.unrest_relief;
    if player.moves_capital_freely { text(`${rounds}, and a free move of the capital`) } else { rounds }
}

fn latest_unlocked(player) {
    let unlocked = buildings.filter(|building| building.infrastructure == player.tech.infrastructure);
    if player.deposits_worked > 1 { unlocked + [text(`second deposits`)] } else { unlocked }
}

fn planet_state(planet) {
    let state = [planet.status] + planet.buildings;
    if planet.status == "adapting" {
        state.push(text("rounds_left", planet.steps_left * planet.rounds_per_step - planet.progress));
    }
    if planet.project != () { state.push(text(`building ${planet.project} (${planet.work_left} left)`)); }
    if planet.unrest > 0 { state.push(text("in_unrest", planet.unrest)); }
    if planet.lost_resistance > 0 { state.push(text(`besieged (resistance ${planet.resistance})`)); }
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
    let wait = if rounds == 0 { text(`settled at once`) } else { text("takes_rounds", rounds) };
    text(`${planet_in_words(planet)}: ${planet.gold_yield} gold, ${planet.science_yield} science; ${wait}`)
}

fn rounds_to_build(planet, item) {
    round_up(fraction(energy_for(planet, item), planet.energy))
}

fn ship_hint(ship) {
    let hint = [text("ship_at", ship.orbit ?? ship.at, ship.steps)];
    if ship.disarmed { hint.push(text(`cannot attack again this round`)); }
    if ship.destination != () { hint.push(text(`bound for ${ship.destination}`)); }
    hint
}

fn explores_on_the_way(ship, goal) {
    way_to(ship, goal).without(goal).some(|point| point in game.unexplored)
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
        return text(`meets every ship that passes`);
    }
    let about = if orbit.owner == () {
        site_hint(ship.owner, orbit)
    } else {
        text(`${planet_in_words(orbit)}, held by ${orbit.owner}`)
    };
    [about] + rival_notes(ship, orbit.ships)
}

fn rival_notes(ship, others) {
    let rivals = others.filter(|other| are_rivals(ship.owner, other.owner));
    rivals.map(|rival| text(`rival ${rival} (power ${rival.power})`))
}

fn shortfall(player) {
    text(`Upkeep is ${player.upkeep} and you have ${player.gold} gold`)
}

fn penalty_in_words(possession) {
    let is_ship = possession.kind == "ship";
    let is_lost = if is_ship { possession.owner.unrest > 0 } else { !possession.is_colony };
    if is_lost { return text(`is lost`); }
    if is_ship { text(`cannot move or attack next round`) } else { text(`gets unrest`) }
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
    let owners = point.owners.map(|owner| `[${owner.seat}]`);
    (owners + point.ships.map(|ship| ship_token(ship)).unique()).join(" ")
}

fn ship_token(ship) {
    `${ship.class.letter}${ship.owner.seat}`
}
