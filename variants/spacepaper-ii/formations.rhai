// Ruling 16: cards and formations are secret and simultaneous. Each side's choices stay in variables
// until both have chosen, so that nothing in the game can give them away.

fn pick_tactics(attacker, defender, point) {
    let attack = pick_cards(attacker, roles.attacker, defender, point);
    let defence = pick_cards(defender, roles.defender, attacker, point);
    show_cards(attacker, roles.attacker, attack);
    show_cards(defender, roles.defender, defence);
}

fn pick_cards(player, role, enemy, point) {
    let hand = tactics.filter(|tactic| role in tactic.roles);
    let kept = tiles_held(player, "combat");
    #{
        tactic: choose_secretly(player, "tactic", hand, role, enemy, point),
        tile: if kept.is_empty() { "keep" } else { choose_secretly(player, "combat_tile", kept + ["keep"]) },
    }
}

fn show_cards(player, role, cards) {
    player.role = role;
    player.tactic = reveal(cards.tactic);
    play_tile(player, reveal(cards.tile));
    log_cards(player);
}

// Tells whether the answer was a tile, and not "keep".
fn play_tile(player, answer) {
    if answer.to_string() == "keep" {
        return false;
    }
    player.combat_tile = answer;
    player.tiles[answer] -= 1;
    true
}

fn log_cards(player) {
    let played = [player.tactic, player.combat_tile].join(" + ");
    log("tactic_shown", player, played, player.combat_figures.multiplier, player.initiative);
}

// Ruling 40: a kept tile can still be played before the first shot, and the other side may answer it.
fn offer_late_tiles(attacker, defender) {
    let attacker_played = offer_late_tile(attacker);
    let defender_played = offer_late_tile(defender);
    if defender_played {
        offer_late_tile(attacker);
    }
    if attacker_played || defender_played {
        draw_formations(attacker, defender);
    }
}

// Tells whether the player played one.
fn offer_late_tile(player) {
    let kept = tiles_held(player, "combat");
    if player.combat_tile != () || kept.is_empty() {
        return false;
    }
    let played = play_tile(player, choose(player, "late_tile", kept + ["keep"]));
    if played {
        log_cards(player);
    }
    played
}

fn deploy_fleets(players, point) {
    for placement in players.flat_map(|player| plan_formation(player, fleet_at(player, point))) {
        reveal(placement.count);
        join_squad(placement.ships, reveal(placement.slot));
    }
    for player in players {
        announce("deployed", player);
    }
}

// A list of placements, each with some ships and the secrets that chose them and their slot.
fn plan_formation(player, fleet) {
    let open = slots.filter(|slot| slot.rank in player.tactic.ranks);
    if open.len() == 1 {
        return [#{slot: open.first(), count: fleet.len(), ships: fleet}];
    }
    let plan = [];
    for class in classes_in(fleet) {
        let left = fleet.filter(|ship| ship.class == class);
        while !left.is_empty() {
            plan.push(place_some(player, left, open, plan));
            left = left.without(plan.last().ships);
        }
    }
    plan
}

fn place_some(player, ships, open, plan) {
    let class = ships.first().class;
    let slot = choose_secretly(player, "slot", open, class, ships.len(), plan);
    if ships.len() == 1 {
        return #{slot: slot, count: 1, ships: ships};
    }
    let count = choose_secretly(player, "slot_count", 1..=ships.len(), class, slot);
    #{slot: slot, count: count, ships: ships.take(count.value)}
}

fn join_squad(ships, slot) {
    let player = ships.first().owner;
    let squad = squad_in(player, slot) ?? create("squad", #{owner: player, slot: slot});
    squad.ships += ships;
}

fn squad_in(player, slot) {
    player.squads.find(|squad| squad.slot == slot)
}

fn pick_focus(player, enemy) {
    player.focus = squad_in(enemy, choose(player, "focus", enemy.squads.map(|squad| squad.slot), enemy));
}

fn pick_escorted(player, rank) {
    let lone = player.squads.filter(|squad| squad.slot.rank == rank && squad.ships.len() == 1);
    if !lone.is_empty() {
        let squad = squad_in(player, choose(player, "escorted", lone.map(|squad| squad.slot)));
        squad.escorted = true;
    }
}
