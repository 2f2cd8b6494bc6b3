# What `print` and `diff` say of these rules.
actions:
  trade:
    text:
      en: >-
        before collecting, as often as you like, offer another player some of your gold for some of their science.
        They may refuse.
      fr: >-
        avant de percevoir, autant de fois que voulu, proposez à un autre joueur de votre or contre de sa science. Il
        peut refuser.

names:
  bot_science_price:
    en: least gold that a bot takes for a point of science
    fr: or minimal qu'un robot demande par point de science
