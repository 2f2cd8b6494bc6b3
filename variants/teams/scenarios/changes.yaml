# Each needs players 1 and 3 to be rivals.
changes:
  - the_attacker_picks_among_rivals
  - the_first_player_token_skips_who_is_out
  - ruling_13_losing_the_capital_puts_a_player_out
  - ruling_13_a_siege_ends_with_the_player_who_laid_it
  - military_victory_goes_to_the_last_player_left
  - bankruptcy_victory_needs_every_rival
  - ruling_20_bankruptcy_in_the_last_round
