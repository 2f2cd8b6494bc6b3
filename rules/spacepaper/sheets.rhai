// What the rulebook and the printed sheets work out. No rule depends on any of it.

fn invasion_bar() {
    if params.invade_on_arrival { text(`attacked, jumped or invaded`) } else { text(`moved or attacked`) }
}

fn starting_classes() {
    params.starting_ships.map(|id| ship_classes.find(|class| class == id))
}

// Each is `[type, size]`. A size that yields nothing on any planet only stands in for an unknown one.
fn printed_worlds() {
    let known = sizes.filter(|size| planet_types.some(|type| type.gold[size] + type.science[size] > 0));
    planet_types.flat_map(|type| known.map(|size| [type, size]))
}

fn world_type(world) {
    world[0]
}

fn world_size(world) {
    world[1]
}

fn deposits_in_words(type, size) {
    type.deposits.map(|ore| text(`${ore} ${type.mine_needed[ore][size]}`))
}
