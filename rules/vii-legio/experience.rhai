// Ruling 30: whatever passes the cap is lost.
fn learn(player, skill, amount) {
    let kept = min(amount, skill.cap - player.experience[skill]);
    if kept > 0 {
        player.experience[skill] += kept;
        log(`${player} gains ${kept} ${skill}, and has ${player.experience[skill]}.`);
    }
}

// Full tracks are not offered.
fn learn_one_of(player, offered, amount) {
    let open = offered.filter(|skill| player.experience[skill] < skill.cap);
    if !open.is_empty() {
        learn(player, choose(player, "lesson", open), amount);
    }
}
