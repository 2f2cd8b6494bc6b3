// A ship beyond range may only come closer.
fn is_in_range(ship, point) {
    let supply = ship.owner.supply;
    let steps = supply.cost_to(point);
    steps <= ship.owner.range || steps < supply.cost_to(ship.at)
}

fn limit_in_words(limit) {
    if limit >= params.unlimited { text("unlimited") } else { limit }
}
