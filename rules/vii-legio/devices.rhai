// Ruling 29: it is optional, is never swapped for the other, and costs the next turn.

fn can_fit(player, device) {
    let has_a_bay = player.devices.len() < player.class.most_devices;
    has_a_bay && !player.devices.contains(device) && !player.equipment.is_empty()
}

fn offer_device(player, device) {
    if confirm(player, "fit_device", device) {
        offer_scans(player);
        lose(player, choose(player, "give_up", player.equipment));
        player.devices.push(device);
        player.turns_to_miss += 1;
        log(`${player} fits ${device}.`);
        learn_one_of(player, skills, params.device_experience);
    }
}

fn sit_out(player) {
    player.turns_to_miss -= 1;
    log(`${player} spends the turn refitting.`);
    end_turn();
}
