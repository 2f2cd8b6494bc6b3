# What `print` and `diff` say of these rules.
on:
  ship_beaten:
    text: >-
      when a ship loses a combat, its owner may pay {params.escape_price} gold: it then retreats to their
      nearest planet, and is not destroyed

names:
  escape_price: price of an escape
