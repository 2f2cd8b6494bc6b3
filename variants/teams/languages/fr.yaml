name@be4c: Équipes
about@f8be: >-
  Deux contre deux, les places 1 et 3 contre 2 et 4. Les alliés ne se battent jamais et gagnent ensemble.
names.teams@a8fa: équipes
names.team@afc3: équipe
