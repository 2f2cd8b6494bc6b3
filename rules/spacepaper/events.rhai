fn play_event(player, event, target) {
    player.hand = player.hand.without(event);
    if target == player { log("played", player, event); } else { log("played_on", player, event, target); }
    event.play(player, target);
}

// The menu alone would not say why it has come up in a rival's turn.
fn offer_event_against(player, foe, target) {
    log("threatened", player, foe, target);
    offer(player, ["event"]);
}

fn expire_boons(holder, span) {
    holder.boons = holder.boons.filter(|boon| boon.lasts != span);
}
