kinds:
  player:
    fields:
      experience: integer by skills
    derived:
      # What a contact can draw on, before any wildcard.
      expertise: player.experience + player.experts

catalogues:
  skills:
    fields:
      cap: integer

# The four fields are published, but not their caps.
skills:
  science: {name: Science, cap: 4, reconstructed: true}
  diplomacy: {name: Diplomacy, cap: 4, reconstructed: true}
  trade: {name: Trade, cap: 4, reconstructed: true}
  capture: {name: Capture, cap: 4, reconstructed: true}

questions:
  lesson:
    ask: In which field do you gain experience?
    hint: "{player.experience[option]}/{option.cap}"

invariants:
  within_the_experience_caps: >-
    player.experience >= 0 && skills.all(|skill| player.experience[skill] <= skill.cap)
