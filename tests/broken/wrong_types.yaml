extends: spacepaper
ship_classes:
  scout:
    energy: 1,5
    invades: yes
races:
  humans: {favourite: [republic]}
