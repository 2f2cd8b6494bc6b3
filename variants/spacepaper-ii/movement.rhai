fn ready_at(point) {
    point.ships.filter(|ship| !ship.moved)
}

// A stack goes at the pace of its slowest ship, so each must be able to get there.
fn able_to_reach(origin, point) {
    ready_at(origin).filter(|ship| ship.reach.cost_to(point) != ())
}

// Ruling 20: the points that a ship may not enter, even in passing.
fn out_of_bounds(ship) {
    let beyond = ship.owner.points_beyond_range;
    if ship.at in beyond { beyond.filter(|point| !is_in_range(ship, point)) } else { beyond }
}

fn classes_in(ships) {
    ship_classes.filter(|class| ships.some(|ship| ship.class == class))
}

// How many of each class go; at least one ship does.
fn pick_stack(player, ships, point) {
    let stack = [];
    let classes = classes_in(ships);
    for class in classes {
        let alike = ships.filter(|ship| ship.class == class);
        let fewest = if stack.is_empty() && class == classes.last() { 1 } else { 0 };
        stack += alike.take(choose(player, "stack", fewest..=alike.len(), class, point));
    }
    stack
}

fn move_stack(stack, point) {
    for ship in stack {
        ship.moved = true;
    }
    arrive(stack, point);
}

// Ruling 17: only the end of a move starts a combat.
fn arrive(stack, point) {
    let player = stack.first().owner;
    log(`${player} moves ${fleet_in_words(stack)} to ${point}.`);
    for ship in stack {
        ship.came_from = ship.at;
        ship.at = point;
    }
    let rival = rival_at(player, point);
    if rival != () {
        fight(player, rival, point);
    }
}

fn rival_at(player, point) {
    point.ships.find(|ship| ship.owner != player)?.owner
}
