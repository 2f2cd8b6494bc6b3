// Cubes only change places: to a world (produce), back to storage (spend), to the pit (burn), out of it
// (regenerate).

fn starting_pool() {
    cubes.sum(|cube| only(cubes, cube, cube.pool))
}

fn starting_stock() {
    cubes.sum(|cube| only(cubes, cube, cube.on_earth))
}

fn available(player, wanted) {
    min(wanted, player.storage)
}

fn energy_due(player) {
    only(cubes, cubes.energy, player.energy_output)
}

fn energy_batch(player) {
    available(player, energy_due(player))
}

fn antimatter_batch(player) {
    available(player, only(cubes, cubes.antimatter, player.antimatter_output))
}

fn produce(world, wanted) {
    let lacking = wanted - take_from_storage(world, wanted);
    while offer_refill(world.owner, lacking) {
        lacking -= take_from_storage(world, lacking);
    }
}

// Gives what the world got.
fn take_from_storage(world, wanted) {
    let player = world.owner;
    let gain = available(player, wanted);
    if gain.total > 0 {
        player.storage -= gain;
        world.cubes += gain;
        player.has_fresh_cubes = true;
        log(`${player} puts ${brief(gain)} on ${world}.`);
    }
    gain
}

fn produce_anywhere(player, wanted) {
    let gain = available(player, wanted);
    if gain.total > 0 {
        produce(choose(player, "receiver", player.worlds, gain), wanted);
    }
}

// The player may leave these in storage, where conversions and later production need them.
fn offer_cubes(player, wanted) {
    while available(player, wanted).total == 0 && offer_refill(player, wanted) {}
    let gain = available(player, wanted);
    if gain.total > 0 {
        let place = choose(player, "offered_cubes", player.worlds + ["storage"], gain);
        if is_world(place) { produce(place, wanted) }
    }
}

fn spend(world, cost) {
    let player = world.owner;
    world.cubes -= cost;
    player.storage += cost;
}

fn can_burn(player, count) {
    player.pool.total - player.pit.total >= count
}

fn burn(player, count) {
    for turn in 0..count {
        let cube = choose(player, "burnt_cube", cubes.filter(|cube| player.pit[cube] < player.pool[cube]));
        let stores = if player.storage[cube] > 0 { ["storage"] } else { [] };
        let holders = player.worlds.filter(|world| world.cubes[cube] > 0);
        let source = choose(player, "burnt_from", stores + holders, cube);
        if is_world(source) { source.cubes[cube] -= 1; } else { player.storage[cube] -= 1; }
        player.pit[cube] += 1;
        log(`${player} burns 1 ${cube}.`);
    }
}

fn is_world(source) {
    type_of(source) == "thing"
}

// Ruling 23: this can do no harm, so nobody is asked whether they want it.
fn regenerate(player, count) {
    for turn in 0..min(count, player.pit.total) {
        let cube = choose(player, "regenerated", cubes.filter(|cube| player.pit[cube] > 0));
        player.pit[cube] -= 1;
        player.storage[cube] += 1;
        player.has_fresh_cubes = true;
        log(`${player} regenerates 1 ${cube}.`);
    }
}

// Quantum physics serves only in a player's own turn.
fn quantum_actions(player) {
    if game.active == player { ["convert", "transfer"] } else { [] }
}

// Whether a conversion would put a cube of this colour back in storage.
fn can_refill(player, cube) {
    player.conversions_left > 0 && cube.becomes != ()
        && player.on_worlds[cube] > 0 && player.storage[cube.becomes] > 0
}

// Ruling 27: production waits for a conversion that can complete it. Tells whether the player acted.
fn offer_refill(player, lacking) {
    if game.active != player || !cubes.some(|cube| lacking[cube] > 0 && can_refill(player, cube)) {
        return false;
    }
    log(`Storage is ${brief(lacking)} short. ${player} may convert to refill it, or pass.`);
    player.lacking = lacking;
    let has_acted = offer(player, quantum_actions(player));
    player.lacking = 0;
    has_acted
}

fn convert(world, cube, amount) {
    let player = world.owner;
    let given = only(cubes, cube, amount);
    let gain = only(cubes, cube.becomes, amount);
    spend(world, given - gain);
    player.converted += amount;
    log(`${player} turns ${brief(given)} into ${brief(gain)} on ${world}.`);
}

fn transfer(source, cube, world, amount) {
    let player = world.owner;
    let load = only(cubes, cube, amount);
    source.cubes -= load;
    world.cubes += load;
    player.transferred += amount;
    log(`${player} sends ${brief(load)} from ${source} to ${world}.`);
}
