// Shorthand for positions in space.

// The two empires, with gold enough that no ship is grounded.
fn funded_empires(humans, vulcans) {
    two_empires(humans, vulcans);
    humans.gold = 50;
    vulcans.gold = 50;
}

// The same, in a galaxy that has nothing left to reveal.
fn charted_empires(humans, vulcans) {
    funded_empires(humans, vulcans);
    chart_galaxy();
}

// Humans with a cruiser over a Vulcan colony of population 6: `cruiser_1` and `virgo0_a`.
fn siege(humans, vulcans, invasion_level) {
    charted_empires(humans, vulcans);
    humans.tech.invasion = invasion_level;
    ship(humans, "cruiser", colony(vulcans, place_called("virgo0"), "lava", "medium"));
}

// A Vulcan cruiser in wide orbit at Virgo 0, one step from a Human scout at Terra.
fn ambush(humans, vulcans) {
    charted_empires(humans, vulcans);
    ship(humans, "scout", humans.capital);
    ship(vulcans, "cruiser", place_called("virgo0"));
}

fn black_holes(systems) {
    for system in systems {
        black_hole(system);
    }
}

fn outpost_on(player, world) {
    world.owner = player;
    found_outpost(world);
}
