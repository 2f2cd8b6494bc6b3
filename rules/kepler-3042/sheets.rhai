// Words for the printed sheets. No rule depends on any of it.

fn dash_if_zero(number) {
    if number == 0 { () } else { number }
}

// What entering this space gives, on each track where it gives something.
fn icons_in_words(space) {
    tracks.map(|track| icons_on(track, space)).join(" · ")
}

fn icons_on(track, space) {
    let gains = rewards_at(track, space).map(|reward| reward.text);
    let medals = if space in track.medals { [text("medal")] } else { [] };
    if (gains + medals).is_empty() { "" } else { text("gets", track, gains + medals) }
}

fn features_in_words() {
    features.filter(|feature| feature.mark != " ").map(|feature| feature_in_words(feature)).join(" · ")
}

fn feature_in_words(feature) {
    [feature.mark, if feature.players > 1 { text("star_in_play", feature) } else { feature }].join(" ")
}

fn zone_in_words(zone) {
    text(`${zone} (${zone.points} VP)`)
}

// From the smallest game to the one that has every body.
fn player_counts() {
    params.solo_bodies_as_for..=bodies.max_by(|body| body.players).players
}
