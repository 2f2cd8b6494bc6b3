# What the scripts do, in words for the printed game. A house rule that changes a script adds or rewords one.
catalogues:
  reminders: {}

reminders:
  exploring:
    name: Exploring
    text: >-
      Roll the star, its number of planets, then each planet's type and size. Sensors reach that many steps
      from your ships and planets, and show only the star until they show planets. A black hole has no
      planets; a ship that cannot cross it leaves the way it came.
  travelling:
    name: Travel
    text: >-
      A ship's steps are your speed plus its own, and at least {params.least_steps}. In a system it takes a
      planet's orbit or wide orbit, which is the way to and from every planet. A dot or a wide orbit holds one
      ship: stopping on a rival's is an attack. A ship on a dot must move if it can, but need not attack
      another dot; one beyond range may only come closer.
  fighting:
    name: Combat
    text: >-
      When a ship passes a rival's, each owner may fire, the mover first; who fires attacks. Ending a move
      among rivals is an attack, and the defender picks which ship fights. Compare weapons: the weaker ship is
      destroyed, and in a tie the attacker retreats to its owner's nearest planet. A combat ends the move.
  one_attack:
    name: One attack a round
    text: >-
      A ship attacks once a round, and defends any number of times. One that fires from where it stands keeps
      its move, but may not end it among rivals, nor invade.
  invading:
    name: Invading a planet
    text: >-
      A cruiser needs some invasion power, and must not have {invasion_bar()} this round. Against a higher
      defence it is destroyed, and against an equal one it retreats. Otherwise the planet loses the difference
      in resistance, which starts at its population (at least {params.least_resistance}) and returns once no
      rival cruiser is in orbit. An adapting planet is simply emptied.
  capturing:
    name: Taking a planet
    text: >-
      A planet falls when it has no resistance left, or at the first loss under any unrest. It keeps its
      buildings and population, and gets that population in rounds of unrest; won back before those end, it is
      calm. Who loses the capital is out, and their other planets and ships are removed.
  settling:
    name: Settling and growth
    text: >-
      An outpost is ready at once, and yields nothing. A colony first adapts, in as many steps as its top
      population. A step takes your race's adaptation less your adaptability, and at least
      {params.least_rounds_per_step:round/rounds}. Skip this where your race's adaptation is nil, or on a
      colony that you abandoned. Population starts at {params.first_population}, and gains a point each step,
      never beyond its top.
  producing:
    name: Production
    text: >-
      The capital counts as a colony. A colony is productive unless it is under unrest or, if it is not the
      capital, has lost resistance. Each worked deposit gives a unit of ore, which is neither spent nor kept.
      Energy is the planet's own, plus bonuses, less the upkeep of its buildings.
  restlessness:
    name: Under unrest
    text: >-
      It is counted in rounds. New unrest, less any relief, adds to what is running. Global unrest stops all
      your income, ore and building.
  defaulting:
    name: Going bankrupt
    text: >-
      If you cannot pay all your upkeep, you are bankrupt this round: pay whole bills of your choice while you
      can. An unpaid colony gets {params.unpaid_unrest:round/rounds} of unrest, and any other unpaid planet is
      lost. An unpaid ship cannot move, attack or invade next round, or is destroyed under global unrest.
  dead_heat:
    name: Ties
    text: Players who win at the same moment are parted by gold, then ore, and otherwise share the win.

messages:
  has_fought: attacked, jumped or invaded
  has_moved: moved or attacked
