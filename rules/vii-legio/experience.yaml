kinds:
  player:
    fields:
      experience: {type: integer by skills, name: {en: experience, fr: expérience}}
    derived:
      # What a contact can draw on, before any wildcard.
      expertise: player.experience + player.experts

catalogues:
  skills:
    fields:
      cap: {type: integer, name: {en: cap, fr: plafond}}

# The four fields are published, but not their caps.
skills:
  science: {name: Science, cap: 4, reconstructed: true}
  diplomacy: {name: {en: Diplomacy, fr: Diplomatie}, cap: 4, reconstructed: true}
  trade: {name: {en: Trade, fr: Négoce}, cap: 4, reconstructed: true}
  capture: {name: Capture, cap: 4, reconstructed: true}

questions:
  lesson:
    ask: {en: In which field do you gain experience?, fr: Dans quel domaine gagnez-vous de l'expérience ?}
    hint: "{player.experience[option]}/{option.cap}"

messages:
  learnt:
    args: [player, skill, amount, total]
    en: "{player} gains {amount} {skill}, and has {total}."
    fr: "{player} gagne {amount} en {skill}, et en a {total}."

invariants:
  within_the_experience_caps: player.experience >= 0 && skills.all(|skill| player.experience[skill] <= skill.cap)
