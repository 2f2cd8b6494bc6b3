kinds:
  player:
    fields:
      known: {type: list of technologies, held: true, name: technologies}

catalogues:
  technologies:
    fields:
      price: {type: integer, name: wealth}
      needs: {type: list of technologies, default: []}

technologies:
  capital_ships:
    name: Capital Ships
    price: 3
    effects:
      most_military: {set: 5}
  forward_starbases:
    name: Forward Starbases
    price: 4
    needs: capital_ships
    effects:
      reaches_distant: {set: true}
  robot_workers:
    name: Robot Workers
    price: 2
    effects:
      strike_share: {set: 1/2}
  planetary_defenses:
    name: Planetary Defenses
    price: 4
    needs: robot_workers
    effects:
      invasion_guard: {add: 1}
  hyper_television:
    name: Hyper Television
    price: 3
    effects:
      revolt_guard: {add: 1}
  interstellar_diplomacy:
    name: Interstellar Diplomacy
    price: 5
    needs: hyper_television
    on:
      researched:
        text: next turn, your attack wins with no die
        when: technology == entry
        do: player.has_envoy = true
  interspecies_commerce:
    name: Interspecies Commerce   # ruling 19
    price: 2
    effects:
      trades: {add: 1}
  interstellar_banking:
    name: Interstellar Banking
    price: 3
    needs: interspecies_commerce
    effects:
      storage: {set: 5}

moments:
  researched:
    text: The player has gained a technology.
    args: [player, technology]

actions:
  research:
    name: Research
    text: Pay the wealth for a technology whose needs you meet.
    hint: one technology
    phase: development
    limit: {times: 1, per: round}
    choose:
      technology:
        from: technologies.without(player.known)
        ask: Which technology?
        hint: "{technology.text}"
        refusal: you know every technology
    requires:
      prepared:
        when: technology.needs.all(|earlier| earlier in player.known)
        refusal: you need {technology.needs.without(player.known)} first
    cost: {stock.wealth: technology.price}
    do: |
      player.known.push(technology);
      log(`You research ${technology}.`);
      announce("researched", player, technology);
