fn begin_year(year) {
    game.year = year;
    game.event_deck = events;
    log("year_begins", year, game.turns_left);
}

fn face_event(player) {
    let event = draw(game.event_deck);
    log("event", event);
    event.happen(player);
}

// Ruling 9: chance parts a tie.
fn weakest(player) {
    if !player.provinces.is_empty() { pick(player.provinces.all_min_by(|system| system.resistance)) }
}

fn threaten(player, event, system, guard) {
    if system == () {
        return threaten_home(player);
    }
    let die = roll(params.die);
    let force = event.force[game.year];
    log("threatened", system, die, force, system.resistance + guard);
    if die + force >= system.resistance + guard {
        lose(player, system);
        log("lost", system);
    } else {
        log("holds", system);
    }
}

// Ruling 5: no die, and no technology helps.
fn threaten_home(player) {
    player.defeated = !game.year.home_is_safe;
    log(if player.defeated { "home_falls" } else { "home_is_safe" });
}
