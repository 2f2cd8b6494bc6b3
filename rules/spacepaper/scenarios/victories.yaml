# The seven victories, and ties. Terra brings 3 gold a round and Elysium 5.
economic_victory_needs_more_than_200:
  about: 200 gold do not win, and more count only at the end of a resources phase.
  arrange: two_empires(p1, p2); p1.gold = 197;
  steps:
    - until: resources
    - expect: {p1.gold: 200, ending: null}
    - do: p1.gold = 201;
    - until: end
    - expect: {ending: economic, winners: [p1], game.round: 2}

technological_victory_is_immediate:
  about: The last level of the last technology wins at once.
  arrange: two_empires(p1, p2); chart_galaxy(); p1.tech = 5; p1.tech.speed = 4; p1.science = 20;
  steps:
    - expect: {ending: null}
    - until: research
    - expect: {ending: technological, winners: [p1], game.round: 1}

military_victory_goes_to_the_last_player_left:
  about: Of three players, the first capital taken ends nothing, and the second wins.
  players: 3
  arrange: |
    empire(p1, "humans", "militarism", ft22);
    empire(p2, "vulcans", "republic", koi2);
    empire(p3, "mecas", "republic", olho2);
    p1.tech.invasion = 5;
    ship(p1, "cruiser", elysium);
    ship(p1, "cruiser", autosyx);
  start: movement
  steps:
    - p1: invade cruiser_1
    - expect: {p2.out: true, ending: null}
    - p1: invade cruiser_2
    - expect: {ending: military, winners: [p1]}

conquest_victory_needs_all_seven_types:
  about: The capital counts as the terran colony, but an outpost does not count as the living one (ruling 20).
  arrange: |
    realm(p1, "humans", "militarism");
    for type in ["ocean", "lava", "barren", "frozen", "gas"] { colony(p1, virgo0, type, "large"); }
    planet(ft22, "living", "small");
  start: movement
  steps:
    - p1: settle ft22_a outpost
    - expect: {ending: null}
    - p1: settle ft22_a colony
    - expect: {ending: conquest, winners: [p1]}

conquest_victory_waits_for_adaptation:
  about: The seventh type wins only when its last step of settling is done.
  arrange: |
    realm(p1, "humans", "militarism");
    for type in ["living", "ocean", "barren", "frozen", "gas"] { colony(p1, virgo0, type, "medium"); }
    planet(ft22, "lava", "dwarf");
    p1.gold = 10;
  start: movement
  steps:
    - p1: settle ft22_a colony
    - until: end
    - expect: {ending: conquest, winners: [p1], game.round: 2}

living_victory_needs_five_planets:
  about: Four living colonies, the capital among them, are not enough; the fifth wins at once (ruling 20).
  arrange: |
    realm(p1, "humans", "militarism");
    for each in 0..4 { colony(p1, virgo0, "living", "small"); }
    planet(ft22, "living", "small");
  steps:
    - p1: capital virgo0_a
    - expect: {ending: null}
    - p1: settle ft22_a colony
    - expect: {ending: living, winners: [p1]}

bankruptcy_victory_needs_every_rival:
  about: One bankrupt rival of two ends nothing; both in the same round do.
  players: 3
  arrange: |
    empire(p1, "humans", "republic", ft22);
    empire(p2, "vulcans", "democrature", koi2);
    empire(p3, "mecas", "democrature", olho2);
    p3.gold = 10;
  start: upkeep
  steps:
    - until: round 1
    - expect: {p2.bankrupt: true, p3.bankrupt: false, ending: null}
    - until: end
    - expect: {ending: bankruptcy, winners: [p1], game.round: 2}

ruling_20_no_bankruptcy_victory_for_two:
  about: In a game begun with two, a bankrupt rival plays on.
  arrange: realm(p1, "humans", "democrature");
  start: upkeep
  steps:
    - until: round 1
    - expect: {p1.bankrupt: true, ending: null}

ruling_20_no_bankruptcy_victory_once_two_are_left:
  about: A player who is out never went bankrupt, so the last rival's bankruptcy ends nothing.
  players: 3
  arrange: realm(p1, "humans", "democrature"); empire(p3, "vulcans", "republic", olho2); eliminate(p3);
  start: upkeep
  steps:
    - until: round 1
    - expect: {p1.bankrupt: true, ending: null}

ruling_20_bankruptcy_wins_while_three_are_left:
  about: Of five players two are out, and two more go bankrupt.
  players: 5
  arrange: |
    empire(p1, "humans", "republic", ft22);
    empire(p2, "vulcans", "democrature", koi2);
    empire(p3, "mecas", "democrature", olho2);
    eliminate(p4);
    eliminate(p5);
  start: upkeep
  steps:
    - until: end
    - expect: {ending: bankruptcy, winners: [p1], game.round: 1}

ruling_20_a_bankrupt_cannot_win_by_bankruptcy:
  about: When all three are bankrupt, the game goes on.
  players: 3
  arrange: |
    empire(p1, "humans", "democrature", ft22);
    empire(p2, "vulcans", "democrature", koi2);
    empire(p3, "mecas", "democrature", olho2);
  start: upkeep
  steps:
    - until: round 1
    - expect: {game.players.all(|player| player.bankrupt): true, ending: null}

score_victory_goes_to_the_richest:
  about: The game ends after the upkeep of round 100, and the most gold wins.
  arrange: two_empires(p1, p2); p1.gold = 3;
  round: 99
  steps:
    - until: end
    - expect: {ending: score, winners: [p2], game.round: 100, p1.gold: 9, p2.gold: 10}

score_victory_is_parted_by_ore:
  about: With equal gold, the most ore wins.
  arrange: two_empires(p1, p2); p1.gold = 2; elysium.buildings.push("mine_1");
  round: 100
  steps:
    - until: end
    - expect: {ending: score, winners: [p2], p1.gold: 5, p2.gold: 5}

ruling_20_gold_parts_two_winners:
  about: Both pass 200 in the same phase, and the richer wins, though the other plays first and has more ore.
  arrange: two_empires(p1, p2); p1.gold = 200; p2.gold = 200; terra.buildings.push("mine_1");
  steps:
    - until: end
    - expect: {ending: economic, winners: [p2]}

ruling_20_equals_share_the_victory:
  about: With the same gold and ore, both win.
  arrange: two_empires(p1, p2); p1.gold = 202; p2.gold = 200;
  steps:
    - until: end
    - expect: {ending: economic, winners: [p1, p2]}

ruling_20_research_is_one_moment:
  about: Both finish their technologies in the same phase, and the richer wins, though the other plays first.
  arrange: |
    two_empires(p1, p2);
    chart_galaxy();
    for player in game.players { player.tech = 5; player.tech.speed = 4; player.science = 20; }
    p2.gold = 1;
  start: research
  steps:
    - until: end
    - expect: {ending: technological, winners: [p2]}

ruling_20_adaptation_is_one_moment:
  about: Two conquests at the same upkeep are parted by gold, not by the order of play.
  arrange: |
    empire(p1, "humans", "militarism", ft22);
    empire(p2, "vulcans", "militarism", koi2);
    for player in game.players {
        for type in ["terran", "ocean", "lava", "barren", "frozen", "living"] {
            colony(player, player.capital.system, type, "large");
        }
        let last = foothold(player, "adapting");
        last.steps_left = 1;
        last.progress = 3;
    }
    p2.gold = 1;
  start: upkeep
  steps:
    - until: end
    - expect: {ending: conquest, winners: [p2], game.round: 1}

ruling_20_bankruptcy_in_the_last_round:
  about: A bankruptcy victory in round 100 comes before the score, which a bankrupt would win.
  players: 3
  arrange: |
    empire(p1, "humans", "republic", ft22);
    empire(p2, "vulcans", "democrature", koi2);
    empire(p3, "mecas", "democrature", olho2);
    p2.gold = 9;
  round: 100
  start: upkeep
  steps:
    - until: end
    - expect: {ending: bankruptcy, winners: [p1]}
