# The numbered rulings cited in these files are listed in docs/games/spacepaper.md.
name: SpacePaper
about:
  en: Explore a galaxy, settle it, govern it and fight over it. The first edition, 2018.
  fr: Explorez une galaxie, colonisez-la, gouvernez-la et disputez-la. Première édition, 2018.
credits:
  en: A game by Jne[CrAcK], CC BY-NC-SA.
  fr: Un jeu de Jne[CrAcK], CC BY-NC-SA.
licence:
  en: >-
    Adapted from github.com/dahut87/SpacePaper. You may share and adapt these sheets under the same licence, with
    this credit and "SpacePaper" in the title, but not sell them.
  fr: >-
    Adapté de github.com/dahut87/SpacePaper. Vous pouvez partager et adapter ces fiches sous la même licence, avec
    ce crédit et « SpacePaper » dans le titre, mais pas les vendre.
players: [2, 5]
library: [seating]

params:
  unlimited: 999   # stands for "no limit" in a stat

phases:
  resources:
    name: {en: Resources, fr: Ressources}
    text:
      en: After any change below, collect the gold and science of your productive colonies, and count their ore afresh.
      fr: >-
        Après les changements ci-dessous, percevez l'or et la science de vos colonies productives, et recomptez leur
        minerai.
    simultaneous: true
    each: player
    then: collect_income(player)
  research:
    name: {en: Research, fr: Recherche}
    simultaneous: true
    each: player
  construction:
    name: Construction
    text:
      en: After ordering, each productive colony puts its energy into its order. What is left over is lost.
      fr: Après les commandes, chaque colonie productive verse son énergie à la sienne. Le reste est perdu.
    simultaneous: true
    each: player
    then: finish_construction(player)
  movement:
    name: {en: Movement, fr: Déplacement}
    text:
      en: Each player in turn moves each of their ships once. The next player then becomes the first.
      fr: Chacun à son tour déplace une fois chacun de ses vaisseaux. Puis le joueur suivant devient premier.
    first: game.first_mover = game.first_player;
    phases:
      orders:
        each: player
        first: wake_ships_if_range_grew(player)
        phases:
          journeys:
            then: continue_journeys(player)
          # A ship whose journey has just ended may still have something to do.
          arrivals:
            when: player.ships.some(|ship| ship.journey_ended)
        then: rest_idle_ships(player)
    then: pass_first_player_token()
  upkeep:
    name: {en: Upkeep, fr: Entretien}
    text:
      en: >-
        Count down unrest, and advance adaptation and growth. Gain {params.favourite_gold} gold under your favourite
        government, then pay for each planet and ship.
      fr: >-
        Décomptez le mécontentement, avancez adaptation et croissance. Gagnez {params.favourite_gold} d'or sous votre
        gouvernement favori, puis payez pour chaque planète et vaisseau.
    first: for player in game.players { let_time_pass(player); }
    phases:
      accounts:
        each: player
        first: open_accounts(player)
        then: pay_upkeep(player)
