fn open_age(age) {
    game.age = age;
    game.age_ends += age.rounds;
    log("age_opens", age);
    reopen_decrees();
    for player in game.players {
        gain_tech_points(player, age.tech_points);
        enforce_politics(player);
    }
    announce("age_opened", age);
}

fn close_age() {
    if game.age.contest != () {
        reward_leaders(game.age.contest);
    }
    // Ruling 33: a victory card scores as its period ends.
    if game.next_age?.period != game.age.period {
        score_period(game.age.period);
    }
    if game.next_age == () {
        end_the_ages();
    }
}

// Ruling 28: all who tie for the lead gain, unless they have nothing.
fn reward_leaders(contest) {
    let rivals = game.players.filter(|player| contest.stock(player) > 0);
    for player in rivals.all_max_by(|player| contest.stock(player)) {
        log(`${player} has the most ${contest}.`);
        gain_advantage(player, params.lead_advantage);
    }
}

fn meet_goal(player) {
    player.goal_points += game.age.points;
    log("scores", player, game.age.points, game.age);
}
