// Shorthand for arranging positions. Only scenarios can call these.

// No body on the map, no level known, every cube in storage, and a progress card that does nothing here.
fn begin() {
    shuffle_progress();
    game.progress = "deep_field";
    game.active = game.first_player;   // `start` skips the beginning of the turn
    for player in game.players {
        found_earth(player);
    }
}

fn put(id, hex) {
    hex.body = id;
    game.sites.push(hex);
}

fn hide(ids, hexes) {
    game.tokens = ids;
    game.sites += hexes;
}

fn ship(player, hex) {
    create("ship", #{owner: player, at: hex})
}

fn land(player, id, hex) {
    put(id, hex);
    ship(player, hex);
}

fn colony(player, id, hex) {
    put(id, hex);
    found_colony(player, hex)
}

fn garden(player, id, hex) {
    let world = colony(player, id, hex);
    world.terraformed = true;
}

fn amounts(energy, matter, antimatter) {
    only(cubes, cubes.energy, energy) + only(cubes, cubes.matter, matter)
        + only(cubes, cubes.antimatter, antimatter)
}

fn stock(world, energy, matter, antimatter) {
    spend(world, amounts(energy, matter, antimatter) * -1);
}

fn bury(player, energy, matter, antimatter) {
    player.storage -= amounts(energy, matter, antimatter);
    player.pit += amounts(energy, matter, antimatter);
}

// Energy, matter and antimatter, as a list.
fn ema(amounts) {
    cubes.map(|cube| amounts[cube])
}

fn know(player, technology, rank) {
    let wanted = levels.filter(|level| level.technology == technology && level.rank <= rank);
    player.known += wanted.without(player.known);
}

fn lead(nation, colonial, technological) {
    nation.track.colonial = colonial;
    nation.track.technological = technological;
    game.furthest = max(game.furthest, nation.track);
}

// A solo game of a campaign, with so many levels already won.
fn solo(player, campaign, won) {
    begin();
    player.campaign = campaign;
    player.stages_won = won;
    player.stage = stages[won];
    player.missions = player.campaign.objectives.take(won + 1);
    summon_ghost(player);
}

fn met(player) {
    objectives.filter(|objective| objective.is_met(player))
}

fn planets_for(players) {
    bodies.filter(|body| body.type != () && body.players <= players)
}

// Gives these rewards as bonuses that cost nothing.
fn grant(player, ids) {
    player.bonuses_taken = ids;
    for reward in player.bonuses_taken {
        reward.give(player);
    }
}

fn lay_out(planets) {
    for planet in planets {
        put(planet, board.places[planet.number - 1]);
    }
}

fn stars_beside(hex) {
    hex.neighbours.filter(|other| other.feature != ()).map(|star| star.feature)
}

// Whether the bodies lie as the rules ask, and a ship from the Sun can get beside each.
fn is_well_scattered() {
    let open = routes(game.sun, #{avoid: game.landmarks.without(game.sun) + game.sites}).places;
    game.sites.all(|hex| !hex.neighbours.some(|other| other in game.sites))
        && game.sites.all(|hex| hex.neighbours.some(|other| other in open))
        && game.sites.all(|hex| (hex.body != ()) == (hex.zone == "near"))
}
