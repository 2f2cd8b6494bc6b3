name: {en: Teams, fr: Équipes}
about:
  en: Two against two, seats 1 and 3 against 2 and 4. Partners never fight, and win together.
  fr: Deux contre deux, les places 1 et 3 contre 2 et 4. Les alliés ne se battent jamais et gagnent ensemble.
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
      team: {name: {en: team, fr: équipe}, show: "{each.team}", after: player}

groups:
  team: player.team
