every_capital_yields_the_same:
  about: Terra's 3 gold, 3 science and 2 energy, and Elysium's 5, 2 and 1, all become 4, 7 and 4.
  arrange: two_empires(p1, p2);
  steps:
    - until: resources
    - expect: {p1: {gold: 4, science: 7, defence: 1}, p2: {gold: 4, science: 7}}
    - expect: {p1.capital.energy: 4, p2.capital.energy: 4}

the_ethers_pay_for_their_free_head_start:
  arrange: realm(p1, "ethers", "republic");
  steps:
    - expect: {p1.gold_income: 3}

the_kelvins_are_paid_for_their_idle_one:
  arrange: realm(p1, "kelvins", "republic");
  steps:
    - expect: {p1.gold_income: 5}

weak_leaders_get_aid:
  about: The Explorer adds 1 to the capital's 7 science, and the Biologist nothing.
  arrange: two_empires(p1, p2); p1.leader = "explorer"; p2.leader = "biologist";
  steps:
    - expect: {p1.science_income: 8, p2.science_income: 7}

strong_leaders_give_less:
  about: The Scientist's 7 + 2 science cost 1 of 4 energy. The Financier gives 4 + 1 gold and 7 + 1 science.
  arrange: two_empires(p1, p2); p1.leader = "scientist"; p2.leader = "financier";
  steps:
    - expect: {p1.science_income: 9, p1.capital.energy: 3, p2: {gold_income: 5, science_income: 8}}

the_guardian_gives_less_and_costs_gold:
  about: A defence of 1 on top of everyone's 1, and the aid of 1 science, for 1 of the capital's 4 gold.
  arrange: two_empires(p1, p2); p1.leader = "guardian";
  steps:
    - expect: {p1: {defence: 2, gold_income: 3, science_income: 8}}

capitalism_pays_for_colonies:
  about: The capital's 4 gold, two barren dwarfs' 2 each, and 2 for each of the two colonies.
  arrange: realm(p1, "humans", "capitalism"); dwarf_colonies(p1, ["barren", "barren"]);
  steps:
    - expect: {p1.gold_income: 12}

waiting_makes_no_fortune:
  about: Vulcans with the Financier under Capitalism earn 4 + 1, and no treasury wins without colonies.
  arrange: realm(p1, "vulcans", "capitalism"); p1.leader = "financier"; p1.gold = 1000;
  steps:
    - until: resources
    - expect: {p1.gold: 1005, ending: null}

one_colony_is_too_few:
  arrange: realm(p1, "humans", "republic"); dwarf_colonies(p1, ["barren"]); p1.gold = 1000;
  steps:
    - until: resources
    - expect: {ending: null}

economic_victory_takes_over_450_gold:
  about: At 4 + 2 + 2 a round, 442 gold become exactly 450, which is not enough until the next round.
  arrange: realm(p1, "humans", "republic"); dwarf_colonies(p1, ["barren", "barren"]); p1.gold = 442;
  steps:
    - until: resources
    - expect: {p1.gold: 450, ending: null}
    - until: end
    - expect: {ending: economic, winners: [p1], game.round: 2}

technological_victory_takes_35_levels:
  about: Ten technologies at level 3 and two at level 2 are one level short.
  arrange: charted_empires(p1, p2); p1.tech = 3; p1.tech.stability = 2; p1.tech.range = 2; p1.science = 20;
  steps:
    - until: resources
    - expect: {ending: null}
    - p1: research stability
    - until: end
    - expect: {ending: technological, winners: [p1], game.round: 1}

living_victory_takes_two_planets:
  arrange: realm(p1, "humans", "militarism"); dwarf_colonies(p1, ["living"]);
  steps:
    - until: resources
    - expect: {ending: null}
    - do: dwarf_colonies(p1, ["living"]);
    - until: end
    - expect: {ending: living, winners: [p1], game.round: 1}
