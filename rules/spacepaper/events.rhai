fn play_event(player, event, target) {
    player.hand = player.hand.without(event);
    if target == player {
        log(`${player} plays ${event}.`);
    } else {
        log(`${player} plays ${event} on ${target}.`);
    }
    event.play(player, target);
}

// The menu alone would not say why it has come up in a rival's turn.
fn offer_event_against(player, foe, target) {
    log(`${target} faces ${foe.owner}'s ${foe}, and ${player} may first play an event.`);
    offer(player, ["event"]);
}

fn expire_boons(holder, span) {
    holder.boons = holder.boons.filter(|boon| boon.lasts != span);
}
