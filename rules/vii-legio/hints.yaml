# Pieces of hints and views that are shared, need a plural or are a single word.
messages:
  track: {args: [track, figure], en: "{track} {figure}"}
  out_of: {args: [part, whole], en: "{part}/{whole}"}
  plus: {args: [experience, experts], en: "{experience}+{experts}"}
  fitting_hint:
    args: [player, fitting]
    en: "{player.ship[fitting]}/{limit_of(player, fitting)} aboard · {fitting.text}"
  sapiens: Sapiens
  non_sapiens: non-Sapiens
  alien:
    args: [alien, species, thresholds]
    en: "{alien} ({species}, {alien.squads:squad/squads}) · {thresholds}"
  too_few_squads: {args: [alien], en: "{alien} · would fail without {alien.squads:squad/squads}"}
  contact_hint: {args: [points, turns], en: "up to {points} VP, in {turns:turn/turns}"}
  observation_hint: {args: [alien], en: "{alien.teaches} {alien.lesson:+}, {alien.turns:turn/turns}"}
  base: (base)
  shut: (shut)
  uncharted: {args: [count], en: "?{count}"}
  planet_mark: {args: [planet], en: "*{planet}"}
  ship_mark: {args: [seat], en: "[{seat}]"}
