// Shorthand for arranging positions. Only scenarios can call these.

// The table as set up, without the free picks. The first player has these thrusters, in this sector.
fn launch(thrusters, sector) {
    lay_out();
    let player = game.first_player;
    player.ship.thruster = thrusters;
    player.sector = sector;
}

fn planet_of(token) {
    game.planets.find(|planet| planet.token == token)
}

fn face_up(token, sector, alien) {
    let planet = planet_of(token);
    take_out(alien.zone.pile, alien);
    game.dealt[alien.zone] += 1;
    planet.sector = sector;
    planet.alien = alien;
}

fn set_down(player, token, berth) {
    player.planet = planet_of(token);
    player.sector = player.planet.sector;
    player.berth = berth;
}

// In the order Science, Diplomacy, Trade, Capture.
fn train(player, amounts) {
    for skill in skills {
        player.experience[skill] = amounts[skills.index_of(skill)];
    }
}

// Gamma is the Napos's planet in sector 3, where the first player has three squads and this experience.
fn near_the_napos(amounts) {
    launch(2, board.places.find(|sector| sector == "s3"));
    let player = game.first_player;
    face_up("gamma", player.sector, aliens.napos);
    player.ship.squad = 3;
    train(player, amounts);
}

// All but these cards are in the discards.
fn deck_down_to(ids) {
    game.deck = ids;
    game.discards = game.all_cards.without(game.deck.cards);
}

fn chart_everything() {
    for sector in board.places {
        sector.uncharted = 0;
    }
}

// Whether each threshold pays more than the last, and needs no less of anything.
fn rises(alien) {
    (1..alien.points.len()).all(|step| {
        alien.points[step] > alien.points[step - 1] && alien.needs[step] >= alien.needs[step - 1]
    })
}

// Whether the ship can land there and pass every threshold.
fn can_win_over(player, alien) {
    player.ship.squad >= alien.squads && player.reach(alien) == alien.points.len()
}

fn copies_of(some) {
    some.sum(|card| card.copies)
}

fn safe_sources_of(skill) {
    cards.filter(|card| !card.is_risk && skill in card.symbol)
}

// The VP of a last threshold, on average over a zone's full pile.
fn mean_prize(zone) {
    fraction(aliens_of(zone).sum(|alien| alien.points.last()), zone.pile.size)
}
