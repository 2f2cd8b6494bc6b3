# Pieces that hints and views put together.
messages:
  card_count: {args: [count], en: "{count:card/cards}", fr: "{count:carte/cartes}"}
  track: {args: [track, figure], en: "{track} {figure}", fr: "{track} {figure}"}
  out_of: {args: [part, whole], en: "{part}/{whole}", fr: "{part}/{whole}"}
  plus: {args: [experience, experts], en: "{experience}+{experts}", fr: "{experience}+{experts}"}
  fitting_hint:
    args: [player, fitting]
    en: "{player.ship[fitting]}/{limit_of(player, fitting)} · {fitting.text}"
    fr: "{player.ship[fitting]}/{limit_of(player, fitting)} · {fitting.text}"
  trip:
    args: [toll, sector]
    en: "{toll:card/cards} · zone {sector.zone} · {sector.uncharted} uncharted · active: {sector.active_planets}"
    fr: "{toll:carte/cartes} · zone {sector.zone} · {sector.uncharted} à découvrir · actives : {sector.active_planets}"
  dock_for_promotion: {en: "be promoted, and lose your experts; ends the turn", fr: "promotion, sans vos experts ; termine le tour"}
  dock_idly:
    en: "ends the turn; promotion takes {params.promotion_points} VP, once"
    fr: "termine le tour ; l'unique promotion demande {params.promotion_points} PV"
  sapiens: Sapiens
  non_sapiens: non-Sapiens
  alien:
    args: [alien, species, thresholds]
    en: "{alien} ({species}, {alien.squads:squad/squads}) · {thresholds}"
    fr: "{alien} ({species}, {alien.squads:escouade/escouades}) · {thresholds}"
  threshold: {args: [points, need], en: "{points} VP for {need}", fr: "{points} PV pour {need}"}
  blind_landing: {en: "unseen; with too few squads you turn back", fr: "en aveugle ; faute d'escouades, demi-tour"}
  too_few_squads:
    args: [alien]
    en: "{alien} · would fail without {alien.squads:squad/squads}"
    fr: "{alien} · échouerait sans {alien.squads:escouade/escouades}"
  contact_hint:
    args: [points, turns]
    en: "up to {points} VP, in {turns:turn/turns}"
    fr: "jusqu'à {points} PV, en {turns:tour/tours}"
  contact_lacks: {args: [lack], en: "observation only; you lack {lack}", fr: "observation seule ; il manque {lack}"}
  observation_hint:
    args: [alien]
    en: "{alien.teaches} {alien.lesson:+}, {alien.turns:turn/turns}"
    fr: "{alien.teaches} {alien.lesson:+}, {alien.turns:tour/tours}"
  settle_for:
    args: [points, next]
    en: "score {points} VP now; pass to stay for {next}"
    fr: "marquer {points} PV ; passez pour rester et en viser {next}"
  stop_observing:
    args: [turns]
    en: "pass to stay; observing pays for {turns:more turn/more turns}"
    fr: "passez pour rester ; l'observation rapporte encore {turns:tour/tours}"
  base: (base)
  shut: {en: (shut), fr: (fermé)}
  uncharted: {args: [count], en: "?{count}", fr: "?{count}"}
  planet_mark: {args: [planet], en: "*{planet}", fr: "*{planet}"}
  ship_mark: {args: [seat], en: "[{seat}]", fr: "[{seat}]"}
