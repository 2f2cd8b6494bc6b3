kinds:
  player:
    fields:
      known: {type: list of technologies, held: true, name: technologies}

catalogues:
  technologies:
    fields:
      price: {type: integer, name: {en: wealth, fr: crédits}}
      needs: {type: list of technologies, default: [], name: {en: needs, fr: prérequis}}

technologies:
  capital_ships:
    name: {en: Capital Ships, fr: Vaisseaux Mères}
    price: 3
    effects:
      most_military: {set: 5}
  forward_starbases:
    name: {en: Forward Starbases, fr: Avant-postes Spatiaux}
    price: 4
    needs: capital_ships
    effects:
      reaches_distant: {set: true}
  robot_workers:
    name: {en: Robot Workers, fr: Ouvriers Robots}
    price: 2
    effects:
      strike_share: {set: 1/2}
  planetary_defenses:
    name: {en: Planetary Defenses, fr: Défenses Planétaires}
    price: 4
    needs: robot_workers
    effects:
      invasion_guard: {add: 1}
  hyper_television:
    name: {en: Hyper Television, fr: Hyper Télévision}
    price: 3
    effects:
      revolt_guard: {add: 1}
  interstellar_diplomacy:
    name: {en: Interstellar Diplomacy, fr: Diplomatie Interstellaire}
    price: 5
    needs: hyper_television
    on:
      researched:
        text: {en: "next turn, your attack wins with no die", fr: "au prochain tour, votre attaque réussit sans dé"}
        when: technology == entry
        do: player.has_envoy = true
  interspecies_commerce:
    name: {en: Interspecies Commerce, fr: Commerce Interespèces}   # ruling 19
    price: 2
    effects:
      trades: {add: 1}
  interstellar_banking:
    name: {en: Interstellar Banking, fr: Banque Interstellaire}
    price: 3
    needs: interspecies_commerce
    effects:
      storage: {set: 5}

moments:
  researched:
    text: {en: The player has gained a technology., fr: Le joueur a acquis une technologie.}
    args: [player, technology]

actions:
  research:
    name: {en: Research, fr: Rechercher}
    text:
      en: Pay the wealth for a technology whose needs you meet.
      fr: Payez en crédits une technologie dont vous avez les prérequis.
    hint: {en: one technology, fr: une technologie}
    phase: development
    limit: {times: 1, per: round}
    choose:
      technology:
        from: technologies.without(player.known)
        ask: {en: Which technology?, fr: Quelle technologie ?}
        hint: {en: "{technology.price} wealth; {technology.text}", fr: "{technology.price:crédit/crédits} ; {technology.text}"}
    requires:
      prepared: technology.needs.all(|earlier| earlier in player.known)
      affordable: player.stock.wealth >= technology.price
    do: |
      player.stock.wealth -= technology.price;
      player.known.push(technology);
      log("researched", technology);
      announce("researched", player, technology);

messages:
  researched: {args: [technology], en: "You research {technology}.", fr: "Vous découvrez : {technology}."}
