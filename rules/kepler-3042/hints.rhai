// What the player is told. No rule depends on any of it.

// Cubes, as in "2E 1M".
fn brief(amounts) {
    let held = cubes.filter(|cube| amounts[cube] != 0);
    if held.is_empty() { "0" } else { held.map(|cube| amounts[cube].to_string() + cube.mark).join(" ") }
}

fn body_in_words(body) {
    if body.type == () { body } else { text("planet", body) }
}

fn planet_hint(planet) {
    text("planet_hint", planet)
}

fn world_hint(world) {
    text(if world.terraformed { "holds" } else { "holds_and_needs" }, world)
}

fn goal_hint(ship, hex) {
    let what = if hex.body.type == () { hex.body } else { [map_mark(hex), planet_hint(hex.body)].join(" ") };
    text("goal", ship.course.cost_to(hex), hex.zone, what)
}

fn berth_hint(hex) {
    let nearest = game.free_sites.min_by(|site| hex.distance(site));
    if nearest == () { "" } else { text("nearest", hex.distance(nearest), nearest) }
}

fn level_hint(level) {
    let steps = if level.steps > 0 { text("steps", level.steps) } else { "" };
    [text("level_cost", level), level.text, steps].join(" · ")
}

fn levels_in_words(ranks) {
    technologies.filter(|technology| ranks[technology] > 0).map(|technology| [technology, ranks[technology]].join(" "))
}

fn track_hint(player, track) {
    let space = player.track[track];
    [text("at_space", space), space_in_words(track, space + 1)].join(" → ")
}

fn space_in_words(track, space) {
    (rewards_at(track, space) + if has_medal(track, space) { [text("medal")] } else { [] }).join(", ")
}

fn markers_on(track, space) {
    game.nations.filter(|nation| nation.track[track] == space).map(|nation| initial(nation)).join(" ")
}

fn initial(nation) {
    if nation.kind == "player" { "[" + nation.seat.to_string() + "]" } else { text("ghost_mark") }
}

fn card_in_words(card) {
    text("gets", who_is_favoured(card), card.reward.text)
}

fn who_is_favoured(card) {
    if card.standing == () { card.favours } else { text("ranked", card) }
}

fn progress_line() {
    if game.progress == () { "" } else { [game.progress, card_in_words(game.progress)].join(" · ") }
}

fn stage_line(player) {
    if player.stage == () { "" } else { text("stage_begins", player.campaign, player.stage) }
}

fn worlds_line(player) {
    player.worlds.map(|world| [body_mark(world.card), brief(world.cubes)].join(" ")).join(" · ")
}

fn body_mark(body) {
    if body.type != () { body.type.mark + body.number.to_string() } else if body.mark != "" { body.mark } else { body }
}

fn map_mark(hex) {
    if hex.feature != () {
        hex.feature.mark
    } else if hex.body != () {
        body_mark(hex.body)
    } else if !hex.ships.is_empty() {
        ">" + ship_at(hex).owner.seat.to_string()
    } else if hex in game.hidden {
        "?"
    } else {
        hex.zone.mark
    }
}

fn map_shade(hex) {
    hex.feature?.shade ?? hex.zone.shade
}

// A body's mark leaves no room to say who is on it.
fn map_label(hex) {
    if hex.body == () { "" } else { holder_mark(hex) }
}

fn holder_mark(hex) {
    (hex.worlds.map(|world| initial(world.owner)) + hex.ships.map(|ship| ">" + ship.owner.seat.to_string())).join("")
}
