fn deal_objectives() {
    let deck = choose(game.first_player, "objective_deck", decks);
    game.objective_deck = objectives.filter(|objective| objective.deck == deck);
    for player in game.players {
        player.secret = draw_secretly(game.objective_deck, player);
        log_to(player, "objective", player, player.secret);
    }
}

fn show_objective(player) {
    log("objective", player, reveal(player.secret));
}

fn objectives_of(player) {
    if player.secret == () { player.missions } else { [player.secret.value] }
}

fn fits(objective, hex) {
    (objective.type == () || hex.body.type == objective.type)
        && (objective.zone == () || hex.zone == objective.zone)
}

fn meets(player, objective) {
    let colonies = if objective.terraformed { player.terraformed } else { player.colonies };
    player.tech >= objective.levels && player.track >= objective.track
        && objective.tally(hexes_of(colonies)) >= objective.colonies
}
