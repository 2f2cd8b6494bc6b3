ruling_24_a_landed_ship_scans_only_once_it_has_taken_off:
  arrange: |
    launch(2, s1); face_up("alpha", s1, aliens.napos); set_down(p1, "alpha", "observation");
    deal_alien(planet_of("beta"), s2);
  dice: [mubbs]
  steps:
    - refuse: {p1: scan beta}
    - p1: take_off
    - p1: scan beta
    - expect: {game.round: 1, beta.scanned_by: [p1]}

ruling_24_a_ship_in_contact_cannot_scan:
  players: 3
  arrange: near_the_napos([2, 2, 2, 0]); set_down(p1, "gamma", "contact"); deal_alien(planet_of("beta"), s2);
  dice: [mubbs]
  steps:
    - refuse: {p1: scan beta}
    - expect: {p1: {berth: contact, threshold: 1}}

ruling_36_a_ship_may_scan_before_the_damage_is_rolled:
  arrange: launch(2, s1); deal_alien(planet_of("alpha"), s2);
  dice: [mubbs, meteors, 5]
  steps:
    - p1: explore
    - p1: scan alpha
    - expect: {game.round: 1, alpha.scanned_by: [p1], p1.ship.scanner: 0}

ruling_36_a_ship_may_scan_before_it_gives_its_scanner_up:
  arrange: launch(2, s1); deal_alien(planet_of("alpha"), s2);
  dice: [mubbs, holodeck]
  steps:
    - p1: explore
    - p1: "yes"
    - p1: scan alpha
    - p1: scanner
    - p1: science
    - expect: {alpha.scanned_by: [p1], p1: {ship.scanner: 0, devices: [holodeck]}}

ruling_36_a_ship_may_use_both_scanners_before_it_is_sent_home:
  arrange: |
    launch(2, s3); p1.ship.scanner = 2;
    deal_alien(planet_of("alpha"), s2); deal_alien(planet_of("beta"), s3);
  dice: [mubbs, quorri, imperial_recall]
  steps:
    - p1: explore
    - p1: scan alpha
    - p1: scan beta
    - expect: {game.round: 1, alpha.scanned_by: [p1], beta.scanned_by: [p1], p1.berth: base}

ruling_36_the_scan_may_be_declined:
  arrange: launch(2, s3); deal_alien(planet_of("alpha"), s2);
  dice: [mubbs, wormhole]
  steps:
    - p1: explore
    - decline: {p1: scan}
    - expect: {alpha.scanned_by: [], p1.berth: base}

ruling_36_declining_the_scan_does_not_end_the_turn:
  arrange: launch(2, s1); deal_alien(planet_of("alpha"), s2);
  dice: [mubbs, meteors, 3]
  steps:
    - p1: explore
    - decline: {p1: scan}
    - p1: scan alpha
    - expect: {game.round: 1, p1.hand: 1, alpha.scanned_by: [p1]}
