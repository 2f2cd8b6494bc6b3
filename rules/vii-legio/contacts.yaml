kinds:
  planet:
    fields:
      # Ruling 12: a player is listed once for each turn of observation that has paid them.
      observations: {type: list of player, name: observations}
      is_won: {type: flag, name: contact made}
  player:
    fields:
      threshold: {type: integer, name: thresholds passed}
      contacts: list of aliens
    derived:
      must_leave_planet: player.planet != () && player.planet.is_won
      pending_points: if player.threshold > 0 { player.planet.alien.points[player.threshold - 1] } else { 0 }

stats:
  wildcards: {of: player, args: {alien: aliens}}
  reach:
    name: thresholds within reach
    of: player
    args: {alien: aliens}
    base: alien.needs.count(|need| lacking(player, need).total <= player.wildcards(alien))

# On a planet, passing means staying.
actions:
  # Ruling 13.
  contact:
    name: Contact
    text: After observing, move to Contact if it is free and you meet the first threshold. Your turn ends.
    hint: "{if player.planet != () { contact_hint(player, player.planet.alien) }}"
    phase: turn
    requires:
      observing: player.berth == "observation"
      open: player.planet != () && "contact" in open_berths(player, player.planet)
    do: begin_contact(player)
  take_off:
    name: Take off
    text: >-
      Leave the planet. From Contact, spend the experience of the last threshold passed, score its VP and keep
      the alien.
    hint: "{take_off_hint(player)}"
    phase: turn
    requires:
      landed: player.planet != ()
    do: take_off(player)

questions:
  wildcard:
    ask: In which field does your wildcard count?
    hint: "{player.experience[option]}/{option.cap}"

messages:
  nothing_to_learn: {args: [player, planet], en: "{player} learns no more on {planet}."}
  contact_begun: {args: [player, alien], en: "{player} approaches the {alien}."}
  threshold_passed:
    args: [player, alien, points]
    en: "{player} reaches the {points} VP threshold with the {alien}."
  spent: {args: [player, experience], en: "{player} spends {experience}."}
