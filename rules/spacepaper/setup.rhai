fn draw_first_player() {
    game.first_player = pick(game.seats);
    log(`${game.first_player} goes first.`);
}

// Ruling 1: the last player picks, and the pick goes on clockwise from there.
fn from_last_player() {
    let last = game.players.last();
    [last] + game.players.without(last)
}

fn take_race(player, race) {
    log("picked", player, race);
    player.race = race;
    found_capital(player, race.home);
    for class in params.starting_ships {
        create("ship", #{owner: player, class: class, orbit: player.capital});
    }
    let technology = race.head_start ?? choose(player, "head_start", technologies);
    player.tech[technology] += 1;
}

// Ruling 1: the capital starts at its size's top population, with no spaceport.
fn found_capital(player, world) {
    let fields = #{owner: player, status: "capital", type: world.type, size: world.size};
    player.capital = create("planet", fields, world);
    player.capital.population = world.size.population;
}

fn take_leader(player, leader) {
    log("picked", player, leader);
    player.leader = leader;
    if !leader.bonuses.is_empty() {
        player.bonus = choose(player, "first_bonus", leader.bonuses);
    }
}

fn take_event(player, event) {
    log("picked", player, event);
    player.drafted_event = event;
    player.hand.push(event);
}

fn take_government(player, government) {
    log("picked", player, government);
    player.government = government;
}

// Ruling 1: homes have `gap` systems between them, or as many as can be had.
fn free_homes(gap) {
    if board.places.len() < game.seats.len() {
        throw "the board needs a home system for each player";
    }
    let too_close = game.seats.flat_map(|player| player.capital.system);
    for ring in 0..gap {
        too_close = (too_close + too_close.flat_map(|system| system.adjacent)).unique();
    }
    let free = board.places.without(too_close);
    if free.is_empty() && gap > 0 { free_homes(gap - 1) } else { free }
}

// Ruling 1: the system is rolled in full, a black hole being rolled again, and the capital is added.
fn take_home(player, system) {
    log("picked", player, system);
    while system.star == () || system.is_hole {
        system.star = roll("star");
    }
    explore(player, system);
    move_home(player, system);
}

fn move_home(player, system) {
    player.capital.system = system;
    for ship in player.ships {
        ship.at = system;
    }
}
