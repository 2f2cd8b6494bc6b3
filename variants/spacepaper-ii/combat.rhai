fn fight(attacker, defender, point) {
    let attackers = fleet_in_words(fleet_at(attacker, point));
    let defenders = fleet_in_words(fleet_at(defender, point));
    log("combat", attacker, attackers, defender, defenders, point);
    offer_reform(attacker);
    offer_reform(defender);
    pick_tactics(attacker, defender, point);
    deploy_fleets([attacker, defender], point);
    draw_formations(attacker, defender);
    offer_late_tiles(attacker, defender);
    announce("formations_drawn", attacker, defender);
    announce("formations_drawn", defender, attacker);
    // Ruling 16: the defender wins a tie.
    if attacker.initiative > defender.initiative {
        exchange_fire(attacker, defender);
    } else {
        exchange_fire(defender, attacker);
    }
    for player in [attacker, defender] {
        announce("firing_over", player);
        stand_down(player);
    }
    if rival_at(attacker, point) != () {
        fall_back(attacker, fleet_at(attacker, point));
    }
}

fn fleet_at(player, point) {
    point.ships.filter(|ship| ship.owner == player)
}

// The sides take turns. One with no shot left lets the other go on.
fn exchange_fire(first, second) {
    for exchange in 0..min(first.most_shots, second.most_shots) {
        if [take_shot(first, second), take_shot(second, first)] == [false, false] {
            return;
        }
    }
}

// Tells whether the player had a shot.
fn take_shot(player, enemy) {
    let ready = player.squads.filter(|squad| !squad.fired && squad.attack > 0);
    let exposed = targets(player, enemy);
    if ready.is_empty() || exposed.is_empty() {
        return false;
    }
    let shooter = squad_in(player, choose(player, "shooter", ready.map(|squad| squad.slot)));
    let slot = choose(player, "target", exposed.map(|squad| squad.slot), enemy, shooter.attack);
    hit(squad_in(enemy, slot), shooter);
    true
}

// Only the frontmost rank can be hit. Ruling 39: focused fire has its one target, and then no other.
fn targets(player, enemy) {
    if player.focus != () {
        return enemy.squads.filter(|squad| squad == player.focus);
    }
    enemy.squads.all_min_by(|squad| ranks.index_of(squad.slot.rank))
}

// Ruling 15: a slot dies only when it is hit, and damage beyond that is lost.
fn hit(target, shooter) {
    let defence = target.defence_left;
    shooter.fired = true;
    target.damage += shooter.attack;
    let holds = target.defence_left > 0;
    let outcome = if holds { text(`down to ■${target.defence_left}`) } else { text("destroyed") };
    log(`${shooter.owner}: ${shooter.slot} ▲${shooter.attack} ──> ${target.slot} ■${defence}, ${outcome}.`);
    if !holds {
        destroy(target);
    }
}

fn destroy(squad) {
    log("ships_lost", squad.owner, fleet_in_words(squad.ships));
    for ship in squad.ships {
        lose_ship(ship);
    }
    remove(squad);
}

fn stand_down(player) {
    for squad in player.squads {
        remove(squad);
    }
    player.role = ();
    player.tactic = ();
    player.combat_tile = ();
    player.focus = ();
}

// Rulings 17 and 38: to where the move began or, if a rival has come there since, the nearest free point.
fn fall_back(player, ships) {
    for ship in ships {
        ship.at = routes(ship.came_from ?? ship.at).places.find(|point| rival_at(player, point) == ());
    }
    if !ships.is_empty() {
        log(`${player} falls back to ${ships.map(|ship| ship.at).unique()}.`);
    }
}
