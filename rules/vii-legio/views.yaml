status:
  en: |
    {player.class} · {whereabouts(player)} · {player.hand:card/cards} · {player.points}/{params.goal} VP
    {equipment_in_words(player)}
    {experience_in_words(player)}
  fr: |
    {player.class} · {whereabouts(player)} · {player.hand:carte/cartes} · {player.points}/{params.goal} PV
    {equipment_in_words(player)}
    {experience_in_words(player)}

views:
  planets:
    name: {en: Active planets, fr: Planètes actives}
    lines:
      tokens: {en: "Free tokens: {game.free_tokens}", fr: "Pions libres : {game.free_tokens}"}
    rows: game.active_planets
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      sector: {name: "", show: "{planet.sector}"}
      alien: {name: "", show: "{planet.alien ?? planet.face_down}"}
      squads: {name: {en: squads, fr: esc.}, show: "{seen_on(planet)?.squads}"}
      observation: {name: observation, show: "{if seen_on(planet) != () { text(\"observation_hint\", seen_on(planet)) }}"}
      scanned: {name: {en: scans, fr: scans}, show: "{planet.scanned_by.map(|other| other.seat)}"}
      landed: {name: {en: landed, fr: posés}, show: "{planet.ships.map(|other| other.seat)}"}
  contacts:
    name: {en: Thresholds that you know, fr: Seuils que vous connaissez}
    rows: known_thresholds()
    columns:
      planet: {name: "", show: "{row.planet}"}
      alien: {name: "", show: "{row.alien}"}
      points: {name: {en: VP, fr: PV}, show: "{row.alien.points[row.step]}"}
      science: {name: Science, show: "{row.need.science}"}
      diplomacy: {name: {en: Diplomacy, fr: Diplomatie}, show: "{row.need.diplomacy}"}
      trade: {name: {en: Trade, fr: Négoce}, show: "{row.need.trade}"}
      capture: {name: Capture, show: "{row.need.capture}"}
      met: {name: {en: in reach, fr: à portée}, show: "{row.step < player.reach(row.alien)}"}
  ship:
    name: {en: Your ship, fr: Votre vaisseau}
    lines:
      class:
        en: "{player.class}: {player.draws:card/cards} a turn, {player.experts.total}/{player.class.most_experts} experts, {player.missions}/{params.mission_points.len()} special missions"
        fr: "{player.class} : {player.draws:carte/cartes} par tour, {player.experts.total}/{player.class.most_experts} experts, {player.missions}/{params.mission_points.len()} missions spéciales"
      won:
        en: "Exo-technologies: {player.devices} · Contacts: {player.contacts}"
        fr: "Exo-technologies : {player.devices} · Contacts : {player.contacts}"
    rows: fittings
    as: fitting
    columns:
      fitting: {name: "", show: "{fitting}"}
      aboard: {name: {en: aboard, fr: à bord}, show: "{player.ship[fitting]}/{limit_of(player, fitting)}"}
      price: {name: {en: price, fr: prix}, show: "{player.price(fitting)}"}
      supply: {name: {en: supply, fr: réserve}, show: "{if fitting.skill != () { in_supply(fitting) }}"}
      use: {name: "", show: "{fitting.text}"}
  fleet:
    name: {en: The fleet, fr: La flotte}
    lines:
      tracks:
        en: "Ship: thrusters/lasers/scanners/detectors/squads"
        fr: "Bord : propulseurs/lasers/scanners/détecteurs/escouades"
      skills: {en: "Skills, with experts: {skills.join(\"/\")}", fr: "Savoir, experts compris : {skills.join(\"/\")}"}
    rows: game.seats
    as: other
    columns:
      player: {name: "", show: "{other}"}
      class: {name: "", show: "{other.class}"}
      where: {name: "", show: "{whereabouts(other)}"}
      ship: {name: {en: ship, fr: bord}, show: "{fittings.filter(|it| it.skill == ()).map(|it| other.ship[it]).join(\"/\")}"}
      skills: {name: {en: skills, fr: savoir}, show: "{skills.map(|skill| other.expertise[skill]).join(\"/\")}"}
      points: {name: {en: VP, fr: PV}, show: "{other.points}"}
  deck:
    name: {en: Exploration cards not yet seen, fr: Cartes Exploration pas encore vues}
    rows: cards
    as: card
    columns:
      left: {name: "", show: "{card.copies - game.discards.count(|seen| seen == card)}/{card.copies}"}
      card: {name: "", show: "{card}{if card.is_risk { \" !\" } else { \"\" }}"}
      symbol: {name: "", show: "{if card.symbol.len() > 1 { \"?\" } else { card.symbol }}"}
      effect: {name: "", show: "{card.text}"}
    lines:
      legend: {en: "! a risk, ? experience in any field", fr: "! un risque, ? de l'expérience au choix"}
  piles:
    name: {en: Aliens that ask for each field, fr: Extrasolaires qui demandent chaque domaine}
    rows: zones
    as: zone
    columns:
      zone: {show: "{zone}"}
      cards: {name: {en: cards, fr: cartes}, show: "{aliens_of(zone).len()}"}
      sapiens: {name: Sapiens, show: "{aliens_of(zone).count(|alien| alien.is_sapiens)}"}
      science: {name: Science, show: "{asking_for(zone, skills.science)}"}
      diplomacy: {name: {en: Diplomacy, fr: Diplomatie}, show: "{asking_for(zone, skills.diplomacy)}"}
      trade: {name: {en: Trade, fr: Négoce}, show: "{asking_for(zone, skills.trade)}"}
      capture: {name: Capture, show: "{asking_for(zone, skills.capture)}"}
      dealt: {name: {en: dealt, fr: tirés}, show: "{game.dealt[zone]}/{zone.in_play}"}

map:
  label: "{if place.waypoint { \"\" } else { sector_label(place) }}"
  owner: place.ships
  legend:
    en: "?2 uncharted planets  * active planet  [1] player 1  a step costs a card  Sector X: {params.x_entry} cards in from anywhere, {params.x_exit} out"
    fr: "?2 planètes à découvrir  * planète active  [1] joueur 1  un pas coûte une carte  Secteur X : {params.x_entry} cartes pour entrer de partout, {params.x_exit} pour sortir"
