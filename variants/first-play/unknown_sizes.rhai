fn size_at_reveal(type) {
    sizes.unknown
}

// There are no yields to show yet.
fn site_hint(player, planet) {
    if planet.size == "unknown" { planet_in_words(planet) } else { previous(player, planet) }
}

// A bot expects a medium planet.
fn planet_worth(bot, player, planet) {
    let size = if planet.size == "unknown" { sizes.medium } else { planet.size };
    planet.supposing(#{size: size}, |it| previous(bot, player, it))
}
