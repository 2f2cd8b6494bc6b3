# What `help WORD` explains, and the last page of `print`.
glossary:
  vp:
    name: VP (victory points)
    text: >-
      The most VP win. They come from the goals of the ages, tiles, victory cards and the end of the ages.
      Your total already counts your secret card, as things stand. `show score` has the detail.
  av:
    name: AV (advantage points)
    text: >-
      What you spend in the senate; they score nothing. They come from your seat, contests, technology levels,
      tiles and your rivals' trades. You can hold {params.most_advantage}.
  ore: What buildings and ships cost. Three figures with slashes are {ores.join("/")}.
  any_ore: A part of a price, or a gift, in the mix of ores that you like.
  steel: An ore. Ships, mines and power plants need it.
  gold: An ore. Entertainments need it most.
  uranium: An ore. Laboratories, power plants and cruisers need it.
  science: What laboratories make. {params.tech_cost} of it buy a technology level.
  culture: What entertainments make. It is never spent, and counts for contests and for one victory card.
  energy: What a planet has in each round, for its lines and its shipyard. The part still unused is spare.
  population: A planet's habitats, shown as pop. More of it draws more ore, and allows more buildings.
  deposit: The most of an ore that a planet's population can draw in a round.
  line: What runs all of a planet's buildings of one sort. While on, it holds {params.line_energy} energy.
  technology_point: A free level. `research` spends it before any science.
  reward: What you receive, once, for reaching a technology level.
  colony: A planet of yours, not the capital. Your government limits them, to none in {governments.anarchy}.
  tendency: A family of governments, named after an ore. You can go up only within yours.
  contest: As an age ends, the largest stock of science or culture gains {params.lead_advantage} AV.
  period: A run of ages, at whose end a victory card scores for everyone.
  decree: A measure of the senate that can be passed once in each age.
  resolution: A measure of the senate that is passed once, and stands for good.
  anchor: A point on a lane between planets, drawn •. Ships can stop there.
  segment: A step from one planet or anchor to the next.
  slot: >-
    A place for ships in a combat, such as {slots.s2a}. Its ships fire and die together. ▲ is its attack, and
    ■ its defence.
  rank: A row of slots, from {ranks.first()} at the front to {ranks.last()} at the back.
