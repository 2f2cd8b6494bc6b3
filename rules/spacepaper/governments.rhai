fn change_government(player, government) {
    let rounds = change_unrest(player, government);
    player.government = government;
    player.government_since = game.round;
    log("government_changed", player, government);
    raise_unrest(player, rounds, "government");
    announce("government_adopted", player);
}

fn change_unrest(player, government) {
    let relief = if government == player.race.favourite { params.favourite_relief } else { 0 };
    max(0, player.government.route_to(government) - relief)
}

// Ruling 15: the route with the fewest links, and the cheapest of those. Gives () if there is none.
fn route_unrest(origin, target) {
    if target.dead_end {
        return 0;
    }
    let trails = [#{through: [origin], unrest: 0}];
    while !trails.is_empty() {
        let arrived = trails.filter(|trail| trail.through.last() == target);
        if !arrived.is_empty() {
            return arrived.min_by(|trail| trail.unrest).unrest;
        }
        trails = trails.flat_map(|trail| one_link_longer(trail));
    }
}

fn one_link_longer(trail) {
    let here = trail.through.last();
    let longer = [];
    for link in government_links.filter(|link| here in link.between) {
        let there = link.between.without(here).first();
        if !there.dead_end && there !in trail.through {
            longer.push(#{through: trail.through + [there], unrest: trail.unrest + link.unrest});
        }
    }
    longer
}

// Ruling 15: limits leave out the capital. A colony that is still adapting counts against a
// maximum, but not towards a minimum.
fn meets_limits(player) {
    colony_count(player) <= player.most_colonies
        && fleet_size(player) <= player.most_ships
        && player.planets.count(|planet| planet.status == "colony") >= player.fewest_colonies
}

fn colony_count(player) {
    player.planets.count(|planet| planet.status == "colony" || planet.status == "adapting")
}

fn has_room_for_colony(player) {
    colony_count(player) < player.most_colonies
}

fn must_change_government(player) {
    !player.government.suits(player) || game.round - player.government_since >= player.longest_term
}

// Ruling 16: one for one. Gives the gold taken.
fn convert_surplus(player, surplus) {
    if surplus > 0 {
        player.gold -= surplus;
        log(`${player} converts ${surplus} surplus gold (${player.government}).`);
    }
    surplus
}
