// What the player is told. No rule depends on any of it.

// Cubes, as in "2E 1M".
fn brief(amounts) {
    let held = cubes.filter(|cube| amounts[cube] != 0);
    if held.is_empty() { "0" } else { held.map(|cube| amounts[cube].to_string() + cube.mark).join(" ") }
}

fn why_closed(player) {
    if player.has_acted {
        text(`your action this turn is ${player.space}`)
    } else {
        text(`your action cube is on ${player.space}, and must move to another space`)
    }
}

fn body_in_words(body) {
    if body.type == () { body } else { [body, body.type].join(", ") }
}

fn terraforming_needs(planet) {
    text(`grade ${planet.grade}, ${brief(planet.cost)}`)
}

fn planet_hint(planet) {
    let needs = terraforming_needs(planet);
    text(`yields ${brief(planet.yields)}; to terraform for ${planet.points} VP: ${needs}`)
}

fn world_hint(world) {
    if world.terraformed {
        text(`has ${brief(world.cubes)}`)
    } else {
        text(`has ${brief(world.cubes)}; to terraform: ${terraforming_needs(world.card)}`)
    }
}

fn berth_hint(hex) {
    let nearest = game.free_sites.min_by(|site| hex.distance(site));
    if nearest == () { "" } else { text(`${hex.distance(nearest)} from ${body_in_words(nearest.body)}`) }
}

fn level_hint(player, technology) {
    let level = next_level(player, technology);
    let steps = if level.steps > 0 { text("steps", level.steps) } else { "" };
    [text(`level ${level.rank}: ${level.text}`), steps].join(", ")
}

fn levels_in_words(ranks) {
    let wanted = technologies.filter(|technology| ranks[technology] > 0);
    wanted.map(|technology| [technology, ranks[technology]].join(" "))
}

fn space_in_words(track, space) {
    (rewards_at(track, space) + if has_medal(track, space) { [text("medal")] } else { [] }).join(", ")
}

fn space_and_markers(track, space) {
    let markers = game.nations.filter(|nation| nation.track[track] == space).map(|nation| initial(nation));
    ([space_in_words(track, space)] + markers).join(" ")
}

fn initial(nation) {
    if nation.kind == "player" { "[" + nation.seat.to_string() + "]" } else { text("ghost_mark") }
}

fn card_in_words(card) {
    text("gets", who_is_favoured(card), card.reward.text)
}

fn who_is_favoured(card) {
    if card.standing == () { card.favours } else { text(`${card.favours} in ${card.standing}`) }
}

fn worlds_line(player) {
    player.worlds.map(|world| [body_mark(world.card), brief(world.cubes)].join(" ")).join(" · ")
}

fn body_mark(body) {
    if body.type != () {
        return body.type.mark + body.number.to_string();
    }
    if body.mark != "" { body.mark } else { body }
}

fn ship_mark(ship) {
    ">" + ship.owner.seat.to_string()
}

fn map_mark(hex) {
    if hex.feature != () {
        hex.feature.mark
    } else if hex.body != () {
        body_mark(hex.body)
    } else if !hex.ships.is_empty() {
        ship_mark(ship_at(hex))
    } else if hex in game.hidden {
        "?"
    } else {
        hex.zone.mark
    }
}

fn holder_mark(hex) {
    (hex.worlds.map(|world| initial(world.owner)) + hex.ships.map(|ship| ship_mark(ship))).join("")
}
