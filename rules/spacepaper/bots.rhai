// How a bot weighs its options. The weights themselves are in bots.yaml.

fn government_worth(bot, player, government) {
    let is_cramped = !player.supposing(#{government: government}, |it| has_room_for_colony(it));
    let gold = min(government.net_gold(player), bot.enough_gold);
    gold + bot.leanings[government] - if is_cramped { bot.room_to_grow } else { 0 }
}

// A change must repay the rounds without income, and the treasury must last through them.
fn reform_worth(bot, player, government) {
    let rounds = relieved(player, change_unrest(player, government));
    let gain = government_worth(bot, player, government) - government_worth(bot, player, player.government);
    let worth = gain * bot.horizon - rounds * (player.gold_income + player.science_income);
    let bill = player.gold_income - government.net_gold(player);
    if player.unrest > 0 || player.gold < bill * rounds { min(worth, 0) } else { worth }
}

// What will be left once this round's bill is paid.
fn spare_gold(player) {
    player.gold + player.favourite_gold - player.upkeep
}

// Whether the player can pay `cost` more now, and each round for that many rounds.
fn can_sustain(bot, player, cost, rounds) {
    let lasts = cost <= player.net_gold || player.gold - bot.reserve >= (cost - player.net_gold) * rounds;
    player.unrest == 0 && cost <= spare_gold(player) && lasts
}

fn project_worth(bot, planet, item) {
    let player = planet.owner;
    if is_ship(item) {
        let cost = player.government.upkeep.ship + 1;
        return wants_ship(bot, player, item) && can_sustain(bot, player, cost, bot.horizon);
    }
    let is_affordable = min(player.gold - bot.reserve, spare_gold(player)) >= price_of(planet, item);
    let is_spare_port = item == "spaceport"
        && player.planets.some(|other| other.shipyards > 0 && other.energy >= planet.energy);
    let is_useful = !is_spare_port && planet.energy > item.upkeep[planet.type];
    if is_affordable && is_useful { bot.builds[item] } else { 0 }
}

fn wants_ship(bot, player, class) {
    if class_count(player, class) >= bot.fleet[class] {
        false
    } else if class.settles {
        has_room_for_colony(player)
            && player.systems_in_range.some(|system| system_worth(bot, player, system) > 0)
    } else {
        class.invades || player.systems_in_range.some(|system| !system.explored)
    }
}

// What a planet would yield within the bot's horizon.
fn planet_worth(bot, player, planet) {
    let rounds = rounds_to_settle(player, planet);
    if rounds > bot.patience { 0 } else { bot.site_yield(player, planet) * (bot.horizon - rounds) }
}

fn site_worth(bot, player, planet) {
    let upkeep = player.government.upkeep;
    let rounds = rounds_to_settle(player, planet);
    let cost = if rounds == 0 { upkeep.colony - planet.gold_yield } else { upkeep.adapting };
    if cost <= 0 || can_sustain(bot, player, cost, rounds) { planet_worth(bot, player, planet) } else { 0 }
}

// For a transport: a system where the player has no planet yet.
fn system_worth(bot, player, system) {
    if system.planets.some(|planet| planet.owner == player) {
        return 0;
    }
    system.planets.filter(|planet| planet.owner == ()).sum(|planet| planet_worth(bot, player, planet))
}

fn is_prey(player, planet) {
    planet.owner != () && are_rivals(player, planet.owner) && player.invasion > planet.shield
}

// Only a capital is worth the change of government that a colony too many would force.
fn is_worth_invading(player, planet) {
    is_prey(player, planet) && (planet.status != "colony" || has_room_for_colony(player))
}

fn prize(bot, planet) {
    if planet.status == "capital" { bot.capital_prize } else { 0 }
}

fn outguns(ship, others) {
    others.all(|other| !are_rivals(ship.owner, other.owner) || other.power < ship.power)
}

// How much a ship of this class has to do in a system.
fn errand_worth(bot, ship, system) {
    if ship.class.settles {
        system_worth(bot, ship.owner, system)
    } else if ship.class.invades {
        system.planets.filter(|planet| is_prey(ship.owner, planet)).sum(|planet| 1 + prize(bot, planet))
    } else if system.explored {
        0
    } else {
        1
    }
}

// A move that cannot be avoided is worth a little, or the bot would first do all that it rates at 0.
fn urge_to_move(bot, ship, point) {
    let is_forced = ship.destination == () && must_move(ship);
    max(move_worth(bot, ship, point), if is_forced { fraction(1, params.unlimited) } else { 0 })
}

// Nearer errands come first. With none, a ship that must move makes for the nearest system.
fn move_worth(bot, ship, point) {
    if ship.destination == () && is_attack_on_dot(ship, point) {
        return dot_attack_worth(ship, point);
    }
    if point.waypoint || ship.destination != () {
        return -params.unlimited;
    }
    let steps = way_to(ship, point).len();
    let is_free = ship.at.waypoint || errand_worth(bot, ship, ship.at) == 0;
    let worth = if is_free { errand_worth(bot, ship, point) } else { 0 };
    if worth > 0 && outguns(ship, point.ships) {
        return fraction(worth, steps);
    }
    if ship.at.waypoint { -steps } else { -params.unlimited }
}

// A ship between systems clears a weaker rival off its lane, if it has no errand that it can get on with.
fn dot_attack_worth(ship, dot) {
    if ship.at.waypoint && outguns(ship, dot.ships) {
        fraction(1, params.unlimited)
    } else {
        -params.unlimited - 1
    }
}

fn orbit_worth(bot, ship, orbit) {
    let player = ship.owner;
    if orbit == zones.wide {
        0
    } else if !outguns(ship, orbit.ships) {
        -1
    } else if ship.class.settles && orbit.owner == () && orbit !in player.colony_neighbours {
        planet_worth(bot, player, orbit)
    } else if ship.class.invades && is_prey(player, orbit) {
        1 + orbit.population + prize(bot, orbit)
    } else {
        0
    }
}
