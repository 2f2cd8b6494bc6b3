fn collect_income(player) {
    for ore in ores {
        player.ore[ore] += player.ore_income(ore);
    }
    player.science += player.science_income;
    player.culture += player.culture_income;
    announce("income_collected", player);
}

// A price is an amount of each ore; a wildcard is one amount, in any ore.
fn can_pay(player, price, wildcard) {
    player.ore.total >= price.total + wildcard && ores.all(|ore| player.ore[ore] >= price[ore])
}

// Gives all that was paid.
fn pay(player, price, wildcard) {
    lose_ore(player, price);
    let mix = ask_for_mix(player, "pay_ore", wildcard, player.ore);
    lose_ore(player, mix);
    added(price, mix)
}

fn lose_ore(player, amounts) {
    for ore in ores {
        player.ore[ore] -= amounts[ore];
    }
}

fn gain_ore(player, amounts) {
    if amounts.total > 0 {
        player.ore = added(player.ore, amounts);
        log("gains", player, amounts);
    }
}

fn gain_science(player, amount) {
    if amount > 0 {
        player.science += amount;
        log("gains", player, text("science", amount));
    }
}

fn pick_any_ore(player, amount) {
    ask_for_mix(player, "take_ore", amount, counts(ores, amount))
}

// Each ore takes at least what the later ones have no room for, so the last is never asked.
fn ask_for_mix(player, question, amount, limits) {
    let mix = counts(ores, 0);
    let room = limits.total;
    for ore in ores {
        let left = amount - mix.total;
        room -= limits[ore];
        if left > 0 {
            mix[ore] = choose(player, question, max(0, left - room)..=min(left, limits[ore]), ore, left);
        }
    }
    mix
}

fn added(amounts, more) {
    for ore in ores {
        amounts[ore] += more[ore];
    }
    amounts
}

// Ruling 23: a refund is rounded down, ore by ore.
fn refund_on(price) {
    for ore in ores {
        price[ore] = round_down(price[ore] * params.resale);
    }
    price
}
