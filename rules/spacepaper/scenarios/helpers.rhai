// Shorthand for arranging positions. Only scenarios can call these.

// A player with a capital, a government and the race's head start, but no leader, event or ship.
// The home system holds the capital alone.
fn empire(player, race, government, system) {
    player.race = race;
    player.government = government;
    found_capital(player, player.race.home);
    if player.race.head_start != () {
        player.tech[player.race.head_start] += 1;
    }
    chart(system);
    move_home(player, system);
}

// Humans on Terra at FT22 against Vulcans on Elysium at Koi2, both Republics.
fn two_empires(humans, vulcans) {
    empire(humans, "humans", "republic", place_called("ft22"));
    empire(vulcans, "vulcans", "republic", place_called("koi2"));
}

fn place_called(id) {
    board.places.find(|system| system == id)
}

// An explored system, with no planet yet.
fn chart(system) {
    system.star = "yellow_dwarf";
    system.explored = true;
}

// Leaves nothing to roll for.
fn chart_galaxy() {
    for system in game.unexplored {
        chart(system);
    }
}

fn black_hole(system) {
    system.star = "black_hole";
    system.explored = true;
}

// Planets are lettered by system: the first at Virgo 0 is `virgo0_a`.
fn planet(system, type, size) {
    chart(system);
    create("planet", #{system: system, type: type, size: size})
}

// A colony at its top population.
fn colony(player, system, type, size) {
    let world = planet(system, type, size);
    world.owner = player;
    world.status = "colony";
    world.population = world.size.population;
    world
}

// Ships are numbered by class, whoever owns them: `scout_1`, `scout_2`. `where` is a planet to
// orbit, a system's wide orbit, or a dot.
fn ship(player, class, where) {
    let orbit = if where.kind == "planet" { where };
    create("ship", #{owner: player, class: class, at: orbit?.system ?? where, orbit: orbit})
}
