fn collect(player) {
    gain(player, player.harvest);
    player.on_strike = false;
}

// Whatever storage cannot hold is lost.
fn gain(player, amounts) {
    let kept = min(amounts, player.storage - player.stock);
    if kept.total > 0 {
        player.stock += kept;
        log("collected", kept);
    }
}

fn trade(player, sold, bought) {
    player.stock[sold] -= params.trade_price;
    player.stock[bought] = min(player.stock[bought] + params.trade_yield, player.storage);
    log("traded", sold, bought);
}

fn military_price() {
    resources.sum(|resource| only(resources, resource, resource.military_price))
}

fn build(player) {
    player.stock -= military_price();
    player.military = min(player.military + params.military_built, player.most_military);
    log("built", player.military);
}
