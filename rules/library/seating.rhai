// Who sits where. Players who are out are skipped.

fn player_after(player) {
    game.players.min_by(|other| (other.seat - player.seat - 1 + game.seats.len()) % game.seats.len())
}

fn player_before(player) {
    game.players.min_by(|other| (player.seat - other.seat - 1 + game.seats.len()) % game.seats.len())
}
