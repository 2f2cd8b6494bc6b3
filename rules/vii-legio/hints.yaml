# Pieces that hints and views put together.
messages:
  card_count: {args: [count], en: "{count:card/cards}"}
  track: {args: [track, figure], en: "{track} {figure}"}
  out_of: {args: [part, whole], en: "{part}/{whole}"}
  plus: {args: [experience, experts], en: "{experience}+{experts}"}
  fitting_hint:
    args: [player, fitting]
    en: "{player.ship[fitting]}/{limit_of(player, fitting)} · {fitting.text}"
  trip:
    args: [toll, sector]
    en: "{toll:card/cards} · zone {sector.zone} · {sector.uncharted} uncharted · active: {sector.active_planets}"
  dock_for_promotion: be promoted, and lose your experts; ends the turn
  dock_idly: ends the turn; promotion takes {params.promotion_points} VP, once
  sapiens: Sapiens
  non_sapiens: non-Sapiens
  alien:
    args: [alien, species, thresholds]
    en: "{alien} ({species}, {alien.squads:squad/squads}) · {thresholds}"
  threshold: {args: [points, need], en: "{points} VP for {need}"}
  blind_landing: unseen; with too few squads you turn back
  too_few_squads: {args: [alien], en: "{alien} · would fail without {alien.squads:squad/squads}"}
  contact_hint: {args: [points, turns], en: "up to {points} VP, in {turns:turn/turns}"}
  contact_lacks: {args: [lack], en: "observation only; you lack {lack}"}
  observation_hint: {args: [alien], en: "{alien.teaches} {alien.lesson:+}, {alien.turns:turn/turns}"}
  settle_for: {args: [points, next], en: "score {points} VP now; pass to stay for {next}"}
  stop_observing: {args: [turns], en: "pass to stay; observing pays for {turns:more turn/more turns}"}
  base: (base)
  shut: (shut)
  uncharted: {args: [count], en: "?{count}"}
  planet_mark: {args: [planet], en: "*{planet}"}
  ship_mark: {args: [seat], en: "[{seat}]"}
