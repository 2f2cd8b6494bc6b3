// Ruling 6: what is left of the deck is drawn first.
fn draw_hand(player) {
    if game.deck.size < player.draws {
        put_under(game.deck, game.discards);
        game.discards = [];
        log(`The discards are shuffled under the deck.`);
    }
    player.hand = player.draws;
    log("drew", player, player.hand);
}

fn reset_deck() {
    game.deck = game.all_cards;
    game.discards = [];
    log(`The whole deck is shuffled.`);
}

fn turn_over(player) {
    let card = draw(game.deck);
    player.hand -= 1;
    game.discards.push(card);
    card
}

// Ruling 5: face up, and to no effect.
fn discard(player, count) {
    let paid = [];
    while paid.len() < count && player.hand > 0 {
        paid.push(turn_over(player));
    }
    if !paid.is_empty() {
        log("discarded", player, paid);
    }
}

// Rulings 22 and 25: a card that is avoided or ignored gives no experience.
fn explore(player) {
    let card = turn_over(player);
    log(`${player} finds ${card}: ${card.text}.`);
    if !card.applies(player) {
        log(`It has no effect.`);
    } else if card.is_risk && player.ready.detector > 0 && confirm(player, "avoid", card) {
        player.used.detector += 1;
        log(`${player} avoids it with a detector.`);
    } else {
        learn_one_of(player, card.symbol, params.symbol_experience);
        card.happen(player);
    }
}

fn is_fit_for(player, card) {
    player.ship >= card.needs && player.sector.zone in card.zones
}

fn has_missions_left(player) {
    player.missions < params.mission_points.len()
}

fn complete_mission(player) {
    earn(player, feats.missions, params.mission_points[player.missions]);
    player.missions += 1;
}
