each_progress_card_favours_its_own_end_of_a_standing:
  players: 3
  arrange: |
    begin(); lead(p1, 5, 1); lead(p2, 1, 3); lead(p3, 1, 5); p1.medals = 1; p3.medals = 2;
    know(p1, "travel", 2); know(p2, "power", 3);
  steps:
    - do: game.progress = "expansion_accord";
    - expect: {favoured(game.progress): [p1, p2, p3]}
    - do: game.progress = "pioneer_spirit";
    - expect: {favoured(game.progress): [p1]}
    - do: game.progress = "frontier_trade";
    - expect: {favoured(game.progress): [p1]}
    - do: game.progress = "land_reclamation";
    - expect: {favoured(game.progress): [p1]}
    - do: game.progress = "settlers_wanted";
    - expect: {favoured(game.progress): [p2, p3]}
    - do: game.progress = "relief_convoy";
    - expect: {favoured(game.progress): [p2, p3]}
    - do: game.progress = "spare_hull";
    - expect: {favoured(game.progress): [p2, p3]}
    - do: game.progress = "solar_wind";
    - expect: {favoured(game.progress): [p2, p3]}
    - do: game.progress = "brain_gain";
    - expect: {favoured(game.progress): [p3]}
    - do: game.progress = "lucky_collision";
    - expect: {favoured(game.progress): [p3]}
    - do: game.progress = "closed_loop";
    - expect: {favoured(game.progress): [p3]}
    - do: game.progress = "open_archives";
    - expect: {favoured(game.progress): [p1]}
    - do: game.progress = "shared_grid";
    - expect: {favoured(game.progress): [p1]}
    - do: game.progress = "salvage_rights";
    - expect: {favoured(game.progress): [p1]}
    - do: game.progress = "deep_field";
    - expect: {favoured(game.progress): [p1]}
    - do: game.progress = "science_prize";
    - expect: {favoured(game.progress): [p2]}
    - do: game.progress = "consolation_fund";
    - expect: {favoured(game.progress): [p2]}

rewards_give_cubes_regenerate_and_turn_bodies_up:
  arrange: begin(); bury(p1, 0, 0, 1); hide(["mine"], [a1]);
  steps:
    - do: grant(p1, ["energy", "matter", "power_cells", "ore", "supplies", "regeneration", "sighting"]);
    - p1: earth
    - p1: earth
    - expect: {ema(p1.earth.cubes): [4, 4, 0], p1.pit.total: 0, game.hidden: []}

a_free_level_is_not_offered_to_one_who_cannot_burn_for_it:
  arrange: begin(); p1.known = levels.without(levels.mirror_matter); bury(p1, 7, 7, 1);
  steps:
    - do: grant(p1, ["free_level"]);
    - expect: {p1.tech.antimatter_science: 4}

ruling_25_tied_players_are_all_rewarded_though_the_first_pulls_ahead:
  players: 2
  arrange: begin(); game.progress = "settlers_wanted";
  start: resolution
  steps:
    - until: resolution
    - expect: {game.seats.map(|player| player.track.colonial): [1, 1]}
