name: Quick game
about: Fewer rounds, with faster research, building, travel and settling.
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
  research_pace: pace of research
  building_pace: pace of building
  travel_pace: pace of travel
  settling_bonus: extra adaptability
