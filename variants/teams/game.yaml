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
      team: {show: "{each.team}", after: player}

groups:
  team: player.team

reminders:
  partners:
    name: {en: Partners, fr: Alliés}
    text:
      en: >-
        Deal the seats round the table into {params.teams:team/teams}. Partners are not rivals: they never fight or
        invade each other, and a victory over rivals leaves them out. When a player wins, the whole team does, even a
        partner who is out.
      fr: >-
        Répartissez les places, en alternant autour de la table, en {params.teams:équipe/équipes}. Les alliés ne sont
        pas des rivaux : ni combat ni invasion entre eux, et une victoire sur les rivaux les ignore. Quand un joueur
        gagne, toute son équipe gagne, même un allié éliminé.

names:
  teams: {en: teams, fr: équipes}
  team: {en: team, fr: équipe}
