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
    hint:
      - {when: player.planet != (), show: "{contact_hint(player, player.planet.alien)}"}
    phase: turn
    requires:
      observing: {when: player.berth == "observation", refusal: you must be observing a planet}
      vacant:
        when: player.planet == () || is_vacant(player.planet, "contact")
        refusal: a rival got there first
      in_reach:
        when: player.planet == () || player.reach(player.planet.alien) > 0
        refusal: for the first threshold, you lack {lacking(player, player.planet.alien.needs.first())}
    do: begin_contact(player)
  take_off:
    name: Take off
    text: >-
      Leave the planet. From Contact, spend the experience of the last threshold passed, score its VP and keep
      the alien.
    hint:
      - when: player.threshold > 0
        show: >-
          score {player.pending_points} VP now; pass to stay for
          {player.planet.alien.points[player.threshold]}
      - when: player.berth == "observation"
        show: >-
          pass to stay; observing pays for
          {observations_left(player, player.planet, player.planet.alien):more turn/more turns}
    phase: turn
    requires:
      landed: {when: player.planet != (), refusal: you are not on a planet}
    do: take_off(player)

questions:
  wildcard:
    ask: In which field does your wildcard count?
    hint: "{player.experience[option]}/{option.cap}"
