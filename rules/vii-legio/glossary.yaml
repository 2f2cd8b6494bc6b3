# Words that `help` explains, and that end the printed rulebook.
glossary:
  vp:
    name: VP (victory points)
    text: your score, from discoveries, contacts, trophies and special missions
  card: what you pay with, or turn over to explore. Your thrusters give you some each turn
  experience: what contacts cost. {skills.trade} 2+1 is 2 experience and 1 expert
  fitting: a piece of equipment, a squad or an expert
  expert: a diplomat, trader or trapper, who counts as experience and is never spent
  threshold: a step of a contact, which takes a turn. You pay for and score only the last
  wildcard: one experience in any field, which an exo-technology gives in each contact
  sapiens:
    name: Sapiens
    text: aliens who teach {skills.diplomacy} to an observer. The others teach {skills.capture}
  uncharted: a planet that is still to be discovered, by exploring in its sector
  active: a planet that has a token and an alien, so that ships can land there
  risk: a harmful card, which a detector can cancel
  zone: a group of sectors that share a pile of aliens
