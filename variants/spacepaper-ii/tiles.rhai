fn lay_out_tiles() {
    for tile in tiles {
        game.tiles_left[tile] = tile.grade.copies[game.seats.len() - 1];
    }
}

// Ruling 31: the player picks among those on display, and gets nothing once they are gone.
fn take_tile(player, grade) {
    let on_display = tiles.filter(|tile| tile.grade == grade && game.tiles_left[tile] > 0);
    if on_display.is_empty() {
        return;
    }
    let tile = choose(player, "tile", on_display);
    game.tiles_left[tile] -= 1;
    log(`${player} takes a tile, ${tile}: ${tile.text}.`);
    if tile.timing == "at_once" {
        tile.give(player);
    } else {
        player.tiles[tile] += 1;
    }
}

fn tiles_held(player, timing) {
    player.kept_tiles.filter(|tile| tile.timing == timing)
}

// Ruling 44, a guess: a permanent tile scores what comes after it, once for each copy.
fn score_tile(player, tile) {
    let points = tile.amount * player.tiles[tile];
    player.tile_points += points;
    log("scores", player, points, tile);
}

// Ruling 41: out of turn, a political tile is offered wherever waiting would cost its holder something.
fn offer_reform(player) {
    offer(player, ["reform"]);
}

// A tile that needs no level is of use even to a player who has its government already.
fn changes_anything(player, tile, government) {
    government != player.government || tile.waives_level && !player.government_granted
}

fn reform(player, tile, government) {
    player.tiles[tile] -= 1;
    log(`${player} uses a tile: ${tile}.`);
    adopt(player, government);
    player.government_granted = tile.waives_level;
}
