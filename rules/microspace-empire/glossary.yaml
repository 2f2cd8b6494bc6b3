# Words that `help` explains, and that end the printed rulebook.
glossary:
  vp: {name: VP (victory points), text: "your score, from the systems that you hold and your technologies"}
  metal: a resource that pays for military. It shows as stock/storage (+next collection)
  wealth: a resource that pays for military and for technologies
  military: what you add to the die when you attack. It does not defend
  resistance: the total that an attack, a revolt or an invasion must reach to take a system
  force: what a revolt or an invasion adds to its die
  unaligned: a system that is revealed but not yours, and that you may attack
