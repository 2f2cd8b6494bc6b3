name@e1bf: Partie équilibrée
about@dbb6: Races et dirigeants à égalité, cinq victoires à portée, et pas de fortune sans rien faire.
effects.capital_energy.text@12d7: >-
  une capitale en produit {params.capital_energy}, quels que soient son type et sa population
governments.capitalism.effects.gold_income.text@0618: >-
  {params.gold_per_colony:+} par colonie productive en plus de la capitale
victories.economic.text@8926: >-
  plus de {params.gold_to_win} d'or à la fin d'une phase de ressources, avec
  {params.colonies_to_win:colonie/colonies} en plus de la capitale
victories.technological.text@f9a1: un total de {params.levels_to_win} niveaux de technologie
names.colonies_to_win@a846: colonies pour gagner
names.levels_to_win@7cdb: niveaux pour gagner
names.gold_per_colony@a841: or par colonie
names.capital_gold@298f: or d'une capitale
names.capital_science@a40e: science d'une capitale
names.capital_energy@57aa: énergie d'une capitale
