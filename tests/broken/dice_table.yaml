extends: spacepaper
tables:
  star:
    results: {black_hole: 9}
