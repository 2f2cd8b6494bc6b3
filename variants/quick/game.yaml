name: {en: Quick game, fr: Partie rapide}
about:
  en: Fewer rounds, with faster research, building, travel and settling.
  fr: Moins de tours ; recherche, construction, voyages et colonisation vont plus vite.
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

names:
  research_pace: {en: pace of research, fr: rythme de la recherche}
  building_pace: {en: pace of building, fr: rythme de la construction}
  travel_pace: {en: pace of travel, fr: rythme des voyages}
  settling_bonus: {en: extra adaptability, fr: adaptabilité en plus}
