// Amounts by entry, such as a price in several ores.

// Has a player share `amount` out, by typing a number for each entry in turn. `limits` is the most that each
// entry can take. The question's arguments are the entry and what is left to share.
fn share_out(player, question, amount, limits) {
    let shares = limits * 0;
    let room = limits.total;
    for entry in limits.keys {
        let left = amount - shares.total;
        room -= limits[entry];
        // Each takes at least what the later ones have no room for, so the last is never asked.
        if left > 0 {
            let possible = max(0, left - room)..=min(left, limits[entry]);
            shares[entry] = choose(player, question, possible, entry, left);
        }
    }
    shares
}

// `amount` of one entry of a catalogue, and none of the others.
fn only(catalogue, entry, amount) {
    let amounts = counts(catalogue, 0);
    amounts[entry] = amount;
    amounts
}
