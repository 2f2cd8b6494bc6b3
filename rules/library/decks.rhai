// Drawing several cards. A deck and its discards are bags, and `viewers` are the players who see the cards.

// Fewer, if the deck runs out.
fn draw_cards(deck, count, viewers) {
    let cards = [];
    while cards.len() < count && deck.size > 0 {
        cards.push(draw_secretly(deck, viewers));
    }
    cards
}

// The discards become the deck only once it is empty, and a card is still owed.
fn draw_or_reshuffle(deck, discards, count, viewers) {
    let cards = draw_cards(deck, count, viewers);
    if cards.len() < count {
        mix_in(deck, discards);
    }
    cards + draw_cards(deck, count - cards.len(), viewers)
}
