extends: pig
params:
  goal: 50
  goal: 60
