ruling_3_ruling_10_the_round_is_finished_and_a_contact_under_way_counts:
  about: The second player passes the first, and the score track's 33, with a threshold not yet cashed.
  arrange: |
    launch(2, s1); p1.earned.contacts = 29; p2.earned.contacts = 29;
    face_up("alpha", s4, aliens.aurelith); set_down(p2, "alpha", "contact"); train(p2, [2, 2, 2, 0]);
  dice: [distant_lights, mubbs]
  steps:
    - p1: explore
    - expect: {p1.points: 30, ending: null}
    - until: end
    - expect: {ending: glory, winners: [p2], game.round: 1, p2: {points: 29, score: 34}}

equal_scores_share_the_win:
  arrange: launch(2, s1); p1.earned.contacts = 30; p2.earned.trophies = 30;
  steps:
    - until: end
    - expect: {winners: [p1, p2]}

ruling_1_a_charted_nebula_also_needs_the_five_contacts_in_sector_x:
  arrange: |
    launch(2, s1); chart_everything();
    p2.earned.discoveries = 9; p1.contacts = aliens_of(zones.x).take(4);
  steps:
    - until: round 1
    - expect: {ending: null}
    - do: p2.contacts = aliens_of(zones.x).skip(4);
    - until: end
    - expect: {ending: charted, winners: [p2]}

ruling_2_the_last_round_ends_an_idle_game:
  arrange: launch(2, s1); p1.earned.trophies = 1;
  round: 60
  steps:
    - until: end
    - expect: {ending: time, winners: [p1], game.round: 60}
