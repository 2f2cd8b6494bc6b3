// A band that has just come, numbered from `band_1`.
fn pirates(system, strength) {
    create("band", #{at: system, strength: strength, raids_left: params.raids_by_a_band})
}
