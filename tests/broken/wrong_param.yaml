extends: spacepaper
params:
  tech_cost: cheap
