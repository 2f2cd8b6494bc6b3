# Names and printed texts. The rules are all in game.yaml.
licence: {en: Under the MIT licence., fr: Sous licence MIT.}
names:
  goal: {en: goal, fr: but}
  die: {en: die, fr: dé}
  bust: {en: losing roll, fr: jet perdant}
  bot_holds_at: {en: stake at which the bot holds, fr: mise à laquelle le robot s'arrête}
  score: score
  stake: {en: stake, fr: mise}
  steady: {en: steady, fr: prudent}
phases:
  turn:
    text:
      en: "Each player in turn rolls as often as they dare."
      fr: "Chacun à son tour lance autant de fois qu'il l'ose."
actions:
  roll:
    text:
      en: Add {params.die} to your stake. On a {params.bust}, lose the stake, and your turn ends.
      fr: Ajoutez {params.die} à votre mise. Sur un {params.bust}, perdez la mise, et votre tour se termine.
  hold:
    text:
      en: Add your stake to your score, and end your turn. You must if that wins.
      fr: Ajoutez votre mise à votre score, et terminez votre tour. C'est obligatoire si vous gagnez ainsi.
victories:
  goal:
    text:
      en: "a score of {params.goal} or more wins"
      fr: "un score de {params.goal} ou plus l'emporte"
sheets:
  summary: {layout: summary}
  scores:
    layout: table
    name: Scores
    of: 1..=20
    title: {en: "Round {entry}", fr: "Tour {entry}"}
    columns:
      first: {name: {en: first player, fr: premier joueur}}
      second: {name: {en: second player, fr: second joueur}}
