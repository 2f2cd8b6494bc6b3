// A journey spares the player from moving a ship round after round. It makes only moves that the
// player could have made, at the end of their turn.

// Systems first, nearest first, then the dots that one move reaches.
fn destinations(ship) {
    let stops = ship.stops;
    if stops.is_empty() {
        return [];
    }
    let systems = ship.course.places.skip(1).filter(|point| !point.waypoint && is_in_range(ship, point));
    systems.filter(|system| next_stop(ship, system) != ()) + stops.filter(|point| point.waypoint)
}

// The farthest point on the way to `goal` where this round's move can end.
fn next_stop(ship, goal) {
    let stops = ship.stops;
    if goal in stops { goal } else { ship.course.path_to(goal)?.take(ship.steps)?.reversed()?.find(|point| point in stops) }
}

fn send(ship, goal) {
    let stop = next_stop(ship, goal);
    ship.destination = if stop != goal { goal };
    if stop != goal {
        log("sent", ship.owner, ship, goal);
    }
    travel(ship, stop);
}

fn continue_journeys(player) {
    for ship in player.ready_ships.without(player.idle_ships) {
        let stop = if is_in_range(ship, ship.destination) { next_stop(ship, ship.destination) };
        if stop != () {
            travel(ship, stop);
        }
        if ship.exists && (stop == () || ship.at == ship.destination) {
            end_journey(ship);
            log("journey_ended", player, ship, ship.at);
        }
    }
}

fn end_journey(ship) {
    ship.journey_ended = ship.destination != ();
    ship.destination = ();
}

// A ship that its owner passed over causes no prompt until something changes.
fn rest_idle_ships(player) {
    for ship in player.idle_ships {
        ship.resting = true;
    }
}

fn wake_ships(player) {
    for ship in player.ships {
        ship.resting = false;
    }
}
