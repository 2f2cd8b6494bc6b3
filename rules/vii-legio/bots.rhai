// How a bot weighs its options. The weights themselves are in bots.yaml.

// The planets whose alien it has seen, and that nobody is in contact with.
fn known_targets(player) {
    let open = game.active_planets.filter(|planet| seen_on(planet) != () && is_vacant(planet, "contact"));
    open.filter(|planet| planet.token.is_for_x == player.is_in_x)
}

// The VP that it could win there with the ship as it is.
fn contact_worth(player, planet) {
    let alien = seen_on(planet);
    if alien == () || player.ship.squad < alien.squads || !is_vacant(planet, "contact") {
        return 0;
    }
    points_in_reach(player, alien)
}

// It observes only where that alone opens the contact.
fn is_worth_observing(player, planet, alien) {
    let lack = lacking(player, alien.needs.first());
    let room = alien.teaches.cap - player.experience[alien.teaches];
    let gain = min(observations_left(player, planet, alien) * alien.lesson, room);
    lack.total == lack[alien.teaches] && lack.total <= gain && is_vacant(planet, "contact")
}

// Below 1, so that it spends its cards first.
fn landing_worth(player, planet) {
    let alien = seen_on(planet);
    if alien == () || player.ship.squad < alien.squads {
        return 0;
    }
    let observes = is_vacant(planet, "observation") && is_worth_observing(player, planet, alien);
    fraction(max(contact_worth(player, planet), if observes { 1 } else { 0 }), params.goal)
}

fn wants_to_leave(player) {
    if player.berth == "contact" {
        return player.score >= params.goal;
    }
    let planet = player.planet;
    let has_hope = player.reach(planet.alien) > 0 || is_worth_observing(player, planet, planet.alien);
    !has_hope || !is_vacant(planet, "contact")
}

fn wants_promotion(bot, player) {
    player.is_due_promotion && (player.points <= bot.settled || has_outgrown_its_ship(player))
}

fn has_outgrown_its_ship(player) {
    known_targets(player).some(|planet| !could_crew(player, seen_on(planet)))
}

fn could_crew(player, alien) {
    alien.squads <= player.class.limits.squad
}

fn planet_worth(bot, player, planet) {
    let alien = seen_on(planet);
    if alien == () {
        return bot.unseen;
    }
    if is_a_prospect(player, planet, alien) { max(points_in_reach(player, alien), 1) } else { 0 }
}

fn is_a_prospect(player, planet, alien) {
    could_crew(player, alien) && is_vacant(planet, "contact")
}

// The best that a sector offers, less the way there.
fn sector_worth(bot, player, sector) {
    let offers = sector.active_planets.map(|planet| planet_worth(bot, player, planet)) + [
        if can_discover(sector) { bot.discovery } else { 0 },
        if sector.has_base && wants_promotion(bot, player) { bot.promotion } else { 0 },
    ];
    offers.max_by(|worth| worth) - player.sector.distance(sector) * bot.toll
}

fn best_sector(bot, player) {
    ([player.sector] + player.sector.destinations).max_by(|sector| sector_worth(bot, player, sector))
}

// Any sector on the way to its goal, and the farther the better.
fn move_worth(bot, player, sector) {
    let goal = best_sector(bot, player);
    let progress = player.sector.distance(goal) - sector.distance(goal);
    if progress == player.sector.distance(sector) { bot.travelling + progress } else { 0 }
}

fn wants_x(bot, player) {
    let alien = seen_on(game.x_planet);
    if player.sector.active_planets.some(|planet| contact_worth(player, planet) > 0) {
        false
    } else if alien != () {
        could_crew(player, alien) && points_in_reach(player, alien) >= bot.prize
    } else {
        player.expertise.total >= bot.daring && player.ship.scanner > 0 && game.x_contacts < zones.x.in_play
    }
}

// What the known aliens' next thresholds still need.
fn wanted_experience(player) {
    let targets = known_targets(player).map(|planet| seen_on(planet));
    let unmet = targets.filter(|alien| could_crew(player, alien) && player.reach(alien) < alien.needs.len());
    counts(skills, 0) + unmet.sum(|alien| lacking(player, alien.needs[player.reach(alien)]))
}

fn fitting_worth(bot, player, fitting) {
    if is_needed_here(player, fitting) {
        bot.preparing
    } else if player.ship[fitting] < bot.outfit[fitting] && !player.is_in_x {
        bot.urgency[fitting]
    } else {
        0
    }
}

// Whether an alien in its sector calls for one more of these.
fn is_needed_here(player, fitting) {
    if fitting.is_equipment {
        return false;
    }
    player.sector.active_planets.some(|planet| {
        let alien = seen_on(planet);
        alien != () && is_a_prospect(player, planet, alien) && calls_for(player, alien, fitting)
    })
}

fn calls_for(player, alien, fitting) {
    if fitting.skill == () {
        return player.ship[fitting] < alien.squads;
    }
    lacking(player, alien.needs.last())[fitting.skill] > 0
}

// It faces a ship that it can beat, and any risk while it has no Science.
fn fears(player, card) {
    if card.trophy > 0 {
        return player.ship.laser < card.strength - 1 || player.ship.laser == 0;
    }
    player.experience.science > 0
}
