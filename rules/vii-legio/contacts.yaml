kinds:
  planet:
    fields:
      # Ruling 12: a player is listed once for each turn of observation that has paid them.
      observations: {type: list of player, name: observations}
      is_won: {type: flag, name: {en: contact made, fr: contact établi}}
  player:
    fields:
      threshold: {type: integer, name: {en: thresholds passed, fr: seuils franchis}}
      contacts: list of aliens
    derived:
      must_leave_planet: player.planet != () && player.planet.is_won
      pending_points: if player.threshold > 0 { player.planet.alien.points[player.threshold - 1] } else { 0 }

stats:
  wildcards: {name: {en: wildcards, fr: jokers}, of: player, args: {alien: aliens}}
  reach:
    name: {en: thresholds within reach, fr: seuils à portée}
    of: player
    args: {alien: aliens}
    base: alien.needs.count(|need| lacking(player, need).total <= player.wildcards(alien))

# On a planet, passing means staying.
actions:
  # Ruling 13.
  contact:
    name: {en: Contact, fr: Contacter}
    text:
      en: After observing, move to Contact if it is free and you meet the first threshold. Your turn ends.
      fr: >-
        Après avoir observé, passez en Contact si la place est libre et le premier seuil à votre portée. Votre tour se
        termine.
    hint: "{if player.planet != () { contact_hint(player, player.planet.alien) }}"
    phase: turn
    requires:
      observing: player.berth == "observation"
      open: player.planet != () && "contact" in open_berths(player, player.planet)
    do: begin_contact(player)
  take_off:
    name: {en: Take off, fr: Décoller}
    text:
      en: >-
        Leave the planet. From Contact, spend the experience of the last threshold passed, score its VP and keep the
        alien.
      fr: >-
        Quittez la planète. En Contact, dépensez l'expérience du dernier seuil franchi, marquez ses PV et gardez
        l'Extrasolaire.
    hint: "{take_off_hint(player)}"
    phase: turn
    requires:
      landed: player.planet != ()
    do: take_off(player)

questions:
  wildcard:
    ask: {en: In which field does your wildcard count?, fr: Dans quel domaine votre joker compte-t-il ?}
    hint: "{player.experience[option]}/{option.cap}"

messages:
  nothing_to_learn: {args: [player, planet], en: "{player} learns no more on {planet}.", fr: "{player} n'apprend plus rien sur {planet}."}
  contact_begun: {args: [player, alien], en: "{player} approaches the {alien}.", fr: "{player} aborde les {alien}."}
  threshold_passed:
    args: [player, alien, points]
    en: "{player} reaches the {points} VP threshold with the {alien}."
    fr: "{player} atteint le seuil de {points} PV avec les {alien}."
  spent: {args: [player, experience], en: "{player} spends {experience}.", fr: "{player} dépense : {experience}."}
