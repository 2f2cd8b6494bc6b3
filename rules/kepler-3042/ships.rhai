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
    log(`${world.owner} launches a ship at ${hex}.`);
}

fn fuel(player, steps) {
    for ship in player.ships {
        ship.steps = steps;
    }
}

fn sprint(player, steps) {
    fuel(player, steps);
    while !player.movers.is_empty() && offer(player, ["fly", "move", "skirt"] + quantum_actions(player)) {}
    fuel(player, 0);
}

// A ship may pass others, but not stop on them.
fn stop_towards(ship, goal) {
    ship.course.path_to(goal)?.take(ship.steps)?.reversed()?.find(|hex| hex.ships.is_empty())
}

// The nearest colonial target that lies on a shortest way to this hex.
fn target_before(ship, hex) {
    let way = ship.reach;
    ship.targets.without(hex).find(|it| way.cost_to(it) + it.course.cost_to(hex) == way.cost_to(hex))
}

// The hexes that the ship can also reach without the target on its way.
fn detours(ship) {
    if ship.targets.is_empty() {
        return [];
    }
    ship.bypass.places.filter(|hex| hex.ships.is_empty() && target_before(ship, hex) != ())
}

// Ruling 26: a ship takes the targets on its way.
fn move_ship(ship, hex) {
    while target_before(ship, hex) != () {
        hop(ship, target_before(ship, hex));
    }
    hop(ship, hex);
}

// This crosses no target, and ends the ship's movement unless it comes to one.
fn hop(ship, hex) {
    let origin = ship.at;
    ship.steps = if hex.body == "target" { ship.steps - ship.bypass.cost_to(hex) } else { 0 };
    ship.at = hex;
    if hex.body == () {
        log(`${ship.owner} moves from ${origin} to ${hex}.`);
    } else {
        log(`${ship.owner} moves from ${origin} to ${hex} (${hex.body}).`);
    }
    if hex.body == "target" {
        hex.body = ();
        game.sites = game.sites.without(hex);
        ship.owner.took_target = true;
        advance(ship.owner, tracks.colonial, params.target_steps);
    }
}

fn withdraw(ship) {
    remove(ship);
    log(`${ship.owner} withdraws the ship at ${ship.at}.`);
    if ship.at.body == "mine" {
        regenerate(ship.owner, params.mine_regenerates);
    }
}
