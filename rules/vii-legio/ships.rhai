// Ruling 30: experts are tokens, which can run out.
fn has_room(player, fitting) {
    if fitting.skill == () {
        return player.ship[fitting] < player.class.limits[fitting];
    }
    player.experts.total < player.class.most_experts && in_supply(fitting) > 0
}

fn in_supply(expert) {
    expert.supply - game.seats.sum(|player| player.ship[expert])
}

fn install(player, fitting) {
    player.ship[fitting] += 1;
    log(`${player} takes on one ${fitting}, and has ${player.ship[fitting]}.`);
}

fn buy(player, fitting) {
    discard(player, player.price(fitting));
    install(player, fitting);
    learn(player, skills.trade, params.purchase_experience);
}

// Ruling 19: these give no Trade.
fn take_free_picks(player) {
    for taken in 0..params.free_picks {
        install(player, choose(player, "free_pick", player.open_fittings, params.free_picks - taken));
    }
}

// Missions, exo-technologies and experience are not part of `ship`, so they stay.
fn promote(player) {
    player.class = player.class.promotion;
    player.ship = player.class.start;
    player.used = 0;
    log(`${player} is promoted to a ${player.class}.`);
    take_free_picks(player);
}
