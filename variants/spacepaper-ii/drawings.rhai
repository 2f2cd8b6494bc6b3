// Formations, the market's track and the map, in characters.

fn fleet_in_letters(ships) {
    classes_in(ships).map(|class| text("lettered", ships.count(|ship| ship.class == class), class)).join("")
}

fn class_letters() {
    ship_classes.map(|class| text("so_many", class.letter, class))
}

// The two formations face each other across the front line.
fn draw_formations(attacker, defender) {
    draw_ranks(attacker, attacker.tactic.ranks.reversed());
    log("front_line", class_letters());
    draw_ranks(defender, defender.tactic.ranks);
}

fn draw_ranks(player, open) {
    for rank in open {
        let cells = slots.filter(|slot| slot.rank == rank).map(|slot| slot_in_letters(player, slot));
        log("rank_row", if rank == open.first() { player } else { "" }, cells.join(" "));
    }
}

fn slot_in_letters(player, slot) {
    let squad = squad_in(player, slot);
    let contents = if squad != () { text("squad", fleet_in_letters(squad.ships), squad.attack, squad.defence) };
    text("bracketed", [slot, contents].join(" "))
}

fn market_track(ore) {
    let cells = (0..params.market_values.len()).map(|index| {
        let value = params.market_values[index];
        text("market_cell", if index == market_end() + game.market[ore] { text("bracketed", value) } else { value })
    });
    cells.join("")
}

fn map_label(place) {
    [
        if !place.waypoint { place },
        if place.owner != () { text("bracketed", place.owner.seat) },
        if !place.ships.is_empty() { text("seat_ships", place.ships.first().owner, fleet_in_letters(place.ships)) },
    ].join(" ")
}
