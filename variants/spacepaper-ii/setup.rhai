fn take_race(player, race) {
    log("picked", player, race);
    let capital = choose(player, "capital", race.capitals);
    log(`${player} starts on ${capital}.`);
    found_empire(player, race, capital);
    for class in race.fleet {
        create("ship", #{owner: player, class: class, at: capital});
    }
    gain_advantage(player, params.seat_advantage[player.seat - 1]);
}

fn found_empire(player, race, capital) {
    player.race = race;
    player.ore = race.ore;
    player.tech[race.head_start] += 1;
    player.capital = capital;
    capital.owner = player;
    capital.built.habitat = params.capital_habitats;
}
