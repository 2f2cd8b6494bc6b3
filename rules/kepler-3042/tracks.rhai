fn advance(player, track, steps) {
    let entered = move_marker(player, track, steps);
    if !entered.is_empty() {
        log(`${player} is at ${player.track[track]} on the ${track} track.`);
    }
    for space in entered {
        for reward in rewards_at(track, space) {
            reward.give(player);
        }
    }
}

// Gives the spaces entered. Ruling 15: a marker stops at the end.
fn move_marker(nation, track, steps) {
    let entered = (1..=steps).map(|step| nation.track[track] + step).filter(|space| space <= game.track_end);
    nation.track[track] += entered.len();
    for space in entered.filter(|space| has_medal(track, space)) {
        game.medals_at_stake[track] += 1;
        log(`A ${track} medal goes on the progress card.`);
    }
    game.furthest[track] = max(game.furthest[track], nation.track[track]);
    entered
}

fn has_medal(track, space) {
    space in track.medals && space > game.furthest[track]
}

fn rewards_at(track, space) {
    icons.filter(|icon| icon.track == track && space in icon.spaces).map(|icon| icon.reward)
}

// Ruling 14: each leader gets them all, however many that makes.
fn award_medals() {
    for track in tracks.filter(|track| game.medals_at_stake[track] > 0) {
        for nation in game.nations.all_max_by(|nation| nation.track[track]) {
            nation.medals += game.medals_at_stake[track];
            log("medals_won", nation, game.medals_at_stake[track], track);
        }
    }
    game.medals_at_stake = 0;
}
