ruling_26_two_lasers_open_sector_x_and_move_nobody:
  arrange: launch(6, s2); p1.ship.laser = 1;
  dice: [x_gate, x_gate]
  steps:
    - refuse: {p1: enter_x}
    - p1: explore
    - expect: {game.x_is_open: false}
    - do: p1.ship.laser = 2;
    - p1: explore
    - expect: {game.x_is_open: true, p1.sector: s2, cards.x_gate.applies(p1): false}
    - refuse: {p1: enter_x}   # four cards are left

ruling_27_entry_deals_a_card_for_no_vp_and_shuts_the_others_out:
  arrange: launch(6, s5); game.x_is_open = true; p2.ship.thruster = 6;
  dice: [empty_space, empty_space, empty_space, empty_space, pulsar, caravan, noctarchs]
  steps:
    - p1: enter_x
    - p1: scan x
    - expect: {p1: {sector: sector_x, hand: 0, points: 0}, x: {face_down: noctarchs, scanned_by: [p1]}}
    - refuse: {p2: enter_x}

ruling_27_ruling_34_a_ship_may_buy_or_leave_and_the_card_waits:
  arrange: |
    launch(6, sector_x); game.x_is_open = true; p2.ship.thruster = 6;
    face_up("x", sector_x, aliens.vaelorn);
  dice: [empty_space, empty_space, empty_space, empty_space, pulsar, caravan,
         pilgrims, pilgrims, pilgrims, meteors, meteors, meteors]
  steps:
    - refuse: {p1: explore}
    - refuse: {p1: move s1}
    - p1: buy squad
    - p1: leave_x
    - p2: enter_x
    - expect: {p1: {sector: s1, berth: base}, x.alien: vaelorn, game.pile_x.size: 4}

ruling_28_success_is_followed_by_a_paid_return:
  about: Of six cards, three pay for the way out. After a laser, no more can be spared.
  arrange: |
    launch(6, sector_x); game.x_is_open = true;
    face_up("x", sector_x, aliens.aionides); set_down(p1, "x", "contact"); train(p1, [0, 1, 0, 0]);
  dice: [pilgrims, pilgrims, empty_space, empty_space, empty_space]
  steps:
    - until: round 1
    - expect: {p1: {points: 4, sector: sector_x}, x.alien: null}
    - until: question
    - refuse: {p1: pass}
    - p1: buy laser
    - until: question
    - expect: {asked: p2, game.round: 2, p1: {berth: base, ship.laser: 1}, game.discards.len(): 5}

ruling_28_ruling_33_a_ship_that_must_leave_on_two_cards_must_buy_a_thruster:
  arrange: launch(2, sector_x); game.x_is_open = true; p1.must_leave_x = true;
  dice: [pilgrims, pilgrims, empty_space, empty_space, empty_space]
  steps:
    - until: round 1
    - expect: {p1: {sector: sector_x, ship.thruster: 3}}
    - until: round 2
    - expect: {p1.berth: base, game.discards.len(): 5}

ruling_33_the_way_out_takes_three_cards_even_from_a_crippled_ship:
  about: With no thruster it draws 1 card, then 2, then 2, and buys a thruster each time.
  arrange: launch(0, sector_x); game.x_is_open = true;
  dice: [pulsar, pilgrims, pilgrims, star_shoal, star_shoal, empty_space, empty_space, empty_space]
  steps:
    - refuse: {p1: leave_x}
    - p1: buy thruster
    - p1: buy thruster
    - until: round 2
    - refuse: {p1: leave_x}
    - p1: buy thruster
    - p1: leave_x
    - expect: {game.round: 4, p1.berth: base, game.discards.len(): 8}
