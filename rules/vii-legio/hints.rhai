// What players and bots are told. No rule depends on any of it.

// The planet's alien if the reader has seen it, or else nothing.
fn seen_on(planet) {
    if planet.face_down != () && planet.face_down.known { planet.face_down.value } else { planet.alien }
}

fn points_in_reach(player, alien) {
    let reach = player.reach(alien);
    if reach > 0 { alien.points[reach - 1] } else { 0 }
}

fn limit_of(player, fitting) {
    if fitting.skill == () {
        return player.class.limits[fitting];
    }
    player.ship[fitting] + player.class.most_experts - player.experts.total
}

fn alien_in_words(alien) {
    text("alien", alien, species_of(alien), thresholds_in_words(alien).join(" · "))
}

fn thresholds_in_words(alien) {
    (0..alien.points.len()).map(|step| text(`${alien.points[step]} VP for ${alien.needs[step]}`))
}

fn species_of(alien) {
    text(if alien.is_sapiens { "sapiens" } else { "non_sapiens" })
}

fn landing_hint(player, planet) {
    let alien = seen_on(planet);
    if alien == () {
        text(`unseen; with too few squads you turn back`)
    } else if player.ship.squad < alien.squads {
        text("too_few_squads", alien)
    } else {
        [alien, contact_hint(player, alien)].join(" · ")
    }
}

fn contact_hint(player, alien) {
    if player.reach(alien) > 0 {
        text("contact_hint", points_in_reach(player, alien), player.reach(alien))
    } else {
        text(`observation only; you lack ${lacking(player, alien.needs.first())}`)
    }
}

fn whereabouts(player) {
    [player.planet ?? player.sector, player.berth].join(", ")
}

fn equipment_in_words(player) {
    let tracks = fittings.filter(|fitting| fitting.skill == ());
    tracks.map(|fitting| text("track", fitting, gauge(player, fitting))).join(" · ")
}

// What is left this turn shows only once some is used.
fn gauge(player, fitting) {
    let aboard = player.ship[fitting];
    if player.used[fitting] > 0 { text("out_of", player.ready[fitting], aboard) } else { aboard }
}

fn experience_in_words(player) {
    (skills.map(|skill| text("track", skill, skill_gauge(player, skill))) + player.devices).join(" · ")
}

fn skill_gauge(player, skill) {
    let experts = player.experts[skill];
    if experts > 0 { text("plus", player.experience[skill], experts) } else { player.experience[skill] }
}

// One row for each threshold of each alien that the reader has seen.
fn known_thresholds() {
    let seen = game.active_planets.filter(|planet| seen_on(planet) != ());
    seen.flat_map(|planet| thresholds_on(planet, seen_on(planet)))
}

fn thresholds_on(planet, alien) {
    (0..alien.points.len()).map(|step| #{planet: planet, alien: alien, step: step, need: alien.needs[step]})
}

fn aliens_of(zone) {
    aliens.filter(|alien| alien.zone == zone)
}

fn asking_for(zone, skill) {
    aliens_of(zone).count(|alien| alien.needs.last()[skill] > 0)
}

fn sector_label(sector) {
    let base = if sector.has_base { text("base") } else { "" };
    let lock = if sector == game.sector_x && !game.x_is_open { text("shut") } else { "" };
    let uncharted = if sector.uncharted > 0 { text("uncharted", sector.uncharted) } else { "" };
    let ships = sector.ships.map(|ship| text("ship_mark", ship.seat));
    let planets = sector.active_planets.map(|planet| text("planet_mark", planet));
    ([sector, base, lock, uncharted] + planets + ships).join(" ")
}
