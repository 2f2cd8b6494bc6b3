# What `print` and `diff` say of these rules.
actions:
  trade:
    text: >-
      before collecting, as often as you like, offer another player some of your gold for some of their
      science. They may refuse.

names:
  bot_science_price: least gold that a bot takes for a point of science
