// Cells of the printed sheets. No rule depends on any of it.

fn price_list(building) {
    let prices = counts(ages, 0);
    for age in ages {
        prices[age] = price_in_age(building, age);
    }
    prices
}

fn price_in_age(building, age) {
    if age.number >= building.from_age.number {
        price_in_words(age.prices[building.counts_as], age.wildcards[building.counts_as])
    }
}

fn rewards_in_words(technology) {
    let own = rewards.filter(|reward| reward.technology == technology);
    clauses(own.map(|reward| text(`${reward_in_words(reward)} at level ${reward.level}`)))
}

// Sheets see the smallest table, so the list starts there.
fn copies_in_words(grade) {
    let tables = game.seats.len()..=grade.copies.len();
    [grade, tables.map(|seats| text("copies_for", grade.copies[seats - 1], seats))].join(" ")
}

fn boxes(count) {
    (1..=count).map(|each| "☐").join("")
}

fn building_boxes() {
    clauses(buildings.map(|building| [building, boxes(building.columns.len())].join("")))
}

fn level_boxes() {
    clauses(technologies.map(|technology| [technology, boxes(params.top_level)].join("")))
}

fn most_planets() {
    governments.max_by(|government| government.colonies).colonies + 1
}
