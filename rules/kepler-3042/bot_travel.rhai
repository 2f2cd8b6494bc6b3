// How a bot weighs bodies, ships and journeys. The weights themselves are in bots.yaml.

fn furthers(objective, hexes, hex) {
    let tally = objective.tally(hexes);
    tally < objective.colonies && objective.tally(hexes + [hex]) > tally
}

// The objectives that still need a colony of some particular sort.
fn unsettled(player, aims) {
    let held = hexes_of(player.colonies);
    aims.filter(|it| it.tally(held) < it.colonies && it.colonies < params.colonies)
}

fn site_worth(bot, player, aims, hex) {
    if hex.body == "mine" {
        params.mine_points * (1 - game.time_left)
    } else if hex.body == "target" {
        bot.step_worth(player, tracks.colonial)
    } else if bot.is_ruled_out(player, hex) {
        0
    } else {
        planet_worth(bot, player, aims, hex)
    }
}

fn planet_worth(bot, player, aims, hex) {
    let planet = hex.body;
    let hope = bot.hopes[max(planet.grade - max(player.grade, 1), 0)] * bot.ripeness();
    let step = bot.step_worth(player, tracks.colonial);
    let now = hex.zone.points + planet.type.colonising * step + bot.set_worth(player, hex);
    let later = (planet.points + planet.type.terraforming * step) * hope * bot.thrift
        + planet.yields.total * bot.cube * game.time_left;
    let duty = bot.served(player, aims, hex)
        .sum(|it| fraction(stake(bot, it), it.colonies) * if it.terraformed { hope } else { 1 });
    now + later + duty
}

fn served(player, aims, hex) {
    aims.filter(|objective| furthers(objective, hexes_of(player.colonies), hex))
}

fn set_worth(player, hex) {
    let alike = player.colonies.count(|colony| colony.card.type == hex.body.type);
    if alike + 1 == params.alike_planets { params.alike_points } else { 0 }
}

// In a campaign, its last markers are kept for the objectives.
fn is_ruled_out(bot, player, hex) {
    if player.markers_left == 0 || !can_settle(player, hex.body) {
        return true;
    }
    let owing = bot.unsettled(player, player.missions);
    let owed = owing.sum(|objective| objective.colonies - objective.tally(hexes_of(player.colonies)));
    owed >= player.markers_left
        && !owing.some(|objective| objective in bot.served(player, player.missions, hex))
}

// The best planets for their distance from the Sun, and every other body.
fn shortlist(bot, player, aims) {
    let sites = game.charted.filter(|site| site.worlds.is_empty());
    let planets = sites.filter(|site| site.body.type != () && !bot.is_ruled_out(player, site));
    planets.sorted_by(|site| -journey_worth(bot, player, aims, game.sun, site)).take(bot.attention)
        + sites.filter(|site| site.body.type == ())
}

fn open_sites(bot, player, aims, taken) {
    bot.shortlist(player, aims).without(taken).filter(|site| site.ships.is_empty())
}

fn journey_worth(bot, player, aims, origin, site) {
    let turns = fraction(origin.distance(site), max(player.speed, 1));
    if turns > game.rounds_left + 1 {
        return 0;
    }
    fraction(bot.site_worth(player, aims, site), turns + bot.delay)
}

fn prospect_from(bot, player, origin) {
    let aims = objectives_of(player);
    let sites = open_sites(bot, player, aims, bot.flight_plan(player, aims));
    highest(sites.map(|site| journey_worth(bot, player, aims, origin, site)))
}

// A goal for each ship in flight, or its own hex. No two share one, and no planet is sought without a marker.
fn flight_plan(bot, player, aims) {
    let plan = [];
    for ship in player.in_flight {
        let markers = player.markers_left - player.landings.len() - plan.count(|hex| hex.body?.type != ());
        let sites = open_sites(bot, player, aims, plan).filter(|site| markers > 0 || site.body.type == ());
        let best = sites.max_by(|site| journey_worth(bot, player, aims, ship.at, site));
        let is_worth_going = best != () && journey_worth(bot, player, aims, ship.at, best) > 0;
        plan.push(if is_worth_going { best } else { ship.at });
    }
    plan
}

fn goal_of(bot, ship) {
    bot.flight_plan(ship.owner, objectives_of(ship.owner))[ship.owner.in_flight.index_of(ship)]
}

fn is_bound_somewhere(bot, ship) {
    goal_of(bot, ship) != ship.at && stop_towards(ship, goal_of(bot, ship)) != ()
}

// Only the hexes that the turn's own move would not cover count.
fn flight_worth(bot, player, steps) {
    let shortfalls = player.in_flight.map(|ship| max(ship.at.distance(goal_of(bot, ship)) - player.speed, 0));
    shortfalls.sum(|hexes| min(steps, hexes)) * bot.hex
}

fn ship_worth(bot, player) {
    let spare = player.ships.len() - ships_on_mines(player) - player.markers_left;
    if spare < 0 && game.rounds_left > 1 {
        bot.ship
    } else if spare < game.free_sites.count(|site| site.body == "mine") && game.rounds_left > 0 {
        params.mine_points * (1 - game.time_left)
    } else {
        0
    }
}

fn building_worth(bot, world) {
    ship_worth(bot, world.owner) - spending_cost(bot, world, world.owner.ship_cost)
}

fn colonising_worth(bot, player) {
    player.landings.sum(|hex| bot.site_worth(player, objectives_of(player), hex))
}

// The objectives that no face-up planet serves.
fn blind_spots(bot, player) {
    let held = hexes_of(player.colonies);
    let planets = game.free_sites.filter(|site| site.body.type != ()) + player.landings;
    bot.unsettled(player, objectives_of(player))
        .filter(|objective| !planets.some(|site| furthers(objective, held, site)))
}

fn survey_worth(bot, player) {
    if game.hidden.is_empty() || player.markers_left == 0 {
        return 0;
    }
    bot.survey * (game.time_left + blind_spots(bot, player).len() * bot.ripeness())
}

// It looks where an objective sends it, then where it knows least, then close by.
fn curiosity(bot, player, hex) {
    let is_sought = bot.unsettled(player, objectives_of(player)).some(|objective| objective.zone == hex.zone);
    let known = game.charted.count(|site| site.zone == hex.zone);
    (if is_sought { bot.duty } else { 0 }) - known * bot.hex - game.sun.distance(hex) * bot.hex
}

fn should_withdraw(bot, player, hex) {
    if hex.body == "mine" {
        player.ships_in_reserve == 0 && player.markers_left > player.in_flight.len() + player.landings.len()
            && game.rounds_left > bot.delay
    } else {
        hex.body != () && bot.site_worth(player, objectives_of(player), hex) == 0
    }
}
