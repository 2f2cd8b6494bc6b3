only_the_highest_bidder_pays:
  dice: [astronomer, botanist, orrery]
  steps:
    - refuse: {p1: bid 15}
    - p1: bid 3
    - expect: {p1.bid: 0}
    - p2: bid 5
    - until: hammer
    - expect: {p1.coins: 14, p2.coins: 9, p2.cabinet: [orrery]}

a_patron_pays_more_for_what_they_want:
  arrange: p1.patron = "botanist"; p2.patron = "composer"; p1.coins = 2; p2.coins = 7;
  round: 8
  dice: [fern]
  steps:
    - p1: bid 2
    - p2: bid 2
    - until: end
    - expect: {p1.score: 5, p2.score: 2, winners: [p1]}
