fn observe(player) {
    let planet = player.planet;
    if observations_left(player, planet, planet.alien) > 0 {
        planet.observations.push(player);
        learn(player, planet.alien.teaches, planet.alien.lesson);
    } else {
        log(`${player} learns no more on ${planet}.`);
    }
}

fn observations_left(player, planet, alien) {
    alien.turns - planet.observations.count(|observer| observer == player)
}

fn begin_contact(player) {
    player.berth = "contact";
    log(`${player} approaches the ${player.planet.alien}.`);
    end_turn();
}

// Ruling 8: a ship that can go no further leaves at once.
fn pursue_contact(player) {
    let alien = player.planet.alien;
    player.threshold += 1;
    log(`${player} reaches the ${player.pending_points} VP threshold with the ${alien}.`);
    if player.threshold >= player.reach(alien) {
        take_off(player);
    }
}

fn take_off(player) {
    if player.berth == "contact" {
        conclude_contact(player, player.planet);
    }
    leave_planet(player);
}

// Rulings 9 and 10: only the last threshold is paid for and scored, on leaving.
fn conclude_contact(player, planet) {
    let alien = planet.alien;
    spend_experience(player, alien.needs[player.threshold - 1], player.wildcards(alien));
    earn(player, feats.contacts, player.pending_points);
    player.threshold = 0;
    player.contacts.push(alien);
    player.must_leave_x = player.is_in_x;
    planet.is_won = true;
}

fn lacking(player, need) {
    max(need - player.expertise, 0)
}

// Ruling 11: experts and wildcards count first. A wildcard fills a gap if there is one.
fn spend_experience(player, need, wildcards) {
    let due = max(need - player.experts, 0);
    for wildcard in 0..min(wildcards, due.total) {
        let gap = skills.find(|skill| due[skill] > player.experience[skill]);
        let covered = gap ?? choose(player, "wildcard", skills.filter(|skill| due[skill] > 0));
        due[covered] -= 1;
    }
    if due.total > 0 {
        player.experience -= due;
        log(`${player} spends ${due}.`);
    }
}
