fn deal_victory_cards() {
    game.victory_deck = victory_cards;
    for period in periods {
        let card = draw(game.victory_deck);
        game.period_cards[period] = card;
        log(`The ${period} is scored by ${card}: ${card.text}.`);
    }
    for player in game.players {
        player.secret_card = draw_secretly(game.victory_deck, player);
        log_to(player, "secret_card", player, player.secret_card);
    }
}

fn score_period(period) {
    let card = game.period_cards[period];
    log(`The ${period} ends, and its card is about to score: ${card}.`);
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
        log("scores", player, player.award, text(`the most entertainment`));
    }
    for player in game.players {
        log("scores", player, secret_points(player), text("secret_share", reveal(player.secret_card)));
    }
}

// Ruling 30, a guess: the capital is the centre.
fn entertainment_in_reach(player) {
    let reach = technologies.range.figure(player) * params.award_reach;
    let near = player.planets.filter(|planet| planet.distance(player.capital) <= reach);
    near.sum(|planet| planet.built.entertainment)
}

// Ruling 23: rounded down. A rival sees `?`.
fn secret_points(player) {
    round_down((player.secret_card?.worth(player) ?? 0) * params.secret_share)
}
