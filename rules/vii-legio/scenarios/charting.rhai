// The thriftiest way to chart the nebula. Each feat goes to the player who has the fewest VP.

fn poorest() {
    game.seats.min_by(|player| player.points)
}

fn cheapest_alien(zone) {
    zone.pile.cards.min_by(|alien| alien.points.first())
}

// The ship stops at the first threshold.
fn settle_early(player, planet) {
    set_down(player, planet.token, "contact");
    player.experience = planet.alien.needs.first();
    player.threshold = 1;
    take_off(player);
}

// A contact is made only when a discovery needs its token.
fn discover_every_planet() {
    for sector in board.places {
        while sector.uncharted > 0 {
            if game.free_tokens.is_empty() {
                settle_early(poorest(), game.active_planets.min_by(|planet| planet.alien.points.first()));
            }
            if !can_discover(sector) {
                throw "a planet cannot be discovered";
            }
            sector.uncharted -= 1;
            earn(poorest(), feats.discoveries, params.discovery_points);
            face_up(game.free_tokens.first().token, sector, cheapest_alien(sector.zone));
        }
    }
}

fn visit_x(player) {
    face_up("x", game.sector_x, cheapest_alien(zones.x));
    settle_early(player, game.x_planet);
    player.must_leave_x = false;
    player.sector = game.base_sector;
}

// All is done but the last contact in Sector X, which the poorest player has just begun.
fn chart_all_but_one() {
    lay_out();
    game.x_is_open = true;
    discover_every_planet();
    for visit in 1..zones.x.in_play {
        visit_x(poorest());
    }
    face_up("x", game.sector_x, cheapest_alien(zones.x));
    let player = poorest();
    set_down(player, "x", "contact");
    player.experience = game.x_planet.alien.needs.first();
}
