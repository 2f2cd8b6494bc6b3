extends: spacepaper
leaders:
  gardian: !remove
races:
  humans: {favorite: republic}
