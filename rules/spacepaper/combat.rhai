// The rivals' ships around a planet or, with no planet, on a dot or in wide orbit.
fn rivals_in(ship, point, planet) {
    point.ships.filter(|other| other.orbit == planet && are_rivals(ship.owner, other.owner))
}

// Whether taking that orbit, or that dot, means a combat.
fn is_contested(ship, point, orbit) {
    !rivals_in(ship, point, if orbit != zones.wide { orbit }).is_empty()
}

// Ruling 4: on passing a rival, each owner may fire, the mover first, and who fires is the attacker.
// Tells whether that ended the move.
fn pass_through(ship, point, trail) {
    let rival = point.occupant;
    if rival == () || !are_rivals(ship.owner, rival.owner) {
        return false;
    }
    log("met", ship, rival, point);
    end_journey(ship);
    if opens_fire(ship, rival, point) {
        interrupt(ship, ship, rival, point, trail);
    } else if opens_fire(rival, ship, point) {
        interrupt(ship, rival, ship, point, trail);
    } else {
        return false;
    }
    scan(ship.owner);
    true
}

fn opens_fire(ship, rival, point) {
    !ship.disarmed && confirm(ship.owner, "fire", ship, rival, point)
}

// A move that ends among rivals. The defender picks which of their ships fights.
fn attack(ship, rivals, point, planet, trail) {
    let owners = rivals.map(|rival| rival.owner);
    let defender = choose(ship.owner, "target", owners, ship);
    let champion = choose(defender, "defend", rivals.filter(|rival| rival.owner == defender), ship);
    if planet == () {
        interrupt(ship, ship, champion, point, trail);
    } else {
        // Ruling 4: a winner stays in planetary orbit, beside the loser's other ships.
        spend(ship);
        fight(ship, champion, point);
    }
}

// A combat on a dot or in wide orbit, which the mover takes if it is left free.
fn interrupt(mover, attacker, defender, point, trail) {
    spend(mover);
    if mover !in fight(attacker, defender, point) {
        halt(mover, point, trail);
    }
}

fn spend(ship) {
    end_journey(ship);
    begin_move(ship);
    ship.spent = true;
}

// Gives the ships that are no longer there. In a tie, the attacker retreats.
fn fight(attacker, defender, point) {
    attacker.disarmed = true;
    announce("combat_joined", attacker, defender);
    announce("combat_joined", defender, attacker);
    let attack = combat_strength(attacker);
    let defence = combat_strength(defender);
    log("combat", attacker, attack, defender, defence);
    end_journey(defender);
    if attack == defence {
        retreat(attacker, point);
        [attacker]
    } else if attack > defence {
        [defeat(defender, attacker, point)]
    } else {
        [defeat(attacker, defender, point)]
    }
}

fn combat_strength(ship) {
    ship.power
}

fn defeat(ship, victor, point) {
    if announce("ship_beaten", ship, victor, point) {
        destroy(ship);
    }
    ship
}

// Ruling 4: the owner picks among equally near planets, and a retreat starts no combat.
fn retreat(ship, point) {
    let nearest = ship.owner.planets.all_min_by(|planet| distance(point, planet.system));
    let refuge = choose(ship.owner, "retreat", nearest, ship);
    end_journey(ship);
    put_ship(ship, refuge.system, refuge);
    log("retreated", ship, refuge);
}
