// Ruling 14: new unrest, less any relief, adds to what runs. The subject is a player or a planet.
fn raise_unrest(subject, rounds, cause) {
    let player = if subject.kind == "player" { subject } else { subject.owner };
    let reason = unrest_causes.find(|known| known == cause);
    let added = announce("unrest_rises", subject, relieved(player, rounds), reason) ?? 0;
    if added > 0 {
        subject.unrest += added;
        log("unrest", subject, added, reason);
    }
}

fn relieved(player, rounds) {
    max(0, rounds - player.unrest_relief)
}

fn calm_down(subject) {
    if subject.unrest == 1 {
        log("calm", subject);
    }
    subject.unrest = max(0, subject.unrest - 1);
}

fn move_capital(player, planet) {
    let old = player.capital;
    let rounds = capital_unrest(player);
    old.status = "colony";
    planet.status = "capital";
    player.capital = planet;
    log(`${player} moves the capital to ${planet}.`);
    raise_unrest(old, rounds, "capital");
}

fn capital_unrest(player) {
    if player.moves_capital_freely { 0 } else { player.capital.population }
}
