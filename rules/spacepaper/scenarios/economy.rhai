// Shorthand for the scenarios about the economy.

// The player is at FT22. The rival only fills the table: a Republic at Koi2 that owes nothing.
fn realm(player, race, government) {
    let other_race = if race == "mecas" { "kelvins" } else { "mecas" };
    empire(player, race, government, place_called("ft22"));
    empire(player.rivals.first(), other_race, "republic", place_called("koi2"));
}

// Dwarf colonies at Virgo 0, one for each type listed.
fn dwarf_colonies(player, types) {
    for type in types {
        colony(player, place_called("virgo0"), type, "dwarf");
    }
}

// A planet at Virgo 0 that is held as an outpost, or is still adapting.
fn foothold(player, status) {
    let world = planet(place_called("virgo0"), "gas", "giant");
    world.owner = player;
    if status == "outpost" { found_outpost(world); } else { begin_adapting(world, 0); }
    world
}

// One colony, outpost, adapting planet and scout: with the capital, one of each thing that has upkeep.
fn one_of_each(player) {
    colony(player, place_called("virgo0"), "terran", "dwarf");
    foothold(player, "outpost");
    foothold(player, "adapting");
    ship(player, "scout", player.capital);
}

// The upkeep of the capital, colony, outpost, adapting planet and scout that `one_of_each` gives.
fn bills(player) {
    (player.planets + player.ships).map(|possession| upkeep_of(possession))
}

// A stat of the player at each level of a technology, from the first.
fn by_level(player, technology, stat) {
    each_level(player, technology).map(|tech| player.supposing(#{tech: tech}, |it| it[stat]))
}

fn weapons_by_level(player, class) {
    each_level(player, "weapons").map(|tech| player.supposing(#{tech: tech}, |it| it.weapons(class)))
}

fn each_level(player, technology) {
    (1..=params.top_level).map(|level| {
        let tech = player.tech;
        tech[technology] = level;
        tech
    })
}

// Rounds for a step of settling on terran, ocean, lava, barren, frozen and gas planets.
fn adaptation_numbers(player) {
    planet_types.without(planet_types.living).map(|type| player.race.adaptation[type])
}

// The sizes of the player's colonies that work an ore, leaving out the capital.
fn sizes_mining(player, ore) {
    player.colonies.without(player.capital).filter(|world| ore in world.worked_ores).map(|world| world.size)
}
