// Ruling 21: the rolls and the trophy are settled before any loss.
fn fight(player, enemy) {
    let shortfall = max(enemy.strength - player.ship.laser, 0);
    let wins_trophy = player.ship.laser > 0 && shortfall < params.hopeless_shortfall;
    take_damage(player, params.rolls_by_shortfall[shortfall]);
    if wins_trophy {
        earn(player, feats.trophies, enemy.trophy);
    }
}

fn take_damage(player, rolls) {
    if rolls > 0 {
        offer_scans(player);
    }
    for hit in 0..rolls {
        let fitting = roll("damage");
        if player.ship[fitting] > 0 {
            lose(player, fitting);
        } else {
            log(`${player} has no ${fitting} to lose.`);
        }
    }
}

fn lose(player, fitting) {
    player.ship[fitting] -= 1;
    player.used = min(player.used, player.ship);   // ruling 23: a replacement works at once
    log(`${player} loses one ${fitting}, and has ${player.ship[fitting]}.`);
}
