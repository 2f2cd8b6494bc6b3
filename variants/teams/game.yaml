name: Teams
about: Two against two, seats 1 and 3 against 2 and 4. Partners never fight, and win together.
extends: spacepaper
players: 4

params:
  teams: 2

kinds:
  player:
    derived:
      team: (player.seat - 1) % params.teams + 1

# A player's whole side wins with them, and a side is everyone who is not a rival.
script: |
  fn are_rivals(player, other) {
      player.team != other.team
  }

views:
  empire:
    columns:
      team: {show: "{each.team}", after: player}

groups:
  team: player.team
