partners_sit_apart:
  about: Odd seats play against even ones.
  arrange: four_empires();
  steps:
    - expect: {p1.rivals: [p2, p4], p4.rivals: [p1, p3]}

partners_do_not_fight:
  about: A cruiser joins a partner's scout in orbit, and can neither attack it nor invade the planet.
  arrange: |
    four_empires();
    p1.gold = 9;
    p3.gold = 9;
    p1.tech.invasion = 5;
    ship(p1, "cruiser", olho2);
    ship(p3, "scout", autosyx);
  start: movement
  steps:
    - p1: orbit cruiser_1 autosyx
    - expect: {autosyx.ships: [cruiser_1, scout_1]}
    - refuse: {p1: invade cruiser_1}
    - until: round 1
    - refuse: {p1: attack cruiser_1}

a_team_shares_the_economic_victory:
  about: A partner who is out wins too.
  arrange: four_empires(); p2.gold = 200; eliminate(p4);
  steps:
    - until: end
    - expect: {ending: economic, winners: [p2, p4]}

a_team_shares_the_technological_victory:
  about: One partner's last level wins for both.
  arrange: four_empires(); p3.tech = 5; p3.tech.speed = 4; p3.science = 20;
  steps:
    - until: end
    - expect: {ending: technological, winners: [p1, p3]}

a_team_shares_the_military_victory:
  about: Both rivals' capitals must fall, and the partner's stands.
  arrange: |
    four_empires();
    p1.government = "militarism";
    p1.tech.invasion = 5;
    iris.population = 1;
    ship(p1, "cruiser", elysium);
    ship(p1, "cruiser", iris);
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {p2.out: true, ending: null}
    - p1: invade cruiser_2
    - expect: {ending: military, winners: [p1, p3]}

a_team_shares_the_conquest_victory:
  about: One partner holds all seven types.
  arrange: |
    four_empires();
    p1.government = "militarism";
    dwarf_colonies(p1, ["ocean", "lava", "barren", "frozen", "gas", "living"]);
  steps:
    - until: end
    - expect: {ending: conquest, winners: [p1, p3]}

a_team_shares_the_living_victory:
  about: One partner holds five living planets.
  arrange: |
    four_empires();
    p4.government = "militarism";
    for each in 0..5 { colony(p4, virgo0, "living", "small"); }
  steps:
    - until: end
    - expect: {ending: living, winners: [p2, p4]}

a_team_shares_the_bankruptcy_victory:
  about: Both rivals are bankrupt, and one solvent partner is enough.
  arrange: four_empires(); for player in [p2, p3, p4] { player.government = "democrature"; }
  start: upkeep
  steps:
    - until: end
    - expect: {ending: bankruptcy, winners: [p1, p3], p3.bankrupt: true}

one_bankrupt_rival_is_not_enough:
  about: With the other rival out, three still play, but a partner does not make up the number.
  arrange: four_empires(); eliminate(p4); p2.government = "technocracy";
  start: upkeep
  steps:
    - until: round 1
    - expect: {p2.bankrupt: true, ending: null}

the_richest_player_wins_on_score_for_the_team:
  about: Partners do not add up their gold.
  arrange: four_empires(); p1.gold = 50; p2.gold = 40; p4.gold = 40;
  round: 100
  steps:
    - until: end
    - expect: {ending: score, winners: [p1, p3]}
