params:
  symbol_experience: 1
  mission_points: [1, 2, 3, 4]   # ruling 35; there are as many missions as figures

kinds:
  game:
    fields:
      deck: {type: bag of cards, name: {en: deck, fr: pioche}}
      discards: {type: list of cards, name: {en: discards, fr: défausse}}
    derived:
      all_cards: cards.with_copies()
  player:
    fields:
      # Ruling 4: nobody has seen these cards, so they stay in the deck's bag until they are turned over.
      hand: {type: integer, name: {en: face-down cards, fr: cartes face cachée}}
      missions: {type: integer, name: {en: special missions, fr: missions spéciales}}

actions:
  explore:
    name: {en: Explore, fr: Explorer}
    text:
      en: >-
        Outside Sector X, turn a card over. If you meet its needs, gain its experience and do what it says. A detector
        may cancel a risk, along with its experience.
      fr: >-
        Hors du Secteur X, retournez une carte. Si vous avez ce qu'elle demande, gagnez son expérience et
        appliquez-la. Un détecteur peut annuler un risque, et son expérience avec lui.
    hint: {en: "turn a card over, of {player.hand}", fr: "retourner une carte, sur {player.hand}"}
    phase: turn
    requires:
      has_a_card: player.hand > 0
      outside_sector_x: "!player.is_in_x"
    do: explore(player)

questions:
  avoid:
    args: [card]
    ask:
      en: "Use a detector ({player.ready.detector} left) to avoid {card}, and forgo its experience?"
      fr: "Utiliser un détecteur (reste {player.ready.detector}) pour éviter {card}, sans en tirer d'expérience ?"

messages:
  drew: {args: [player, count], en: "{player} draws {count:card/cards}.", fr: "{player} pioche {count:carte/cartes}."}
  discarded:
    args: [player, paid]
    en: "{player} discards {paid.len():card/cards} ({paid})."
    fr: "{player} défausse {paid.len():carte/cartes} ({paid})."
  turned: {args: [player, card], en: "{player} finds {card}: {card.text}.", fr: "{player} retourne {card} : {card.text}."}
  avoided: {args: [player], en: "{player} avoids it with a detector.", fr: "{player} l'évite grâce à un détecteur."}
  ignored: {en: It has no effect., fr: La carte reste sans effet.}
  deck_refilled: {en: The discards are shuffled under the deck., fr: La défausse est mélangée sous la pioche.}
  deck_reset: {en: The whole deck is shuffled., fr: Toutes les cartes Exploration sont mélangées.}

invariants:
  every_exploration_card_is_somewhere: game.all_cards == (game.deck.cards + game.discards).sorted_by(|card| cards.index_of(card))
  the_hand_comes_from_the_deck: player.hand >= 0 && player.hand <= game.deck.size
  within_the_mission_track: player.missions <= params.mission_points.len()
