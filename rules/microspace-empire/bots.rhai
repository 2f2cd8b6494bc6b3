// What it stands to win, less the military that a failure would cost, unless this is the last turn.
fn attack_worth(bot, player, system) {
    let chance = odds(player, system);
    let has_time = game.turns_left > 1 || game.next_year != ();
    let risk = if player.military > 0 && has_time { bot.soldier } else { 0 };
    chance * (system.points + system.yields.total * bot.production) - (1 - chance) * risk
}

// The vanguard comes before any technology. The rest of the army waits for the last year.
fn build_worth(bot, player) {
    if player.military < bot.vanguard {
        return bot.research.total;
    }
    player.military < bot.army && game.next_year == () && game.turns_left > 1
}
