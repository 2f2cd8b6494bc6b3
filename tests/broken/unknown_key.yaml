extends: spacepaper
leaders:
  financier:
    Effects:
      gold_income: {add: 3}
  tycoon:
    effects:
      gold_incom: {add: 3}
