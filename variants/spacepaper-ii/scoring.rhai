fn deal_victory_cards() {
    game.victory_deck = victory_cards;
    for period in periods {
        game.period_cards[period] = draw(game.victory_deck);
        log("period_card", period, game.period_cards[period]);
    }
    for player in game.players {
        player.secret_card = draw_secretly(game.victory_deck, player);
        log_to(player, "secret_card", player, player.secret_card);
    }
}

fn score_period(period) {
    let card = game.period_cards[period];
    log("period_ends", period, card);
    for player in game.players {
        offer_reform(player);
    }
    for player in game.players {
        player.period_points[period] = card.worth(player);
        log("scores", player, player.period_points[period], card);
    }
}

fn end_the_ages() {
    let rivals = game.players.filter(|player| entertainment_in_reach(player) > 0);
    for player in rivals.all_max_by(|player| entertainment_in_reach(player)) {
        player.award = params.award_points;
        log("scores", player, player.award, text("end_of_the_ages"));
    }
    for player in game.players {
        log("scores", player, secret_points(player), text("secret_share", reveal(player.secret_card)));
    }
}

// Ruling 30, a guess: the capital is the centre.
fn entertainment_in_reach(player) {
    let reach = technologies.range.figure(player) * params.award_reach;
    player.planets.filter(|planet| planet.distance(player.capital) <= reach).sum(|planet| planet.built.entertainment)
}

// Ruling 23: rounded down. A rival sees `?`.
fn secret_points(player) {
    round_down((player.secret_card?.worth(player) ?? 0) * params.secret_share)
}
