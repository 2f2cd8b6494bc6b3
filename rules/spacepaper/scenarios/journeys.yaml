# A ship sent to a far system keeps going, by moves that its owner could have made.
a_journey_goes_on_until_it_arrives:
  about: A cruiser sent 4 steps away makes one step a round, and arrives in the fourth.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra);
  start: movement
  steps:
    - p1: move cruiser_1 rt20
    - until: round 3
    - expect: {cruiser_1: {at: ft22_rt20_3, destination: rt20}}
    - until: round 4
    - expect: {cruiser_1: {at: rt20, destination: null}}

a_journey_cannot_lead_beyond_range:
  about: sN22 is 7 steps from Terra, so no ship can be sent there at Range 1.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", terra);
  start: movement
  steps:
    - refuse: {p1: move cruiser_1 sn22}

a_journey_pauses_to_reveal_a_system:
  about: A scout stops at unexplored Virgo 0, waits in wide orbit, and goes on the next round.
  arrange: funded_empires(p1, p2); chart(vgh20); ship(p1, "scout", terra);
  start: movement
  dice: [brown_dwarf, 5, frozen, small]
  steps:
    - p1: move scout_1 vgh20
    - expect: {scout_1: {at: virgo0, orbit: null, destination: vgh20}}
    - until: round 2
    - expect: {scout_1.at: vgh20}

a_journey_ends_at_a_hole_it_cannot_cross:
  about: A scout that finds a black hole on its way goes no farther.
  arrange: funded_empires(p1, p2); chart(vgh20); ship(p1, "scout", terra);
  start: movement
  dice: [black_hole]
  steps:
    - p1: move scout_1 vgh20
    - until: round 2
    - expect: {scout_1: {at: virgo0, destination: null}}

a_journey_can_be_given_up:
  about: A ship that is stopped on a dot is its owner's to move again, and must move.
  arrange: charted_empires(p1, p2); ship(p1, "cruiser", ft22_rt20_1); cruiser_1.destination = rt20;
  start: movement
  steps:
    - p1: stop cruiser_1
    - refuse: {p1: pass}
    - expect: {cruiser_1: {at: ft22_rt20_1, destination: null, moved: false}}

a_blocked_journey_hands_the_ship_back:
  about: A cruiser that cannot get past a rival ends its journey, and must still leave its dot.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "cruiser", ft22_rt20_2);
    cruiser_1.destination = rt20;
    ship(p2, "scout", ft22_rt20_3);
  start: movement
  steps:
    - until: question
    - refuse: {p1: pass}
    - p1: move cruiser_1 ft22_rt20_1
    - expect: {cruiser_1: {at: ft22_rt20_1, destination: null}}

a_convoy_moves_from_the_front:
  about: A ship does not give up its journey because of a friend that is about to move on.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "transport", ft22_ne555_1); transport_1.destination = ne555;
    ship(p1, "cruiser", ft22_ne555_2); cruiser_1.destination = ne555;
  start: movement
  steps:
    - until: movement
    - expect: {transport_1: {at: ft22_ne555_2, destination: ne555}, cruiser_1.at: ft22_ne555_3}

a_meeting_ends_a_journey:
  about: A scout that passes a rival in peace finishes that move, and no more.
  arrange: charted_empires(p1, p2); ship(p1, "scout", terra); ship(p2, "scout", ft22_ne555_2);
  start: movement
  steps:
    - p1: move scout_1 ne555
    - p1: "no"
    - p2: "no"
    - expect: {scout_1: {at: ft22_ne555_4, destination: null}}

a_journey_starts_no_combat_unasked:
  about: A transport does not fly into a black hole that a rival's cruiser holds.
  arrange: |
    charted_empires(p1, p2);
    black_hole(rt20);
    ship(p1, "transport", ft22_rt20_3); transport_1.destination = rt20;
    ship(p2, "cruiser", rt20);
  start: movement
  steps:
    - until: question
    - expect: {asked: p1, p1.ships: [transport_1], transport_1: {at: ft22_rt20_3, destination: null}}

a_journey_does_not_enter_a_rivals_orbit_unasked:
  about: With a friend in wide orbit and a rival around the only planet, the transport stops short.
  arrange: |
    charted_empires(p1, p2);
    ship(p1, "transport", ft22_rt20_3); transport_1.destination = rt20;
    ship(p1, "scout", rt20);
    ship(p2, "cruiser", planet(rt20, "gas", "large"));
  start: movement
  steps:
    - until: journeys
    - expect: {p1.ships: [transport_1, scout_1], transport_1: {at: ft22_rt20_3, destination: null}}

a_transport_settles_in_the_round_its_journey_ends:
  about: It has that chance even after passing two rivals on the way.
  arrange: |
    charted_empires(p1, p2);
    p1.tech.speed = 5;
    planet(rt20, "terran", "small");
    ship(p1, "transport", ft22_rt20_2); transport_1.destination = rt20;
    ship(p2, "transport", ft22_rt20_3);
    ship(p2, "transport", rt20);
  start: movement
  steps:
    - p1: "no"
    - p2: "no"
    - p1: rt20_a
    - p1: "no"
    - p2: "no"
    - p1: settle rt20_a colony
    - expect: {rt20_a.owner: p1, game.round: 1}
