fn shuffle_aliens() {
    for zone in zones {
        mix_in(zone.pile, aliens.filter(|alien| alien.zone == zone));
    }
}

fn place_tokens() {
    let players = game.seats.len();
    for token in tokens.filter(|token| token.players <= players) {
        create("planet", #{token: token}, token);
    }
    for sector in board.places {
        sector.uncharted = sector.planets.count(|fewest| fewest <= players);
    }
}

fn has_aliens_left(zone) {
    game.dealt[zone] < zone.in_play
}

fn can_discover(sector) {
    sector.uncharted > 0 && !game.free_tokens.is_empty() && has_aliens_left(sector.zone)
}

fn discover(player) {
    let sector = player.sector;
    sector.uncharted -= 1;
    earn(player, feats.discoveries, params.discovery_points);
    deal_alien(choose(player, "token", game.free_tokens), sector);
}

fn deal_alien(planet, sector) {
    planet.sector = sector;
    planet.face_down = draw_secretly(sector.zone.pile, []);
    game.dealt[sector.zone] += 1;
    log(`Planet ${planet} lies in ${sector}, with its card face down.`);
}

fn scan(player, planet) {
    player.used.scanner += 1;
    planet.scanned_by.push(player);
    log(`${player} scans ${planet}.`);
    log_to(player, "inhabitants", planet, reveal(planet.face_down, player));
}

// Ruling 36: called before a card can take a scanner or end the turn.
fn offer_scans(player) {
    while offer(player, ["scan"]) {}
}

fn turn_face_up(planet) {
    planet.alien = reveal(planet.face_down);
    planet.face_down = ();
    planet.scanned_by = [];
    log("inhabitants", planet, planet.alien);
}

// Ruling 14: the zone is picked once the card shows. A planet that was face down has both free.
fn land(player, planet) {
    if planet.alien == () {
        turn_face_up(planet);
    }
    if player.ship.squad < planet.alien.squads {
        log(`${player} cannot land on ${planet}.`);
    } else {
        player.berth = choose(player, "berth", open_berths(player, planet), planet.alien);
        player.planet = planet;
        log(`${player} lands on ${planet}, ${player.berth}.`);
    }
    end_turn();
}

fn open_berths(player, planet) {
    let berths = if player.reach(planet.alien) > 0 { ["observation", "contact"] } else { ["observation"] };
    berths.filter(|berth| is_vacant(planet, berth))
}

// Ruling 16: nobody joins a planet that is won.
fn is_vacant(planet, berth) {
    !planet.is_won && planet.ships.all(|ship| ship.berth != berth)
}

fn leave_planet(player) {
    let planet = player.planet;
    player.planet = ();
    lift_off(player);
    if planet.is_won && planet.ships.is_empty() {
        free_token(planet);
    }
}

fn free_token(planet) {
    planet.sector = ();
    planet.alien = ();
    planet.observations = [];
    planet.is_won = false;
}
