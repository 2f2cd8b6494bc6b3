name@6c20: Marché libre
about@884b: >-
  Échangez autant et aussi souvent que vous voulez, comme dans le livret. Un tour peut alors ne jamais finir.
actions.trade.text@d3a9: >-
  Aussi souvent que vous voulez, pour une action chaque fois, vendez la quantité voulue d'un minerai contre un
  autre, au taux du marché noir. Chaque rival gagne {params.trade_advantage} AV.
bots.speculator.name@1f53: Spéculateur
bots.speculator.text@906d: échange en boucle, sans fin
