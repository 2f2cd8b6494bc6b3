# The base's scenarios that this variant means to change.
# Every combat now needs two dice.
changes:
  - a_jump_onto_a_rival_is_an_attack
  - ruling_4_a_mover_that_fires_and_wins_stops_there
  - ruling_4_a_rival_may_fire_on_a_passing_ship
  - ruling_4_who_fires_is_the_attacker
  - ruling_4_wide_orbit_is_the_way_to_a_planet
  - ruling_4_wide_orbit_is_the_way_from_a_planet
  - sharing_wide_orbit_forces_a_combat
  - a_weaker_attacker_is_destroyed
  - ruling_4_the_owner_picks_among_equally_near_refuges
  - ruling_4_the_defender_picks_and_the_winner_stays
  - the_attacker_picks_among_rivals
  - ruling_4_a_retreat_starts_no_combat
  - ruling_4_a_mover_that_cannot_stay_stops_on_its_last_free_point
  - a_cruiser_that_fought_cannot_invade
  - ruling_13_resistance_returns_when_the_cruiser_is_destroyed
  - ruling_22_a_sentry_*
  - ruling_22_a_ship_that_attacked_in_its_move_holds_its_fire
  - ruling_22_defending_does_not_use_the_attack
  - ruling_4_stopping_on_a_rivals_dot_is_an_attack
  - ruling_4_a_tie_on_a_dot_leaves_it_to_the_defender
  - ruling_19_great_discovery_answers_an_attack
