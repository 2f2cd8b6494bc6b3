# What `print` and `diff` say of these rules.
on:
  ship_beaten:
    text:
      en: >-
        when a ship loses a combat, its owner may pay {params.escape_price} gold: it then retreats to their nearest
        planet, and is not destroyed
      fr: >-
        quand un vaisseau perd un combat, son propriétaire peut payer {params.escape_price} d'or : il se replie alors
        sur sa planète la plus proche au lieu d'être détruit

names:
  escape_price: {en: price of an escape, fr: prix d'une fuite}
