params:
  seat_advantage: [0, 2, 3, 4]
  capital_habitats: 1   # ruling 8

setup:
  table:
    name: Table
    text:
      en: "Deal a victory card face up to each period, and one in secret to each player. The first age opens."
      fr: "Tirez une carte de victoire visible par période, et une secrète par joueur. Le premier âge s'ouvre."
    then: lay_out_tiles(); deal_victory_cards(); open_age(ages.first());
  race_draft: {name: Races, each: player, turn: one_action}

actions:
  pick_race:
    text:
      en: >-
        Take one of its capitals, with {params.capital_habitats:habitat/habitats} and its ships, then its ore and a
        level of its head start. By seat, gain {params.seat_advantage} advantage points (AV).
      fr: >-
        Prenez une de ses capitales, avec {params.capital_habitats:habitat/habitats} et ses vaisseaux, puis son
        minerai et un niveau dans son avance. Selon votre place, gagnez {params.seat_advantage} points
        d'avantage (AV).

questions:
  capital:
    ask: {en: Which planet is your capital? `map` draws the galaxy., fr: Quelle planète est votre capitale ? `carte` dessine la galaxie.}
    hint: "{site_hint(option)}"

messages:
  starts_on: {args: [player, planet], en: "{player} starts on {planet}.", fr: "{player} commence sur {planet}."}
