fn let_time_pass(player) {
    calm_down(player);
    for planet in player.planets {
        calm_down(planet);
        forget_capture_if_calm(planet);
        develop(planet);
        expire_boons(planet, "round");
    }
    for ship in player.ships {
        ship.moved = false;
    }
}

// Ruling 17: the favourite government's gold arrives before payment, even under unrest.
fn open_accounts(player) {
    player.gold += player.favourite_gold;
    player.spare_energy = 0;
    player.is_paying = true;
}

// Ruling 17: whoever leaves anything unpaid is bankrupt for that round.
fn pay_upkeep(player) {
    let bill = player.upkeep;
    player.is_paying = false;
    player.bankrupt = player.is_short;
    if player.bankrupt { go_bankrupt(player); } else { player.gold -= bill; }
    announce("upkeep_paid", player, surplus(player, bill));
}

// Ruling 16: what is left of this round's income after upkeep.
fn surplus(player, bill) {
    max(0, min(player.gold, player.income - bill))
}

// Nothing is due during the draft, before there is a government.
fn rate(player, possession) {
    if player.government == () { 0 } else { player.government.upkeep[possession] }
}

fn upkeep_of(possession) {
    if possession.kind == "ship" { possession.upkeep_cost } else { possession.cost }
}

fn go_bankrupt(player) {
    let unpaid = pay_what_gold_allows(player);
    log("bankrupt", player, unpaid);
    for possession in unpaid {
        if possession.kind == "ship" { neglect_ship(possession); } else { neglect_planet(possession); }
    }
}

// Ruling 17: the player chooses what to pay, for as long as the gold lasts. Gives what is left unpaid.
fn pay_what_gold_allows(player) {
    let owned = player.planets + player.ships;
    let unpaid = owned.filter(|possession| upkeep_of(possession) > 0);
    player.gold -= owned.without(unpaid).sum(|possession| upkeep_of(possession));
    loop {
        let affordable = unpaid.filter(|possession| upkeep_of(possession) <= player.gold);
        if affordable.is_empty() {
            return unpaid;
        }
        let paid = choose(player, "pay", affordable);
        player.gold -= upkeep_of(paid);
        unpaid = unpaid.without(paid);
    }
}

fn neglect_ship(ship) {
    if ship.owner.unrest > 0 {
        destroy(ship);
    } else {
        ship.moved = true;
        ship.spent = true;
        ship.disarmed = true;
    }
}

fn neglect_planet(planet) {
    if planet.is_colony {
        raise_unrest(planet, params.unpaid_unrest, "bankruptcy");
    } else {
        log("planet_lost", planet.owner, planet);
        desert(planet);
    }
}

fn sell(ship) {
    ship.owner.gold += ship.class.resale;
    log(`${ship.owner} sells ${ship} for ${ship.class.resale} gold.`);
    scrap(ship);
}

fn abandon(planet) {
    planet.owner.gold += abandon_value(planet);
    log(`${planet.owner} abandons ${planet} for ${abandon_value(planet)} gold.`);
    desert(planet);
}

// Ruling 11: only a planet that finished adapting pays.
fn abandon_value(planet) {
    if planet.is_colony { params.abandon_gold } else { 0 }
}
