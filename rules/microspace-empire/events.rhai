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
    let resistance = system.resistance + guard;
    log(`It strikes ${system}: ${die} + ${force} against ${resistance}.`);
    if die + force >= resistance {
        lose(player, system);
        log(`${system} is now unaligned.`);
    } else {
        log(`${system} holds.`);
    }
}

// Ruling 5: no die, and no technology helps.
fn threaten_home(player) {
    if game.year.home_is_safe {
        log(`The Home World is safe this year.`);
    } else {
        player.defeated = true;
        log(`The Home World falls.`);
    }
}
