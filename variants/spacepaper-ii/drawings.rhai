// Formations, the market's track and the map, in characters.

fn bracketed(what) {
    ["[", what, "]"].join("")
}

fn fleet_in_letters(ships) {
    classes_in(ships).flat_map(|class| [ships.count(|ship| ship.class == class), class.letter]).join("")
}

fn class_letters() {
    ship_classes.map(|class| [class.letter, class].join(" "))
}

// The two formations face each other across the front line.
fn draw_formations(attacker, defender) {
    draw_ranks(attacker, attacker.tactic.ranks.reversed());
    log(`──── ▲ attack  ■ defence  ${class_letters()} ────`);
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
    if squad == () {
        return bracketed(slot);
    }
    bracketed([slot, text("squad", fleet_in_letters(squad.ships), squad.attack, squad.defence)].join(" "))
}

fn market_track(ore) {
    let cells = (0..params.market_values.len()).map(|index| {
        let value = params.market_values[index];
        text("market_cell", if index == market_end() + game.market[ore] { bracketed(value) } else { value })
    });
    cells.join("")
}

fn map_mark(place) {
    if place.waypoint { "•" } else { switch place.size.id { "large" => "@", "medium" => "O", _ => "o" } }
}

fn map_label(place) {
    [
        if !place.waypoint { place },
        if place.owner != () { bracketed(place.owner.seat) },
        if !place.ships.is_empty() { [place.ships[0].owner.seat, fleet_in_letters(place.ships)].join(":") },
    ].join(" ")
}
