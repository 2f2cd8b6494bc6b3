name@1534: Cale sèche
about@dcd0: La base ramène gratuitement un vaisseau endommagé à la dotation de sa classe.
on.docked.text@77ea: >-
  À chaque retour à la base, même forcé, tout élément sous la dotation de votre classe y remonte, gratuitement
  et sans gain de Négoce. Vous gardez ce qui la dépasse.
"The base gives {player} back {parts}.": "La base rend à {player} : {parts}."
