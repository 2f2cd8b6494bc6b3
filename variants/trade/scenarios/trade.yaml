an_accepted_offer_changes_hands:
  about: 7 gold buy 3 science.
  arrange: two_empires(p1, p2); p1.gold = 10; p2.science = 5;
  steps:
    - p1: trade p2 7 3
    - p2: "yes"
    - expect: {p1: {gold: 3, science: 3}, p2: {gold: 7, science: 2}}

a_declined_offer_changes_nothing:
  about: The buyer may then make a better one.
  arrange: two_empires(p1, p2); p1.gold = 10; p2.science = 5;
  steps:
    - p1: trade p2 7 3
    - p2: "no"
    - expect: {p1: {gold: 10, science: 0}, p2: {gold: 0, science: 5}}
    - p1: trade p2 9 3
    - p2: "yes"
    - expect: {p1: {gold: 1, science: 3}}

amounts_run_from_one_to_what_is_held:
  about: Neither side can give nothing, or more than it has.
  arrange: two_empires(p1, p2); p1.gold = 10; p2.science = 5;
  steps:
    - refuse: {p1: trade p2 11 5}
    - refuse: {p1: trade p2 10 6}
    - refuse: {p1: trade p2 0 5}
    - refuse: {p1: trade p2 10 0}
    - p1: trade p2 10 5
    - p2: "yes"
    - expect: {p1.gold: 0, p2.science: 0}
