// Ruling 2: a solo game has the bodies of a game for two.
fn bodies_in_play() {
    let players = max(game.seats.len(), params.solo_bodies_as_for);
    bodies.filter(|body| body.players <= players).flat_map(|body| (0..body.copies(players)).map(|copy| body))
}

fn stars() {
    game.landmarks.filter(|hex| hex.feature.players > 0)
}

// Ruling 19: one barred star bars a hex, whatever else it touches.
fn orbits() {
    let out_of_play = stars().filter(|star| star.feature.players > game.seats.len());
    let barred = out_of_play.flat_map(|star| star.neighbours);
    stars().flat_map(|star| star.neighbours).unique().without(barred).without(game.landmarks)
}

fn scatter_bodies() {
    game.tokens = bodies_in_play();
    let room = orbits();
    let sites = [];
    while sites.len() < game.tokens.size {
        if room.is_empty() {
            throw "the stars have no room left for every body: the map needs more of them";
        }
        let hex = pick(room);
        sites.push(hex);
        room = room.without(hex.neighbours + [hex]);
    }
    game.sites = sites.sorted_by(|hex| game.sun.distance(hex));
    for hex in game.sites.filter(|hex| hex.zone.face_up) {
        turn_up(hex);
    }
}

fn turn_up(hex) {
    hex.body = draw(game.tokens);
    log(`At ${hex}: ${body_in_words(hex.body)}.`);
}

// Ruling 18: when few are left there is nothing to choose.
fn survey(player, count) {
    let takes_all = game.hidden.len() <= count;
    for turn in 0..min(count, game.hidden.len()) {
        turn_up(if takes_all { game.hidden.first() } else { choose(player, "hidden_body", game.hidden) });
    }
}

fn is_empty_space(hex) {
    hex.feature == () && hex.ships.is_empty() && !(hex in game.sites)
}
