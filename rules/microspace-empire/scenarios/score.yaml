the_years_last_seven_turns_and_six:
  about: Every event comes back for the second year.
  steps:
    - until: question
    - expect: {game: {turns_left: 7, near.size: 7, distant.size: 3}, p1: {stock.total: 0, military: 0}}
    - do: last_turn();
    - dice: [peace]
    - until: round 1
    - expect: {game: {year: year_2, turns_left: 6, event_deck.size: 8}}

e10_peace_ends_the_game_in_survival_with_eleven_points:
  arrange: |
    reign(p1, "year_2", ["tau_ceti", "cygnus", "wolf_359", "proxima", "canopus"]); unaligned(["procyon"]);
    p1.known = technologies.take(5); last_turn();
  start: event
  dice: [peace]
  steps:
    - until: end
    - expect: {ending: survival, winners: [p1], p1.score: 11}

ruling_18_the_three_bonuses_add_up:
  arrange: reign(p1, "year_2", systems.skip(1)); p1.known = technologies;
  steps:
    - expect: {p1.score: 27}   # 14 + 8 + 1 + 1 + 3
    - do: lose(p1, systems.tau_ceti);
    - expect: {p1.score: 23}
