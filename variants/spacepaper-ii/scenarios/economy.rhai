// Shorthand for the scenarios on races, ages, buildings and scoring.

// Steel, gold and uranium, in the order that the sheets print them.
fn by_ore(amounts) {
    ores.map(|ore| amounts[ore])
}

fn ore_production(player) {
    ores.map(|ore| player.ore_income(ore))
}

// What a building costs in this age: steel, gold, uranium, and then any ore.
fn price_tag(building) {
    by_ore(building.price) + [building.wildcard]
}

fn ship_classes_of(player) {
    player.ships.map(|ship| ship.class)
}

// In the order of the affinity table: telluric, gas, frozen, oceanic, barren, volcanic.
fn affinity_column(player) {
    planet_types.map(|planet_type| player.race.affinities[planet_type])
}

// The first player is of this race. The second is there to pass.
fn playing_as(race, capital, age) {
    in_age(age);
    empire(game.seats[0], race, capital);
    if race == "vulcans" {
        empire(game.seats[1], "humans", "terre");
    } else {
        empire(game.seats[1], "vulcans", "elysium");
    }
}

// With just the politics that the government needs.
fn governed_by(player, government) {
    player.government = government;
    player.tech.politics = player.government.level;
}

// Buildings of one type, with their line on.
fn powered_row(planet, building, count) {
    planet.built[building] = count;
    planet.lines[building] = true;
}

// The first period is about to be scored by this card. The Humans hold Terre (2 habitats), Gaia (4) and
// Mollis (1) as a Federation, and the Vulcans only Elysium (1).
fn first_period_scored_by(card) {
    let player = game.seats[0];
    two_empires();
    at_end_of("expansion");
    game.period_cards.first_period = card;
    governed_by(player, "federation");
    colony(player, player.capital, 2);
    colony(player, place_called("gaia"), 4);
    colony(player, place_called("mollis"), 1);
}

// The last round of the game, with secret cards that are worth nothing yet.
fn last_round() {
    two_empires();
    at_end_of("twilight");
    for player in game.players {
        player.secret_card = "cultural";
    }
}

fn colony_sheet(planet) {
    [planet.type, planet.size, planet.energies, by_ore(planet.deposits), by_ore(planet.bonus)]
}
