fn lay_out() {
    game.deck = game.all_cards;
    shuffle_aliens();
    place_tokens();
    for player in game.seats {
        player.sector = game.base_sector;   // ruling 17: in space, not at the base
        player.ship = player.class.start;
    }
}

// Ruling 7: only a ship that starts in space or at the base draws cards.
fn begin_turn(player) {
    if player.must_leave_planet {
        leave_planet(player);   // ruling 16: a turn that it owes has to wait
    } else if player.turns_to_miss > 0 {
        sit_out(player);
    } else if player.berth == "observation" {
        observe(player);
    } else if player.berth == "contact" {
        pursue_contact(player);
    } else {
        begin_flight(player);
    }
}

fn begin_flight(player) {
    if player.berth == "base" {
        lift_off(player);
    }
    draw_hand(player);
}

fn finish_turn(player) {
    player.hand = 0;
    player.used = 0;
    player.has_taken_off = false;
    if game.discards.some(|card| card.resets_deck) {
        reset_deck();
    }
}
