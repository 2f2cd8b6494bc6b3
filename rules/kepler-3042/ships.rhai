fn ship_at(hex) {
    hex.ships.first()
}

fn ships_on_mines(player) {
    player.ships.count(|ship| ship.at.body == "mine")
}

// Ruling 10: the nearest hexes of empty space.
fn berths(world) {
    let radius = 0;
    let found = [];
    while found.is_empty() {
        radius += 1;
        found = routes(world.at, #{limit: radius}).places.filter(|hex| is_empty_space(hex));
    }
    found
}

fn launch(world) {
    let hex = choose(world.owner, "berth", berths(world), world);
    create("ship", #{owner: world.owner, at: hex});
    log("launched", world.owner, hex);
}

fn fuel(player, steps) {
    for ship in player.ships {
        ship.steps = steps;
    }
}

fn sprint(player, steps) {
    fuel(player, steps);
    while offer(player, ["fly", "move"]) {}
    fuel(player, 0);
}

// A ship may pass others, but not stop on them.
fn stop_towards(ship, goal) {
    ship.course.path_to(goal)?.take(ship.steps)?.reversed()?.find(|hex| hex.ships.is_empty())
}

// A move ends the ship's movement, unless it is to a colonial target.
fn move_ship(ship, hex) {
    let origin = ship.at;
    ship.steps = if hex.body == "target" { ship.steps - ship.reach.cost_to(hex) } else { 0 };
    ship.at = hex;
    if hex.body == () { log("moved", ship.owner, origin, hex) } else { log("reached", ship.owner, origin, hex, hex.body) }
    if hex.body == "target" {
        hex.body = ();
        game.sites = game.sites.without(hex);
        advance(ship.owner, tracks.colonial, params.target_steps);
    }
}

fn withdraw(ship) {
    remove(ship);
    log("withdrew", ship.owner, ship.at);
    if ship.at.body == "mine" {
        regenerate(ship.owner, params.mine_regenerates);
    }
}
