// A journey spares the player from moving a ship round after round. It makes only moves that the
// player could have made, at the end of their turn.

// Systems first, then the dots that one move reaches.
fn destinations(ship) {
    let stops = ship.stops;
    let farther = ship.owner.systems_in_range.without(stops).filter(|system| next_stop(ship, system) != ());
    let dots = stops.filter(|point| point.waypoint);
    stops.without(dots) + farther.sorted_by(|system| ship.course.cost_to(system)) + dots
}

// A journey keeps within range, since the ship could not stop beyond it.
fn off_limits(ship) {
    if ship.at in ship.owner.points_in_range { ship.owner.points_beyond_range } else { [] }
}

fn way_to(ship, goal) {
    if goal in ship.stops { ship.reach.path_to(goal) } else { ship.course.path_to(goal) ?? [] }
}

// The farthest point on the way to `goal` where this round's move can end.
fn next_stop(ship, goal) {
    let this_move = way_to(ship, goal).take(ship.steps);
    this_move.reversed().find(|point| point in ship.stops && !forces_combat(ship, point))
}

// Only the player starts a combat, so a journey never stops on a rival's dot, nor where rivals hold
// every open orbit.
fn forces_combat(ship, point) {
    !point.ships.is_empty() && orbits(ship, point).all(|orbit| is_contested(ship, point, orbit))
}

fn send(ship, goal) {
    let stop = if goal in ship.stops { goal } else { next_stop(ship, goal) };
    ship.destination = if stop != goal { goal };
    if stop != goal {
        log(`${ship.owner} sends ${ship} towards ${goal}.`);
    }
    travel(ship, stop);
}

// A ship that is held up goes last, since the others may clear its way.
fn continue_journeys(player) {
    while !player.travellers.is_empty() {
        let unhindered = player.travellers.find(|ship| next_stop(ship, ship.destination) != ());
        continue_journey(unhindered ?? player.travellers.first());
    }
}

fn continue_journey(ship) {
    let stop = next_stop(ship, ship.destination);
    if stop != () {
        travel(ship, stop);
    }
    if ship.exists && (stop == () || ship.at == ship.destination) {
        end_journey(ship);
        log("journey_ended", ship.owner, ship, ship.at);
    }
}

fn end_journey(ship) {
    if ship.destination != () {
        ship.destination = ();
        ship.journey_ended = true;
    }
}

// A ship that its owner passed over causes no prompt until more systems come within range.
fn rest_idle_ships(player) {
    for ship in player.idle_ships.filter(|ship| !ship.resting) {
        ship.resting = true;
        log_to(player, "resting", ship);
    }
}

fn wake_ships_if_range_grew(player) {
    let in_range = player.systems_in_range.len();
    if player.systems_last_in_range in 1..in_range {
        for ship in player.ships {
            ship.resting = false;
        }
    }
    player.systems_last_in_range = in_range;
}
