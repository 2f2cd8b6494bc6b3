name@be4c: Équipes
about@f8be: >-
  Deux contre deux, les places 1 et 3 contre 2 et 4. Les alliés ne se battent jamais et gagnent ensemble.
reminders.partners.name@7733: Alliés
reminders.partners.text@4597: >-
  Répartissez les places, en alternant autour de la table, en {params.teams:équipe/équipes}. Les alliés ne
  sont pas des rivaux : ni combat ni invasion entre eux, et une victoire sur les rivaux les ignore. Quand un
  joueur gagne, toute son équipe gagne, même un allié éliminé.
names.teams@a8fa: équipes
names.team@afc3: équipe
