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
    player.ore >= price && player.ore.total >= price.total + wildcard
}

// Gives all that was paid.
fn pay(player, price, wildcard) {
    player.ore -= price;
    let mix = share_out(player, "pay_ore", wildcard, player.ore);
    player.ore -= mix;
    price + mix
}

fn gain_ore(player, amounts) {
    if amounts.total > 0 {
        player.ore += amounts;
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
    share_out(player, "take_ore", amount, counts(ores, amount))
}

// Ruling 23: a refund is rounded down, ore by ore.
fn refund_on(price) {
    round_down(price * params.resale)
}
