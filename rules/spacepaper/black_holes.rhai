// Ruling 5: a ship that cannot cross a hole may enter it, and leaves the way it came.
fn closed_exits(ship) {
    if ship.at in ship.owner.barriers && ship.came_from in ship.at.neighbours {
        ship.at.neighbours.without(ship.came_from)
    } else {
        []
    }
}

// Among holes that are equally near or far, the player picks.
fn jump_targets(player, hole) {
    let others = game.holes.without(hole);
    if player.jumps_anywhere {
        return others;
    }
    let nearest = if player.jumps_to_nearest { others.all_min_by(|it| distance(hole, it)) } else { [] };
    let farthest = if player.jumps_to_farthest { others.all_max_by(|it| distance(hole, it)) } else { [] };
    (nearest + farthest).unique()
}

fn jump(ship, hole) {
    spend(ship);
    arrive(ship, hole, zones.wide, [ship.at, hole]);
}

// The system is left empty, and stays explored.
fn erase_hole(player, system) {
    system.star = ();
    log(`${player} removes the black hole at ${system}.`);
}
