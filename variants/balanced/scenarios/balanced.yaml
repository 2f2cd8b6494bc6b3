everyone_gets_the_grants:
  about: Terra's 3 gold and 3 science become 4 and 7, and a defence of 0 becomes 1.
  arrange: two_empires(p1, p2);
  steps:
    - until: resources
    - expect: {p1: {gold: 4, science: 7, defence: 1}}

poor_home_worlds_get_aid:
  about: Autosyx's 2 gold and 1 science become 2 + 1 + 1 and 1 + 4 + 1; Iris's 2 and 3 become 2 + 1 + 1 and 3 + 4.
  arrange: realm(p1, "mecas", "republic");
  steps:
    - expect: {p1: {gold_income: 4, science_income: 6}, p2: {race: kelvins, gold_income: 4, science_income: 7}}

weak_leaders_get_aid:
  about: The Explorer adds 1 to Terra's 3 + 4 science; the Biologist adds nothing to Elysium's 2 + 4 + 1.
  arrange: two_empires(p1, p2); p1.leader = "explorer"; p2.leader = "biologist";
  steps:
    - expect: {p1.science_income: 8, p2.science_income: 7}

the_guardian_gives_less_and_costs_gold:
  about: A defence of 1 on top of everyone's 1, for 1 of Terra's 3 + 1 gold.
  arrange: two_empires(p1, p2); p1.leader = "guardian";
  steps:
    - expect: {p1: {defence: 2, gold_income: 3}}

capitalism_pays_for_colonies:
  about: Terra's 3 gold, two barren dwarfs' 2 each, the grant's 1, and 2 for each of the two colonies.
  arrange: realm(p1, "humans", "capitalism"); dwarf_colonies(p1, ["barren", "barren"]);
  steps:
    - expect: {p1.gold_income: 12}

waiting_makes_no_fortune:
  about: Vulcans with the Financier under Capitalism earn 5 + 2 + 1, and no treasury wins without colonies.
  arrange: realm(p1, "vulcans", "capitalism"); p1.leader = "financier"; p1.gold = 1000;
  steps:
    - until: resources
    - expect: {p1.gold: 1008, ending: null}

one_colony_is_too_few:
  arrange: realm(p1, "humans", "republic"); dwarf_colonies(p1, ["barren"]); p1.gold = 1000;
  steps:
    - until: resources
    - expect: {ending: null}

economic_victory_takes_over_400_gold:
  about: At 3 + 2 + 2 + 1 a round, 392 gold become exactly 400, which is not enough until the next round.
  arrange: realm(p1, "humans", "republic"); dwarf_colonies(p1, ["barren", "barren"]); p1.gold = 392;
  steps:
    - until: resources
    - expect: {p1.gold: 400, ending: null}
    - until: end
    - expect: {ending: economic, winners: [p1], game.round: 2}

technological_victory_takes_36_levels:
  about: Eleven technologies at level 3 and one at level 2 are one level short.
  arrange: charted_empires(p1, p2); p1.tech = 3; p1.tech.stability = 2; p1.science = 20;
  steps:
    - until: resources
    - expect: {ending: null}
    - p1: research stability
    - until: end
    - expect: {ending: technological, winners: [p1], game.round: 1}

living_victory_takes_three_planets:
  arrange: realm(p1, "humans", "militarism"); dwarf_colonies(p1, ["living", "living"]);
  steps:
    - until: resources
    - expect: {ending: null}
    - do: dwarf_colonies(p1, ["living"]);
    - until: end
    - expect: {ending: living, winners: [p1], game.round: 1}
