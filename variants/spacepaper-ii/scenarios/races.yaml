humans_start_with_affinity_and_gain_steel_in_decline:
  arrange: playing_as("humans", "terre", "decline");
  steps:
    - expect:
        by_ore(p1.ore): [2, 8, 0]
        by_ore(p1.race.caps): [4, 2, 2]
        p1.race: {capitals: [terre, terra_1], favourite: colonialism}
        p1.tech: {affinity: 1, total: 1}
        affinity_column(p1): [-2, -4, -4, -3, -5, -4]
        ore_production(p1): [6, 1, 1]
    - do: in_age("twilight");
    - expect: {ore_production(p1): [1, 1, 1]}

brachies_start_with_speed_and_gain_science_in_expansion_and_twilight:
  arrange: playing_as("brachies", "urans", "expansion");
  steps:
    - expect:
        by_ore(p1.ore): [5, 15, 5]
        by_ore(p1.race.caps): [2, 3, 2]
        p1.race: {capitals: [urans, uzai], favourite: technocracy}
        p1.tech: {speed: 1, total: 1}
        affinity_column(p1): [-3, -5, -4, -2, -4, -4]
        p1.science_income: 2
    - do: in_age("decline");
    - expect: {p1.science_income: 0}
    - do: in_age("twilight");
    - expect: {p1.science_income: 2}

vulcans_start_with_shields:
  arrange: playing_as("vulcans", "elysium", "dawn");
  steps:
    - expect:
        by_ore(p1.ore): [5, 20, 0]
        by_ore(p1.race.caps): [2, 3, 3]
        p1.race: {capitals: [elysium], favourite: dictatorship}
        p1.tech: {shields: 1, total: 1}
        affinity_column(p1): [-4, -4, -5, -4, -3, -2]
        ore_production(p1): [1, 1, 1]

ethers_start_with_range_and_gain_steel_in_expansion:
  arrange: playing_as("ethers", "magnus", "expansion");
  steps:
    - expect:
        by_ore(p1.ore): [5, 10, 5]
        by_ore(p1.race.caps): [4, 2, 1]
        p1.race: {capitals: [magnus], favourite: federation}
        p1.tech: {range: 1, total: 1}
        affinity_column(p1): [-4, -2, -3, -5, -4, -4]
        ore_production(p1): [4, 1, 1]
    - do: in_age("apogee");
    - expect: {ore_production(p1): [1, 1, 1]}

mecas_start_with_military_and_gain_uranium_in_prelude:
  arrange: playing_as("mecas", "autosyx", "prelude");
  steps:
    - expect:
        by_ore(p1.ore): [10, 20, 0]
        by_ore(p1.race.caps): [3, 2, 4]
        p1.race: {capitals: [autosyx, elyion_iii], favourite: galactic_empire}
        p1.tech: {military: 1, total: 1}
        affinity_column(p1): [-5, -4, -4, -4, -2, -3]
        ore_production(p1): [1, 1, 3]
    - do: in_age("expansion");
    - expect: {ore_production(p1): [1, 1, 1]}

kelvins_start_with_politics_and_gain_gold_in_dawn:
  arrange: playing_as("kelvins", "iris", "dawn");
  steps:
    - expect:
        by_ore(p1.ore): [5, 25, 0]
        by_ore(p1.race.caps): [2, 4, 1]
        p1.race: {capitals: [iris, ellya], favourite: democrature}
        p1.tech: {politics: 1, total: 1}
        affinity_column(p1): [-4, -3, -2, -4, -4, -5]
        ore_production(p1): [1, 3, 1]
    - do: in_age("prelude");
    - expect: {ore_production(p1): [1, 1, 1]}

ruling_34_a_race_bonus_is_paid_in_every_round_of_its_age:
  about: Iris yields 1 gold, and Dawn brings the Kelvins 2 more.
  arrange: playing_as("kelvins", "iris", "dawn");
  start: income
  steps:
    - until: round 2
    - expect: {p1.ore.gold: 31}

ruling_34_vulcans_gain_double_advantage_up_to_twenty:
  arrange: two_empires(); p2.advantage = 17; p2.science = 20; p2.tech.range = 1;
  start: turns
  steps:
    - p2: research shields
    - expect: {p2.advantage: 19}
    - p2: research range
    - expect: {p2.advantage: 20}

a_race_draws_no_more_from_a_planet_than_its_cap:
  about: Four habitats on Mecatron reach 4 uranium, of which Kelvins can draw 1 and Mecas all.
  arrange: playing_as("kelvins", "iris", "dawn"); governed_by(p1, "dictatorship"); colony(p1, mecatron, 4);
  steps:
    - expect: {mecatron.ore_yield(ores.uranium): 1}
    - do: p1.race = "mecas";
    - expect: {mecatron.ore_yield(ores.uranium): 4, mecatron.ore_yield(ores.steel): 1}
