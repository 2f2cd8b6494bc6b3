// Shorthand for arranging positions. Only scenarios can call these.

// A player as set-up leaves them, but with no ship and no AV.
fn empire(player, race, capital) {
    found_empire(player, races.find(|each| each == race), place_called(capital));
}

// The first round of Dawn, with Humans on Terre and Vulcans on Elysium. Both periods count cruisers, and
// nobody has a secret card.
fn two_empires() {
    lay_out_tiles();
    for period in periods {
        game.period_cards[period] = "military";
    }
    in_age("dawn");
    empire(game.seats[0], "humans", "terre");
    empire(game.seats[1], "vulcans", "elysium");
}

fn place_called(id) {
    board.points.find(|point| point == id)
}

// This round is the first of an age, with nothing that its opening would bring.
fn in_age(age) {
    game.age = age;
    game.age_ends = game.round + game.age.rounds - 1;
}

// This round is the last of an age.
fn at_end_of(age) {
    game.age = age;
    game.age_ends = game.round;
}

fn stock(player, steel, gold, uranium) {
    player.ore.steel = steel;
    player.ore.gold = gold;
    player.ore.uranium = uranium;
}

fn colony(player, planet, population) {
    planet.owner = player;
    planet.built.habitat = population;
}

// Ships are numbered by class, whoever owns them: `cruiser_1`, `cruiser_2`.
fn fleet(player, point, classes) {
    for class in classes {
        create("ship", #{owner: player, class: class, at: point});
    }
}
