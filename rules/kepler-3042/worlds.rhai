fn found_nation(player) {
    found_earth(player);
    produce(player.earth, starting_stock());
    pick_starting_levels(player);
}

fn found_earth(player) {
    player.pool = starting_pool();
    player.storage = player.pool;
    create("world", #{owner: player, card: bodies.earth, at: game.sun, terraformed: true});
}

fn can_settle(player, planet) {
    !planet.type.has_life || player.settles_aliens
}

fn found_colony(player, hex) {
    create("world", #{owner: player, card: hex.body, at: hex}, hex.body)
}

fn colonise(player, hex) {
    remove(ship_at(hex));
    let colony = found_colony(player, hex);
    log(`${player} colonises ${colony}.`);
    advance(player, tracks.colonial, hex.body.type.colonising);
}

fn terraform(colony) {
    spend(colony, colony.card.cost);
    colony.terraformed = true;
    log(`${colony.owner} terraforms ${colony}.`);
    advance(colony.owner, tracks.colonial, colony.card.type.terraforming);
}

// How many planets of the commonest type these hexes hold.
fn most_alike(hexes) {
    hexes.map(|hex| hexes.count(|other| other.body.type == hex.body.type)).max_by(|count| count) ?? 0
}

fn hexes_of(worlds) {
    worlds.map(|world| world.at)
}
