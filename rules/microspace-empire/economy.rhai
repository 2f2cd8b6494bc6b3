// Whatever storage cannot hold is lost.
fn gain(player, amounts) {
    let kept = min(amounts, player.storage - player.stock);
    if kept.total > 0 {
        player.stock += kept;
        log(`You collect: ${kept}.`);
    }
}

fn trade(player, sold, bought) {
    player.stock[bought] = min(player.stock[bought] + params.trade_yield, player.storage);
    log(`You trade ${params.trade_price} ${sold} for ${params.trade_yield} ${bought}.`);
}

fn military_price() {
    resources.sum(|resource| only(resources, resource, resource.military_price))
}

fn build(player) {
    player.military = min(player.military + params.military_built, player.most_military);
    log(`Your military rises to ${player.military}.`);
}
