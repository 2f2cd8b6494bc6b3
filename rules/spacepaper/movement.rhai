// Whether a move may end on a point.
fn may_stop(ship, point) {
    is_in_range(ship, point) && has_room(ship, point)
}

// One ship to a dot, so stopping on a rival's is an attack (ruling 4). A system has room while one of
// its orbits is open.
fn has_room(ship, point) {
    point.occupant == () || is_attack_on_dot(ship, point) || !orbits(ship, point).is_empty()
}

fn is_attack_on_dot(ship, point) {
    point.waypoint && !ship.disarmed && is_contested(ship, point, zones.wide)
}

// Ruling 3: a ship on a dot must move if it can, but firing on a dot is always a choice.
fn must_move(ship) {
    ship.at.waypoint && ship.stops.some(|point| !is_attack_on_dot(ship, point))
}

// Wide orbit takes one ship, so a rival's there must be fought and a friend's shuts it.
// Ruling 22: a ship that cannot attack keeps out of any orbit where a rival is.
fn orbits(ship, system) {
    if system.waypoint {
        return [];
    }
    let holder = system.occupant;
    let is_open = holder == () || holder == ship || are_rivals(ship.owner, holder.owner);
    let open = if is_open { [zones.wide] + system.planets } else { system.planets };
    if ship.disarmed { open.filter(|orbit| !is_contested(ship, system, orbit)) } else { open }
}

// One move of the ship. Ruling 3: it ends in a system that it has to reveal, and the orbit is
// chosen after the reveal.
fn travel(ship, goal) {
    let path = ship.reach.path_to(goal);
    let trail = [ship.at] + path;
    begin_move(ship);
    // Ruling 4: wide orbit is the way from a planet, as it is the way to one.
    let passed = if ship.orbit == () { path } else { trail };
    for point in passed.without(goal) {
        if pass_through(ship, point, trail) {
            return;
        }
    }
    if !goal.waypoint && !goal.explored {
        explore(ship.owner, goal);
    }
    arrive(ship, goal, pick_orbit(ship, goal), trail);
}

fn change_orbit(ship, orbit) {
    ship.destination = ();
    begin_move(ship);
    arrive(ship, ship.at, orbit, [ship.at]);
}

fn begin_move(ship) {
    ship.moved = true;
    ship.resting = false;
    ship.may_pick_orbit = false;
    expire_boons(ship, "move");
}

// A ship that is only passing on its journey waits in wide orbit, if that is empty. So does one with
// nothing at stake, which spares a prompt: its owner may still pick a planet later in the turn.
fn pick_orbit(ship, point) {
    let is_passing = ship.destination != () && ship.destination != point;
    if point.waypoint || (point.occupant == () && (is_passing || !has_stake_in(ship, point))) {
        ship.may_pick_orbit = !point.waypoint && !is_passing;
        return zones.wide;
    }
    choose(ship.owner, "enter_orbit", orbits(ship, point), ship, point)
}

fn has_stake_in(ship, system) {
    ship.class.settles || ship.class.invades || system.ships.some(|other| are_rivals(ship.owner, other.owner))
}

fn arrive(ship, point, orbit, trail) {
    let planet = if orbit != zones.wide { orbit };
    if planet != () && pass_through(ship, point, trail) {
        return;
    }
    let rivals = rivals_in(ship, point, planet);
    log(`${ship.owner} moves ${ship} to ${planet ?? point}.`);
    if rivals.is_empty() || planet != () {
        stop_on(ship, point, planet, trail);
    }
    if !rivals.is_empty() {
        attack(ship, rivals, point, planet, trail);
    }
    scan(ship.owner);
}

fn stop_on(ship, point, planet, trail) {
    ship.came_from = trail.take(trail.index_of(point)).last() ?? ship.came_from;
    put_ship(ship, point, planet);
}

// Ruling 4: an interrupted mover stays where it was stopped or, if it cannot, on its last free point.
fn halt(ship, point, trail) {
    let behind = trail.take(trail.index_of(point) + 1).reversed();
    let free = behind.find(|each| each.occupant == () && (each == ship.at || is_in_range(ship, each)));
    if free != () && (free != ship.at || free == point) {
        stop_on(ship, free, (), trail);
    }
    log(`${ship} stops at ${ship.orbit ?? ship.at}.`);
}
