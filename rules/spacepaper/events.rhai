fn play_event(player, event, target) {
    player.hand = player.hand.without(event);
    if target == player { log("played", player, event); } else { log("played_on", player, event, target); }
    event.play(player, target);
}

fn expire_boons(holder, span) {
    holder.boons = holder.boons.filter(|boon| boon.lasts != span);
}
