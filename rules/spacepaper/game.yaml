# The numbered rulings cited in these files are listed in docs/games/spacepaper.md.
name: SpacePaper
about: Explore a galaxy, settle it, govern it and fight over it. The first edition, 2018.
credits: A game by Jne[CrAcK], CC BY-NC-SA.
licence: >-
  Adapted from github.com/dahut87/SpacePaper. You may share and adapt these sheets under the same licence,
  with this credit and "SpacePaper" in the title, but not sell them.
players: [2, 5]
library: [seating]

params:
  unlimited: 999   # stands for "no limit" in a stat

phases:
  resources:
    name: Resources
    text: >-
      After any change below, collect the gold and science of your productive colonies, and count their ore
      afresh.
    simultaneous: true
    each: player
    then: collect_income(player)
  research:
    name: Research
    simultaneous: true
    each: player
  construction:
    name: Construction
    text: After ordering, each productive colony puts its energy into its order. What is left over is lost.
    simultaneous: true
    each: player
    then: finish_construction(player)
  movement:
    name: Movement
    text: Each player in turn moves each of their ships once. The next player then becomes the first.
    first: game.first_mover = game.first_player;
    phases:
      orders:
        each: player
        first: wake_ships_if_range_grew(player)
        phases:
          journeys:
            then: continue_journeys(player)
          # A ship whose journey has just ended may still have something to do.
          arrivals:
            when: player.ships.some(|ship| ship.journey_ended)
        then: rest_idle_ships(player)
    then: pass_first_player_token()
  upkeep:
    name: Upkeep
    text: >-
      Count down unrest, and advance adaptation and growth. Gain {params.favourite_gold} gold under your
      favourite government, then pay for each planet and ship.
    first: for player in game.players { let_time_pass(player); }
    phases:
      accounts:
        each: player
        first: open_accounts(player)
        then: pay_upkeep(player)
