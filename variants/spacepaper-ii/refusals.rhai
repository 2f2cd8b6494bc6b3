// Refusals that have several possible causes. No rule depends on them.

// Empty while there is room, so that hints can warn with it too.
fn lack_of_room(player) {
    if has_room(player) { "" } else { text("labelled", text("no_room", player), way_to_more_room(player)) }
}

fn way_to_more_room(player) {
    let roomier = governments
        .filter(|other| !is_banned(other) && limit_under(player, other) > player.colony_limit);
    if roomier.some(|other| may_turn_to(player, other)) {
        text(`change government, as the first action of a round`)
    } else if roomier.is_empty() {
        text(`no government allows more`)
    } else {
        text(`research Politics, then change government`)
    }
}

fn limit_under(player, government) {
    player.supposing(#{government: government}, |it| it.colony_limit)
}

fn lack_of_plot(planet, building) {
    let built = planet.built[building];
    if building == "habitat" {
        text(`the planet is at its top population, ${planet.size.population}`)
    } else if built == building.columns.len() {
        text(`a planet can have only ${built}`)
    } else {
        text(`it needs population ${building.columns[built]}, and the planet has ${planet.population}`)
    }
}

fn lack_of_right(player, government) {
    if is_banned(government) {
        text(`the senate has banned it`)
    } else {
        text(`you can use politics ${player.politics}, and need ${government.level}: research Politics`)
    }
}
