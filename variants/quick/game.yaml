name: {en: Quick game, fr: Partie rapide}
about:
  en: Thirty rounds at most, with faster research, building, travel and settling.
  fr: Trente tours au plus ; on cherche, construit, voyage et colonise plus vite.
extends: spacepaper

params:
  round_limit: 30
  research_pace: 3
  building_pace: 2
  travel_pace: 2
  settling_bonus: 2

# Gold is left alone: more of it would end the game before anything else had happened.
effects:
  quick_research: {stat: science_income, multiply: params.research_pace}
  quick_building: {stat: energy, multiply: params.building_pace}
  quick_travel: {stat: steps, multiply: params.travel_pace}
  quick_settling: {stat: adaptability, add: params.settling_bonus}
