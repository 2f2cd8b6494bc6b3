status: |
  {player.class} · {whereabouts(player)} · {player.hand:card/cards} · {player.points}/{params.goal} VP
  {equipment_in_words(player)}
  {experience_in_words(player)}

views:
  planets:
    name: Active planets
    lines:
      tokens: "Free tokens: {game.free_tokens}"
    rows: game.active_planets
    as: planet
    columns:
      planet: {name: "", show: "{planet}"}
      sector: {name: "", show: "{planet.sector}"}
      alien: {name: "", show: "{planet.alien ?? planet.face_down}"}
      squads: {show: "{seen_on(planet)?.squads}"}
      observation:
        name: observation
        show: '{if seen_on(planet) != () { text("observation_hint", seen_on(planet)) }}'
      scanned: {name: scans, show: "{planet.scanned_by.map(|other| other.seat)}"}
      landed: {show: "{planet.ships.map(|other| other.seat)}"}
  contacts:
    name: Thresholds that you know
    rows: known_thresholds()
    columns:
      planet: {name: "", show: "{row.planet}"}
      alien: {name: "", show: "{row.alien}"}
      points: {name: VP, show: "{row.alien.points[row.step]}"}
      science: {name: Science, show: "{row.need.science}"}
      diplomacy: {name: Diplomacy, show: "{row.need.diplomacy}"}
      trade: {name: Trade, show: "{row.need.trade}"}
      capture: {name: Capture, show: "{row.need.capture}"}
      met: {name: in reach, show: "{row.step < player.reach(row.alien)}"}
  ship:
    name: Your ship
    lines:
      class: >-
        {player.class}: {player.draws:card/cards} a turn, {player.experts.total}/{player.class.most_experts}
        experts, {player.missions}/{params.mission_points.len()} special missions
      won: "Exo-technologies: {player.devices} · Contacts: {player.contacts}"
    rows: fittings
    as: fitting
    columns:
      fitting: {name: "", show: "{fitting}"}
      aboard: {show: "{player.ship[fitting]}/{limit_of(player, fitting)}"}
      price: {show: "{player.price(fitting)}"}
      supply: {show: "{if fitting.skill != () { in_supply(fitting) }}"}
      use: {name: "", show: "{fitting.text}"}
  fleet:
    name: The fleet
    lines:
      tracks: "Ship: thrusters/lasers/scanners/detectors/squads"
      skills: 'Skills, with experts: {skills.join("/")}'
    rows: game.seats
    as: other
    columns:
      player: {name: "", show: "{other}"}
      class: {name: "", show: "{other.class}"}
      where: {name: "", show: "{whereabouts(other)}"}
      ship: {show: '{fittings.filter(|it| it.skill == ()).map(|it| other.ship[it]).join("/")}'}
      skills: {show: '{skills.map(|skill| other.expertise[skill]).join("/")}'}
      points: {name: VP, show: "{other.points}"}
  deck:
    name: Exploration cards not yet seen
    rows: cards
    as: card
    columns:
      left: {name: "", show: "{card.copies - game.discards.count(|seen| seen == card)}/{card.copies}"}
      card: {name: "", show: '{card}{if card.is_risk { " !" } else { "" }}'}
      symbol: {name: "", show: '{if card.symbol.len() > 1 { "?" } else { card.symbol }}'}
      effect: {name: "", show: "{card.text}"}
    lines:
      legend: "! a risk, ? experience in any field"
  piles:
    name: Aliens that ask for each field
    rows: zones
    as: zone
    columns:
      zone: {show: "{zone}"}
      cards: {show: "{aliens_of(zone).len()}"}
      sapiens: {name: Sapiens, show: "{aliens_of(zone).count(|alien| alien.is_sapiens)}"}
      science: {name: Science, show: "{asking_for(zone, skills.science)}"}
      diplomacy: {name: Diplomacy, show: "{asking_for(zone, skills.diplomacy)}"}
      trade: {name: Trade, show: "{asking_for(zone, skills.trade)}"}
      capture: {name: Capture, show: "{asking_for(zone, skills.capture)}"}
      dealt: {show: "{game.dealt[zone]}/{zone.in_play}"}

map:
  label: '{if place.waypoint { "" } else { sector_label(place) }}'
  owner: place.ships
  legend: |
    ?2 uncharted planets · * active planet · [1] player 1 · a step costs a card
    Sector X: {params.x_entry} cards in from anywhere, {params.x_exit} out
