// Words that only the printed sheets use.

fn printed_label(sector) {
    let base = if sector.has_base { text("base") } else { "" };
    ([sector, base] + sector.planets.map(|fewest| text("planet_slot", fewest))).join(" ")
}

// A list with a figure for each count, from none up.
fn by_count(figures) {
    (0..figures.len()).map(|count| text("gives", count, figures[count]))
}
