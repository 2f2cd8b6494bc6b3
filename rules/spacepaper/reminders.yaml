# What the scripts do, in words for the printed game. A house rule that changes a script adds or rewords one.
catalogues:
  reminders: {}

reminders:
  exploring:
    name: {en: Exploring, fr: Exploration}
    text:
      en: >-
        Roll the star, its number of planets, then each planet's type and size. Sensors reach that many steps from
        your ships and planets, and show only the star until they show planets. A black hole has no planets; a ship
        that cannot cross it leaves the way it came.
      fr: >-
        Tirez l'étoile, son nombre de planètes, puis le type et la taille de chacune. La détection porte depuis vos
        vaisseaux et planètes, et ne montre que l'étoile tant qu'elle ne détecte pas les planètes. Un trou noir n'a
        pas de planète ; un vaisseau qui ne peut le traverser repart par où il est venu.
  travelling:
    name: {en: Travel, fr: Voyage}
    text:
      en: >-
        A ship's steps are your speed plus its own, and at least {params.least_steps}. In a system it takes a planet's
        orbit or wide orbit, which is the way to and from every planet. A dot or a wide orbit holds one ship:
        stopping on a rival's is an attack. A ship on a dot must move if it can, but need not attack another
        dot; one beyond range may only come closer.
      fr: >-
        Un vaisseau fait autant de pas que votre vitesse plus la sienne, et au moins {params.least_steps}. Dans un
        système, il prend l'orbite d'une planète ou l'orbite large, passage obligé vers et depuis les planètes. Un
        point ou une orbite large n'accueille qu'un vaisseau : s'arrêter chez un rival est une attaque. Sur un
        point, il doit bouger s'il le peut, sans être tenu d'attaquer un autre point ; hors autonomie, il ne
        peut que se rapprocher.
  fighting:
    name: Combat
    text:
      en: >-
        When a ship passes a rival's, each owner may fire, the mover first; who fires attacks. Ending a move among
        rivals is an attack, and the defender picks which ship fights. Compare weapons: the weaker ship is destroyed,
        and in a tie the attacker retreats to its owner's nearest planet. A combat ends the move.
      fr: >-
        Quand un vaisseau croise un rival, chacun peut faire feu, d'abord celui qui bouge ; qui tire attaque. Finir
        son déplacement parmi des rivaux est une attaque, et le défenseur choisit son vaisseau. Comparez les
        armements : le plus faible est détruit ; à égalité, l'attaquant se replie sur sa planète la plus proche. Un
        combat met fin au déplacement.
  one_attack:
    name: {en: One attack a round, fr: Une attaque par tour}
    text:
      en: >-
        A ship attacks once a round, and defends any number of times. One that fires from where it stands
        keeps its move, but may not end it among rivals, nor invade.
      fr: >-
        Un vaisseau attaque une fois par tour, et se défend sans limite. Celui qui tire sans bouger garde son
        déplacement, mais ne peut ni le finir parmi des rivaux, ni envahir.
  invading:
    name: {en: Invading a planet, fr: Envahir une planète}
    text:
      en: >-
        A cruiser needs some invasion power, and must not have {invasion_bar()} this round. Against a higher defence
        it is destroyed, and against an equal one it retreats. Otherwise the planet loses the difference in
        resistance, which starts at its population (at least {params.least_resistance}) and returns once no rival
        cruiser is in orbit. An adapting planet is simply emptied.
      fr: >-
        Un croiseur doit avoir une puissance d'invasion, et ne pas avoir {invasion_bar()} ce tour. Face à une défense
        supérieure, il est détruit ; égale, il se replie. Sinon la planète perd la différence en résistance, qui part
        de sa population (au moins {params.least_resistance}) et revient dès qu'aucun croiseur rival n'est en orbite.
        Une planète en adaptation est simplement vidée.
  capturing:
    name: {en: Taking a planet, fr: Prendre une planète}
    text:
      en: >-
        A planet falls when it has no resistance left, or at the first loss under any unrest. It keeps its buildings
        and population, and gets that population in rounds of unrest; won back before those end, it is calm. Who loses
        the capital is out, and their other planets and ships are removed.
      fr: >-
        Une planète tombe à bout de résistance, ou dès la première perte sous tout mécontentement. Elle garde
        bâtiments et population, et subit cette population en tours de mécontentement ; reprise avant leur fin, elle
        se calme. Qui perd sa capitale est éliminé, et perd ses autres planètes et ses vaisseaux.
  settling:
    name: {en: Settling and growth, fr: Colonisation et croissance}
    text:
      en: >-
        An outpost is ready at once, and yields nothing. A colony first adapts, in as many steps as its top
        population. A step takes your race's adaptation less your adaptability, and at least
        {params.least_rounds_per_step:round/rounds}. Skip this where your race's adaptation is nil, or on a colony
        that you abandoned. Population starts at {params.first_population}, and gains a point each step, never beyond
        its top.
      fr: >-
        Un avant-poste est prêt aussitôt, et ne produit rien. Une colonie s'adapte d'abord, en autant d'étapes que sa
        population maximale. Une étape dure l'adaptation de votre race moins votre adaptabilité, et au moins
        {params.least_rounds_per_step:tour/tours}. Passez cela si l'adaptation de votre race est nulle, ou sur une
        colonie que vous avez abandonnée. La population part de {params.first_population} et gagne un point par étape,
        sans dépasser son maximum.
  producing:
    name: Production
    text:
      en: >-
        The capital counts as a colony. A colony is productive unless it is under unrest or, if it is not the capital,
        has lost resistance. Each worked deposit gives a unit of ore, which is neither spent nor kept. Energy is the
        planet's own, plus bonuses, less the upkeep of its buildings.
      fr: >-
        La capitale compte comme une colonie. Une colonie est productive, sauf si elle est mécontente ou, hors
        capitale, a perdu de la résistance. Chaque gisement exploité donne une unité de minerai, qui ne se dépense ni
        ne se garde. L'énergie est celle de la planète, plus les bonus, moins l'entretien de ses bâtiments.
  restlessness:
    name: {en: Under unrest, fr: Sous mécontentement}
    text:
      en: >-
        It is counted in rounds. New unrest, less any relief, adds to what is running. Global unrest stops all your
        income, ore and building.
      fr: >-
        Il se compte en tours. Tout nouveau mécontentement, moins vos réductions, s'ajoute à celui en cours. S'il est
        global, il arrête tous vos revenus, votre minerai et vos constructions.
  defaulting:
    name: {en: Going bankrupt, fr: Faire faillite}
    text:
      en: >-
        If you cannot pay all your upkeep, you are bankrupt this round: pay whole bills of your choice while you can.
        An unpaid colony gets {params.unpaid_unrest:round/rounds} of unrest, and any other unpaid planet is lost. An
        unpaid ship cannot move, attack or invade next round, or is destroyed under global unrest.
      fr: >-
        Si vous ne pouvez payer tout l'entretien, vous êtes en faillite ce tour : réglez des factures entières, au
        choix, tant que possible. Une colonie impayée subit {params.unpaid_unrest:tour/tours} de mécontentement ;
        toute autre planète impayée est perdue. Un vaisseau impayé ne peut ni bouger, ni attaquer, ni envahir
        au tour suivant, ou est détruit sous mécontentement global.
  dead_heat:
    name: {en: Ties, fr: Égalités}
    text:
      en: Players who win at the same moment are parted by gold, then ore, and otherwise share the win.
      fr: >-
        Les joueurs qui gagnent au même moment sont départagés par l'or, puis le minerai, et sinon partagent la
        victoire.

messages:
  has_fought: {en: "attacked, jumped or invaded", fr: "attaqué, sauté ou envahi"}
  has_moved: {en: moved or attacked, fr: bougé ou attaqué}
