name@b04d: Second souffle
about@f224: Des cubes reviennent de la fosse à intervalles réguliers, ce qui rend les bonus moins risqués.
names.recovery_every@47ac: manches entre les récupérations
names.recovered_cubes@67dc: cubes récupérés
phases.recovery.name@b137: Récupération
phases.recovery.text@8800: >-
  Aux seules manches multiples de {params.recovery_every}, une fois la carte Progrès révélée et avant le
  premier tour : chaque joueur remet {params.recovered_cubes:cube/cubes} de son choix de sa fosse dans son
  stockage.
