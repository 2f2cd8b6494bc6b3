// What the styles weigh differently from the steward. The weights themselves are in styles.yaml.

// A building must earn its price back before the treasury would have won without it.
fn repays_in_time(planet, item) {
    if is_ship(item) {
        return false;
    }
    let player = planet.owner;
    let rounds_left = round_down(fraction(params.gold_to_win - player.gold, max(1, player.net_gold)));
    let improved = planet.supposing(#{buildings: planet.buildings + [item]}, |it| yield_of(it));
    (improved - yield_of(planet)) * rounds_left > price_of(planet, item)
}

fn yield_of(planet) {
    planet.gold_yield + planet.science_yield
}

// No leaning is worth starting the game bankrupt.
fn opening_worth(bot, player, government) {
    let is_ruinous = government.net_gold(player) < 0;
    if is_ruinous { -params.unlimited } else { government_worth(bot, player, government) }
}

// Income comes first while the bills are barely met, and otherwise in its turn.
fn study_worth(bot, player, technology) {
    if technology == "income" && player.net_gold < bot.enough_gold && player.gold < bot.cushion {
        params.unlimited
    } else {
        fraction(1 + bot.research[technology], player.tech[technology])
    }
}

// Only a planet that brings a victory nearer counts; its yield parts two of those.
fn novelty(player, planet) {
    let is_new = !player.planets.some(|held| held.type == planet.type);
    if is_new || planet.type == "living" { yield_of(planet) + planet_types.len() } else { 0 }
}
