// How a bot weighs its options. The weights themselves are in bots.yaml.

// What the cards still to be scored would give the player as things stand.
fn card_prospects(player) {
    let open = periods.skip(periods.index_of(game.age.period));
    open.sum(|period| game.period_cards[period]?.worth(player) ?? 0) + secret_points(player)
}

fn rounds_left() {
    let to_come = ages.skip(game.age.number).filter(|age| !is_skipped(age));
    game.age_ends - game.round + to_come.sum(|age| age.rounds)
}

fn research_worth(bot, player, technology) {
    fraction(bot.research[technology], player.tech[technology] + 1)
}

// It moves up only once it has filled the colonies that it may have, or is about to.
fn government_worth(bot, player, government) {
    let is_cramped = player.colonies.len() + 1 >= player.colony_limit;
    let gain = government.colonies - player.government.colonies;
    if is_cramped && gain > 0 && rounds_left() > bot.payback { gain * bot.colony } else { 0 }
}

// When its government falls, a tile is worth the colonies that it saves.
fn reform_worth(bot, player, government) {
    if may_keep_government(player) {
        return government_worth(bot, player, government);
    }
    let room = fallbacks(player).max_by(|other| other.colonies).colonies;
    (min(player.colonies.len(), government.colonies) - room) * bot.colony
}

fn building_worth(bot, planet, building) {
    let player = planet.owner;
    let built = planet.built;
    built[building] += 1;
    let gain = planet.supposing(#{built: built}, |it| card_prospects(player)) - card_prospects(player);
    if is_wasted(planet, building) || building != "habitat" && eats_savings(bot, player, building) {
        return 0;
    }
    bot.builds[building] + gain
}

fn is_wasted(planet, building) {
    if building == "power_plant" { planet.spare_energy > 0 } else { would_stay_off(planet, building) }
}

// While it wants a colony ship, it keeps the ore for one.
fn eats_savings(bot, player, building) {
    let savings = ship_classes.find(|class| class.settles).price;
    bot.wants_settler(player) && !can_pay(player, savings + building.price, building.wildcard)
}

fn wants_settler(bot, player) {
    let has_one = ship_classes.some(|class| class.settles && ships_in_stock(player, class) < class.stock);
    !has_one && has_room(player) && rounds_left() > bot.payback
        && bot.site_from(player, player.capital) != ()
}

// It finishes what it has begun, builds colony ships, and builds others only where a card pays for them.
fn ship_worth(bot, planet, class) {
    let player = planet.owner;
    if planet.hull == class || class.settles && bot.wants_settler(player) {
        return bot.colony + planet.spare_energy;
    }
    let is_paid_for = class == "cruiser" && victory_cards.military in [open_card(), player.secret_card];
    if is_paid_for && !bot.wants_settler(player) { victory_cards.military.points } else { 0 }
}

fn open_card() {
    game.period_cards[game.age.period]
}

// What its owner would lose with a ship.
fn prize(bot, ship) {
    if ship.class.settles {
        bot.colony
    } else if ship.class == "cruiser" && open_card() == "military" {
        victory_cards.military.points
    } else {
        0
    }
}

// It attacks only what it clearly outguns.
fn attack_worth(bot, origin, point) {
    let attack = able_to_reach(origin, point).filter(|ship| ship.class.armed).sum(|ship| ship.power);
    let defence = point.ships.sum(|ship| ship.power) + point.ships.first().owner.shields;
    if attack > bot.odds * defence { point.ships.sum(|ship| prize(bot, ship)) } else { 0 }
}

// The free planet in range that offers the most for the way there.
fn best_site(bot, player, point) {
    let free = player.points_in_range.filter(|site| is_free_planet(site) && rival_at(player, site) == ());
    free.max_by(|site| fraction(site.size.population + site.built.total, point.distance(site) + bot.payback))
}

// Warships move only to attack, and colony ships only while there is room for a colony.
fn move_worth(bot, player, origin, point) {
    if rival_at(player, point) != () {
        return attack_worth(bot, origin, point);
    }
    let settler = origin.ships.find(|ship| ship.class.settles && !ship.moved);
    if settler == () || settler.reach.cost_to(point) == () || !has_room(player) {
        return 0;
    }
    let site = bot.site_from(player, origin);
    if site == () { 0 } else { origin.distance(site) - point.distance(site) }
}

// One colony ship travels alone, and every armed ship joins an attack.
fn stack_size(player, class, point) {
    if rival_at(player, point) == () { class.settles } else if class.armed { class.stock } else { 0 }
}

// A wildcard is paid from each ore in proportion to what the bot can spare of it.
fn fair_share(bot, player, ore, left) {
    let spare = ores.skip(ores.index_of(ore))
        .map(|each| max(bot.surplus(player, each), 0) * left + player.ore[each]);
    fraction(left * spare.first(), max(spare.sum(), 1))
}

// It sells what it has too much of for what it lacks.
fn amount_to_sell(bot, player, sold, bought) {
    let amount = min(bot.surplus(player, sold), params.largest_trade);
    let is_wanted = amount >= bot.lot && bot.surplus(player, bought) < 0;
    if is_wanted && exchange_rate(sold, bought) >= bot.worst_rate { amount } else { 0 }
}
