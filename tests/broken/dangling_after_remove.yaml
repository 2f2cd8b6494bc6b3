extends: spacepaper
governments:
  technocracy: !remove
buildings:
  spaceport: !remove
