# The words on screen that `help WORD` cannot explain from the rules alone.
glossary:
  gold: pays for buildings and upkeep. The status line gives what you have, then your net gain each round.
  science:
    name: science (sci.)
    text: buys technology levels. The status line gives what you have, the price of a level, and your income.
  energy: what a colony puts into its order each round. It is never kept, nor sent to another planet.
  ore: corundum, oganesson or antimatter. It is never spent, but strengthens technologies while you mine it.
  deposit: a planet's source of one ore. Most need a mine.
  population:
    name: population (pop.)
    text: grows up to a top set by the planet's size. It decides the planet's energy and resistance.
  upkeep: the gold that your government asks each round for each planet and ship.
  capital: your chief colony. Lose it and you are out.
  colony: a settled planet that yields gold, science, energy and ore.
  outpost: a planet held only to extend your range. It yields nothing.
  adapting: on its way to becoming a colony. It yields nothing yet.
  productive: said of a colony that yields and builds, as it does unless unrest or a siege stops it.
  step: one dot or system along a lane. Also one stage of a planet's adaptation or growth.
  dot: a stopping point on a lane, with room for one ship. `A–B 1/3` is the first of three from A to B.
  range: how many steps from your nearest colony or outpost a ship may stop.
  wide_orbit: the way to and from every planet of a system, with room for one ship.
  power: a ship's strength in combat.
  resistance: what invasions must wear down before a planet falls.
  besieged: said of a planet that has lost resistance, for as long as a rival cruiser stays in orbit.
  unrest: rounds in which a planet yields and builds nothing. Global unrest stops all your planets.
  bankrupt: unable to pay all of this round's upkeep.
