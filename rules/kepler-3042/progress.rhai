fn shuffle_progress() {
    game.progress_deck = progress_cards.filter(|card| card.solo || !game.is_solo);
}

fn show_progress() {
    game.progress = draw(game.progress_deck);
    log(`Progress card: ${game.progress}. At the end of the round, ${card_in_words(game.progress)}.`);
}

// Ruling 22: the ghost counts, and shares a tie.
fn favoured(card) {
    if card.favours == "everyone" {
        game.nations
    } else if card.favours == "first" {
        game.nations.all_max_by(|nation| card.standing.figure(nation))
    } else {
        game.nations.all_min_by(|nation| card.standing.figure(nation))
    }
}

// Ruling 25: who is favoured is settled before anyone is rewarded.
fn resolve_progress() {
    let card = game.progress;
    for player in favoured(card).filter(|nation| nation.kind == "player") {
        log(`${card} favours ${player}.`);
        card.reward.give(player);
    }
}
